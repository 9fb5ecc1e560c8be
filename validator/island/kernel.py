"""Island's techniques, on bitboards. A claim's region is a clue with its footprint."""

from ..kernel.claims import (
    FIRST_GENRE_FAULT,
    UNKNOWN,
    Board,
    Claim,
    Finding,
    View,
    close_off,
    count_faults,
    fault,
    no_findings,
    only_exit,
    out_of_reach,
    regions,
    stake,
)
from ..kernel.masks import Mask, beside, can_grow_to, flood, flood_until, grow, pieces, shortest_way, squares

(
    ZERO,
    COUNT_COMPLETE,
    ONLY_EXIT,
    UNREACHABLE_POCKET,
    OUT_OF_REACH,
    BRIDGE,
    OVERFLOW,
    EXACT_FIT,
    LARGE_OVERFLOW,
    LARGE_EXACT_FIT,
    PASSAGE,
    COMMON_FOOTPRINT,
    LONG_LIST,
    TWO_CLUES,
) = range(14)
SPLIT = FIRST_GENRE_FAULT
CONNECTION_RULE = 1

LARGE_NUMBER = 8
FEW_FOOTPRINTS = 24
MANY_FOOTPRINTS = 200


def survey(board: Board, filled: Mask, empty: Mask) -> View:
    land = filled & ~board.clues
    open_ = board.squares & ~(filled | empty)
    claims, unseen = [], board.clues
    for number in board.numbers:
        square = unseen & -unseen
        unseen ^= square
        core = flood(square, land, board.stride)
        claims.append(stake(square, number, number + 1, core, land | open_, open_, board.stride))
    return View(board.stride, board.clues, filled, open_, filled & 0, board.waived, claims)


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


def unreachable_pocket(view: View, found: list[Finding]) -> None:
    for pocket in pieces(view.open & ~mainland(view, view.none), view.stride):
        found.append(Finding(UNREACHABLE_POCKET, view.none, pocket, pocket, view.none, 0))


def bridge(view: View, found: list[Finding]) -> None:
    """Only a square on some one network that links all the land can be needed, so lay one out first."""
    passable = view.filled | view.open
    linked = flood(view.clues & -view.clues, view.filled, view.stride)
    while view.filled & ~linked:
        linked |= shortest_way(linked, passable, view.filled & ~linked, view.stride)
        linked = flood(linked, view.filled, view.stride)
    for square in squares(linked & view.open):
        links = beside(square, view.stride) & linked
        if cuts_off(view, square, links & -links):
            adrift = view.filled & ~mainland(view, square)
            found.append(Finding(BRIDGE, square, view.none, adrift, view.filled ^ adrift, 0))


def overflow(technique: int, view: View, claim: Claim, found: list[Finding]) -> None:
    land = view.filled & ~view.clues
    for square in squares(claim.exits & beside(land & ~claim.core, view.stride)):
        joined = flood(claim.core | square, land, view.stride)
        if joined.bit_count() > claim.number + 1:
            found.append(Finding(technique, view.none, square, claim.square, joined, 0))


def exact_fit(technique: int, view: View, claim: Claim, found: list[Finding]) -> None:
    if claim.room.bit_count() == claim.number + 1:
        found.append(Finding(technique, claim.room & view.open, view.none, claim.square, claim.room, 0))


def passage(view: View, found: list[Finding]) -> None:
    """A piece of land joins the rest when the footprint of one of its clues runs up to a clue outside it."""
    for piece in pieces(view.filled, view.stride):
        if piece & view.clues == 0 or view.clues & ~piece == 0:
            continue
        landings = beside(view.clues & ~piece, view.stride)
        needed, linkers = view.open, view.none
        for claim in view.claims:
            if claim.square & piece and claim.room & landings:
                linkers |= claim.square
                needed &= claim.room
                if needed:
                    needed &= shortest_way(claim.core, claim.room, landings, view.stride)
                for square in squares(needed):
                    if grow(claim.core, claim.room ^ square, claim.need, view.stride) & landings:
                        needed ^= square
        if needed or not linkers:
            found.append(Finding(PASSAGE, needed if linkers else view.none, view.none, piece, linkers, 0))


def shore(view: View, footprint: Mask) -> Mask:
    """The open squares that this footprint would make water."""
    return beside(footprint, view.stride) & view.open & ~footprint


