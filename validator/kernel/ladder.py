"""How one genre's techniques are put to work."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass
from functools import cached_property
from typing import TYPE_CHECKING

from ..chart.results import GRADES, Technique
from .loops import Logic

if TYPE_CHECKING:
    from ..explain.wording import Position, Reason

EASY, MEDIUM, HARD, EXPERT, EXTREME = range(len(GRADES))


def technique_set(*places: int) -> int:
    return sum(1 << place for place in set(places))


@dataclass(frozen=True)
class Ladder:
    """The ints are sets of techniques, with one bit for each place in `techniques`."""

    techniques: tuple[Technique, ...]
    """Easiest first, ending with either way, the what-if and the deep what-if."""
    logic: Logic
    reason: Callable[["Position"], "Reason"]
    """Puts a finding into words."""
    rules: Mapping[str, int]
    """The rules that can be waived, by name."""
    cheap: int
    """Easy techniques that are quick enough to run all together."""
    searching: int
    """What the branching search runs besides the cheap ones."""
    in_a_case: int
    """What may settle a case of either way."""
    with_cases: int
    """The techniques besides either way that try cases."""
    own_number: int
    """The techniques that rely on no value but that of their subject, if it is a clue."""
    no_number: int
    """Those that rely on no value at all."""
    rounds: int
    """How many rounds of findings a what-if may take."""

    @cached_property
    def at_level(self) -> tuple[int, ...]:
        """For easy, medium and hard, the techniques that try no marks."""
        return tuple(
            technique_set(*(place for place in range(self.either_way) if self.level_of(place) == level))
            for level in range(EXPERT)
        )

    @cached_property
    def up_to(self) -> tuple[int, ...]:
        return tuple(sum(self.at_level[: level + 1]) for level in range(EXPERT))

    @property
    def supposing(self) -> int:
        """What a what-if may use."""
        return self.up_to[MEDIUM]

    def level_of(self, technique: int) -> int:
        return GRADES.index(self.techniques[technique].level)

    @property
    def either_way(self) -> int:
        return len(self.techniques) - 3

    @property
    def what_if(self) -> int:
        return len(self.techniques) - 2

    @property
    def deep_what_if(self) -> int:
        return len(self.techniques) - 1
