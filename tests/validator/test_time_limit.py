import sys

import pytest

from chartwright.validator import grade, solve
from chartwright.validator.chart import Chart
from chartwright.validator.kernel.claims import regions


@pytest.mark.parametrize("judge", [solve, grade])
def test_the_time_limit_is_heard_in_the_middle_of_a_round(judge, monkeypatch):
    """On this clock, listing one clue's regions takes a second, and nothing else takes any time."""
    chart = Chart(
        "island", 22, 22, tuple(((row, column), None) for row in range(0, 22, 2) for column in range(0, 22, 2))
    )
    listings = []

    def count(frame, event, _):
        if event == "call" and frame.f_code is regions.__code__:
            listings.append(event)

    monkeypatch.setattr("time.perf_counter", lambda: float(len(listings)))
    sys.setprofile(count)
    try:
        answers = judge(chart, time_limit=0.5).answers
    finally:
        sys.setprofile(None)
    assert answers is None
    assert 0 < len(listings) < 10
