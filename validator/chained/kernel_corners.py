"""Chained Block's techniques that rest on the rule that every block meets another at a corner."""

from ..kernel.claims import Claim, Finding, View, fault, fills, size_of
from ..kernel.masks import Mask, beside, diagonal
from .kernel_chains import SHAPE_RULE

CORNER_RULE = 2


def corners_of(view: View, block: Mask) -> Mask:
    """Where another block could still meet this finished one."""
    return diagonal(block, view.stride) & ~beside(block, view.stride) & ~block & (view.filled | view.open)


def may_meet(view: View, one: Claim, other: Claim) -> bool:
    """Two 1s or two 2s would have the same shape."""
    alike = size_of(one) == size_of(other) <= 2 and not view.board.waived & SHAPE_RULE
    return one.square != other.square and not alike


def for_a_partner(view: View, claim: Claim, corners: Mask) -> Mask:
    """The `corners` that a block which this one may meet can reach."""
    reached = view.none
    for other in view.claims:
        if other.room & corners and may_meet(view, claim, other):
            reached |= other.room
    return corners & reached


def last_corner(technique: int, view: View, claim: Claim, found: list[Finding]) -> None:
    corners = corners_of(view, claim.core) if claim.need == 0 else view.none
    if corners.bit_count() == 1 and corners & view.open:
        found.append(fills(technique, corners, claim.square, claim.core))


def only_partner(technique: int, view: View, claim: Claim, deciding: bool, found: list[Finding]) -> None:
    """As `last_corner`, but only the corners count that a block which this one may meet can reach."""
    corners = corners_of(view, claim.core)
    if corners & view.filled & ~claim.room:
        return
    if claim.need:
        corners = diagonal(claim.room, view.stride)
    corners = for_a_partner(view, claim, corners)
    if not corners:
        found.append(fault(technique, claim.square, claim.room))
    elif deciding and claim.need == 0 and corners.bit_count() == 1:
        found.append(fills(technique, corners, claim.square, claim.core))
