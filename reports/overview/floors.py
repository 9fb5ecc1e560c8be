"""Plots of how near the charts come to their floors."""

from collections.abc import Mapping, Sequence

from chartwright.validator.chart import GENRES

from ..grouping import by_genre, by_grade, by_shelf
from ..measuring import GAUGES, Gauge, Measured
from ..plots import SpreadPlot, SpreadRow, linear_axis, spread_of
from ..selection import Placed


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


def _plot(gauge: Gauge, title: str, rows: Sequence[SpreadRow]) -> SpreadPlot:
    values = [value for row in rows for value in (row.spread.least, row.spread.most)]
    floors = [row.floor for row in rows if row.floor is not None]
    ceilings = [row.ceiling for row in rows if row.ceiling is not None]
    # A little of the ground past each floor is shown.
    room = (max(values + floors + ceilings) - min(values + floors + ceilings)) / 25 or max(values) / 25
    ends = [*values, *(max(0, floor - room) for floor in floors), *(ceiling + room for ceiling in ceilings)]
    whole = all(isinstance(value, int) for value in values)
    return SpreadPlot(title, linear_axis(gauge.unit, ends, whole=whole, text=gauge.text), rows, gauge.text)
