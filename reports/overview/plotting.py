"""The overview's plots: effort along each shelf, how far the grades overlap, and how near the floors are."""

import bisect
from collections.abc import Iterator, Mapping, Sequence
from itertools import groupby, pairwise

from chartwright.validator.chart import GENRES

from ..measuring import GAUGES, Gauge, Measured
from ..plots import Axis, Dot, ScatterPlot, SpreadPlot, SpreadRow, linear_axis, spread_of
from ..selection import Placed, by_genre, by_grade, by_shelf, by_size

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
        self.plot = SpreadPlot(where, effort, [])
        for peers in grades:
            dots = [Dot(each, each.entry.effort, (0.5 + at * _GOLDEN_RATIO) % 1) for at, each in enumerate(peers)]
            self.plot.rows.append(SpreadRow("", peers[0].entry.grade, spread_of([dot.x for dot in dots]), dots=dots))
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
                yield GradeComparison(prefix + same_size[0].size, same_size, effort)
            else:
                others += same_size
        if others:
            sizes = {placed.size for placed in others}
            rest = "all sizes" if len(others) == len(charts) else "other sizes"
            yield GradeComparison(prefix + (sizes.pop() if len(sizes) == 1 else rest), others, effort)


def floor_plots(pack: Sequence[Placed], measured: Mapping[Placed, Measured]) -> list[SpreadPlot]:
    plots = []
    genres = by_genre(pack)
    for genre, charts in genres.items():
        for gauge in GAUGES:
            having = [placed for placed in charts if gauge in measured[placed].values]
            shelves = by_shelf(having)
            # Shelves that are just grades under another name would say each label twice.
            named = len(shelves) > 1 and any(len(by_grade(shelf)) > 1 for shelf in shelves)
            named |= len(shelves) > len(by_grade(having))
            rows = [
                _row(gauge, shelf[0].shelf.title if named else "", grade, [measured[placed] for placed in group])
                for shelf in shelves
                for grade, group in by_grade(shelf).items()
            ]
            if rows:
                title = f"{gauge.title}, {GENRES[genre].title}" if len(genres) > 1 else gauge.title
                plots.append(_plot(gauge, title, rows))
    return plots


def _row(gauge: Gauge, group: str, grade: str, charts: Sequence[Measured]) -> SpreadRow:
    """Floors can differ with the size, and are then not drawn."""
    bounds = {each.bounds(gauge) for each in charts}
    floor, ceiling = bounds.pop() if len(bounds) == 1 else (None, None)
    return SpreadRow(group, grade, spread_of([each.values[gauge] for each in charts]), floor, ceiling)


def _plot(gauge: Gauge, title: str, rows: list[SpreadRow]) -> SpreadPlot:
    values = [value for row in rows for value in (row.spread.least, row.spread.most)]
    floors = [row.floor for row in rows if row.floor is not None]
    ceilings = [row.ceiling for row in rows if row.ceiling is not None]
    # A little of the ground past each floor is shown.
    room = (max(values + floors + ceilings) - min(values + floors + ceilings)) / 25 or max(values) / 25
    ends = [*values, *(max(0, floor - room) for floor in floors), *(ceiling + room for ceiling in ceilings)]
    whole = all(isinstance(value, int) for value in values)
    return SpreadPlot(title, linear_axis(gauge.unit, ends, whole=whole, text=gauge.text), rows, gauge.text)
