"""Chained Block's techniques that rest on the rule that no two blocks of a chain have one shape."""

from typing import NamedTuple

from ..kernel.claims import Claim, Finding, View, empties, fault, fills, is_counting, size_of
from ..kernel.counting import bottlenecks
from ..kernel.masks import Mask, beside, diagonal, flood, flood_corners, grow, squares
from .kernel_shapes import SHAPES_OF_FOUR, SHAPES_OF_THREE, same_shape

SHAPE_RULE = 1


class ShapeGroup(NamedTuple):
    """The blocks known to have one shape."""

    area: int
    sample: Mask
    cores: Mask


class Chain(NamedTuple):
    """Shaded squares that are linked so far."""

    squares: Mask
    zone: Mask
    """They, and all that touches them."""


class Scene(NamedTuple):
    """What the techniques need to know of the whole board."""

    groups: list[ShapeGroup]
    threes: Mask
    fours: Mask
    owned: Mask
    """Shaded squares, not yet joined to a clue, that only one clue can reach."""


def shape_groups(view: View) -> list[ShapeGroup]:
    """A shape is known once its block is finished, and from the start for a 1 or a 2."""
    groups = [ShapeGroup(0, view.none, view.none) for _ in range(0)]
    if view.board.waived & SHAPE_RULE:
        return groups
    for claim in view.claims:
        area = size_of(claim)
        if claim.need == 0 or area <= 2:
            place = group_index(groups, area, claim.core, view.stride)
            if place < 0:
                groups.append(ShapeGroup(area, claim.core, claim.core))
            else:
                groups[place] = ShapeGroup(area, groups[place].sample, groups[place].cores | claim.core)
    return groups


def group_index(groups: list[ShapeGroup], area: int, block: Mask, stride: int) -> int:
    for place in range(len(groups)):
        if groups[place].area == area and (area <= 2 or same_shape(groups[place].sample, block, stride)):
            return place
    return -1


def scene_of(view: View) -> Scene:
    threes = fours = cores = once = twice = view.none
    for claim in view.claims:
        if size_of(claim) == 3:
            threes |= claim.square
        elif size_of(claim) == 4:
            fours |= claim.square
        cores |= claim.core
        twice |= once & claim.room
        once |= claim.room
    return Scene(shape_groups(view), threes, fours, view.filled & ~cores & ~twice)


def chains_of(view: View) -> list[Chain]:
    chains, unseen = [Chain(view.none, view.none) for _ in range(0)], view.filled
    while unseen:
        chain = flood_corners(unseen & -unseen, view.filled, view.stride)
        unseen ^= chain
        chains.append(Chain(chain, chain | beside(chain, view.stride) | diagonal(chain, view.stride)))
    return chains


def twins_in(view: View, scene: Scene, chain: Mask) -> Mask:
    """Two or more blocks of this chain that have one shape."""
    for group in scene.groups:
        if (group.cores & chain & view.clues).bit_count() > 1:
            return group.cores & chain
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
    place = group_index(scene.groups, block.bit_count(), block, view.stride)
    if place < 0:
        return view.none
    return scene.groups[place].cores & ~claim.core & flood_corners(block, view.filled, view.stride)


def finished_as_twin(
    technique: int, view: View, scene: Scene, claim: Claim, touching: bool, found: list[Finding]
) -> None:
    """The exits that would finish a block as the twin of one that it touches, or of any in its chain."""
    ways = twins = view.none
    for way in squares(claim.exits & claim.room):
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
    for chain in chains_of(view):
        twice |= once & chain.zone
        once |= chain.zone
    first = len(found)
    for square in squares(twice & view.open):
        clash = clash_in(view, scene, flood_corners(square, view.filled, view.stride), counting)
        place = first
        while place < len(found) and found[place].subject != clash:
            place += 1
        if place < len(found):
            found[place] = empties(technique, found[place].empty | square, clash, view.none)
        elif clash:
            found.append(empties(technique, square, clash, view.none))


def clear_of(view: View, claim: Claim, zone: Mask) -> Mask:
    """A claim's room if it keeps out of `zone`."""
    return grow(claim.core, claim.room & ~zone, claim.need, view.stride)


def keep_clear(
    technique: int, view: View, scene: Scene, focus: Mask, counting: bool, deciding: bool, found: list[Finding]
) -> None:
    """A block cannot touch a chain that clashes with its own. A finding's `other` is those chains."""
    chains = chains_of(view)
    for claim in view.claims:
        if claim.need <= 0 or not claim.square & focus:
            continue
        own, shunned, zone = flood_corners(claim.core, view.filled, view.stride), view.none, view.none
        for chain in chains:
            if (
                chain.zone & claim.room
                and not chain.squares & own
                and clash_in(view, scene, own | chain.squares, counting)
            ):
                shunned, zone = shunned | chain.squares, zone | chain.zone
        if shunned:
            room = clear_of(view, claim, zone)
            if scene.owned & claim.room & ~room or (is_counting(claim) and room.bit_count() < size_of(claim)):
                found.append(fault(technique, claim.square, shunned))
            elif deciding and is_counting(claim):
                needed = bottlenecks(view, claim.core, room, size_of(claim))
                if needed:
                    found.append(fills(technique, needed, claim.square, shunned))


def not_both(technique: int, view: View, scene: Scene, focus: Mask, deciding: bool, found: list[Finding]) -> None:
    """A block can touch only one of two chains that would clash. A finding's `other` is the two."""
    chains = chains_of(view)
    for claim in view.claims:
        if not is_counting(claim) or not claim.square & focus:
            continue
        own, size = flood_corners(claim.core, view.filled, view.stride), size_of(claim)
        near = [chain for chain in chains if chain.zone & claim.room and not chain.squares & own]
        for first in range(len(near)):
            for second in range(first):
                both = near[first].squares | near[second].squares
                if not clash_in(view, scene, own | both, True):
                    continue
                needed, possible = view.open, False
                for place in (first, second):
                    room = clear_of(view, claim, near[place].zone)
                    if room.bit_count() >= size:
                        needed, possible = needed & bottlenecks(view, claim.core, room, size), True
                if not possible:
                    found.append(fault(technique, claim.square, both))
                elif needed and deciding:
                    found.append(fills(technique, needed, claim.square, both))
