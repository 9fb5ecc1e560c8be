"""Why each of Island's findings holds, in words."""

from ..kernel.claims import OVERFULL, STARVED, UNREACHED, regions
from ..kernel.masks import Mask, flood
from ..reasoning.wording import Case, Reason, amount, weighing
from . import kernel


def reason(case: Case) -> Reason:
    finding = case.finding
    subject, other, decided = finding.subject, finding.other, finding.filled | finding.empty
    counted = amount(other.bit_count() - 1, "square") if other else ""
    match finding.technique:
        case kernel.ZERO:
            return Reason(f"{case.clues(subject)} can have no unnumbered land beside it", subject)
        case kernel.COUNT_COMPLETE:
            return Reason(f"{case.clues(subject)} already has its {counted}", other)
        case kernel.ONLY_EXIT:
            has = "no squares yet" if other == subject else f"only {counted}"
            way_on = f"its only way on is {case.names(decided)}"
            return Reason(f"{case.clues(subject)} has {has}, and {way_on}", case.walls(other))
        case kernel.UNREACHABLE_POCKET:
            return Reason(f"water cuts {case.names(decided)} off from the island", case.walls(subject), lists_them=True)
        case kernel.OUT_OF_REACH:
            text = f"no number can reach {case.any_of(decided)} within its count"
            return Reason(text, _nearby(case, decided), lists_them=True)
        case kernel.BRIDGE:
            ends, coast = _parted(case, decided)
            return Reason(f"every route between {ends} runs through {case.names(decided)}", coast)
        case kernel.OVERFLOW | kernel.LARGE_OVERFLOW:
            return Reason(f"land at {case.names(decided)} would give {case.clues(subject)} {counted}", other)
        case kernel.EXACT_FIT | kernel.LARGE_EXACT_FIT:
            return Reason(f"{case.clues(subject)} has room for exactly {counted}", case.walls(other))
        case kernel.PASSAGE:
            return _passage(case)
        case kernel.COMMON_FOOTPRINT | kernel.LONG_LIST | kernel.TWO_CLUES:
            unnumbered = case.state.filled & ~case.board.clues
            footprints = regions(case.claim(subject), unnumbered, kernel.MANY_FOOTPRINTS, case.frame.stride)
            return weighing(case, "footprint", footprints, [_objection(case, one) for one in footprints])
    return _contradiction(case, counted)


def _passage(case: Case) -> Reason:
    piece, linkers, route = case.finding.subject, case.finding.other, case.finding.filled
    alone = (piece & case.board.clues).bit_count() == 1
    land = (
        case.clues(piece) if alone else f"the land at {case.names(case.nearest_one(route or piece, linkers or piece))}"
    )
    counts = "its count allows" if alone else "its numbers allow"
    way = f"that only by way of {case.names(route)}" if route else "no such route"
    text = f"{land} must reach another number to join the island, and {counts} {way}"
    return Reason(text, piece | case.nearest(route or piece, case.board.clues & ~piece))


def _contradiction(case: Case, counted: str) -> Reason:
    code, subject, other = case.finding.technique, case.finding.subject, case.finding.other
    if code == OVERFULL:
        return Reason(f"{case.clues(subject)} has {counted}, which is too many", other)
    if code == STARVED:
        room = "no room at all" if other == subject else f"room for only {counted}"
        return Reason(f"{case.clues(subject)} has {room}", case.walls(other))
    if code == UNREACHED:
        text = f"no number can reach the land at {case.names(subject)} within its count"
        return Reason(text, subject | _nearby(case, subject))
    ends, coast = _parted(case, 0)
    return Reason(f"water separates {ends}", coast)


def _nearby(case: Case, area: Mask) -> Mask:
    """The footprints that come closest to `area`."""
    land = case.state.filled & ~case.board.clues
    return flood(case.nearest(area, case.board.clues), land, case.frame.stride)


def _parted(case: Case, gap: Mask) -> tuple[str, Mask]:
    """Names land on each side of the water and the `gap`, and gives it with the coast of the smaller side."""
    passable = case.board.squares & ~case.state.empty & ~gap
    one = case.nearest_one(gap or case.finding.other, case.finding.subject)
    other = case.nearest_one(gap or one, case.finding.other)
    smaller = min((flood(end, passable, case.frame.stride) for end in (one, other)), key=int.bit_count)
    return f"the land at {case.names(one)} and the land at {case.names(other)}", one | other | case.walls(
        smaller
    ) & case.state.empty


def _objection(case: Case, footprint: Mask) -> Reason | None:
    if case.finding.technique == kernel.LONG_LIST:
        return None
    if case.finding.technique == kernel.COMMON_FOOTPRINT:
        return Reason("cut the island in two", 0) if kernel.cuts_island(case.view, footprint) else None
    other = case.claim(case.finding.other)
    if kernel.overflows(case.view, footprint, other):
        return Reason(f"give {case.clues(other.square)} too many squares", other.core)
    if kernel.starves(case.view, footprint, other):
        return Reason(f"leave {case.clues(other.square)} too little room", other.core)
    return None
