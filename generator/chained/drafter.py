"""Drafts Chained Block charts: blocks are taken out near the trouble, and CP-SAT refills the space."""

from chartwright.validator.errors import InputError
from chartwright.validator.kernel.masks import Mask, beside, diagonal, flood, pieces, squares
from chartwright.validator.reasoning.solver import Solver, State
from chartwright.validator.squares import square_name

from ..drafting import Draft, Plan
from .patterns import PATCH_SQUARES, blocks_in

TEMPERATURE = 1.0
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
            draft = _with_block(plan, draft, spot) or draft
    return draft if draft.clues and flood(draft.clues, draft.filled, plan.frame.stride) == draft.filled else None


def vary(plan: Plan, draft: Draft, near: Mask) -> Draft | None:
    stride, choice = plan.frame.stride, plan.stream.random()
    spot = plan.pick(near)
    if choice < 0.12:
        return _with_block(plan, draft, plan.pick(_free(plan, draft) & plan.around(spot, 2)))
    block = flood(
        plan.pick(draft.filled & plan.around(spot) or draft.filled & plan.around(spot, 3)), draft.filled, stride
    )
    if not block:
        return None
    if choice < 0.37:
        return _with_clue(plan, _without(plan, draft, block, keep=block), block)
    if (choice < 0.62 and plan.theme.symmetry) or choice < 0.45:
        clue = block & draft.clues
        return _shaped(plan, Draft(draft.filled ^ block, draft.clues), clue, through=clue)
    if choice > 0.85:
        block |= flood(plan.pick(draft.filled & ~block & plan.around(block, 2)), draft.filled, stride)
    varied = _without(plan, draft, block)
    for _ in range(plan.stream.choice((0, 1, 1, 1, 1, 2, 2)) + (choice > 0.85)):
        varied = _with_block(plan, varied, plan.pick(_free(plan, varied) & plan.around(block))) or varied
    return varied if varied.clues else None


def _free(plan: Plan, draft: Draft) -> Mask:
    return plan.may_fill & ~(draft.filled | beside(draft.filled, plan.frame.stride))


def _without(plan: Plan, draft: Draft, blocks: Mask, keep: Mask = 0) -> Draft:
    """Under symmetry, the blocks of the opposite clues go too."""
    clues = blocks & draft.clues
    clues |= plan.images(clues)
    return Draft(draft.filled & ~flood(clues, draft.filled, plan.frame.stride) | keep, draft.clues & ~clues)


def _with_block(plan: Plan, draft: Draft, spot: Mask) -> Draft | None:
    shaped = _shaped(plan, draft, spot)
    return _with_clue(plan, shaped, shaped.filled ^ draft.filled) if shaped else None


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
            return _shaped(plan, numbered, opposite, through=opposite)
    return None


def _shaped(plan: Plan, draft: Draft, spot: Mask, through: Mask = 0) -> Draft | None:
    """With one more block, from a patch that is grown at random from `spot`."""
    stride, free = plan.frame.stride, _free(plan, draft)
    patch = spot & free
    if not patch:
        return None
    for _ in range(PATCH_SQUARES - 1):
        patch |= plan.pick(beside(patch, stride) & free & ~patch)
    plan.tried["refills"] += 1
    largest = plan.floors.max_number or PATCH_SQUARES
    through |= plan.must_fill & patch & spot
    blocks = [
        block for block in blocks_in(patch, stride) if block & through == through and block.bit_count() <= largest
    ]
    # A block that meets no other would only be thrown away.
    corners = diagonal(draft.filled, stride)
    blocks = [block for block in blocks if block & corners] or blocks
    if not blocks:
        return None
    areas = sorted({block.bit_count() for block in blocks})
    (area,) = plan.stream.choices(areas, [AREA_ODDS[area] for area in areas])
    return Draft(draft.filled | plan.stream.choice([one for one in blocks if one.bit_count() == area]), draft.clues)


def numbers(draft: Draft, stride: int) -> list[int]:
    return [flood(clue, draft.filled, stride).bit_count() for clue in squares(draft.clues)]


def doubt(solver: Solver, stall: State) -> float:
    return solver.kernel.doubt(solver.board, *stall, PLACEMENTS_COUNTED)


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
