"""The walk from a first draft to one that lacks nothing.

It first puts the draft's flaws right. From then on it proposes only flawless drafts, and weighs their solves.
"""

import math
from array import array
from typing import NamedTuple, TypeAlias

from chartwright.validator.doors.engine import Logic, Mask, squares

from .appraising import Standing, appraise
from .brief import ANY_COUNT, Brief, Count, Craft, Draft, Fault
from .deducing import Tiers
from .flaws import flaws
from .ground import chance, luck, pick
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


class Stint(NamedTuple):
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
    logic: Logic, craft: Craft, brief: Brief, tiers: Tiers, goal: Goal, origin: Origin, stint: Stint, start: Draft,
    careful: bool, near: Mask,
) -> PlainStop:  # fmt: skip
    """`near` aims it while nothing else does."""
    ground, tally = brief.ground, brief.tally
    held = Standing(start, Weight(Fault(math.inf, near, 0), 0.0, near), True, near & 0, careful)
    draft, moves, least = start, -1, math.inf
    while True:
        fault = flaws(craft, brief, draft)
        changed = _changed(brief, origin, draft)
        allowed = _cost(origin, held) + stint.heat * luck(ground) - _distance(origin, changed)
        if fault.cost:
            tally[fault.reason] += 1
            if FLAW_COST * fault.cost <= allowed:
                weight = Weight(Fault(FLAW_COST * fault.cost, fault.near, fault.reason), 0.0, near & 0)
                held, moves = Standing(draft, weight, True, changed, held.careful), moves + 1
        elif allowed >= 0 or held.is_flawed:
            allowed = math.inf if held.is_flawed else allowed
            weight, careful = appraise(logic, craft, brief, tiers, goal, held, draft, allowed)
            if weight.fault.cost <= allowed or careful != held.careful:
                least = math.inf if held.is_flawed or careful != held.careful else least
                held, moves = Standing(draft, weight, False, changed, careful), moves + 1
        least = min(least, _cost(origin, held))
        if not held.weight.fault.cost and moves >= stint.least_moves and held.changed.bit_count() <= stint.most_changes:
            break
        draft = _proposal(craft, brief, stint, held, held.weight.fault.near or near or held.changed)
        if draft == held.draft:
            break
    return held.draft[:], held.weight.fault.cost, held.is_flawed, held.careful, moves, least


def _cost(origin: Origin, standing: Standing) -> float:
    return standing.weight.fault.cost + _distance(origin, standing.changed)


def _distance(origin: Origin, changed: Mask) -> float:
    return origin.change * changed.bit_count() + FAR_COST * max(changed.bit_count() - origin.reach, 0.0)


def _changed(brief: Brief, origin: Origin, draft: Draft) -> Mask:
    changed = origin.clues ^ draft.clues if origin.clues else origin.clues
    for clue in squares(draft.clues & origin.clues):
        if brief.numbers[(draft.clues & ~-clue).bit_count()] != origin.numbers[clue.bit_length() - 1]:
            changed |= clue
    return changed


def _proposal(craft: Craft, brief: Brief, stint: Stint, held: Standing, near: Mask) -> Draft:
    """Another draft, which is flawless if the one in hand is. The same one if the stint's work runs out first."""
    ground = brief.ground
    while brief.tally[Count.WORK.value] < stint.until:
        spot = pick(ground, near if near and chance(ground) < AIMED else ground.squares)
        draft, fault = held.draft, Fault(math.inf, spot, 0)
        for _ in range(1 + MENDING):
            varied = _varied(craft, brief, draft, pick(ground, fault.near) or spot)
            if varied == draft or varied == held.draft:
                continue
            if held.is_flawed:
                return varied
            left = flaws(craft, brief, varied)
            if not left.cost:
                return varied
            if left.cost <= fault.cost:
                draft, fault = varied, left
    return held.draft


def _varied(craft: Craft, brief: Brief, draft: Draft, spot: Mask) -> Draft:
    ground = brief.ground
    brief.tally[Count.CHANGES.value] += 1
    brief.tally[Count.WORK.value] += 1
    filled, clues, unknowns = draft
    if brief.unknowns > 0 and chance(ground) < 0.1:
        unknowns ^= pick(ground, unknowns & ~ground.must_hide)
    else:
        filled, clues, _ = craft.vary(brief, draft, spot)
    unknowns = (unknowns | ground.must_hide) & clues
    if brief.unknowns != ANY_COUNT:
        for _ in range(unknowns.bit_count() - brief.unknowns):
            unknowns ^= pick(ground, unknowns & ~ground.must_hide)
        for _ in range(brief.unknowns - unknowns.bit_count()):
            unknowns |= pick(ground, clues & ground.may_hide & ~unknowns)
    return Draft(filled, clues, unknowns)
