"""From fresh layouts to charts: the loop's walk, and then strides by what only a grading shows."""

import math
from collections.abc import Iterator

from chartwright.validator.kernel import EASY, MEDIUM, Mask

from ..drafts.constraints import Draft, Limits
from ..measures.candidates import Candidate
from .appraisal import Appraiser
from .search import Search

STRIDE = 3
CAREFUL_HEAT, CAREFUL_PATIENCE = 0.6, 3
"""A draft that is solved lacks little, and should not wander off. Each move from it costs far more."""
MOST_STRIDES = 30
OPENING_JUMPS = 0.8
USUAL_JUMPS = 12
"""Most charts keep within so many by themselves."""
HOPELESS_JUMPS = 3.5
"""With more jumps than this to lose, a fresh chart is the better bet."""


def charts_of(search: Search, appraiser: Appraiser, limits: Limits, budget: int) -> Iterator[Candidate]:
    """Each from a fresh layout, and accepted by all three judges."""
    while search.spent < budget:
        # A harder step is often a jump, which would hold back the climb to the grade. So the opening flows first.
        search.goal = search.goal._replace(flowing=min(search.goal.highest, MEDIUM))
        opening_jumps = OPENING_JUMPS * limits.max_jumps if limits.max_jumps < USUAL_JUMPS else math.inf
        search.steer_by(limits._replace(max_jumps=opening_jumps))
        draft = (first := search.first_draft()) and _annealed(search, first, budget)
        search.goal = search.goal._replace(flowing=search.goal.highest)
        search.steer_by(limits)
        candidate = draft and _polished(search, appraiser, draft, budget)
        if candidate and appraiser.is_accepted(candidate):
            yield candidate
        elif not draft:
            search.try_harder()


def _annealed(search: Search, draft: Draft, budget: int, moves: int = 0, near: Mask = 0) -> Draft | None:
    """A draft in which the loop finds nothing wrong. With `moves`, it is a stride from one such to another."""
    is_stride = moves > 0
    careful, patience = is_stride and search.goal.lowest > EASY, search.patience
    best, last_call, phase = math.inf, min(search.spent + patience, budget), None
    while search.spent < last_call:
        heat = CAREFUL_HEAT if careful or is_stride else 1.0
        stop = search.walk(search.run_limits(last_call, heat, moves), draft, careful, near)
        draft, careful, moves = stop.draft, stop.careful, max(moves - stop.moves, 0)
        if not stop.cost and not moves:
            return draft
        patience = search.patience * (CAREFUL_PATIENCE if careful and not is_stride else 1)
        if stop.least < best or phase != (stop.is_flawed, careful):
            best, last_call, phase = stop.least, min(search.spent + patience, budget), (stop.is_flawed, careful)
    return None


def _polished(search: Search, appraiser: Appraiser, draft: Draft, budget: int) -> Candidate | None:
    """A grading costs as much as hundreds of changes, so each draft that is graded is several moves from the last."""
    held, cost, near = draft, math.inf, 0
    for failures in range(MOST_STRIDES):
        candidate = appraiser.graded(draft)
        if not (penalties := appraiser.penalties(candidate)):
            return candidate
        if not failures and any(each.reason == "max_jumps" and each.cost > HOPELESS_JUMPS for each in penalties):
            return None
        # Where the grading keeps finding more fault than the loop does, the loop aims higher.
        reasons, limits = {penalty.reason for penalty in penalties}, search.constraints.limits
        if failures % 2 and "min_level_steps" in reasons:
            search.steer_by(limits._replace(min_level_steps=search.floors.min_level_steps + 1.0))
        elif failures % 2 and "max_jumps" in reasons:
            search.steer_by(limits._replace(max_jumps=0.9 * limits.max_jumps))
        if (total := sum(penalty.cost for penalty in penalties)) <= cost + search.stream.expovariate(1):
            held, cost, near = draft, total, next((penalty.near for penalty in penalties if penalty.near), 0)
        if not (further := _annealed(search, held, budget, 1 if near else STRIDE + failures // 2, near)):
            return None
        draft = further
    return None
