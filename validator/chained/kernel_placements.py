"""What rules out one placement of a Chained Block clue."""

from typing import NamedTuple

from ..kernel.claims import Claim, View, regions
from ..kernel.masks import Mask, beside, diagonal, flood_corners
from .kernel_shapes import same_shape

SHAPE_RULE, CORNER_RULE = 1, 2
FEW_PLACEMENTS = 16

# In the order in which the ladder learns to see them.
(
    ALLOWED,
    LEAVES_OUT,
    TOUCHES_TWIN,
    TWIN_IN_CHAIN,
    JOINS_TWINS,
    NO_PARTNER,
    DESERTS_PARTNER,
    TOO_MANY_OF_AREA,
    LEAVES_NO_ROOM,
    LEAVES_NO_SHAPE,
) = range(10)


class Kind(NamedTuple):
    """The blocks known to have one shape."""

    area: int
    sample: Mask
    cores: Mask


class Scene(NamedTuple):
    """What the placement techniques need to know of the whole board."""

    kinds: list[Kind]
    threes: Mask
    fours: Mask
    owned: Mask
    """Shaded squares, not yet joined to a clue, that only one clue can reach."""


def kinds_of(view: View) -> list[Kind]:
    """A shape is known once its block is finished, and from the start for a 1 or a 2."""
    kinds = [Kind(0, view.none, view.none) for _ in range(0)]
    if view.waived & SHAPE_RULE:
        return kinds
    for claim in view.claims:
        area = claim.core.bit_count() + claim.need
        if claim.need == 0 or area <= 2:
            place = kind_index(kinds, area, claim.core, view.stride)
            if place < 0:
                kinds.append(Kind(area, claim.core, claim.core))
            else:
                kinds[place] = Kind(area, kinds[place].sample, kinds[place].cores | claim.core)
    return kinds


def kind_index(kinds: list[Kind], area: int, block: Mask, stride: int) -> int:
    for place in range(len(kinds)):
        if kinds[place].area == area and (area <= 2 or same_shape(kinds[place].sample, block, stride)):
            return place
    return -1


def scene_of(view: View) -> Scene:
    threes = fours = cores = once = twice = view.none
    for claim in view.claims:
        if claim.number == 3:
            threes |= claim.square
        elif claim.number == 4:
            fours |= claim.square
        cores |= claim.core
        twice |= once & claim.room
        once |= claim.room
    return Scene(kinds_of(view), threes, fours, view.filled & ~cores & ~twice)


def twins_in(chain: Mask, kinds: list[Kind], clues: Mask) -> Mask:
    """Two or more blocks of this chain that have one shape."""
    for kind in kinds:
        if (kind.cores & chain & clues).bit_count() > 1:
            return kind.cores & chain
    return chain & 0


def surplus_in(chain: Mask, threes: Mask, fours: Mask) -> Mask:
    """This chain's 3s or 4s, if there are more of them than there are shapes of that area."""
    if (threes & chain).bit_count() > 2:
        return threes & chain
    return fours & chain if (fours & chain).bit_count() > 5 else chain & 0


def may_meet(one: Claim, other: Claim, waived: int) -> bool:
    """Two 1s or two 2s would have the same shape."""
    alike = one.number == other.number and 1 <= one.number <= 2 and not waived & SHAPE_RULE
    return one.square != other.square and not alike


def partners_room(view: View, claim: Claim) -> Mask:
    """Where a block that this one may meet could lie."""
    room = view.none
    for other in view.claims:
        if may_meet(claim, other, view.waived):
            room |= other.room
    return room


def dependants(view: View, claim: Claim) -> list[Claim]:
    """The blocks that can meet no other than this one."""
    alone = [claim for _ in range(0)]
    near = diagonal(claim.room, view.stride)
    for other in view.claims:
        if other.room & near and may_meet(claim, other, view.waived):
            corners, partners = diagonal(other.room, view.stride), 0
            for third in view.claims:
                if third.room & corners and may_meet(other, third, view.waived):
                    partners += 1
                    if partners > 1:
                        break
            if partners == 1:
                alone.append(other)
    return alone


def shape_objection(view: View, scene: Scene, claim: Claim, block: Mask, chain: Mask) -> tuple[int, Mask]:
    place = kind_index(scene.kinds, block.bit_count(), block, view.stride)
    if place >= 0:
        twins = scene.kinds[place].cores & ~claim.core
        if twins & diagonal(block, view.stride):
            return TOUCHES_TWIN, twins & diagonal(block, view.stride)
        if twins & chain:
            return TWIN_IN_CHAIN, twins & chain
    twins = twins_in(chain, scene.kinds, view.clues)
    return JOINS_TWINS if twins else ALLOWED, twins


def starvation(view: View, scene: Scene, claim: Claim, block: Mask) -> tuple[int, Mask]:
    """A neighbour left with no placement, or with only a few that all repeat a shape in their chain."""
    taken = block | beside(block, view.stride)
    near = taken | diagonal(block, view.stride)
    shaded = view.filled | block
    chain = flood_corners(block, shaded, view.stride)
    for other in view.claims:
        if other.square == claim.square or other.need == 0 or not other.room & (near | chain):
            continue
        squeezed = Claim(other.square, other.number, other.core, other.need, other.exits, other.room & ~taken)
        placements = regions(squeezed, view.filled & ~view.clues, FEW_PLACEMENTS, view.stride)
        if not placements:
            return LEAVES_NO_ROOM, other.square
        if len(placements) > FEW_PLACEMENTS:
            continue
        repeats = 0
        for placement in placements:
            joined = flood_corners(placement, shaded, view.stride)
            twin_of_block = joined & block != 0 and same_shape(placement, block, view.stride)
            if not twin_of_block and shape_objection(view, scene, other, placement, joined)[0] == ALLOWED:
                break
            repeats += 1
        if repeats == len(placements):
            return LEAVES_NO_SHAPE, other.square
    return ALLOWED, view.none


def objections(view: View, scene: Scene, claim: Claim, placements: list[Mask], most: int) -> list[tuple[int, Mask]]:
    """For each placement, the simplest objection no harder than `most`, and the squares that it is about."""
    owned = scene.owned & claim.room
    seeks_partner = most >= NO_PARTNER and not view.waived & CORNER_RULE
    partners = partners_room(view, claim) if seeks_partner else view.none
    alone = dependants(view, claim) if seeks_partner else [claim for _ in range(0)]
    verdicts = []
    for block in placements:
        reason, about = (LEAVES_OUT if owned & ~block else ALLOWED), owned
        chain = flood_corners(block, view.filled, view.stride)
        if reason == ALLOWED and most >= TOUCHES_TWIN:
            reason, about = shape_objection(view, scene, claim, block, chain)
        if reason == ALLOWED and seeks_partner:
            corners = diagonal(block, view.stride) & ~beside(block, view.stride) & ~block
            if not corners & partners:
                reason, about = NO_PARTNER, view.none
            for other in alone:
                if reason == ALLOWED and not corners & other.room:
                    reason, about = DESERTS_PARTNER, other.square
        if reason == ALLOWED and most >= TOO_MANY_OF_AREA and not view.waived & SHAPE_RULE:
            about = surplus_in(chain, scene.threes, scene.fours)
            reason = TOO_MANY_OF_AREA if about else ALLOWED
        if reason == ALLOWED and most >= LEAVES_NO_ROOM:
            reason, about = starvation(view, scene, claim, block)
        verdicts.append((reason if reason <= most else ALLOWED, about))
    return verdicts
