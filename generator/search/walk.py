"""The walk from a first draft to one that lacks nothing.

It first puts the draft's flaws right. From then on it proposes only flawless drafts, and weighs their solves.
"""

import math
from array import array
from typing import NamedTuple, TypeAlias

from chartwright.validator.kernel import Mask, squares

from ..drafts.constraints import ANY_COUNT, Constraints, Draft
from ..drafts.grid import chance, exponential, pick
from ..drafts.pattern import measure_pattern
from ..measures.score import Count, Fault, count
from .weighing import Weigher, unsolved, weigh

AIMED = 0.85
"""The share of changes made near the trouble, where that is known."""
MENDING = 6
"""How many further changes may put right what one change has spoiled."""
FLAW_COST = 5.0
FAR_COST = 20.0


class Origin(NamedTuple):
    """The chart that a repair keeps near to. Elsewhere it has no clues, and changes cost nothing."""

    clues: Mask
    numbers: "array[int]"
    """For each bit of a mask."""
    change: float
    """The cost of each clue that is added, altered or removed."""
    reach: float
    """Each change past so many costs far more, since a long stall would outweigh any number of them."""


class RunLimits(NamedTuple):
    """How one call is to walk, and when it is to stop."""

    until: int
    """The tally's work."""
    heat: float
    """A draft that is worse by this is still taken about one time in three."""
    least_moves: int
    most_changes: int
    """A draft that lacks nothing ends it, once it is so many moves on and this near to the origin."""


class Stop(NamedTuple):
    """Where a call ends."""

    draft: Draft
    cost: float
    is_flawed: bool
    is_solved: bool
    moves: int
    least: float
    """The least cost on the way."""
    near: Mask


PlainStop: TypeAlias = tuple[tuple[Mask, Mask, Mask], float, bool, bool, int, float, Mask]


def walk(weigher: Weigher, origin: Origin, run: RunLimits, start: Draft, near: Mask) -> PlainStop:
    """`near` aims it while nothing else does."""
    constraints, tally, view = weigher.constraints, weigher.constraints.score.tally, weigher.reasoner.marked
    held, weight, is_flawed = start, unsolved(Fault(math.inf, near, 0)), True
    draft, changed, moves, least, cost = start, near & 0, -1, math.inf, math.inf
    while True:
        flaw = measure_pattern(weigher.genre, constraints, draft)
        differing = _changed(constraints, origin, draft)
        distance = origin.change * differing.bit_count() + FAR_COST * max(differing.bit_count() - origin.reach, 0.0)
        allowed = cost + run.heat * exponential(constraints.grid) - distance
        new = unsolved(Fault(FLAW_COST * flaw.cost, flaw.near, flaw.reason))
        if not flaw.cost and (allowed >= 0 or is_flawed):
            allowed = math.inf if is_flawed else allowed
            view.work = 0
            new = weigh(weigher, held, weight, draft, allowed)
            tally[Count.DEDUCTIONS.value] += view.work
            tally[Count.WORK.value] += view.work
        if new.fault.cost:
            tally[new.fault.reason] += 1
        is_new_stage = is_flawed and not flaw.cost
        if new.fault.cost <= allowed or is_new_stage:
            held, weight, is_flawed, changed, moves = draft, new, flaw.cost > 0, differing, moves + 1
            cost = weight.fault.cost + distance
            least = cost if is_new_stage else min(least, cost)
        if not weight.fault.cost and moves >= run.least_moves and changed.bit_count() <= run.most_changes:
            break
        draft = _proposal(weigher, run.until, held, is_flawed, weight.fault.near or near or changed)
        if draft == held:
            break
    return held[:], weight.fault.cost, is_flawed, weight.is_solved, moves, least, weight.fault.near


def _changed(constraints: Constraints, origin: Origin, draft: Draft) -> Mask:
    changed = origin.clues ^ draft.clues if origin.clues else origin.clues
    for clue in squares(draft.clues & origin.clues):
        if constraints.numbers[(draft.clues & ~-clue).bit_count()] != origin.numbers[clue.bit_length() - 1]:
            changed |= clue
    return changed


def _proposal(weigher: Weigher, until: int, held: Draft, is_flawed: bool, near: Mask) -> Draft:
    """Another draft, which is flawless if the one in hand is. The same one if the run's work ends first."""
    constraints, grid = weigher.constraints, weigher.constraints.grid
    while constraints.score.tally[Count.WORK.value] < until:
        spot = pick(grid, near if near and chance(grid) < AIMED else grid.squares)
        draft, flaw = held, Fault(math.inf, spot, 0)
        for _ in range(1 + MENDING):
            varied = _varied(weigher, draft, pick(grid, flaw.near) or spot)
            if varied == draft or varied == held:  # noqa: SIM109  Numba has no `in` for these.
                continue
            if is_flawed:
                return varied
            left = measure_pattern(weigher.genre, constraints, varied)
            if not left.cost:
                return varied
            if left.cost <= flaw.cost:
                draft, flaw = varied, left
    return held


def _varied(weigher: Weigher, draft: Draft, spot: Mask) -> Draft:
    constraints, grid = weigher.constraints, weigher.constraints.grid
    count(constraints.score, Count.CHANGES)
    count(constraints.score, Count.WORK)
    filled, clues, unknowns = draft
    if constraints.unknowns > 0 and chance(grid) < 0.1:
        unknowns ^= pick(grid, unknowns & ~grid.must_hide)
    else:
        filled, clues, _ = weigher.genre.vary(constraints, draft, spot)
    unknowns = (unknowns | grid.must_hide) & clues
    if constraints.unknowns != ANY_COUNT:
        for _ in range(unknowns.bit_count() - constraints.unknowns):
            unknowns ^= pick(grid, unknowns & ~grid.must_hide)
        for _ in range(constraints.unknowns - unknowns.bit_count()):
            unknowns |= pick(grid, clues & grid.may_hide & ~unknowns)
    return Draft(filled, clues, unknowns)
