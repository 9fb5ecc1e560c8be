"""Charts that are thin for their grade, or out of place."""

import bisect
from collections.abc import Iterator, Sequence
from itertools import chain

from chartwright.packs.first_pass import FAR_FROM_TYPICAL, FEWEST_PEERS
from chartwright.validator.chart import GRADES, Grade

from ..plots import spread_of
from ..selection import Placed, by_grade, by_pack, by_shelf, by_size
from .finding import ChartFinding, FindingKind

MOST_OUT_OF_ORDER = 0.25
"""A shelf with a larger share of charts out of order was not meant to rise."""


def thin_charts(charts: Sequence[Placed]) -> Iterator[ChartFinding]:
    for placed in charts:
        entry = placed.entry
        earning = [(number, step) for number, step in enumerate(entry.steps, 1) if step.level == entry.grade]
        if entry.grade != GRADES[0] and len(earning) == 1:
            number, step = earning[0]
            text = f"Only step {number} of {len(entry.steps)} ({step.technique}) is {entry.grade}."
            yield ChartFinding(FindingKind.THIN, placed, text, weight=len(entry.steps), step=number)


def odd_efforts(charts: Sequence[Placed]) -> Iterator[ChartFinding]:
    """Charts whose effort is far from their grade's, or is usual for another grade of the same size."""
    for grades in peer_groups(charts):
        spreads = {grade: spread_of([placed.entry.effort for placed in peers]) for grade, peers in grades.items()}
        rising = {grade: sorted(peers, key=lambda peer: peer.entry.effort) for grade, peers in grades.items()}
        for placed in chain.from_iterable(grades.values()):
            effort, grade, own = placed.entry.effort, placed.entry.grade, spreads[placed.entry.grade]
            if own.lower_quartile <= effort <= own.upper_quartile or min(effort, own.median) <= 0:
                continue
            ratio, rank = effort / own.median, GRADES.index(grade)
            harder = [each for each in GRADES[rank + 1 :] if each in spreads and effort >= spreads[each].lower_quartile]
            easier = [each for each in GRADES[:rank] if each in spreads and effort <= spreads[each].upper_quartile]
            like = min(harder if ratio > 1 else easier, key=lambda at: abs(spreads[at].median - effort), default=grade)
            if (factor := max(ratio, 1 / ratio)) >= FAR_FROM_TYPICAL or like != grade:
                text = f"Its effort of {effort:.1f} is {ratio:.1f} times the median for {grade} at {placed.size}"
                text += "." if like == grade else f", and {'high' if ratio > 1 else 'low'} enough for {like}."
                typical = rising[like][(len(rising[like]) - 1) // 2]
                yield ChartFinding(FindingKind.OUT_OF_PLACE, placed, text, factor, beside=typical)


def peer_groups(charts: Sequence[Placed]) -> Iterator[dict[Grade, list[Placed]]]:
    """For each pack and size, the grades that have enough charts for an effort to be judged."""
    for same_size in chain.from_iterable(map(by_size, by_pack(charts))):
        yield {grade: peers for grade, peers in by_grade(same_size).items() if len(peers) >= FEWEST_PEERS}


def places_out_of_order(shelf: Sequence[Placed]) -> list[int]:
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


def out_of_order(charts: Sequence[Placed]) -> Iterator[ChartFinding]:
    for shelf in by_shelf(charts):
        indexes = places_out_of_order(shelf)
        for index in indexes if len(indexes) <= max(1, MOST_OUT_OF_ORDER * len(shelf)) else ():
            entry, neighbour = shelf[index].entry, shelf[index - 1 if index else 1]
            text = (
                f"It breaks the shelf's rise: {entry.grade} at effort {entry.effort:.1f}, "
                f"{'after' if index else 'before'} {neighbour.entry.grade} at {neighbour.entry.effort:.1f}."
            )
            yield ChartFinding(FindingKind.OUT_OF_PLACE, shelf[index], text, weight=FAR_FROM_TYPICAL, beside=neighbour)
