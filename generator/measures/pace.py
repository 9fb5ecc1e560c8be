"""The pace and flow of a solve, from its steps."""

from collections.abc import Sequence

from chartwright.validator import Step
from chartwright.validator.chart import Grade, Square

FAR = 4
"""A jump is a mark so many squares or more, across plus down, from each of the three marks before it."""
REMEMBERED = 3


def decided_before_idea(steps: Sequence[Step], grade: Grade | None) -> int:
    """The squares decided before the first step at the grade's level."""
    first = next((place for place, step in enumerate(steps) if step.level == grade), len(steps))
    return sum(len(step.filled + step.empty) for step in steps[:first])


def opened_by_what_ifs(steps: Sequence[Step]) -> list[list[Square]]:
    """For each what-if, what it decides with the steps up to the next."""
    opened: list[list[Square]] = []
    for step in steps:
        if step.level in ("expert", "extreme"):
            opened.append([])
        if opened:
            opened[-1] += step.filled + step.empty
    return opened


def marks_in_order(steps: Sequence[Step]) -> list[Square]:
    """Within a step, each mark is the nearest to the one before."""
    marks: list[Square] = []
    for step in steps:
        waiting = sorted(step.filled + step.empty)
        while waiting:
            marks.append(min(waiting, key=lambda square: _apart(square, marks[-1])) if marks else waiting[0])
            waiting.remove(marks[-1])
    return marks


def jumps(marks: Sequence[Square]) -> list[Square]:
    """The marks where a jump lands."""
    return [
        mark
        for place, mark in enumerate(marks)
        if place and all(_apart(mark, earlier) >= FAR for earlier in marks[max(place - REMEMBERED, 0) : place])
    ]


def _apart(one: Square, other: Square) -> int:
    return abs(one[0] - other[0]) + abs(one[1] - other[1])
