"""Drafts Chained Block charts: blocks are taken out near the trouble, and CP-SAT refills the space."""

import math
from itertools import accumulate

from chartwright.validator.errors import InputError
from chartwright.validator.kernel.masks import Mask, beside, diagonal, flood, pieces
from chartwright.validator.reasoning.solver import Solver, State
from chartwright.validator.squares import square_name

from ..drafting import Draft, Plan
from .patterns import PATCH_SQUARES, patch_of
from .shapes import Chain, can_join, chains_meeting

TEMPERATURE = 0.8
TIGHTNESS = 2.0
"""How strongly a refill prefers a block and a clue with few rivals."""
CROWDED = 0.52
ROOMY_MEAN = 3.6
SPACE_DOUBT = 0.5
"""For each shaded square short of a crowded board, or of a roomy mean block."""
MOVES = ("add", "remove", "renumber", "reshape", "replace", "split", "merge", "replace two")
RUNNING_ODDS = tuple(accumulate((8, 4, 20, 8, 35, 8, 7, 10)))
PLACEMENTS_COUNTED = 24
AREA_ODDS = (0, 3, 6, 12, 12, 8, 4, 2, 1)
"""How often a refill takes a block of each area, where the patch has room for it."""


def first_draft(plan: Plan) -> Draft | None:
    plan.tried["layouts"] += 1
    draft = Draft(plan.must_fill, 0)
    for block in pieces(plan.must_fill, plan.frame.stride):
        if not block & draft.clues:
            draft = _with_clue(plan, draft, block) or draft
    wanted = (max(plan.floors.min_filled, 0.3) + min(plan.floors.max_filled, 0.55)) / 2 * plan.frame.whole.bit_count()
    for spot in plan.shuffled(plan.may_fill):
        if draft.filled.bit_count() < wanted:
            draft = _with_block(plan, draft, spot, last=False) or draft
    return draft if draft.clues and flood(draft.clues, draft.filled, plan.frame.stride) == draft.filled else None


def vary(plan: Plan, draft: Draft, near: Mask) -> Draft | None:
    stride, spot = plan.frame.stride, plan.pick(near)
    (move,) = plan.stream.choices(MOVES, cum_weights=RUNNING_ODDS)
    if move == "add":
        return _with_block(plan, draft, plan.pick(_free(plan, draft) & plan.around(spot, 2)))
    nearby = draft.filled & plan.around(spot) or draft.filled & plan.around(spot, 3)
    block = flood(plan.pick(nearby), draft.filled, stride)
    if not block:
        return None
    if move == "renumber":
        return _with_clue(plan, _without(plan, draft, block, keep=block), block)
    if move == "reshape" or (move == "replace" and plan.theme.symmetry):
        clue = block & draft.clues
        return _shaped(plan, Draft(draft.filled ^ block, draft.clues ^ clue), clue, clue=clue)
    if move in ("merge", "replace two"):
        block |= flood(plan.pick(draft.filled & ~block & plan.around(block, 2)), draft.filled, stride)
    varied = _without(plan, draft, block)
    for left in reversed(range({"remove": 0, "split": 2, "replace two": 2}.get(move, 1))):
        varied = _with_block(plan, varied, plan.pick(_free(plan, varied) & plan.around(block)), last=not left) or varied
    return varied if varied.clues else None


def _free(plan: Plan, draft: Draft) -> Mask:
    return plan.may_fill & ~(draft.filled | beside(draft.filled, plan.frame.stride))


def _without(plan: Plan, draft: Draft, blocks: Mask, keep: Mask = 0) -> Draft:
    """Under symmetry, the blocks of the opposite clues go too."""
    clues = blocks & draft.clues
    clues |= plan.images(clues) & draft.clues
    return Draft(draft.filled & ~flood(clues, draft.filled, plan.frame.stride) | keep, draft.clues & ~clues)


def _with_block(plan: Plan, draft: Draft, spot: Mask, last: bool = True) -> Draft | None:
    shaped = _shaped(plan, draft, spot, last=last)
    if shaped and plan.theme.symmetry:
        return _with_clue(plan, Draft(shaped.filled, draft.clues), shaped.filled ^ draft.filled)
    return shaped


def _with_clue(plan: Plan, draft: Draft, block: Mask) -> Draft | None:
    """Number `block`. Under symmetry the opposite square gets a clue too, and a block if it has none."""
    stride = plan.frame.stride
    if not plan.theme.symmetry:
        return Draft(draft.filled, draft.clues | plan.pick(block))
    unnumbered = draft.filled & ~block & ~flood(draft.clues, draft.filled, stride)
    for clue in plan.shuffled(block):
        opposite = plan.images(clue)
        numbered = Draft(draft.filled, draft.clues | clue | opposite)
        if opposite == clue or opposite & unnumbered:
            return numbered
        if opposite & _free(plan, draft):
            return _shaped(plan, Draft(draft.filled, draft.clues | clue), opposite, clue=opposite)
    return None


