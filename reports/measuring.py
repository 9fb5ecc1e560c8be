"""Charts against their floors, by the generator's own measures. Those that need the solver are left out."""

from chartwright.generator.quality import measured, missed_floors
from chartwright.packs.recipe import FLOORS, Floors, Plot, Recipe, default_floors

from .selection import Placed
from .wording import percent

_, OF_THE_BOARD = Plot.FILLED.value


class Gauge:
    """A figure worth plotting, with the keys of the floors that bound it."""

    def __init__(self, figure: Plot) -> None:
        keys = {floor.is_ceiling: key for key, floor in FLOORS.items() if floor.figure is figure}
        self.title, self.unit = figure.value
        self.floor, self.ceiling = keys.get(False), keys.get(True)
        self.key = keys.get(False) or keys[True]

    def text(self, value: float) -> str:
        return percent(value) if self.unit.startswith("Share") else f"{round(value, 1):g}"


GAUGES = tuple(map(Gauge, Plot))


class Measured:
    """Against the floors of the recipe that orders its shelf, or else against the published packs'."""

    def __init__(self, placed: Placed, recipe: Recipe | None) -> None:
        entry, chart = placed.entry, placed.entry.chart
        if recipe:
            self.floors = recipe.floors_for(placed.shelf.name, entry.grade, entry.id)
        else:
            self.floors = default_floors(chart.genre, chart.width, chart.height, entry.grade)
        values = measured(chart, entry.answer, entry.grading)
        self.values = {gauge: values[gauge.key] for gauge in GAUGES if gauge.key in values}
        self.missed = {each.key: each.text for each in missed_floors(chart, entry.grading, self.floors, solving=False)}
        """A sentence for each floor that is missed, by its key."""

    def bounds(self, gauge: Gauge) -> tuple[float | None, float | None]:
        """None where nothing is asked."""
        low, high = (
            getattr(self.floors, key) if key and getattr(self.floors, key) != getattr(Floors, key) else None
            for key in (gauge.floor, gauge.ceiling)
        )
        return low, high
