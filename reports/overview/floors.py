"""Charts against their floors, by the generator's own measures. Those that need the solver are left out."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from functools import cache

from chartwright.generator.genres import PARTS
from chartwright.generator.genres.measures import Stage
from chartwright.generator.quality import candidate_of, missed_floors
from chartwright.packs.floors import Floors
from chartwright.packs.recipe import Recipe, default_floors
from chartwright.validator.genres import GENRES
from chartwright.validator.results import PUBLISHED_GRADES

from ..grouping import by_genre, by_grade, by_shelf
from ..plots import Row, Rows, linear_axis, spread_of
from ..selection import Placed
from ..wording import percent

OF_THE_BOARD = "Share of the board"
_STAGES_WITHOUT_SOLVER = (Stage.PATTERN, Stage.STEPS)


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


GAUGES = (
    Gauge("Filled squares", OF_THE_BOARD, "min_filled", "max_filled"),
    Gauge("Clues", OF_THE_BOARD, "min_clues", "max_clues"),
    Gauge("Small clues", "Share of the clues", ceiling="max_small_clues"),
    Gauge("Largest clue", "Number", ceiling="max_number"),
    Gauge("Mean block", "Squares", floor="min_mean_block"),
    Gauge("Longest chain", "Blocks", floor="min_chain"),
    Gauge("Steps that earn the grade", "Steps", floor="min_level_steps"),
    Gauge("Longest what-if", "Steps", ceiling="max_refutation_steps"),
)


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
    """Against the recipe's floors, or else against the published packs'."""
    entry, chart = placed.entry, placed.entry.chart
    if recipe and recipe.genre == chart.genre and any(shelf.name == placed.shelf.name for shelf in recipe.shelves):
        floors = recipe.floors_for(placed.shelf.name, entry.grade)
    else:
        floors = default_floors(chart.genre, chart.width, chart.height, entry.grade)
    candidate = candidate_of(chart, entry.answer, entry.grading)
    measures = {each.key: each for each in PARTS[chart.genre].measures}
    values = {gauge: measures[gauge.key].of(candidate) for gauge in GAUGES if gauge.key in measures}
    missed = missed_floors(chart, entry.grading, _without_solver(floors, chart.genre))
    return Measured(
        floors,
        {gauge: value for gauge, value in values.items() if _applies(gauge, value, placed)},
        {floor.key: floor.text for floor in missed},
    )


@cache
def _without_solver(floors: Floors, genre: str) -> Floors:
    costly = (each.key for each in PARTS[genre].measures if each.stage not in _STAGES_WITHOUT_SOLVER)
    return replace(floors, **{key: getattr(Floors, key) for key in costly})


def _applies(gauge: Gauge, value: float, placed: Placed) -> bool:
    if gauge.key == "min_level_steps":
        return placed.entry.grade != PUBLISHED_GRADES[0]
    if gauge.key == "max_refutation_steps":
        return any(step.assume for step in placed.entry.steps)
    # A chart with only ? for clues has no largest one.
    return value >= 0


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
