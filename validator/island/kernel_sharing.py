"""Island's techniques that rest on this: land that runs from one number to another counts for both.

A number's *own* room is what it reaches without touching a neighbour's footprint. Whatever it takes beyond that comes
out of the neighbour's count, and so does the way there.
"""

from typing import NamedTuple

from ..kernel.claims import UNKNOWN, Claim, Finding, View, claim_at, fault, fills, size_of
from ..kernel.counting import bottlenecks
from ..kernel.masks import Mask, beside, can_grow_to, flood, grow, squares


class Share(NamedTuple):
    """What one number can get from a neighbour."""

    neighbour: Mask
    gates: Mask
    """The neighbour's exits, and its squares that are not yet shared."""
    most: int


def share_of(view: View, claim: Claim, other: Claim) -> Share:
    theirs = other.core & ~other.square & ~claim.core
    spare, reach = other.need, claim.square | claim.core & other.core
    shore = beside(other.exits, view.stride)
    while spare > 0 and not reach & shore:
        spare, reach = spare - 1, reach | beside(reach, view.stride) & claim.room
    most = spare + land_on_offer(view, claim, other).bit_count() if spare > 0 else 0
    return Share(other.square, other.exits | theirs, most)


def land_on_offer(view: View, claim: Claim, other: Claim) -> Mask:
    """The neighbour's land that a number could come to share. A patch is taken whole, so all of it must be in reach."""
    theirs = other.core & ~other.square & ~claim.core
    near = theirs & claim.room
    return near & ~flood(theirs ^ near, theirs, view.stride) if near and near != theirs else near


def lenders_to(view: View, claim: Claim) -> Mask:
    """The neighbours that alone cannot make up the claim's number."""
    lenders = view.none
    for other in view.claims:
        is_neighbour = other.exits & claim.room != 0 and other.square != claim.square and other.number != UNKNOWN
        if is_neighbour and share_of(view, claim, other).most < claim.need:
            lenders |= other.square
    return lenders


def together(one: Share, other: Share) -> Share:
    return Share(one.neighbour | other.neighbour, one.gates | other.gates, one.most + other.most)


def own_room(view: View, claim: Claim, share: Share) -> Mask:
    return grow(claim.core, claim.room & ~share.gates, claim.need, view.stride)


def weigh(technique: int, view: View, claim: Claim, share: Share, deciding: bool, found: list[Finding]) -> None:
    room, size = claim.room & ~share.gates, size_of(claim) - share.most
    if not can_grow_to(claim.core, room, size, view.stride):
        found.append(fault(technique, claim.square, share.neighbour))
    elif deciding:
        needed = bottlenecks(view, claim.core, room, size)
        if needed:
            found.append(fills(technique, needed, claim.square, share.neighbour))


def is_tight(view: View, claim: Claim, gates: Mask, most: int, deciding: bool) -> bool:
    """Whether weighing would find something. If not, it would not with fewer gates or a larger share either."""
    room, size = claim.room & ~gates, size_of(claim) - most
    if most >= claim.need or not can_grow_to(claim.core, room, size, view.stride):
        return most < claim.need
    return deciding and bottlenecks(view, claim.core, room, size) != 0


def sharing(technique: int, view: View, claim: Claim, several: bool, deciding: bool, found: list[Finding]) -> None:
    """Weigh a number against each neighbour (the difference), or against each two and three (the sum)."""
    gates = view.none
    for other in view.claims:
        if other.square != claim.square:
            gates |= other.exits | other.core & ~claim.core
    if not is_tight(view, claim, gates, 0, deciding):
        return
    lenders, gates = lenders_to(view, claim), view.none
    for lender in squares(lenders):
        share = share_of(view, claim, claim_at(view, lender))
        gates |= share.gates
        if not several:
            weigh(technique, view, claim, share, deciding, found)
        elif lenders & ~-lender and is_tight(view, claim, gates, share.most, deciding):
            sums(technique, view, claim, share, lenders & ~-lender, deciding, found)


def sums(
    technique: int, view: View, claim: Claim, share: Share, others: Mask, deciding: bool, found: list[Finding]
) -> None:
    """Those of one share with that of one or two `others`."""
    gates = share.gates
    for second in squares(others):
        pair = together(share, share_of(view, claim, claim_at(view, second)))
        gates |= pair.gates
        if is_tight(view, claim, gates, pair.most, deciding):
            weigh(technique, view, claim, pair, deciding, found)
            for third in squares(others & ~-second):
                three = together(pair, share_of(view, claim, claim_at(view, third)))
                if three.most < claim.need:
                    weigh(technique, view, claim, three, deciding, found)
