"""How one genre's techniques are put to work."""

from collections.abc import Mapping
from dataclasses import dataclass
from functools import cached_property

from ..chart.results import GRADES, Technique
from .claims import Logic
from .reasoner import EXPERT, Tiers


def technique_set(*places: int) -> int:
    return sum(1 << place for place in set(places))


@dataclass(frozen=True)
class Ladder:
    """The ints are sets of techniques, with one bit for each place in `techniques`."""

    techniques: tuple[Technique, ...]
    """Easiest first, ending with either way, the what-if and the deep what-if."""
    logic: Logic
    rules: Mapping[str, int]
    """The rules that can be waived, by name."""
    cheap: int
    searching: int
    with_cases: int
    """The techniques besides either way that try cases."""
    own_number: int
    """The techniques that rely on no value but that of their subject, if it is a clue."""
    no_number: int
    """Those that rely on no value at all."""
    rounds: int

    @cached_property
    def tiers(self) -> Tiers:
        easy, medium, hard = (
            technique_set(*(place for place in range(self.either_way) if self.level_of(place) == level))
            for level in range(EXPERT)
        )
        up_to, with_cases = (easy, easy | medium, easy | medium | hard), self.with_cases | 1 << self.either_way
        return Tiers((easy, medium, hard), up_to, self.cheap, self.searching, with_cases, self.rounds)

    def level_of(self, technique: int) -> int:
        return GRADES.index(self.techniques[technique].level)

    @property
    def either_way(self) -> int:
        return len(self.techniques) - 3

    @property
    def deep_what_if(self) -> int:
        return len(self.techniques) - 1
