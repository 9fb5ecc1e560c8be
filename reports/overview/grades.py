"""How far the efforts of neighbouring grades overlap."""

import bisect
from collections.abc import Sequence
from itertools import pairwise

from chartwright.validator.chart import GENRES

from ..plots import Axis, Dot, SpreadPlot, SpreadRow, spread_of
from ..selection import Placed, by_grade, by_size, size_range

FEWEST_TO_COMPARE = 5
WIDE_OVERLAP = 0.25
_GOLDEN_RATIO = 0.618


class Overlap:
    def __init__(self, where: str, easier: Sequence[Placed], harder: Sequence[Placed]) -> None:
        self.where, self.harder_charts = where, harder
        self.easier, self.harder = easier[0].entry.grade, harder[0].entry.grade
        higher = sorted(placed.entry.effort for placed in harder)
        lower = [placed.entry.effort for placed in easier]
        reversed_pairs = sum(bisect.bisect_left(higher, each) + bisect.bisect_right(higher, each) for each in lower) / 2
        self.share = reversed_pairs / (len(lower) * len(higher))
        """Of the pairs with one chart of each grade, those in which the easier takes more effort. Ties count half."""
        self.is_wide = self.share > WIDE_OVERLAP


class GradeComparison:
    def __init__(self, charts: Sequence[Placed], effort: Axis) -> None:
        where, grades = f"{GENRES[charts[0].entry.chart.genre].title}, {size_range(charts)}", by_grade(charts).values()
        self.plot = SpreadPlot(where, effort, [])
        for peers in grades:
            dots = [Dot(each, each.entry.effort, (0.5 + at * _GOLDEN_RATIO) % 1) for at, each in enumerate(peers)]
            self.plot.rows.append(SpreadRow("", peers[0].entry.grade, spread_of([dot.x for dot in dots]), dots=dots))
        self.overlaps = [Overlap(where, *pair) for pair in pairwise(grades) if min(map(len, pair)) >= FEWEST_TO_COMPARE]
        self.unmeasured = len(grades) - 1 - len(self.overlaps)
        """The neighbouring grades that have too few charts to compare."""


def compare_grades(pack: Sequence[Placed], effort: Axis) -> list[GradeComparison]:
    """Size by size where a size has several grades to compare, and across its other sizes for each genre."""
    groups: dict[tuple[str, str], list[Placed]] = {}
    for charts in by_size(pack):
        is_apart = sum(len(peers) >= FEWEST_TO_COMPARE for peers in by_grade(charts).values()) > 1
        groups.setdefault((charts[0].entry.chart.genre, charts[0].size if is_apart else ""), []).extend(charts)
    return [GradeComparison(charts, effort) for charts in groups.values()]
