"""From fresh layouts to charts."""

import math
from collections.abc import Iterator

from chartwright.validator.kernel import Mask

from ..drafts.constraints import Draft
from .judging import Graded, graded, is_accepted
from .search import Search

SOLVED_PATIENCE = 3
"""A draft that is solved lacks little, and each move from it costs far more."""
MOVES_BETWEEN_GRADINGS = 3
MOST_GRADINGS = 30


def charts_of(search: Search, budget: int) -> Iterator[Graded]:
    """Each from a fresh layout, and accepted by all three judges."""
    while search.spent < budget:
        draft = (first := search.first_draft()) and _annealed(search, first, budget)
        made = draft and _with_its_words(search, draft, budget)
        if made and is_accepted(search, made):
            yield made
        elif not draft:
            search.try_harder()


def _annealed(search: Search, draft: Draft, budget: int, moves: int = 0, near: Mask = 0) -> Draft | None:
    """A draft in which the walk finds nothing wrong. With `moves`, it goes so far from one such to another."""
    best, last_call, stage = math.inf, min(search.spent + search.patience, budget), None
    while search.spent < last_call:
        stop = search.walk(search.run_limits(last_call, moves), draft, near)
        draft, moves = stop.draft, max(moves - stop.moves, 0)
        if not stop.cost and not moves:
            return draft
        patience = search.patience * (SOLVED_PATIENCE if stop.is_solved else 1)
        if stop.least < best or stage != stop.is_flawed:
            best, last_call, stage = stop.least, min(search.spent + patience, budget), stop.is_flawed
    return None


def _with_its_words(search: Search, draft: Draft, budget: int) -> Graded | None:
    """A grading costs as much as hundreds of changes, so each draft that is graded is several moves from the last."""
    held = made = graded(search, draft)
    for failures in range(MOST_GRADINGS):
        if not made.fault.cost:
            return made
        if made.fault.cost <= held.fault.cost + search.stream.expovariate(1):
            held = made
        if not (
            further := _annealed(search, held.draft, budget, MOVES_BETWEEN_GRADINGS + failures // 2, held.fault.near)
        ):
            break
        made = graded(search, further)
    return None
