"""Drafts Chained Block charts: blocks are taken out near the trouble, and CP-SAT refills the space."""

import math
from itertools import accumulate

from chartwright.validator import InputError
from chartwright.validator.doors.engine import Mask, beside, diagonal, flood, pieces
from chartwright.validator.doors.values import square_name

from ...drafts import Draft, Search
from .patterns import PATCH_SQUARES, patch_of
from .shapes import Chain, can_join, chains_meeting

TIGHTNESS = 2.0
"""How strongly a refill prefers a block and a clue with few rivals."""
MOVES = ("add", "remove", "renumber", "reshape", "replace", "split", "merge", "replace two")
RUNNING_ODDS = tuple(accumulate((8, 4, 20, 8, 35, 8, 7, 10)))
AREA_ODDS = (0, 3, 6, 12, 12, 8, 4, 2, 1)
"""How often a refill takes a block of each area, where the patch has room for it."""


def first_draft(search: Search) -> Draft | None:
    search.tried["layouts"] += 1
    draft = Draft(search.must_fill, 0)
    for block in pieces(search.must_fill, search.frame.stride):
        if not block & draft.clues:
            draft = _with_clue(search, draft, block) or draft
    wanted = (max(search.floors.min_filled, 0.3) + min(search.floors.max_filled, 0.55)) / 2 * search.area
    for spot in search.shuffled(search.may_fill):
        if draft.filled.bit_count() < wanted:
            draft = _with_block(search, draft, spot, last=False) or draft
    return draft if draft.clues and flood(draft.clues, draft.filled, search.frame.stride) == draft.filled else None


def vary(search: Search, draft: Draft, near: Mask) -> Draft | None:
    stride, spot = search.frame.stride, search.pick(near)
    (move,) = search.stream.choices(MOVES, cum_weights=RUNNING_ODDS)
    if move == "add":
        return _with_block(search, draft, search.pick(_free(search, draft) & search.around(spot, 2)))
    nearby = draft.filled & search.around(spot) or draft.filled & search.around(spot, 3)
    block = flood(search.pick(nearby), draft.filled, stride)
    if not block:
        return None
    if move == "renumber":
        return _with_clue(search, _without(search, draft, block, keep=block), block)
    if move == "reshape" or (move == "replace" and search.theme.symmetry):
        clue = block & draft.clues
        return _shaped(search, Draft(draft.filled ^ block, draft.clues ^ clue), clue, clue=clue)
    if move in ("merge", "replace two"):
        block |= flood(search.pick(draft.filled & ~block & search.around(block, 2)), draft.filled, stride)
    varied = _without(search, draft, block)
    for left in reversed(range({"remove": 0, "split": 2, "replace two": 2}.get(move, 1))):
        varied = (
            _with_block(search, varied, search.pick(_free(search, varied) & search.around(block)), last=not left)
            or varied
        )
    return varied if varied.clues else None


def _free(search: Search, draft: Draft) -> Mask:
    return search.may_fill & ~(draft.filled | beside(draft.filled, search.frame.stride))


def _without(search: Search, draft: Draft, blocks: Mask, keep: Mask = 0) -> Draft:
    """Under symmetry, the blocks of the opposite clues go too."""
    clues = blocks & draft.clues
    clues |= search.images(clues) & draft.clues
    return Draft(draft.filled & ~flood(clues, draft.filled, search.frame.stride) | keep, draft.clues & ~clues)


def _with_block(search: Search, draft: Draft, spot: Mask, last: bool = True) -> Draft | None:
    shaped = _shaped(search, draft, spot, last=last)
    if shaped and search.theme.symmetry:
        return _with_clue(search, Draft(shaped.filled, draft.clues), shaped.filled ^ draft.filled)
    return shaped


def _with_clue(search: Search, draft: Draft, block: Mask) -> Draft | None:
    """Number `block`. Under symmetry the opposite square gets a clue too, and a block if it has none."""
    stride = search.frame.stride
    if not search.theme.symmetry:
        return Draft(draft.filled, draft.clues | search.pick(block))
    unnumbered = draft.filled & ~block & ~flood(draft.clues, draft.filled, stride)
    for clue in search.shuffled(block):
        opposite = search.images(clue)
        numbered = Draft(draft.filled, draft.clues | clue | opposite)
        if opposite == clue or opposite & unnumbered:
            return numbered
        if opposite & _free(search, draft):
            return _shaped(search, Draft(draft.filled, draft.clues | clue), opposite, clue=opposite)
    return None


def _shaped(search: Search, draft: Draft, spot: Mask, clue: Mask = 0, last: bool = True) -> Draft | None:
    """With one more block, from the free squares about `spot`. After the `last`, the floors should hold."""
    stride, stream = search.frame.stride, search.stream
    room = _room(search, _free(search, draft), spot)
    if not room:
        return None
    search.tried["refills"] += 1
    patch = patch_of(room, stride)
    areas = range(1, min(room.bit_count(), search.floors.max_number or PATCH_SQUARES) + 1)
    if last:
        areas = _within_floors(search, draft, areas) or areas
    through = patch.places(clue | search.must_fill & spot)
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


def _room(search: Search, free: Mask, spot: Mask) -> Mask:
    """A patch of free squares, grown at random from `spot`."""
    room, stride = spot & free, search.frame.stride
    while room.bit_count() < PATCH_SQUARES and (frontier := beside(room, stride) & free & ~room):
        some = frontier & search.stream.getrandbits(frontier.bit_length())
        room |= some if some and (room | some).bit_count() <= PATCH_SQUARES else search.pick(frontier)
    return room


def _within_floors(search: Search, draft: Draft, areas: range) -> range:
    """The areas with which one more block would keep the floors on shading and on the size of blocks."""
    floors, stride, filled = search.floors, search.frame.stride, draft.filled
    board, shaded, count = search.area, filled.bit_count(), draft.clues.bit_count() + 1
    along, down = filled << 1 | filled >> 1, filled << stride | filled >> stride
    middles = filled & (along & down | filled << 1 & filled >> 1 | filled << stride & filled >> stride)
    small = (draft.clues & ~flood(middles, filled, stride)).bit_count()
    least = max(floors.min_filled * board, floors.min_mean_block * count) - shaded
    least = max(math.ceil(least), 3 if small + 1 > floors.max_small_clues * count else 1)
    return range(max(least, areas.start), min(int(floors.max_filled * board) - shaded + 1, areas.stop))


def check_picture(search: Search) -> None:
    stride = search.frame.stride
    for block in pieces(search.must_fill, stride):
        room = flood(block, search.may_fill, stride)
        name = square_name(search.frame.square(block & -block))
        if search.floors.max_number and block.bit_count() > search.floors.max_number:
            raise InputError(
                f"the picture's block at {name} has {block.bit_count()} squares, "
                f"but the floor max_number is {search.floors.max_number}. Break it up, or raise that floor in a recipe."
            )
        if room == block and not diagonal(block, stride) & search.may_fill & ~block:
            raise InputError(f"the picture's block at {name} can meet no other at a corner, but every block must.")
