"""Chained Block's techniques that try in turn the shapes that a 3 or a 4 may still take."""

from ..kernel.claims import Claim, Finding, View, fault, regions
from ..kernel.masks import Mask, beside, flood_corners
from .kernel_chains import Scene, clash_in, twins_of
from .kernel_corners import CORNER_RULE, corners_of, for_a_partner
from .kernel_shapes import SHAPES_OF_FOUR, small_shape

MOST_SHAPES, MOST_WAYS = 3, 2
"""A person tries a block's shapes in turn only when so few are left, and each fits in so few ways."""


def shapes_taken(view: View, claim: Claim) -> int:
    """The shapes of a 3 or a 4 that its chain already has, with one bit for each."""
    chain, taken = flood_corners(claim.core, view.filled, view.stride), 0
    for other in view.claims:
        if other.need == 0 and other.square & chain and other.core.bit_count() == claim.number:
            taken |= 1 << small_shape(other.core, view.stride)
    return taken


def ways_left(view: View, claim: Claim, taken: int) -> list[Mask]:
    """How a 3 or a 4 fits in the shapes that are not taken. Where those are too many to try, it gives more than six."""
    view.ways.clear()
    for way in regions(view, claim):
        if not taken >> small_shape(way, view.stride) & 1:
            view.ways.append(way)
            if len(view.ways) > MOST_SHAPES * MOST_WAYS:
                break
    return view.ways


def objection_to(view: View, scene: Scene, claim: Claim, block: Mask) -> Mask:
    """The twins that this block would have, or the blocks that it would make clash, or its own clue if it is alone."""
    chain = flood_corners(block, view.filled, view.stride)
    clash = twins_of(view, scene, claim, block) or clash_in(view, scene, chain, True)
    corners = corners_of(view, block)
    if clash or view.board.waived & CORNER_RULE or corners & view.filled or for_a_partner(view, claim, corners):
        return clash
    return claim.square


def shapes_left(technique: int, view: View, scene: Scene, claim: Claim, deciding: bool, found: list[Finding]) -> None:
    """Try in turn the few shapes that a 3 or a 4 may still take."""
    if claim.number not in (3, 4) or claim.need <= 0:
        return
    ways = ways_left(view, claim, shapes_taken(view, claim))
    if len(ways) > MOST_SHAPES * MOST_WAYS:
        return
    shaded, unshaded, possible, shapes = view.open, view.open, False, 0
    for shape in range(SHAPES_OF_FOUR):
        count = 0
        for way in ways:
            count += small_shape(way, view.stride) == shape
        shapes += count > 0
        if count > MOST_WAYS or shapes > MOST_SHAPES:
            return
    for way in ways:
        if not objection_to(view, scene, claim, way):
            shaded, unshaded, possible = shaded & way, unshaded & beside(way, view.stride) & ~way, True
    if not possible:
        found.append(fault(technique, claim.square, view.none))
    elif deciding and shaded | unshaded:
        found.append(Finding(technique, shaded, unshaded, claim.square, view.none, False))
