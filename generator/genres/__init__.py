"""What each genre provides to the generator."""

from collections.abc import Callable
from typing import NamedTuple, Protocol

from chartwright.validator.doors.engine import Mask, Solver, State

from ..drafts import Draft, Search
from .chained import measures as chained_measures
from .island import measures as island_measures
from .measures import SHARED, Measure


class Drafter(Protocol):
    def first_draft(self, search: Search) -> Draft | None: ...

    def vary(self, search: Search, draft: Draft, near: Mask) -> Draft | None:
        """A draft that differs close to `near`. None if this try came to nothing."""

    def check_picture(self, search: Search) -> None:
        """Raise InputError if the rules plainly cannot be kept within the theme's picture."""


class Parts(NamedTuple):
    measures: tuple[Measure, ...]
    doubt: Callable[[Solver, State], float]
    """How far a stalled chart is from solved, as a cost."""
    drafter: Callable[[], Drafter]
    """Loaded on demand, since it brings in CP-SAT."""


def _chained_drafter() -> Drafter:
    from .chained import drafter

    return drafter


def _island_drafter() -> Drafter:
    from .island import drafter

    return drafter


PARTS = {
    "chained-block": Parts(SHARED + chained_measures.MEASURES, chained_measures.doubt, _chained_drafter),
    "island": Parts(SHARED + island_measures.MEASURES, island_measures.doubt, _island_drafter),
}
