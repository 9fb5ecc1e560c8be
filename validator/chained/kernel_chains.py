"""Chained Block's techniques that rest on the rule that no two blocks of a chain have one shape."""

from collections.abc import Iterator
from typing import NamedTuple

from ..kernel.claims import Claim, Finding, View, claim_at, empties, fault, fills, is_counting, size_of
from ..kernel.counting import bottlenecks
from ..kernel.marking import unsettled_for
from ..kernel.masks import Mask, around, beside, diagonal, flood, flood_corners, grow, squares
from .kernel_shapes import SHAPES_OF_FOUR, SHAPES_OF_THREE, same_shape, shape_code

SHAPE_RULE = 1


class Scene(NamedTuple):
    """What the techniques need to know of the whole board."""

    shapes: int
    """A bit for the code of each shape that is known."""
    shaped: Mask
    """The clues whose shape is known."""
    threes: Mask
    fours: Mask
    owned: Mask
    """Shaded squares, not yet joined to a clue, that only one clue can reach."""


def scene_of(view: View) -> Scene:
    shapes, shaped = 0, view.none
    threes = fours = cores = once = twice = view.none
    for claim in view.claims:
        if claim.shape:
            shapes, shaped = shapes | 1 << claim.shape, shaped | claim.square
        if size_of(claim) == 3:
            threes |= claim.square
        elif size_of(claim) == 4:
            fours |= claim.square
        cores |= claim.core
        twice |= once & claim.room
        once |= claim.room
    return Scene(shapes, shaped, threes, fours, view.filled & ~cores & ~twice)


def chains_in(area: Mask, stride: int) -> Iterator[Mask]:
    """The parts of `area` that are linked across sides and corners."""
    while area:
        chain = flood_corners(area & -area, area, stride)
        yield chain
        area ^= chain


def blocks_like(view: View, shape: int, block: Mask, clues: Mask) -> Mask:
    """The blocks of these clues that have the shape of `block`, whose code is `shape`."""
    alike = view.none
    for clue in squares(clues):
        claim = claim_at(view, clue)
        if claim.shape == shape and (block.bit_count() <= 4 or same_shape(claim.core, block, view.stride)):
            alike |= claim.core
    return alike


def twins_in(view: View, scene: Scene, chain: Mask) -> Mask:
    """Two or more blocks of this chain that have one shape."""
    once = twice = 0
    for clue in squares(chain & scene.shaped):
        twice |= once & 1 << claim_at(view, clue).shape
        once |= 1 << claim_at(view, clue).shape
    if twice:
        for claim in view.claims:
            if twice >> claim.shape & 1:
                twins = blocks_like(view, claim.shape, claim.core, chain & scene.shaped) & chain
                if (twins & view.clues).bit_count() > 1:
                    return twins
    return view.none


def surplus_in(scene: Scene, chain: Mask) -> Mask:
    """This chain's 3s or 4s, if there are more of them than there are shapes of that area."""
    if (scene.threes & chain).bit_count() > SHAPES_OF_THREE:
        return scene.threes & chain
    return scene.fours & chain if (scene.fours & chain).bit_count() > SHAPES_OF_FOUR else chain & 0


def clash_in(view: View, scene: Scene, chain: Mask, counting: bool) -> Mask:
    """Its twins or, if `counting` shapes, its surplus."""
    return twins_in(view, scene, chain) or (surplus_in(scene, chain) if counting else view.none)


def twins_of(view: View, scene: Scene, claim: Claim, block: Mask) -> Mask:
    """The blocks with this one's shape in the chain that it would be part of."""
    shape = shape_code(block, view.stride)
    if not scene.shapes >> shape & 1:
        return view.none
    return blocks_like(view, shape, block, flood_corners(block, view.filled, view.stride) & scene.shaped & ~claim.core)


