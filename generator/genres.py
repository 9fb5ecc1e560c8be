"""What each genre provides to the generator."""

from array import array
from collections.abc import Callable
from typing import NamedTuple, Protocol

from chartwright.packs.recipe import Floors
from chartwright.validator.kernel import ENDLESS, Frame, Mask

from .chained import changes as chained
from .drafts.constraints import Constraints, Draft, GenreSearch
from .island import changes as island


class Patterns(Protocol):
    def first_draft(self, constraints: Constraints, floors: Floors, frame: Frame, kept: Mask) -> Draft | None:
        """Its answer is as near to `kept` as the grid allows."""

    def refills(self) -> "array[int]": ...


class Parts(NamedTuple):
    search: GenreSearch
    patterns: Callable[[], Patterns]
    """Loaded on demand, since it brings in CP-SAT."""
    usual_clues: tuple[float, float]
    """The shares of squares that a motif's copies take up, where the floors allow."""
    lattice_area: int
    """From so many squares, free clues under a symmetry first try to keep to a lattice."""
    small_number: int
    """A large board first tries with no number above this, since large ones have many neighbours to weigh."""


def _chained_patterns() -> Patterns:
    from .chained import patterns

    return patterns


def _island_patterns() -> Patterns:
    from .island import patterns

    return patterns


PARTS = {
    "chained-block": Parts(
        GenreSearch(chained.vary, chained.measure_pattern, chained.stall_cost),
        _chained_patterns,
        usual_clues=(0.11, 0.13),
        lattice_area=ENDLESS,
        small_number=ENDLESS,
    ),
    "island": Parts(
        GenreSearch(island.vary, island.measure_pattern, island.stall_cost),
        _island_patterns,
        usual_clues=(0.19, 0.28),
        lattice_area=64,
        small_number=6,
    ),
}