def cuts_island(view: View, footprint: Mask) -> bool:
    return not view.waived & CONNECTION_RULE and cuts_off(view, shore(view, footprint), footprint)


def overflows(view: View, footprint: Mask, other: Claim) -> bool:
    return can_grow_to(other.core, (view.filled | footprint) & ~view.clues, other.number + 2, view.stride)


def starves(view: View, footprint: Mask, other: Claim) -> bool:
    return not can_grow_to(other.core, other.room & ~shore(view, footprint), other.number + 1, view.stride)


def agree(technique: int, view: View, claim: Claim, footprints: list[Mask], other: Claim, found: list[Finding]) -> None:
    """Find what the footprints agree on, but for those that the technique rules out."""
    land, water, left = view.open, view.open, 0
    for turn in range(len(footprints)):
        # The two ends of the list differ most, and so show soonest that nothing is common.
        footprint = footprints[turn // 2 if turn % 2 else -1 - turn // 2]
        edge = shore(view, footprint)
        if left and not land & ~footprint and not water & ~edge:
            continue
        if technique == TWO_CLUES:
            ruled_out = overflows(view, footprint, other) or starves(view, footprint, other)
        else:
            ruled_out = technique == COMMON_FOOTPRINT and cuts_island(view, footprint)
        if not ruled_out:
            land, water, left = land & footprint, water & edge, left + 1
            if not land | water:
                return
    if not left:
        land, water = view.none, view.none
    found.append(Finding(technique, land, water, claim.square, other.square, len(footprints)))


def common_footprint(view: View, claim: Claim, found: list[Finding]) -> None:
    footprints = regions(claim, view.filled & ~view.clues, FEW_FOOTPRINTS, view.stride)
    if len(footprints) <= FEW_FOOTPRINTS:
        agree(COMMON_FOOTPRINT, view, claim, footprints, claim, found)


def two_clues(technique: int, view: View, claim: Claim, found: list[Finding]) -> None:
    """What needs no second clue is a LONG_LIST finding, whichever of the two techniques is asked for."""
    footprints = regions(claim, view.filled & ~view.clues, MANY_FOOTPRINTS, view.stride)
    if len(footprints) > MANY_FOOTPRINTS:
        return
    found_before = len(found)
    agree(LONG_LIST, view, claim, footprints, claim, found)
    if technique == TWO_CLUES and len(found) == found_before:
        touched = claim.room | shore(view, claim.room)
        for other in view.claims:
            near = (other.room | other.exits) & touched & view.open
            if near and other.square != claim.square and other.number != UNKNOWN:
                agree(TWO_CLUES, view, claim, footprints, other, found)


def apply(technique: int, view: View, focus: Mask, found: list[Finding]) -> None:
    if technique == UNREACHABLE_POCKET:
        unreachable_pocket(view, found)
    elif technique == OUT_OF_REACH:
        out_of_reach(technique, view, found)
    elif technique == BRIDGE:
        bridge(view, found)
    elif technique == PASSAGE:
        passage(view, found)
    else:
        for claim in view.claims:
            if not claim.exits or not claim.square & focus:
                continue
            counting = claim.need > 0 and claim.number != UNKNOWN
            large = claim.number >= LARGE_NUMBER
            if technique == (COUNT_COMPLETE if claim.number else ZERO):
                close_off(technique, claim, found)
            elif technique == ONLY_EXIT:
                only_exit(technique, claim, found)
            elif technique == (LARGE_OVERFLOW if large else OVERFLOW) and counting:
                overflow(technique, view, claim, found)
            elif technique == (LARGE_EXACT_FIT if large else EXACT_FIT) and counting:
                exact_fit(technique, view, claim, found)
            elif technique == COMMON_FOOTPRINT and claim.need:
                common_footprint(view, claim, found)
            elif technique >= LONG_LIST and claim.need:
                two_clues(technique, view, claim, found)


def find(view: View, together: int, in_turn: int, focus: Mask) -> list[Finding]:
    found = no_findings(view)
    count_faults(view, found)
    if view.waived & CONNECTION_RULE:
        usable = ~(1 << UNREACHABLE_POCKET | 1 << BRIDGE | 1 << PASSAGE)
        together, in_turn = together & usable, in_turn & usable
    else:
        split_island(view, found)
    if not found:
        for technique in range(TWO_CLUES + 1):
            if together >> technique & 1 or (in_turn >> technique & 1 and not found):
                apply(technique, view, focus, found)
    return found
