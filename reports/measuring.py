"""Charts against their floors, by the generator's own measures. Those that need the solver are left out."""

from collections.abc import Mapping
from dataclasses import dataclass

from chartwright.generator.quality import measured, missed_floors
from chartwright.packs.recipe import FLOORS, Floors, Plot, Recipe, default_floors

from .selection import Placed
from .wording import percent

_, OF_THE_BOARD = Plot.FILLED.value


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


def _gauge(figure: Plot) -> Gauge:
    keys = {floor.is_ceiling: key for key, floor in FLOORS.items() if floor.figure is figure}
    title, unit = figure.value
    return Gauge(title, unit, keys.get(False), keys.get(True))


GAUGES = tuple(map(_gauge, Plot))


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
        floors = recipe.floors_for(placed.shelf.name, entry.grade, entry.id)
    else:
        floors = default_floors(chart.genre, chart.width, chart.height, entry.grade)
    values = measured(chart, entry.answer, entry.grading)
    missed = missed_floors(chart, entry.grading, floors, solving=False)
    plotted = {gauge: values[gauge.key] for gauge in GAUGES if gauge.key in values}
    return Measured(floors, plotted, {floor.key: floor.text for floor in missed})
