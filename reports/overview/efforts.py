"""Effort along each shelf, and how far the grades overlap."""

import bisect
from collections.abc import Sequence
from dataclasses import dataclass
from itertools import groupby, pairwise

from chartwright.validator.chart import GENRES, Grade

from ..grouping import by_genre, by_grade, by_size
from ..plots import Axis, Dot, PlotRow, Rows, Scatter, linear_axis, spread_of
from ..selection import Placed, size_name

FEWEST_TO_COMPARE = 5
WIDE_OVERLAP = 0.25
_SHORTEST_CAPTIONED_RUN = 0.14
_GOLDEN_RATIO = 0.618


def effort_curve(shelf: Sequence[Placed], effort: Axis) -> Scatter:
    runs = [list(run) for _, run in groupby(shelf, key=lambda placed: placed.entry.grade)]
    return Scatter(
        linear_axis("Place on the shelf", (0, len(shelf)), whole=True),
        effort,
        [Dot(placed, placed.place, placed.entry.effort) for placed in shelf],
        [
            ((run[0].place + run[-1].place) / 2, run[0].entry.grade)
            for run in runs
            if len(run) >= _SHORTEST_CAPTIONED_RUN * len(shelf)
        ],
    )


@dataclass(frozen=True)
class Overlap:
    where: str
    easier: Grade
    harder: Grade
    harder_charts: Sequence[Placed]
    share: float
    """Of the pairs with one chart of each grade, those in which the easier takes more effort. Ties count half."""

    @property
    def is_wide(self) -> bool:
        return self.share > WIDE_OVERLAP


@dataclass(frozen=True)
class GradeComparison:
    plot: Rows
    overlaps: Sequence[Overlap]

    @property
    def unmeasured(self) -> int:
        """The neighbouring grades that have too few charts to compare."""
        return len(self.plot.rows) - 1 - len(self.overlaps)


def compare_grades(pack: Sequence[Placed], effort: Axis) -> list[GradeComparison]:
    """Size by size where a size has several grades to compare, and across its other sizes for each genre."""
    groups: list[tuple[str, Sequence[Placed]]] = []
    genres = by_genre(pack)
    for genre, charts in genres.items():
        prefix = f"{GENRES[genre].title}, " if len(genres) > 1 else ""
        others: list[Placed] = []
        for same_size in by_size(charts):
            if sum(len(peers) >= FEWEST_TO_COMPARE for peers in by_grade(same_size).values()) > 1:
                groups.append((prefix + size_name(same_size[0].entry.chart), same_size))
            else:
                others += same_size
        if others:
            sizes = {size_name(placed.entry.chart) for placed in others}
            rest = "all sizes" if len(others) == len(charts) else "other sizes"
            groups.append((prefix + (sizes.pop() if len(sizes) == 1 else rest), others))
    return [
        GradeComparison(Rows(where, effort, [_row(*item) for item in by_grade(group).items()]), _overlaps(where, group))
        for where, group in groups
    ]


def _row(grade: Grade, charts: Sequence[Placed]) -> PlotRow:
    dots = [Dot(placed, placed.entry.effort, (0.5 + index * _GOLDEN_RATIO) % 1) for index, placed in enumerate(charts)]
    return PlotRow("", grade, spread_of([placed.entry.effort for placed in charts]), dots=dots)


def _overlaps(where: str, charts: Sequence[Placed]) -> list[Overlap]:
    overlaps = []
    for (easier, easier_charts), (harder, harder_charts) in pairwise(by_grade(charts).items()):
        if min(len(easier_charts), len(harder_charts)) < FEWEST_TO_COMPARE:
            continue
        higher = sorted(placed.entry.effort for placed in harder_charts)
        lower = [placed.entry.effort for placed in easier_charts]
        reversed_pairs = sum(bisect.bisect_left(higher, each) + bisect.bisect_right(higher, each) for each in lower) / 2
        overlaps.append(Overlap(where, easier, harder, harder_charts, reversed_pairs / (len(lower) * len(higher))))
    return overlaps
