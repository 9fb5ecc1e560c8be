"""Effort along each shelf, and how far the grades overlap."""

import bisect
from collections.abc import Iterator, Sequence
from itertools import groupby, pairwise

from chartwright.validator.chart import GENRES

from ..grouping import by_genre, by_grade, by_size
from ..plots import Axis, Dot, ScatterPlot, SpreadPlot, SpreadRow, linear_axis, spread_of
from ..selection import Placed, size_name

FEWEST_TO_COMPARE = 5
WIDE_OVERLAP = 0.25
_SHORTEST_CAPTIONED_RUN = 0.14
_GOLDEN_RATIO = 0.618


def effort_curve(shelf: Sequence[Placed], effort: Axis) -> ScatterPlot:
    runs = (list(run) for _, run in groupby(shelf, key=lambda placed: placed.entry.grade))
    long_runs = (run for run in runs if len(run) >= _SHORTEST_CAPTIONED_RUN * len(shelf))
    captions = [((run[0].place + run[-1].place) / 2, run[0].entry.grade) for run in long_runs]
    dots = [Dot(placed, placed.place, placed.entry.effort) for placed in shelf]
    return ScatterPlot(linear_axis("Place on the shelf", (0, len(shelf)), whole=True), effort, dots, captions)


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
    def __init__(self, where: str, charts: Sequence[Placed], effort: Axis) -> None:
        grades = by_grade(charts).values()
        self.plot = SpreadPlot(where, effort, [_row(peers) for peers in grades])
        self.overlaps = [Overlap(where, *pair) for pair in pairwise(grades) if min(map(len, pair)) >= FEWEST_TO_COMPARE]
        self.unmeasured = len(grades) - 1 - len(self.overlaps)
        """The neighbouring grades that have too few charts to compare."""


def compare_grades(pack: Sequence[Placed], effort: Axis) -> Iterator[GradeComparison]:
    """Size by size where a size has several grades to compare, and across its other sizes for each genre."""
    genres = by_genre(pack)
    for genre, charts in genres.items():
        prefix = f"{GENRES[genre].title}, " if len(genres) > 1 else ""
        others: list[Placed] = []
        for same_size in by_size(charts):
            if sum(len(peers) >= FEWEST_TO_COMPARE for peers in by_grade(same_size).values()) > 1:
                yield GradeComparison(prefix + size_name(same_size[0].entry.chart), same_size, effort)
            else:
                others += same_size
        if others:
            sizes = {size_name(placed.entry.chart) for placed in others}
            rest = "all sizes" if len(others) == len(charts) else "other sizes"
            yield GradeComparison(prefix + (sizes.pop() if len(sizes) == 1 else rest), others, effort)


def _row(charts: Sequence[Placed]) -> SpreadRow:
    dots = [Dot(placed, placed.entry.effort, (0.5 + index * _GOLDEN_RATIO) % 1) for index, placed in enumerate(charts)]
    return SpreadRow("", charts[0].entry.grade, spread_of([dot.x for dot in dots]), dots=dots)
