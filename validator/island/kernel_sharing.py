"""Island's techniques that rest on this: land that runs from one number to another counts for both.

A number's *own* room is what it reaches without touching a neighbour's footprint. Whatever it takes beyond that comes
out of the neighbour's count, and so does the way there.
"""

from typing import NamedTuple

from ..kernel.claims import UNKNOWN, Claim, Finding, View, fault, fills, size_of
from ..kernel.counting import bottlenecks
from ..kernel.masks import Mask, beside, grow


class Share(NamedTuple):
    """What one number can get from a neighbour."""

    neighbour: Mask
    gates: Mask
    """The neighbour's exits, and its squares that are not yet shared."""
    most: int


def share_of(view: View, claim: Claim, other: Claim) -> Share:
    theirs = other.core & ~other.square & ~claim.core
    spare, reach = other.need, claim.square | claim.core & other.core
    while spare > 0 and not beside(reach, view.stride) & other.exits:
        spare, reach = spare - 1, reach | beside(reach, view.stride) & claim.room
    most = spare + (theirs & claim.room).bit_count() if spare > 0 else 0
    return Share(other.square, other.exits | theirs, most)


def shares_of(view: View, claim: Claim) -> list[Share]:
    """Those that alone cannot make up the claim's number."""
    shares = [Share(view.none, view.none, 0) for _ in range(0)]
    for other in view.claims:
        if other.exits & claim.room and other.square != claim.square and other.number != UNKNOWN:
            share = share_of(view, claim, other)
            if share.most < claim.need:
                shares.append(share)
    return shares


def together(one: Share, other: Share) -> Share:
    return Share(one.neighbour | other.neighbour, one.gates | other.gates, one.most + other.most)


def own_room(view: View, claim: Claim, share: Share) -> Mask:
    return grow(claim.core, claim.room & ~share.gates, claim.need, view.stride)


def weigh(technique: int, view: View, claim: Claim, share: Share, deciding: bool, found: list[Finding]) -> None:
    if share.most < claim.need:
        own, size = own_room(view, claim, share), size_of(claim) - share.most
        if own.bit_count() < size:
            found.append(fault(technique, claim.square, share.neighbour))
        elif deciding:
            needed = bottlenecks(view, claim.core, own, size)
            if needed:
                found.append(fills(technique, needed, claim.square, share.neighbour))


def sharing(technique: int, view: View, claim: Claim, several: bool, deciding: bool, found: list[Finding]) -> None:
    """Weigh a number against each neighbour (the difference), or against each two and three (the sum)."""
    shares = shares_of(view, claim)
    for first in range(len(shares)):
        if not several:
            weigh(technique, view, claim, shares[first], deciding, found)
            continue
        for second in range(first):
            pair = together(shares[first], shares[second])
            weigh(technique, view, claim, pair, deciding, found)
            for third in range(second if pair.most < claim.need else 0):
                weigh(technique, view, claim, together(pair, shares[third]), deciding, found)
