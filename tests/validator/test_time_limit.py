import sys

import pytest

from chartwright.validator import Chart, grade, solve
from chartwright.validator.kernel.counting import only_exit


@pytest.mark.parametrize("judge", [solve, grade])
def test_the_time_limit_is_heard_in_the_middle_of_a_round(judge, monkeypatch):
    """On this clock, looking for one clue's only exit takes a second, and nothing else takes any time."""
    chart = Chart("island", 22, 22, tuple(((row, column), 3) for row in range(0, 22, 2) for column in range(0, 22, 2)))
    looks = []

    def count(frame, event, _):
        if event == "call" and frame.f_code is only_exit.__code__:
            looks.append(event)

    monkeypatch.setattr("time.perf_counter", lambda: float(len(looks)))
    sys.setprofile(count)
    try:
        answers = judge(chart, time_limit=0.5).answers
    finally:
        sys.setprofile(None)
    assert answers is None
    assert 0 < len(looks) < 10
