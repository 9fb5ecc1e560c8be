"""Charts that are thin for their grade, or out of place."""

import bisect
import statistics
from collections.abc import Iterator, Sequence

from chartwright.validator.results import GRADES, Grade

from ..grouping import by_grade, by_size
from ..selection import Placed, size_name
from .finding import Finding, Kind

FEWEST_PEERS = 8
"""With fewer charts than this, a grade has no typical effort."""
FAR_FROM_TYPICAL = 2.0
MOST_STRAYS = 0.25
"""A shelf with a larger share of charts out of order was not meant to rise."""


def thin_charts(charts: Sequence[Placed]) -> Iterator[Finding]:
    for placed in charts:
        entry = placed.entry
        earning = [(number, step) for number, step in enumerate(entry.steps, 1) if step.level == entry.grade]
        if entry.grade != GRADES[0] and len(earning) == 1:
            number, step = earning[0]
            text = f"Only step {number} of {len(entry.steps)} ({step.technique}) is {entry.grade}."
            yield Finding(Kind.THIN, placed, text, weight=len(entry.steps), step=number)


def odd_efforts(pack: Sequence[Placed]) -> Iterator[Finding]:
    """Charts whose effort is far from their grade's, or past the middle of another grade of the same size."""
    for same_size in by_size(pack):
        grades = by_grade(same_size)
        typical = {grade: _typical(peers) for grade, peers in grades.items() if len(peers) >= FEWEST_PEERS}
        for grade in typical:
            for placed in grades[grade]:
                if finding := _odd_effort(placed, typical):
                    yield finding


def _typical(peers: Sequence[Placed]) -> Placed:
    middle = statistics.median_low(placed.entry.effort for placed in peers)
    return next(placed for placed in peers if placed.entry.effort == middle)


def _odd_effort(placed: Placed, typical: dict[Grade, Placed]) -> Finding | None:
    entry, own = placed.entry, typical[placed.entry.grade]
    if min(entry.effort, own.entry.effort) <= 0:
        return None
    ratio = entry.effort / own.entry.effort
    weight, size = max(ratio, 1 / ratio), size_name(entry.chart)
    for grade, other in sorted(typical.items(), key=lambda item: abs(item[1].entry.effort - entry.effort)):
        harder = GRADES.index(grade) > GRADES.index(entry.grade)
        if min(own.entry.effort, entry.effort) < other.entry.effort < max(own.entry.effort, entry.effort) and (
            harder == (ratio > 1)
        ):
            text = (
                f"It is {entry.grade}, but its effort of {entry.effort:.1f} is {'above' if harder else 'below'} "
                f"that of a typical {grade} {size} chart, {other.entry.effort:.1f}."
            )
            return Finding(Kind.OUT_OF_PLACE, placed, text, weight, beside=other)
    if weight >= FAR_FROM_TYPICAL:
        text = f"Its effort of {entry.effort:.1f} is {ratio:.1f} times that of a typical {entry.grade} {size} chart."
        return Finding(Kind.OUT_OF_PLACE, placed, text, weight, beside=own)
    return None


def strays(shelf: Sequence[Placed]) -> list[int]:
    """The indexes of the fewest charts to move, for the rest to rise in grade and then in effort."""
    ranks = [(GRADES.index(placed.entry.grade), placed.entry.effort) for placed in shelf]
    # Patience sorting: ends[n] is the index that ends the best rising run of n + 1 charts.
    ends: list[int] = []
    before: list[int | None] = []
    for index, rank in enumerate(ranks):
        length = bisect.bisect_right(ends, rank, key=ranks.__getitem__)
        before.append(ends[length - 1] if length else None)
        ends[length : length + 1] = [index]
    out_of_order = set(range(len(shelf)))
    kept = ends[-1] if ends else None
    while kept is not None:
        out_of_order.remove(kept)
        kept = before[kept]
    return sorted(out_of_order)


def out_of_order(shelf: Sequence[Placed]) -> Iterator[Finding]:
    indexes = strays(shelf)
    if len(indexes) > max(1, MOST_STRAYS * len(shelf)):
        return
    for index in indexes:
        entry, neighbour = shelf[index].entry, shelf[index - 1 if index else 1]
        text = (
            f"It breaks the shelf's rise: {entry.grade} at effort {entry.effort:.1f}, "
            f"{'after' if index else 'before'} {neighbour.entry.grade} at {neighbour.entry.effort:.1f}."
        )
        yield Finding(Kind.OUT_OF_PLACE, shelf[index], text, weight=FAR_FROM_TYPICAL, beside=neighbour)