def finished_as_twin(
    technique: int, view: View, scene: Scene, claim: Claim, touching: bool, found: list[Finding]
) -> None:
    """The exits that would finish a block as the twin of one that it touches, or of any in its chain."""
    ways = twins = view.none
    finishing = claim.room if claim.need == 1 else claim.room & beside(view.filled & ~claim.core, view.stride)
    for way in squares(claim.exits & finishing):
        block = flood(claim.core | way, view.filled, view.stride)
        if block.bit_count() == size_of(claim):
            alike = twins_of(view, scene, claim, block)
            if touching:
                alike &= diagonal(block, view.stride)
            if alike:
                ways, twins = ways | way, twins | flood(alike & -alike, view.filled, view.stride)
    if ways:
        found.append(empties(technique, ways, claim.square, twins))


def chains_apart(technique: int, view: View, scene: Scene, counting: bool, found: list[Finding]) -> None:
    """Squares that would join chains that clash. Those with the same clash are one finding."""
    once = twice = view.none
    for chain in chains_in(view.filled, view.stride):
        twice |= once & around(chain, view.stride)
        once |= around(chain, view.stride)
    first, changed = len(found), flood_corners(unsettled_for(view, 1 << technique), view.filled, view.stride)
    for square in squares(twice & view.open & around(changed, view.stride)):
        clash = clash_in(view, scene, flood_corners(square, view.filled, view.stride), counting)
        place = first
        while place < len(found) and found[place].subject != clash:
            place += 1
        if place < len(found):
            found[place] = empties(technique, found[place].empty | square, clash, view.none)
        elif clash:
            found.append(empties(technique, square, clash, view.none))


def clear_of(view: View, claim: Claim, chains: Mask) -> Mask:
    """A claim's room if it does not touch `chains`."""
    return grow(claim.core, claim.room & ~around(chains, view.stride), claim.need, view.stride)


def chains_near(view: View, scene: Scene, claim: Claim, counting: bool) -> tuple[Mask, Mask]:
    """A claim's own chain, and the others that it could touch, unless it could touch them all with no clash."""
    own = flood_corners(claim.core, view.filled, view.stride)
    near = flood_corners(around(claim.room, view.stride) & view.filled & ~own, view.filled, view.stride)
    return own, near if near and clash_in(view, scene, own | near, counting) else view.none


def keep_clear(technique: int, view: View, scene: Scene, counting: bool, deciding: bool, found: list[Finding]) -> None:
    """A block cannot touch a chain that clashes with its own. A finding's `other` is those chains."""
    for claim in view.focused:
        if claim.need <= 0:
            continue
        own, near = chains_near(view, scene, claim, counting)
        shunned = view.none
        for chain in chains_in(near, view.stride):
            if clash_in(view, scene, own | chain, counting):
                shunned |= chain
        if shunned:
            room = clear_of(view, claim, shunned)
            if scene.owned & claim.room & ~room or (is_counting(claim) and room.bit_count() < size_of(claim)):
                found.append(fault(technique, claim.square, shunned))
            elif deciding and is_counting(claim):
                needed = bottlenecks(view, claim.core, room, size_of(claim))
                if needed:
                    found.append(fills(technique, needed, claim.square, shunned))


def not_both(technique: int, view: View, scene: Scene, claim: Claim, deciding: bool, found: list[Finding]) -> None:
    """A block can touch only one of two chains that would clash. A finding's `other` is the two."""
    own, near = chains_near(view, scene, claim, True)
    earlier, size = view.none, size_of(claim)
    for first in chains_in(near, view.stride):
        for second in chains_in(earlier, view.stride):
            if not clash_in(view, scene, own | first | second, True):
                continue
            needed, possible = view.open, False
            for chain in (first, second):
                room = clear_of(view, claim, chain)
                if room.bit_count() >= size:
                    needed, possible = needed & bottlenecks(view, claim.core, room, size), True
            if not possible:
                found.append(fault(technique, claim.square, first | second))
            elif needed and deciding:
                found.append(fills(technique, needed, claim.square, first | second))
        earlier |= first
