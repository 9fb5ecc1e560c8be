"""How one genre's techniques are put to work."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import cached_property
from typing import TYPE_CHECKING

from ..kernel.loops import Find, Survey
from ..results import GRADES, Technique

if TYPE_CHECKING:
    from .wording import Case, Reason

EASY, MEDIUM, HARD, EXPERT, EXTREME = range(len(GRADES))


def technique_set(*places: int) -> int:
    return sum(1 << place for place in set(places))


@dataclass(frozen=True)
class Ladder:
    """The ints are sets of techniques, with one bit for each place in `techniques`."""

    techniques: tuple[Technique, ...]
    """Easiest first, ending with the what-if and the deep what-if."""
    survey: Survey
    find: Find
    reason: Callable[["Case"], "Reason"]
    """Puts a finding into words."""
    cheap: int
    """Easy techniques that are quick enough to run all together."""
    costly: tuple[int, int, int]
    """What else it takes to reach the standstill of easy, medium and hard."""
    searching: int
    """What the branching search runs besides the cheap ones."""
    supposing: tuple[int, ...]
    """What a what-if may use. A later set is tried only where the earlier ones refute nothing."""
    rounds: int
    """How many rounds of findings a what-if may take."""

    @cached_property
    def at_level(self) -> tuple[int, ...]:
        return tuple(
            technique_set(*(place for place, technique in enumerate(self.techniques) if technique.level == grade))
            for grade in GRADES
        )

    @property
    def what_if(self) -> int:
        return len(self.techniques) - 2

    @property
    def deep_what_if(self) -> int:
        return len(self.techniques) - 1
