"""How far the solve of a flawless draft is from the one that is wanted.

Costs are in temperatures: a draft that is worse by 1 is still taken about one time in three.
"""

from typing import NamedTuple

from chartwright.validator.chained import CORNER_RULE, SHAPE_RULE
from chartwright.validator.island import CONNECTION_RULE
from chartwright.validator.kernel import EASY, ENDLESS, EXPERT, HARD, MEDIUM, Mask, beside, flood, squares

from ..drafts.constraints import Count, Fault, GenreSearch, Limits, excess, noted
from .deducing import Solve, closed, has_second_answer, one_step, settled, shown, undecided, what_if
from .flow import jumps

NO_START = 10_000.0
"""A draft with no easy first step is not worth solving, so all that counts is how near it is to one."""
RIVAL_COST = 3.0
STALL_COST = 1.0
STEP_COST = 2.0
"""For each that is missing at the wanted level."""
LATENESS_COST = 0.25
"""For each square too many that is decided before the first of those."""
JUMP_COST = 1.5
RULE_COST = 2.0
"""For each that the chart should need and does not."""


class Goal(NamedTuple):
    """The levels between which the grade must lie, and how hard a rough solve tries."""

    lowest: int
    highest: int
    most_tried: tuple[int, int, int, int]
    most_tried_with_care: tuple[int, int, int, int]
    flowing: int
    """Jumps are counted until the solve needs more than this level."""


class Weight(NamedTuple):
    fault: Fault
    stall: float
    """The part of the cost that a rough solve is sure of: a stall, a poor opening, rules that are not needed."""
    known: Mask
    """Where the solve ends."""


def weigh(genre_search: GenreSearch, solve: Solve, limits: Limits, goal: Goal, exact: bool, threshold: float) -> Weight:
    """Cheapest first, and only until the cost passes `threshold`."""
    known, none = solve.board.clues, solve.answer & 0
    if limits.easy_start and shown(solve, known, solve.tiers.up_to[EASY], solve.board.squares, True) == known:
        rivals, near = _least_contested(solve)
        return Weight(Fault(NO_START + RIVAL_COST * rivals, near, Count.EASY_START.value), NO_START, known)
    fault = opening = _opening(solve, limits)
    if goal.lowest > EASY and fault.cost <= threshold:
        on_time = known.bit_count() + limits.max_before_idea * undecided(solve, known).bit_count()
        too_late = int(min(on_time + (threshold - fault.cost) / LATENESS_COST + 2, ENDLESS))
        known = closed(solve, known, goal.lowest - 1, too_late)
        lateness = LATENESS_COST * excess(float(known.bit_count()), on_time)
        fault = noted(fault, lateness, none, Count.MAX_BEFORE_IDEA)
    if fault.cost > threshold:
        return Weight(fault, 0.0, known)

    at_idea, steps = known, 0
    if goal.lowest == EXPERT:
        known, steps, fault = _what_ifs(solve, limits, exact, known, fault)
    else:
        while goal.lowest > EASY and steps < limits.min_level_steps and undecided(solve, known):
            after = one_step(solve, known, goal.lowest)
            if after == known:
                break
            steps += 1
            known = closed(solve, after, goal.lowest - 1, ENDLESS) if steps < limits.min_level_steps else after
        if goal.lowest == EASY or steps >= limits.min_level_steps:
            known = finished(solve, goal, known)

    stall, open_ = cost_if_stalled(genre_search, solve, known), undecided(solve, known)
    if goal.lowest > EASY and steps < limits.min_level_steps:
        reason = Count.STALLS if open_ else Count.MIN_LEVEL_STEPS if steps else Count.TOO_EASY
        fault = noted(fault, STEP_COST * (limits.min_level_steps - steps), none, reason)
    # A solve can go on only from where it stopped, and its idea comes sooner if less is decided just before it.
    edge = open_ & beside(known & ~solve.board.clues, solve.board.stride)
    fault = noted(fault, stall, edge or open_, Count.STALLS)
    if not open_ and not exact and fault.cost <= threshold:
        unneeded = _unneeded_rules(solve, limits)
        stall, fault = unneeded.cost, Fault(fault.cost + unneeded.cost, fault.near, unneeded.reason or fault.reason)
    if limits.max_jumps < 100 and fault.cost <= threshold:
        flow = _flow(solve, limits, goal, exact, fault)
        fault = Fault(flow.cost, fault.near if open_ else flow.near, flow.reason)
    if fault.cost and not open_ and not stall:
        before_idea = at_idea & beside(undecided(solve, at_idea), solve.board.stride)
        fault = Fault(fault.cost, fault.near | before_idea, fault.reason)
    return Weight(fault, stall + opening.cost, known)


