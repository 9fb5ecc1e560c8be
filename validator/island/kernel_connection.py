"""Island's techniques that rest on the rule that all land is one island."""

from ..kernel.claims import FIRST_GENRE_FAULT, Claim, Finding, View, claim_at, empties, fault, fills
from ..kernel.masks import Mask, beside, flood, flood_until, grow, pieces, shortest_way, squares

SPLIT = FIRST_GENRE_FAULT
CONNECTION_RULE = 1


def mainland(view: View, water: Mask) -> Mask:
    """All that could still be joined to the first clue, if `water` were water too."""
    return flood(view.clues & -view.clues, (view.filled | view.open) & ~water, view.stride)


def cuts_off(view: View, water: Mask, land: Mask) -> bool:
    """Whether `water` would part some of the island from `land`. If the way round it is clear, nothing is parted."""
    passable = (view.filled | view.open) & ~water
    banks = beside(water, view.stride) & passable
    joined = flood_until(land, passable, banks, view.stride)
    return banks & ~joined != 0 and view.filled & ~joined != 0


def split_island(view: View, found: list[Finding]) -> None:
    adrift = view.filled & ~mainland(view, view.none)
    if adrift:
        found.append(fault(SPLIT, adrift, view.filled ^ adrift))


def unreachable_pocket(technique: int, view: View, found: list[Finding]) -> None:
    for pocket in pieces(view.open & ~mainland(view, view.none), view.stride):
        found.append(empties(technique, pocket, pocket, view.none))


def bridge(technique: int, view: View, found: list[Finding]) -> None:
    """Only a square on some one network that links all the land can be needed, so lay one out first.

    The squares that part the same land are one bridge.
    """
    passable = view.filled | view.open
    linked = flood(view.clues & -view.clues, view.filled, view.stride)
    while view.filled & ~linked:
        linked |= shortest_way(linked, passable, view.filled & ~linked, view.stride)
        linked = flood(linked, view.filled, view.stride)
    first = len(found)
    for square in squares(linked & view.open):
        links = beside(square, view.stride) & linked
        if cuts_off(view, square, links & -links):
            adrift = view.filled & ~mainland(view, square)
            place = first
            while place < len(found) and found[place].subject != adrift:
                place += 1
            if place == len(found):
                found.append(fills(technique, square, adrift, view.filled ^ adrift))
            else:
                found[place] = fills(technique, found[place].filled | square, adrift, view.filled ^ adrift)


def joinable_clues(view: View, claim: Claim, piece: Mask) -> Mask:
    """The clues outside `piece` that a claim can be joined to. Land between two counts for both, so both must reach."""
    met, doorstep = view.none, beside(claim.square, view.stride)
    touched = beside(claim.room, view.stride) & view.clues & ~piece
    for square in squares(touched):
        if claim_at(view, square).room & doorstep:
            met |= square
    return met


def unjoinable_land(view: View) -> Mask:
    """The land of the fewest numbers that can be joined to none of the others, if there are any such."""
    fewest, unseen = view.clues, view.clues
    while unseen:
        group = flood(unseen & -unseen, view.filled, view.stride) & view.clues
        waiting = group
        while waiting and group != unseen:
            square = waiting & -waiting
            met = joinable_clues(view, claim_at(view, square), group)
            met = flood(met, view.filled, view.stride) & view.clues
            group, waiting = group | met, waiting ^ square | met
        unseen &= ~group
        if group.bit_count() < fewest.bit_count():
            fewest = group
    return view.none if fewest == view.clues else flood(fewest, view.filled, view.stride)


def stranded(technique: int, view: View, focus: Mask, deciding: bool, found: list[Finding]) -> None:
    """A piece of land joins the rest when the footprint of one of its clues runs up to a clue outside it."""
    adrift = unjoinable_land(view)
    if adrift:
        found.append(fault(technique, adrift, view.none))
    for piece in pieces(view.filled if deciding and not adrift else view.none, view.stride):
        if piece & view.clues & focus == 0 or view.clues & ~piece == 0:
            continue
        needed, goals = view.open, view.none
        for square in squares(piece & view.clues):
            claim = claim_at(view, square)
            met = joinable_clues(view, claim, piece) if needed else view.none
            if met:
                goals, shore = goals | met, beside(met, view.stride)
                needed &= shortest_way(claim.core, claim.room, shore, view.stride)
                for way in squares(needed):
                    if grow(claim.core, claim.room ^ way, claim.need, view.stride) & shore:
                        needed ^= way
        if needed:
            found.append(fills(technique, needed, piece, goals))
