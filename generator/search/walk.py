"""The walk from a first draft to one that lacks nothing.

It first puts the draft's flaws right. From then on it proposes only flawless drafts, and weighs their solves.
"""

import math
from array import array
from typing import NamedTuple, TypeAlias

from chartwright.validator.kernel import Logic, Mask, squares

from ..drafts.constraints import ANY_COUNT, Constraints, Count, Draft, Fault, GenreSearch
from ..drafts.grid import chance, exponential, pick
from .comparing import Standing, appraise
from .deducing import Tiers
from .flaws import flaws
from .weighing import Goal, Weight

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
    careful: bool
    moves: int
    least: float
    """The least cost on the way."""


PlainStop: TypeAlias = tuple[tuple[Mask, Mask, Mask], float, bool, bool, int, float]


def walk(
    logic: Logic, genre_search: GenreSearch, constraints: Constraints, tiers: Tiers, goal: Goal, origin: Origin, run: RunLimits, start: Draft,  # noqa: E501
    careful: bool, near: Mask,
) -> PlainStop:  # fmt: skip
    """`near` aims it while nothing else does."""
    grid, tally = constraints.grid, constraints.tally
    held = Standing(start, Weight(Fault(math.inf, near, 0), 0.0, near), True, near & 0, careful)
    draft, moves, least = start, -1, math.inf
    while True:
        fault = flaws(genre_search, constraints, draft)
        changed = _changed(constraints, origin, draft)
        allowed = _cost(origin, held) + run.heat * exponential(grid) - _distance(origin, changed)
        if fault.cost:
            tally[fault.reason] += 1
            if FLAW_COST * fault.cost <= allowed:
                weight = Weight(Fault(FLAW_COST * fault.cost, fault.near, fault.reason), 0.0, near & 0)
                held, moves = Standing(draft, weight, True, changed, held.careful), moves + 1
        elif allowed >= 0 or held.is_flawed:
            allowed = math.inf if held.is_flawed else allowed
            weight, careful = appraise(logic, genre_search, constraints, tiers, goal, held, draft, allowed)
            if weight.fault.cost <= allowed or careful != held.careful:
                least = math.inf if held.is_flawed or careful != held.careful else least
                held, moves = Standing(draft, weight, False, changed, careful), moves + 1
        least = min(least, _cost(origin, held))
        if not held.weight.fault.cost and moves >= run.least_moves and held.changed.bit_count() <= run.most_changes:
            break
        draft = _proposal(genre_search, constraints, run, held, held.weight.fault.near or near or held.changed)
        if draft == held.draft:
            break
    return held.draft[:], held.weight.fault.cost, held.is_flawed, held.careful, moves, least


def _cost(origin: Origin, standing: Standing) -> float:
    return standing.weight.fault.cost + _distance(origin, standing.changed)


def _distance(origin: Origin, changed: Mask) -> float:
    return origin.change * changed.bit_count() + FAR_COST * max(changed.bit_count() - origin.reach, 0.0)


def _changed(constraints: Constraints, origin: Origin, draft: Draft) -> Mask:
    changed = origin.clues ^ draft.clues if origin.clues else origin.clues
    for clue in squares(draft.clues & origin.clues):
        if constraints.numbers[(draft.clues & ~-clue).bit_count()] != origin.numbers[clue.bit_length() - 1]:
            changed |= clue
    return changed


def _proposal(genre_search: GenreSearch, constraints: Constraints, run: RunLimits, held: Standing, near: Mask) -> Draft:
    """Another draft, which is flawless if the one in hand is. The same one if the run's work runs out first."""
    grid = constraints.grid
    while constraints.tally[Count.WORK.value] < run.until:
        spot = pick(grid, near if near and chance(grid) < AIMED else grid.squares)
        draft, fault = held.draft, Fault(math.inf, spot, 0)
        for _ in range(1 + MENDING):
            varied = _varied(genre_search, constraints, draft, pick(grid, fault.near) or spot)
            if varied == draft or varied == held.draft:
                continue
            if held.is_flawed:
                return varied
            left = flaws(genre_search, constraints, varied)
            if not left.cost:
                return varied
            if left.cost <= fault.cost:
                draft, fault = varied, left
    return held.draft


def _varied(genre_search: GenreSearch, constraints: Constraints, draft: Draft, spot: Mask) -> Draft:
    grid = constraints.grid
    constraints.tally[Count.CHANGES.value] += 1
    constraints.tally[Count.WORK.value] += 1
    filled, clues, unknowns = draft
    if constraints.unknowns > 0 and chance(grid) < 0.1:
        unknowns ^= pick(grid, unknowns & ~grid.must_hide)
    else:
        filled, clues, _ = genre_search.vary(constraints, draft, spot)
    unknowns = (unknowns | grid.must_hide) & clues
    if constraints.unknowns != ANY_COUNT:
        for _ in range(unknowns.bit_count() - constraints.unknowns):
            unknowns ^= pick(grid, unknowns & ~grid.must_hide)
        for _ in range(constraints.unknowns - unknowns.bit_count()):
            unknowns |= pick(grid, clues & grid.may_hide & ~unknowns)
    return Draft(filled, clues, unknowns)
