"""Weighs a flawless draft with as little work as will show whether it can replace the one in hand."""

import math
from typing import NamedTuple

from chartwright.validator.kernel import EASY, ENDLESS, Board, Logic, Mask, flood

from ..drafts.constraints import Constraints, Count, Draft, Fault, GenreSearch
from ..drafts.grid import around
from .deducing import Solve, Tiers
from .weighing import NO_START, STEP_COST, Goal, Weight, cost_if_stalled, finished, weigh


class Standing(NamedTuple):
    draft: Draft
    weight: Weight
    """Of its flaws if it has any, and else of its solve."""
    is_flawed: bool
    changed: Mask
    """In a repair, where its clues differ from the original's."""
    careful: bool
    """Whether a rough solve has finished a draft yet. From then on only such drafts are taken, and weighed exactly."""


def appraise(
    logic: Logic,
    genre_search: GenreSearch,
    constraints: Constraints,
    tiers: Tiers,
    goal: Goal,
    held: Standing,
    draft: Draft,
    allowed: float,
) -> tuple[Weight, bool]:
    """Its weight, or enough of that to pass `allowed`, and whether the search is to be careful from now on."""
    grid, tally, careful = constraints.grid, constraints.tally, held.careful
    board = Board(grid.stride, grid.squares, draft.clues, constraints.numbers, 0)
    most_tried = goal.most_tried_with_care if careful else goal.most_tried
    tally[Count.CANDIDATES.value] += 1
    if held.weight.fault.cost < NO_START and not held.is_flawed:
        # Most changes fail on the spot. Taking all else that was decided for granted shows that in a few rounds.
        old = held.draft
        spot = old.filled ^ draft.filled | old.clues ^ draft.clues | old.unknowns ^ draft.unknowns
        reopened = around(grid, flood(spot, (old.filled | draft.filled) & ~draft.clues, grid.stride), 1)
        solve = Solve(logic, tiers, board, draft.filled, around(grid, reopened, 1), most_tried, tally)
        known = finished(solve, goal, held.weight.known & ~reopened | draft.clues)
        rest = max(held.weight.fault.cost - held.weight.stall - STEP_COST, 0.0)
        if known != grid.squares and (careful or cost_if_stalled(genre_search, solve, known) + rest > allowed):
            tally[Count.STALLS.value] += 1
            return Weight(Fault(math.inf, spot, Count.STALLS.value), 0.0, known), careful
    for exact in (False, True):
        most_tried = (0, ENDLESS, ENDLESS, ENDLESS) if exact else most_tried
        solve = Solve(logic, tiers, board, draft.filled, grid.squares, most_tried, tally)
        weight = weigh(genre_search, solve, constraints.limits, goal, exact, allowed)
        if weight.stall and careful and not held.is_flawed:
            weight = Weight(Fault(math.inf, weight.fault.near, weight.fault.reason), weight.stall, weight.known)
        if goal.lowest == EASY or weight.stall or weight.fault.cost > allowed:
            break
        careful, allowed = True, allowed if careful else math.inf
    if weight.fault.cost:
        tally[weight.fault.reason] += 1
    return weight, careful
