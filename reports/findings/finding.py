"""One reason to look at one chart."""

from enum import Enum
from typing import NamedTuple

from ..selection import Placed


class FindingKind(Enum):
    """Gravest first. Each has a title and says what it means."""

    FAULTY = ("Faulty", "The stored answer breaks a rule, or the stored steps do not arrive at it.")
    REPEAT = ("Repeated", "The clues or the answer equal another chart’s, perhaps turned or mirrored.")
    BELOW_FLOOR = ("Below a floor", "The chart misses a floor of quality.")
    MISGRADED = ("Perhaps misgraded", "Playtesters found it much harder or easier than its effort says.")
    THIN = ("Thin", "One step earns the whole grade, so the rest plays like an easier chart.")
    OUT_OF_PLACE = ("Out of place", "Its effort does not suit its grade, or its place on the shelf.")
    ALIKE = ("Too alike", "A player may feel that they have solved this chart before.")

    def __init__(self, title: str, meaning: str) -> None:
        self.title, self.meaning = title, meaning
        self.slug = self.name.lower().replace("_", "-")


class ChartFinding(NamedTuple):
    kind: FindingKind
    chart: Placed
    text: str
    weight: float = 0.0
    """Orders the findings of one kind: the larger, the sooner."""
    beside: Placed | None = None
    """A chart to compare it with."""
    orientation: int = 0
    """Which of its eight turned and mirrored views shows `beside` best."""
    step: int | None = None
    """The step to open the replay at, from 1."""
