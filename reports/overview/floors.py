"""Charts against their floors, by the generator's own measures. Those that need the solver are left out."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass

from chartwright.generator import quality
from chartwright.packs.floors import FLOORS, Figure, Floors
from chartwright.packs.recipe import Recipe, default_floors
from chartwright.validator.genres import GENRES

from ..grouping import by_genre, by_grade, by_shelf
from ..plots import Row, Rows, linear_axis, spread_of
from ..selection import Placed
from ..wording import percent

_, OF_THE_BOARD = Figure.FILLED.value


@dataclass(frozen=True)
class Gauge:
    """A figure worth plotting, with the keys of the floors that bound it."""

    title: str
    unit: str
    floor: str | None = None
    ceiling: str | None = None

    @property
    def key(self) -> str:
        return self.floor or self.ceiling or ""

    def text(self, value: float) -> str:
        return percent(value) if self.unit.startswith("Share") else f"{round(value, 1):g}"


def _gauge(figure: Figure) -> Gauge:
    keys = {floor.is_ceiling: key for key, floor in FLOORS.items() if floor.figure is figure}
    title, unit = figure.value
    return Gauge(title, unit, keys.get(False), keys.get(True))


GAUGES = tuple(map(_gauge, Figure))


@dataclass(frozen=True)
class Measured:
    floors: Floors
    values: Mapping[Gauge, float]
    missed: Mapping[str, str]
    """A sentence for each floor that is missed, by its key."""

    def bounds(self, gauge: Gauge) -> tuple[float | None, float | None]:
        """None where nothing is asked."""
        low, high = (
            getattr(self.floors, key) if key and getattr(self.floors, key) != getattr(Floors, key) else None
            for key in (gauge.floor, gauge.ceiling)
        )
        return low, high


def measure(placed: Placed, recipe: Recipe | None) -> Measured:
    """Against the floors of the recipe that orders its shelf, or else against the published packs'."""
    entry, chart = placed.entry, placed.entry.chart
    if recipe:
        floors = recipe.floors_for(placed.shelf.name, entry.grade)
    else:
        floors = default_floors(chart.genre, chart.width, chart.height, entry.grade)
    values = quality.measured(chart, entry.answer, entry.grading)
    missed = quality.missed_floors(chart, entry.grading, floors, quality.WITHOUT_SOLVING)
    plotted = {gauge: values[gauge.key] for gauge in GAUGES if gauge.key in values}
    return Measured(floors, plotted, {floor.key: floor.text for floor in missed})


def floor_plots(pack: Sequence[Placed], measured: Mapping[Placed, Measured]) -> list[Rows]:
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


def _row(gauge: Gauge, group: str, grade: str, charts: Sequence[Measured]) -> Row:
    """Floors can differ with the size, and are then not drawn."""
    bounds = {each.bounds(gauge) for each in charts}
    floor, ceiling = bounds.pop() if len(bounds) == 1 else (None, None)
    return Row(group, grade, spread_of([each.values[gauge] for each in charts]), floor, ceiling)


def _plot(gauge: Gauge, title: str, rows: Sequence[Row]) -> Rows:
    values = [value for row in rows for value in (row.spread.least, row.spread.most)]
    floors = [row.floor for row in rows if row.floor is not None]
    ceilings = [row.ceiling for row in rows if row.ceiling is not None]
    # A little of the ground past each floor is shown.
    room = (max(values + floors + ceilings) - min(values + floors + ceilings)) / 25 or max(values) / 25
    ends = [*values, *(max(0, floor - room) for floor in floors), *(ceiling + room for ceiling in ceilings)]
    whole = all(isinstance(value, int) for value in values)
    return Rows(title, linear_axis(gauge.unit, ends, whole=whole, text=gauge.text), rows, gauge.text)
