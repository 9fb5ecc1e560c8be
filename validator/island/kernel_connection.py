"""Island's techniques that rest on the rule that all land is one island."""

from ..kernel.claims import FIRST_GENRE_FAULT, Claim, Finding, View, claim_at, empties, fault, fills
from ..kernel.masks import SHORT, Mask, beside, flood, flood_until, grow, pieces, shortest_way, squares

SPLIT = FIRST_GENRE_FAULT
CONNECTION_RULE = 1


def mainland(view: View, water: Mask) -> Mask:
    """All that could still be joined to the first clue, if `water` were water too."""
    return flood(view.clues & -view.clues, (view.filled | view.open) & ~water, view.stride)


def narrows(passable: Mask, stride: int) -> Mask:
    """The squares whose passable neighbours are not joined by way of the eight squares around."""
    north, south, west, east = passable << stride, passable >> stride, passable << 1, passable >> 1
    once = twice = passable & 0
    for end_of_an_arc in (
        north & ~(north >> 1 & east),
        east & ~(south >> 1 & south),
        south & ~(south << 1 & west),
        west & ~(north << 1 & north),
    ):
        twice |= once & end_of_an_arc
        once |= end_of_an_arc
    return twice


def split_island(view: View, found: list[Finding]) -> None:
    adrift = view.filled & ~flood_until(view.clues & -view.clues, view.filled | view.open, view.filled, view.stride)
    if adrift:
        found.append(fault(SPLIT, adrift, view.filled ^ adrift))


def unreachable_pocket(technique: int, view: View, found: list[Finding]) -> None:
    for pocket in pieces(view.open & ~mainland(view, view.none), view.stride):
        found.append(empties(technique, pocket, pocket, view.none))


def bridge(technique: int, view: View, found: list[Finding]) -> None:
    """The squares that part the same land are one bridge."""
    passable, first = view.filled | view.open, len(found)
    doubtful = narrows(passable, view.stride & SHORT) & view.open
    for square in squares(doubtful if doubtful and view.filled & ~mainland(view, doubtful) else view.none):
        banks = beside(square, view.stride) & passable
        is_parted = banks & ~flood_until(banks & -banks, passable ^ square, banks, view.stride)
        adrift = view.filled & ~mainland(view, square) if is_parted else view.none
        if adrift:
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


def joinable_group(view: View, goal: Mask) -> Mask:
    """The clues that the first of `goal` can be joined to, through any others. It stops once it has all of `goal`."""
    group = waiting = flood(goal & -goal, view.filled, view.stride) & view.clues
    while waiting and goal & ~group:
        square = waiting & goal or waiting
        square &= -square
        met = joinable_clues(view, claim_at(view, square), group)
        met = flood(met, view.filled, view.stride) & view.clues if met else met
        group, waiting = group | met, waiting ^ square | met
    return group


def unjoinable_land(view: View) -> Mask:
    """The land of the fewest numbers that can be joined to none of the others, if there are any such."""
    fewest, unseen = view.clues, view.clues
    while unseen:
        group = joinable_group(view, unseen)
        unseen &= ~group
        if group.bit_count() < fewest.bit_count():
            fewest = group
    return view.none if fewest == view.clues else flood(fewest, view.filled, view.stride)


def stranded(technique: int, view: View, unsettled: Mask, deciding: bool, found: list[Finding]) -> None:
    """A piece of land joins the rest when the footprint of one of its clues runs up to a clue outside it."""
    if unsettled & ~joinable_group(view, unsettled):
        found.append(fault(technique, unjoinable_land(view), view.none))
        return
    looked_at = flood(unsettled & (view.among or view.clues), view.filled, view.stride) if deciding else view.none
    for piece in pieces(looked_at, view.stride):
        if not view.clues & ~piece:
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