def _shaped(plan: Plan, draft: Draft, spot: Mask, clue: Mask = 0, last: bool = True) -> Draft | None:
    """With one more block, from the free squares about `spot`. After the `last`, the floors should hold."""
    stride, stream = plan.frame.stride, plan.stream
    room = _room(plan, _free(plan, draft), spot)
    if not room:
        return None
    plan.tried["refills"] += 1
    patch = patch_of(room, stride)
    areas = range(1, min(room.bit_count(), plan.floors.max_number or PATCH_SQUARES) + 1)
    if last:
        areas = _within_floors(plan, draft, areas) or areas
    through = patch.places(clue | plan.must_fill & spot)
    chains = [Chain(patch.places(corners), shapes) for corners, shapes in chains_meeting(room, draft.filled, stride)]
    lone = [corners for corners, shapes in chains if len(shapes) == 1 and last]
    for area in sorted(areas, key=lambda area: stream.expovariate(AREA_ODDS[area])):
        fitting = [one for one in patch.refills[area] if one.places & through == through]
        for corners in lone:
            fitting = [one for one in fitting if one.places & corners]
        if chains:
            fitting = [one for one in fitting if can_join(one.places, one.shape, chains)]
        if fitting:
            # A clue with few rival placements is likeliest to be deducible.
            (chosen,) = stream.choices(fitting, [one.fewest_rivals**-TIGHTNESS for one in fitting])
            block = patch.squares_of(chosen)
            clue = clue or stream.choices(block, [rivals**-TIGHTNESS for rivals in chosen.rivals])[0]
            return Draft(draft.filled | sum(block), draft.clues | clue)
    return None


def _room(plan: Plan, free: Mask, spot: Mask) -> Mask:
    """A patch of free squares, grown at random from `spot`."""
    room, stride = spot & free, plan.frame.stride
    while room.bit_count() < PATCH_SQUARES and (frontier := beside(room, stride) & free & ~room):
        some = frontier & plan.stream.getrandbits(frontier.bit_length())
        room |= some if some and (room | some).bit_count() <= PATCH_SQUARES else plan.pick(frontier)
    return room


def _within_floors(plan: Plan, draft: Draft, areas: range) -> range:
    """The areas with which one more block would keep the floors on shading and on the size of blocks."""
    floors, stride, filled = plan.floors, plan.frame.stride, draft.filled
    board, shaded, count = plan.frame.whole.bit_count(), filled.bit_count(), draft.clues.bit_count() + 1
    along, down = filled << 1 | filled >> 1, filled << stride | filled >> stride
    middles = filled & (along & down | filled << 1 & filled >> 1 | filled << stride & filled >> stride)
    small = (draft.clues & ~flood(middles, filled, stride)).bit_count()
    least = max(floors.min_filled * board, floors.min_mean_block * count) - shaded
    least = max(math.ceil(least), 3 if small + 1 > floors.max_small_clues * count else 1)
    return range(max(least, areas.start), min(int(floors.max_filled * board) - shaded + 1, areas.stop))


def doubt(solver: Solver, stall: State) -> float:
    """Taking a block away takes its doubt away, yet it is crowded boards that can be deduced, so space costs too.

    Small blocks cost as well: with the mean at its floor, no block could shrink or split to mend a stall.
    """
    numbers = solver.board.numbers
    space = max(CROWDED * solver.board.squares.bit_count() - sum(numbers), 0)
    space += max(ROOMY_MEAN * len(numbers) - sum(numbers), 0)
    return solver.kernel.doubt(solver.board, *stall, PLACEMENTS_COUNTED) + SPACE_DOUBT * space


def check_plan(plan: Plan) -> None:
    stride = plan.frame.stride
    for block in pieces(plan.must_fill, stride):
        room = flood(block, plan.may_fill, stride)
        name = square_name(plan.frame.square(block & -block))
        if plan.floors.max_number and block.bit_count() > plan.floors.max_number:
            raise InputError(
                f"the picture's block at {name} has {block.bit_count()} squares, "
                f"but the floor max_number is {plan.floors.max_number}. Break it up, or raise that floor in a recipe."
            )
        if room == block and not diagonal(block, stride) & plan.may_fill & ~block:
            raise InputError(f"the picture's block at {name} can meet no other at a corner, but every block must.")
