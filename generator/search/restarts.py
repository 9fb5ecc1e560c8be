"""From fresh layouts to charts."""

import math
from collections.abc import Iterator

from chartwright.validator.kernel import Mask

from ..drafts.constraints import Draft
from .judging import Graded, graded, is_accepted
from .search import Search
from .walk import Stop

MOVES_BETWEEN_GRADINGS = 3
MOST_GRADINGS = 30
COPIES_MOVED = 4


def charts_of(search: Search, budget: int) -> Iterator[Graded]:
    """Each from a fresh layout, and accepted by all three judges."""
    while search.spent < budget:
        if not (stop := _from_a_fresh_layout(search, budget)):
            continue
        if stop.cost and not (stop.is_flawed and search.lattices):
            search.try_harder()
        elif not stop.cost and (made := _with_its_words(search, stop.draft, budget)) and is_accepted(search, made):
            yield made


def _from_a_fresh_layout(search: Search, budget: int) -> Stop | None:
    """The walk cannot move a motif's clues, so where it gives up, a whole copy moves."""
    stop = None
    for _ in range(1 + COPIES_MOVED * bool(search.arranger)):
        if search.spent < budget and (not stop or stop.cost) and (draft := search.first_draft(stop)):
            stop = _annealed(search, draft, budget)
    return stop


def _annealed(search: Search, draft: Draft, budget: int, moves: int = 0, near: Mask = 0) -> Stop:
    """To a draft that lacks nothing, or until patience ends. With `moves`, it goes so far from one such to another."""
    best, last_call, stage = math.inf, min(search.spent + search.patience // 10, budget), None
    while True:
        stop = search.walk(search.run_limits(last_call, moves), draft, near)
        draft, moves = stop.draft, max(moves - stop.moves, 0)
        if stop.least < best or stage != stop.is_flawed:
            best, last_call, stage = stop.least, min(search.spent + search.patience_at(stop), budget), stop.is_flawed
        if not (stop.cost or moves) or search.spent >= last_call:
            return stop._replace(cost=stop.cost + moves)


def _with_its_words(search: Search, draft: Draft, budget: int) -> Graded | None:
    """A grading costs as much as hundreds of changes, so each draft that is graded is several moves from the last."""
    held = made = graded(search, draft)
    for failures in range(MOST_GRADINGS):
        if not made.fault.cost:
            return made
        if made.fault.cost <= held.fault.cost + search.stream.expovariate(1):
            held = made
        further = _annealed(search, held.draft, budget, MOVES_BETWEEN_GRADINGS + failures // 2, held.fault.near)
        if further.cost:
            break
        made = graded(search, further.draft)
    return None
