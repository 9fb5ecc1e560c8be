"""Weighs a flawless draft with as little work as will show whether it can replace the one in hand.

A stage is weighed only for a draft that lacks nothing in those before: a rough solve, the rules that it needs, and the
exact trace. Each stage that a draft does not reach has a fixed cost.
"""

import math
from dataclasses import dataclass, field
from typing import NamedTuple

from chartwright.validator.kernel import (
    EASY,
    ENDLESS,
    EXPERT,
    HARD,
    Board,
    Mask,
    Reasoner,
    State,
    Traced,
    beside,
    closed,
    flood,
    go_to,
    outline_solve,
    squares,
    trace_solve,
    undecided,
)

from ..drafts.constraints import Constraints, Draft, GenreSearch
from ..drafts.grid import around
from ..measures.deducing import (
    NO_START,
    charge_for_unused_rules,
    measure_opening,
    measure_rules_needed,
    start_of,
    turn_to,
)
from ..measures.pace import (
    LATENESS_COST,
    STEP_COST,
    Wishes,
    measure_flow,
    measure_lateness,
    measure_steps,
    measure_wishes,
)
from ..measures.score import Count, Fault, charge, clear, count, limit_of
from .deducing import Reached, Trying, known_in, one_step, solved

RIVAL_COST = 3.0
STALL_COST = 1.0
UNSOLVED_COST = 2.0
"""For the stage of the rules needed, on top of the weigher's own cost for the exact one."""
ROUGH_STEP_COST = 1.0
NEARLY_SOLVED = 0.2
"""With this share of the board still open, or less, the solve up to the idea supposes marks too."""


@dataclass(slots=True)
class Weigher:
    genre: GenreSearch
    constraints: Constraints
    reasoner: Reasoner
    wishes: Wishes
    lowest: int
    highest: int
    """The levels between which the grade must lie."""
    most_open: tuple[int, int]
    rounds: int
    """As `Trying` has them."""
    traced: int
    """The level up to which the path is followed while a draft stalls, for its jumps and techniques. -1 for none."""
    stage_cost: float
    trace: list[Traced] = field(default_factory=list)


class Weight(NamedTuple):
    fault: Fault
    rest: float
    """What a stalled draft would still cost if its rough solve were to finish."""
    known: Mask
    """The squares that the rough solve decides."""
    early: Mask
    """Those that it decides before the idea."""
    keys: Mask
    is_solved: bool


def unsolved(fault: Fault) -> Weight:
    none = fault.near & 0
    return Weight(fault, 0.0, none, none, none, False)


def weigh(weigher: Weigher, old: Draft, held: Weight, draft: Draft, allowed: float) -> Weight:
    """Its weight, or enough of that to pass `allowed`."""
    reasoner, grid, score = weigher.reasoner, weigher.constraints.grid, weigher.constraints.score
    count(score, Count.CANDIDATES)
    turn_to(reasoner, Board(grid.stride, grid.squares, draft.clues, weigher.constraints.numbers, 0))
    reasoner.marked.known = State(draft.filled, grid.squares & ~draft.filled)
    later = weigher.stage_cost + UNSOLVED_COST
    changed, known, keys = grid.squares, held.known, held.keys
    if held.known:
        # Most changes fail on the spot. Taking all else that was decided for granted shows that in a few rounds.
        spot = old.filled ^ draft.filled | old.clues ^ draft.clues | old.unknowns ^ draft.unknowns
        reopened = around(grid, flood(spot, (old.filled | draft.filled) & ~draft.clues, grid.stride), 1)
        changed, granted = around(grid, reopened, 1), held.known & ~reopened | draft.clues
        start = Reached(State(granted & draft.filled, granted & ~draft.filled), keys)
        state, keys = solved(reasoner, _trying(weigher, known, keys, changed), start, weigher.highest, 0)
        known, least = known_in(state), later + max(held.rest - STEP_COST, 0.0)
        if undecided(reasoner, state) and (least > allowed or least + _stall_cost(weigher, state) > allowed):
            return unsolved(Fault(math.inf, spot, Count.STALLS.value))
    clear(score)
    measure_opening(score, reasoner)
    if score.fault.cost >= NO_START:
        _charge_for_rivals(weigher)
    if score.fault.cost and score.fault.cost > min(allowed - later, NO_START):
        return unsolved(_with_cost(score.fault, later))
    is_nearly_solved = (grid.squares & ~known).bit_count() <= NEARLY_SOLVED * grid.squares.bit_count()
    before = Trying(held.early, keys, changed, (ENDLESS * is_nearly_solved, 0), 0)
    finishing = _trying(weigher, known, keys, grid.squares & 0 if known else changed)
    weight = _weigh_roughly(weigher, before, finishing, max(allowed - later, 0.0))
    if weight.fault.cost:
        return weight
    measure_rules_needed(score, reasoner)
    if score.fault.cost:
        fault = Fault(weigher.stage_cost, score.fault.near, score.fault.reason)
        return Weight(fault, 0.0, weight.known, weight.early, weight.keys, True)
    return _weigh_exactly(weigher, weight, allowed)


def _trying(weigher: Weigher, known: Mask, keys: Mask, changed: Mask) -> Trying:
    return Trying(known, keys, changed, weigher.most_open, weigher.rounds)


