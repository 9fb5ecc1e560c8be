"""What each genre provides to the generator."""

from array import array
from collections.abc import Callable
from typing import NamedTuple, Protocol

from chartwright.validator.kernel import ENDLESS, Frame

from .chained import changes as chained
from .chained import measures as chained_measures
from .drafts.constraints import Constraints, Draft, GenreSearch
from .island import changes as island
from .island import measures as island_measures
from .measures.shared import SHARED, Measure


class Patterns(Protocol):
    def first_draft(self, constraints: Constraints, frame: Frame) -> Draft | None: ...

    def refills(self) -> "array[int]": ...


class Parts(NamedTuple):
    measures: tuple[Measure, ...]
    genre_search: GenreSearch
    patterns: Callable[[], Patterns]
    """Loaded on demand, since it brings in CP-SAT."""
    most_tried_with_care: tuple[int, int]
    """The open squares up to which a careful search tries marks, at medium and hard, to finish a draft."""


def _chained_patterns() -> Patterns:
    from .chained import patterns

    return patterns


def _island_patterns() -> Patterns:
    from .island import patterns

    return patterns


PARTS = {
    # Most of its medium and hard steps are found by trying a mark. Island's are seen directly, and cost more to try.
    "chained-block": Parts(
        SHARED + chained_measures.MEASURES,
        GenreSearch(chained.vary, chained.flaws, chained.stall_cost),
        _chained_patterns,
        (ENDLESS, ENDLESS),
    ),
    "island": Parts(
        SHARED + island_measures.MEASURES,
        GenreSearch(island.vary, island.flaws, island.stall_cost),
        _island_patterns,
        (30, 10),
    ),
}
