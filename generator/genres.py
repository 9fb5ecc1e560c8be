"""What each genre provides to the generator."""

from array import array
from collections.abc import Callable
from typing import NamedTuple, Protocol

from chartwright.packs.recipe import Floors
from chartwright.validator.kernel import Frame

from .chained import changes as chained
from .drafts.constraints import Draft, GenreSearch, Grid
from .island import changes as island


class Patterns(Protocol):
    def first_draft(self, grid: Grid, floors: Floors, frame: Frame) -> Draft | None: ...

    def refills(self) -> "array[int]": ...


class Parts(NamedTuple):
    search: GenreSearch
    patterns: Callable[[], Patterns]
    """Loaded on demand, since it brings in CP-SAT."""


def _chained_patterns() -> Patterns:
    from .chained import patterns

    return patterns


def _island_patterns() -> Patterns:
    from .island import patterns

    return patterns


PARTS = {
    "chained-block": Parts(GenreSearch(chained.vary, chained.measure_pattern, chained.stall_cost), _chained_patterns),
    "island": Parts(GenreSearch(island.vary, island.measure_pattern, island.stall_cost), _island_patterns),
}