def _with_cost(fault: Fault, more: float) -> Fault:
    return Fault(fault.cost + more if fault.cost else 0.0, fault.near, fault.reason)


def _weigh_roughly(weigher: Weigher, before: Trying, finishing: Trying, allowed: float) -> Weight:
    reasoner, score, level = weigher.reasoner, weigher.constraints.score, weigher.lowest
    board, start = reasoner.marked.board, start_of(reasoner)
    reached, early, later = Reached(start, board.clues & 0), board.clues, weigher.stage_cost + UNSOLVED_COST
    if level > EASY:
        blanks = undecided(reasoner, start).bit_count()
        on_time = (1 - limit_of(score, Count.MAX_BEFORE_IDEA)) * blanks
        too_late = int(max(on_time - (allowed - score.fault.cost) / LATENESS_COST - 2, 0.0))
        reached = solved(reasoner, before, reached, level - 1, too_late)
        early = known_in(reached.state)
        measure_lateness(score, board, early & ~board.clues)
        steps, wanted = 0, max(limit_of(score, Count.MIN_LEVEL_STEPS), 1.0)
        while steps < wanted and undecided(reasoner, reached.state) and score.fault.cost <= allowed:
            stall, reached = known_in(reached.state), one_step(reasoner, finishing, reached, level)
            if known_in(reached.state) == stall:
                break
            steps += 1
            if steps < wanted:
                between = Trying(stall, before.keys, stall & 0, before.most_open, 0)
                reached = solved(reasoner, between, reached, level - 1, 0)
        reason = Count.MIN_LEVEL_STEPS if steps else Count.TOO_EASY
        reason = Count.STALLS if undecided(reasoner, reached.state) else reason
        charge(score, reason, ROUGH_STEP_COST * (wanted - steps), early & 0)
        if score.fault.cost > allowed:
            return unsolved(_with_cost(score.fault, later))
    state, keys = solved(reasoner, finishing, reached, weigher.highest, 0)
    open_, known, stall_cost = undecided(reasoner, state), known_in(state), _stall_cost(weigher, state)
    # A solve can go on only from where it stopped.
    charge(score, Count.STALLS, stall_cost, open_ & beside(known & ~board.clues, board.stride) or open_)
    near = score.fault.near
    if weigher.highest == EASY and score.fault.cost <= allowed:
        charge_for_unused_rules(score, reasoner, state)
    if 0 < score.fault.cost <= allowed and weigher.traced >= EASY:
        trace_solve(reasoner, weigher.traced, weigher.trace)
        measure_flow(score, board, weigher.trace)
        measure_wishes(score, weigher.wishes, weigher.trace)
    fault = _with_cost(Fault(score.fault.cost, near, score.fault.reason), later)
    return Weight(fault, score.fault.cost - stall_cost, known, early, keys, False)


def _weigh_exactly(weigher: Weigher, rough: Weight, allowed: float) -> Weight:
    reasoner, score, trace = weigher.reasoner, weigher.constraints.score, weigher.trace
    board, early, keys, level = reasoner.marked.board, rough.early, rough.keys, weigher.lowest
    end, answer = reasoner.marked.known, reasoner.marked.known.filled
    if level == EXPERT:
        # The what-ifs are chosen with no thought of the path, which is then followed only if some floor asks about it.
        stall = closed(reasoner, State(early & answer, early & ~answer), HARD)
        early, keys = known_in(stall), keys | known_in(stall) & ~early
        measure_lateness(score, board, early & ~board.clues)
        if score.fault.cost <= allowed:
            clear(score)
            end = outline_solve(reasoner, stall, trace)
            measure_steps(score, board, trace, level)
            for what_if in reasoner.plan:
                keys |= what_if.finding.subject
    if score.fault.cost <= allowed and (level < EXPERT or weigher.traced >= EASY):
        clear(score)
        end = trace_solve(reasoner, weigher.highest, trace)
        for step in trace:
            level = max(level, step.level)
        measure_steps(score, board, trace, level)
        measure_flow(score, board, trace)
        measure_wishes(score, weigher.wishes, trace)
    reasoner.plan.clear()
    charge(score, Count.STALLS, math.inf if undecided(reasoner, end) else 0.0, undecided(reasoner, end))
    return Weight(score.fault, 0.0, board.squares, early, keys, True)


def _stall_cost(weigher: Weigher, state: State) -> float:
    if not undecided(weigher.reasoner, state):
        return 0.0
    go_to(weigher.reasoner.marked, state)
    return STALL_COST + weigher.genre.stall_cost(weigher.reasoner.marked)


def _charge_for_rivals(weigher: Weigher) -> None:
    """A blank that no clue reaches is an easy start, so what counts is the fewest that reach any one."""
    view = weigher.reasoner.marked
    go_to(view, start_of(weigher.reasoner))
    fewest = view.clues
    for square in squares(view.open & view.known.empty):
        rivals = view.none
        for claim in view.claims:
            if claim.room & square:
                rivals |= claim.square
        if rivals.bit_count() < fewest.bit_count():
            fewest = rivals
    near = flood(fewest, view.known.filled & ~view.clues, view.stride)
    charge(weigher.constraints.score, Count.EASY_START, RIVAL_COST * fewest.bit_count(), near)