def finished(solve: Solve, goal: Goal, known: Mask) -> Mask:
    """As far as the highest level goes, with no thought of how."""
    while True:
        stall = closed(solve, known, min(goal.highest, HARD), ENDLESS)
        known = what_if(solve, stall, False)[1] if goal.highest == EXPERT else stall
        if known == stall:
            return stall


def cost_if_stalled(genre_search: GenreSearch, solve: Solve, known: Mask) -> float:
    if not undecided(solve, known):
        return 0.0
    return STALL_COST + genre_search.stall_cost(solve.logic, solve.board, known & solve.answer, known & ~solve.answer)


def _opening(solve: Solve, limits: Limits) -> Fault:
    start, none = solve.board.clues, solve.answer & 0
    open_ = undecided(solve, settled(solve, start, solve.tiers.filling_in) if limits.min_open else start).bit_count()
    shortfall = excess(limits.min_open * undecided(solve, start).bit_count(), float(open_))
    return noted(Fault(0.0, none, 0), shortfall, none, Count.MIN_OPEN)


def _least_contested(solve: Solve) -> tuple[int, Mask]:
    """The fewest clues that can reach any one blank, and their squares. A blank that none reaches is an easy start."""
    view = solve.logic.survey(solve.board, solve.board.clues, solve.answer & 0)
    fewest, near = len(view.claims), view.none
    for square in squares(view.open & ~solve.answer):
        rivals = view.none
        for claim in view.claims:
            if claim.room & square:
                rivals |= claim.square
        if rivals.bit_count() < fewest:
            fewest, near = rivals.bit_count(), rivals
    return fewest, flood(near, solve.answer & ~view.clues, view.stride)


def _what_ifs(solve: Solve, limits: Limits, exact: bool, known: Mask, fault: Fault) -> tuple[Mask, int, Fault]:
    steps = 0
    while True:
        after = what_if(solve, known, exact)[1]
        if after == known:
            break
        after, steps = closed(solve, after, HARD, ENDLESS), steps + 1
        if exact and (after ^ known).bit_count() < limits.min_what_if_squares:
            fault = noted(fault, STEP_COST / 2, after ^ known, Count.MIN_WHAT_IF_SQUARES)
        known = after
    surplus = excess(float(steps), limits.max_what_ifs) if exact else 0.0
    return known, steps, noted(fault, STEP_COST * surplus, known & 0, Count.MAX_WHAT_IFS)


def _flow(solve: Solve, limits: Limits, goal: Goal, exact: bool, fault: Fault) -> Fault:
    """A rough count may be one off, and should not turn down what an exact one would take."""
    count, marks, places = jumps(solve, goal.flowing, exact)
    allowed = limits.max_jumps / 100 * marks + (not exact and goal.flowing > MEDIUM)
    return noted(fault, JUMP_COST * excess(float(count), allowed), places, Count.MAX_JUMPS)


def _unneeded_rules(solve: Solve, limits: Limits) -> Fault:
    fault = Fault(0.0, solve.answer & 0, 0)
    for quota, rule, reason in (
        (limits.needs_connection, CONNECTION_RULE, Count.NEEDS_CONNECTION),
        (limits.needs_shape_rule, SHAPE_RULE, Count.NEEDS_SHAPE_RULE),
        (limits.needs_corner_rule, CORNER_RULE, Count.NEEDS_CORNER_RULE),
    ):
        if quota >= 1 and not has_second_answer(solve, rule):
            fault = noted(fault, RULE_COST, fault.near, reason)
    return fault
