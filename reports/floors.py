"""Charts against their floors, by the generator's own measures. Those that need the solver are left out."""

from collections.abc import Iterator, Mapping, Sequence

from chartwright.generator.quality import measured, missed_floors
from chartwright.packs.recipe import FLOORS, Floors, Plot, Recipe, default_floors
from chartwright.validator.chart import GENRES

from .plots import SpreadPlot, SpreadRow, linear_axis, spread_of
from .selection import Placed, by_genre, by_grade, by_shelf
from .wording import percent

_PAST_A_FLOOR = 0.05
"""How much of the ground that a floor rules out is plotted, as a share of its value."""


class Gauge:
    """A figure worth plotting, with the keys of the floor and the ceiling that bound it. One may be empty."""

    def __init__(self, figure: Plot) -> None:
        keys = {floor.is_ceiling: key for key, floor in FLOORS.items() if floor.figure is figure}
        self.title, self.unit = figure.value
        self.floor, self.ceiling = keys.get(False, ""), keys.get(True, "")
        self.key = self.floor or self.ceiling

    def text(self, value: float) -> str:
        return percent(value) if self.unit.startswith("Share") else f"{round(value, 1):g}"


GAUGES = tuple(map(Gauge, Plot))


class Measured:
    """Against the floors of the recipe that orders its shelf, or else against the published packs'."""

    def __init__(self, placed: Placed, recipe: Recipe | None) -> None:
        entry, chart = placed.entry, placed.entry.chart
        if recipe:
            floors = recipe.floors_for(placed.shelf.name, entry.grade, entry.id)
        else:
            floors = default_floors(chart.genre, chart.width, chart.height, entry.grade)
        self.values = measured(chart, entry.answer, entry.grading)
        self.limits = {key: limit for key in FLOORS if (limit := getattr(floors, key)) != getattr(Floors, key)}
        """Only the floors that ask for something."""
        self.missed = {each.key: each.text for each in missed_floors(chart, entry.grading, floors, solving=False)}
        """A sentence for each floor that is missed, by its key."""


def floor_plots(pack: Sequence[Placed], measures: Mapping[Placed, Measured]) -> Iterator[SpreadPlot]:
    genres = by_genre(pack)
    for genre, charts in genres.items():
        for gauge in GAUGES:
            shelves = by_shelf(placed for placed in charts if gauge.key in measures[placed].values)
            if rows := [_row(gauge, peers, measures) for shelf in shelves for peers in by_grade(shelf).values()]:
                ends = [value for row in rows for value in (row.spread.least, row.spread.most)]
                whole = all(isinstance(value, int) for value in ends)
                ends += [row.floor * (1 - _PAST_A_FLOOR) for row in rows if row.floor is not None]
                ends += [row.ceiling * (1 + _PAST_A_FLOOR) for row in rows if row.ceiling is not None]
                title = f"{gauge.title}, {GENRES[genre].title}" if len(genres) > 1 else gauge.title
                yield SpreadPlot(title, linear_axis(gauge.unit, ends, whole=whole, text=gauge.text), rows, gauge.text)


def _row(gauge: Gauge, peers: Sequence[Placed], measures: Mapping[Placed, Measured]) -> SpreadRow:
    """Floors can differ with the size, and are then not drawn."""
    bounds = {(measures[each].limits.get(gauge.floor), measures[each].limits.get(gauge.ceiling)) for each in peers}
    floor, ceiling = bounds.pop() if len(bounds) == 1 else (None, None)
    spread = spread_of([measures[each].values[gauge.key] for each in peers])
    return SpreadRow(peers[0].shelf.title, peers[0].entry.grade, spread, floor, ceiling)
