"""Island's techniques that rest on this: land that runs from one number to another counts for both.

A number's *own* room is what it reaches without touching a neighbour's footprint. Whatever it takes beyond that comes
out of the neighbour's count, and so does the way there.
"""

from typing import NamedTuple

from ..kernel.claims import UNKNOWN, Claim, Finding, View, claim_at, fault, fills, is_counting, size_of
from ..kernel.counting import bottlenecks
from ..kernel.masks import Mask, beside, can_grow_to, flood, grow, grown_to, squares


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
    """The neighbours that alone cannot make up the claim's number. Their shares stay in the view, for `lent_by`."""
    lenders = view.none
    view.shares.clear()
    for other in view.claims:
        if other.exits & claim.room and other.square != claim.square and other.number != UNKNOWN:
            share = share_of(view, claim, other)
            if share.most < claim.need:
                lenders |= other.square
                view.shares.append((share.gates, share.most))
    return lenders


def lent_by(view: View, lenders: Mask, lender: Mask) -> Share:
    gates, most = view.shares[(lenders & ~-lender).bit_count()]
    return Share(lender, gates, most)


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


def spare_room(view: View, claim: Claim, gates: Mask, most: int, deciding: bool) -> Mask:
    """Squares enough to show that weighing finds nothing, or none if it would find something.

    They show the same for any larger share whose gates leave them free.
    """
    room, size = claim.room & ~gates, size_of(claim) - most
    inner = spare = claim.core
    while spare.bit_count() < size:
        inner, spare = spare, spare | beside(spare, view.stride) & room
        if spare == inner:
            return view.none
    inner = spare if spare.bit_count() == size else inner
    for square in squares(inner & view.open if deciding else view.none):
        other_way = grown_to(claim.core, room ^ square, size, view.stride)
        if other_way.bit_count() < size:
            return view.none
        spare |= other_way
    return spare


def barring(view: View, lenders: Mask, area: Mask) -> Mask:
    """Those of the lenders that have a gate in this area."""
    found = view.none
    for lender in squares(lenders):
        if (claim_at(view, lender).exits | claim_at(view, lender).core) & area:
            found |= lender
    return found


def sharing(technique: int, view: View, several: bool, deciding: bool, found: list[Finding]) -> None:
    """Weigh each number against each neighbour (the difference), or against each two and three (the sum)."""
    cores = once = twice = view.none
    for claim in view.claims:
        cores, once, twice = cores | claim.core, once | claim.exits, twice | once & claim.exits
    for claim in view.focused:
        gates = twice | once & ~claim.exits | cores & ~claim.core
        if is_counting(claim) and not spare_room(view, claim, gates, 0, deciding):
            against_lenders(technique, view, claim, several, deciding, found)


def against_lenders(
    technique: int, view: View, claim: Claim, several: bool, deciding: bool, found: list[Finding]
) -> None:
    lenders, gates = lenders_to(view, claim), view.none
    for lender in squares(lenders):
        share = lent_by(view, lenders, lender)
        gates |= share.gates
        if not several:
            weigh(technique, view, claim, share, deciding, found)
        elif lenders & ~-lender and not spare_room(view, claim, gates, share.most, deciding):
            sums(technique, view, claim, share, lenders, deciding, found)


def sums(
    technique: int, view: View, claim: Claim, share: Share, lenders: Mask, deciding: bool, found: list[Finding]
) -> None:
    """Those of one share with that of one or two earlier lenders, of which one at least must bar its spare room."""
    others, spare = lenders & ~-share.neighbour, spare_room(view, claim, share.gates, share.most, deciding)
    near = barring(view, others, spare) if spare else others
    for second in squares(others & -(near & -near)):
        pair, thirds = together(share, lent_by(view, lenders, second)), others & ~-second
        if pair.most >= claim.need:
            continue
        if not second & near:
            thirds &= near
        else:
            spare = spare_room(view, claim, pair.gates, pair.most, deciding)
            if spare:
                thirds = barring(view, thirds, spare)
            else:
                weigh(technique, view, claim, pair, deciding, found)
        for third in squares(thirds):
            three = together(pair, lent_by(view, lenders, third))
            if three.most < claim.need:
                weigh(technique, view, claim, three, deciding, found)
