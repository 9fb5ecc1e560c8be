"""A request for one chart, and what came of it."""

from dataclasses import dataclass, field

from chartwright.packs.format import Work
from chartwright.packs.recipe import Floors, Theme
from chartwright.validator import Chart, Grading
from chartwright.validator.chart import Grade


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
    soft: tuple[str, ...] = ()
    """The floors that give way if no chart is found under them."""


@dataclass(frozen=True)
class Outcome:
    chart: Chart | None
    """None if the budget ran out. A chart here has passed all three judges."""
    grading: Grading | None
    work: Work
