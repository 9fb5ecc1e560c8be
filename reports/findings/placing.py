"""Charts that are thin for their grade, or out of place."""

import bisect
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from chartwright.packs.first_pass import FAR_FROM_TYPICAL, FEWEST_PEERS
from chartwright.validator.chart import GRADES, Grade

from ..grouping import by_grade, by_size
from ..plots import Spread, spread_of
from ..selection import Placed, size_name
from .finding import Finding, FindingKind

MOST_STRAYS = 0.25
"""A shelf with a larger share of charts out of order was not meant to rise."""


def thin_charts(charts: Sequence[Placed]) -> Iterator[Finding]:
    for placed in charts:
        entry = placed.entry
        earning = [(number, step) for number, step in enumerate(entry.steps, 1) if step.level == entry.grade]
        if entry.grade != GRADES[0] and len(earning) == 1:
            number, step = earning[0]
            text = f"Only step {number} of {len(entry.steps)} ({step.technique}) is {entry.grade}."
            yield Finding(FindingKind.THIN, placed, text, weight=len(entry.steps), step=number)


def odd_efforts(pack: Sequence[Placed]) -> Iterator[Finding]:
    """Charts whose effort is far from their grade's, or is usual for another grade of the same size."""
    for grades in _peer_groups(pack):
        norms = {grade: _norm(peers) for grade, peers in grades.items()}
        for peers in grades.values():
            yield from filter(None, (_odd_effort(placed, norms) for placed in peers))


def with_peers(pack: Sequence[Placed]) -> list[Placed]:
    """The charts whose effort can be judged."""
    return [placed for grades in _peer_groups(pack) for peers in grades.values() for placed in peers]


def _peer_groups(pack: Sequence[Placed]) -> Iterator[dict[Grade, list[Placed]]]:
    for same_size in by_size(pack):
        yield {grade: peers for grade, peers in by_grade(same_size).items() if len(peers) >= FEWEST_PEERS}


class _Norm(NamedTuple):
    efforts: Spread
    typical: Placed


def _norm(peers: Sequence[Placed]) -> _Norm:
    ordered = sorted(peers, key=lambda placed: placed.entry.effort)
    return _Norm(spread_of([placed.entry.effort for placed in peers]), ordered[(len(ordered) - 1) // 2])


def _odd_effort(placed: Placed, norms: dict[Grade, _Norm]) -> Finding | None:
    effort, grade, size = placed.entry.effort, placed.entry.grade, size_name(placed.entry.chart)
    own = norms[grade]
    if own.efforts.lower_quartile <= effort <= own.efforts.upper_quartile or min(effort, own.efforts.median) <= 0:
        return None
    ratio = effort / own.efforts.median
    weight = max(ratio, 1 / ratio)
    for name, other in sorted(norms.items(), key=lambda item: abs(item[1].efforts.median - effort)):
        harder_by = GRADES.index(name) - GRADES.index(grade)
        low, high = other.efforts.lower_quartile, other.efforts.upper_quartile
        if (harder_by > 0 and ratio > 1 and effort >= low) or (harder_by < 0 and ratio < 1 and effort <= high):
            text = (
                f"It is {grade}, but its effort of {effort:.1f} is {'high' if ratio > 1 else 'low'} enough for "
                f"{name}: the middle half of those at {size} run from {low:.1f} to {high:.1f}."
            )
            return Finding(FindingKind.OUT_OF_PLACE, placed, text, weight, beside=other.typical)
    if weight >= FAR_FROM_TYPICAL:
        text = f"Its effort of {effort:.1f} is {ratio:.1f} times the median of the {grade} charts at {size}."
        return Finding(FindingKind.OUT_OF_PLACE, placed, text, weight, beside=own.typical)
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
        yield Finding(FindingKind.OUT_OF_PLACE, shelf[index], text, weight=FAR_FROM_TYPICAL, beside=neighbour)
