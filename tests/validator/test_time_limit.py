import sys

import pytest

from chartwright.validator import Chart, grade, solve
from chartwright.validator.kernel.counting import only_exit


@pytest.mark.parametrize("judge", [solve, grade])
def test_the_time_limit_is_heard_in_the_middle_of_a_round(judge, monkeypatch):
    """On this clock, looking for one clue's only exit takes a second, and nothing else takes any time."""
    # Too large for a compiled kernel, which would take over if the cache held one.
    chart = Chart("island", 24, 24, tuple(((row, column), 3) for row in range(0, 24, 2) for column in range(0, 24, 2)))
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
