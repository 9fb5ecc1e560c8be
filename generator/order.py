"""A request for one chart, and what came of it."""

from dataclasses import dataclass, field

from chartwright.packs.floors import Floors
from chartwright.packs.pack import Work
from chartwright.packs.theme import Theme
from chartwright.validator.chart import Chart
from chartwright.validator.results import Grade, Grading


@dataclass(frozen=True)
class Order:
    """Everything that decides which chart is made: on one version and platform, equal orders give equal outcomes."""

    genre: str
    width: int
    height: int
    grade: Grade
    floors: Floors
    """With every quota settled to 0 or 1."""
    seed: int
    theme: Theme = field(default_factory=Theme)


@dataclass(frozen=True)
class Outcome:
    chart: Chart | None
    """None if the budget ran out. A chart here has passed all three judges."""
    grading: Grading | None
    work: Work
