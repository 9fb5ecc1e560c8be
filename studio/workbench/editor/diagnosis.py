"""Which clues are to blame for a chart with no answer, and which a sound chart can do without.

A clue is relaxed by turning it into `?`. That keeps every answer, which taking it off the board would not.
"""

from collections.abc import Collection
from dataclasses import replace

from chartwright.validator import Chart, Clue, solve
from chartwright.validator.chart import Square

from ..pool import Send

SECONDS_A_SOLVE = 0.8
MOST_UNSETTLED = 10
"""After this many solves have run out of time, the rest would too."""


def relaxed(chart: Chart, squares: Collection[Square]) -> Chart:
    clues = (Clue(square, None if square in squares else number) for square, number in chart.clues)
    return replace(chart, clues=tuple(clues))


def conflicting_clues(chart: Chart, send: Send) -> list[Square]:
    """Clues that leave no answer whatever the other numbers are. Empty if the places of the clues alone do that.

    None of them can be left out, unless a solve ran out of time.
    """
    numbered = _numbered(chart)
    innocent: set[Square] = set()
    groups, unsettled = [numbered], 0
    while groups and unsettled < MOST_UNSETTLED:
        group = groups.pop()
        answers = solve(relaxed(chart, innocent.union(group)), time_limit=SECONDS_A_SOLVE).answers
        unsettled += answers is None
        if answers == 0:
            innocent.update(group)
        elif len(group) > 1:
            groups += [group[: len(group) // 2], group[len(group) // 2 :]]
        send(None)
    return [square for square in numbered if square not in innocent]


def spare_clues(chart: Chart, send: Send) -> tuple[list[Square], list[Square]]:
    """Of a chart with one answer: the clues that could each be `?`, and those for which time ran out."""
    spare: list[Square] = []
    unsettled: list[Square] = []
    for square in _numbered(chart):
        in_time = len(unsettled) < MOST_UNSETTLED
        answers = solve(relaxed(chart, {square}), time_limit=SECONDS_A_SOLVE).answers if in_time else None
        if answers != 2:
            (spare if answers else unsettled).append(square)
        send(None)
    return spare, unsettled


def _numbered(chart: Chart) -> list[Square]:
    return [square for square, number in chart.clues if number is not None]
