"""The techniques that hold in both genres: counting around one clue."""

from .claims import (
    OVERFULL,
    STARVED,
    UNKNOWN,
    UNREACHED,
    Claim,
    Finding,
    View,
    empties,
    fault,
    fills,
    is_counting,
    size_of,
)
from .masks import Mask, beside, can_grow_to, flood, pieces, squares


def reached(view: View) -> Mask:
    rooms = view.none
    for claim in view.claims:
        rooms |= claim.room
    return rooms


def count_faults(view: View, found: list[Finding]) -> None:
    """A clue with too many squares or too little room, or a filled square that no clue can have."""
    for claim in view.claims:
        if claim.need < 0:
            found.append(fault(OVERFULL, claim.square, claim.core))
        elif claim.number != UNKNOWN and (claim.room ^ claim.core).bit_count() < claim.need:
            found.append(fault(STARVED, claim.square, claim.room))
    stray = view.filled & ~reached(view)
    if stray:
        found.append(fault(UNREACHED, stray & -stray, view.none))


def close_off(technique: int, claim: Claim, found: list[Finding]) -> None:
    if claim.need == 0 and claim.exits:
        found.append(empties(technique, claim.exits, claim.square, claim.core))


def only_exit(technique: int, view: View, claim: Claim, found: list[Finding]) -> None:
    """A corridor is followed to its end."""
    region, size = claim.core, size_of(claim)
    while region.bit_count() < size:
        ways = beside(region, view.stride) & claim.room & ~region
        if ways.bit_count() != 1:
            break
        region = flood(region | ways, view.filled & claim.room, view.stride)
    if region != claim.core:
        found.append(fills(technique, region & view.open, claim.square, region))


def overflowing(view: View, claim: Claim) -> Mask:
    """The exits that would give a clue more than its number."""
    if not is_counting(claim):
        return claim.exits if claim.need == 0 else view.none
    loose, walls = view.filled & ~view.clues & ~claim.core, view.none
    for square in squares(claim.exits & beside(loose, view.stride)):
        if flood(square, loose, view.stride).bit_count() > claim.need:
            walls |= square
    return walls


def overflow(technique: int, view: View, claim: Claim, found: list[Finding]) -> None:
    walls = overflowing(view, claim) & claim.room
    if walls:
        found.append(empties(technique, walls, claim.square, claim.core))


def exact_fit(technique: int, view: View, claim: Claim, found: list[Finding]) -> None:
    if claim.room.bit_count() == size_of(claim):
        found.append(fills(technique, claim.room & view.open, claim.square, claim.room))


def bottlenecks(view: View, core: Mask, room: Mask, size: int) -> Mask:
    """The open squares without which `core` cannot grow to `size`. Each lies in every region of that size."""
    region = core
    while region.bit_count() < size:
        ring = beside(region, view.stride) & room & ~region
        if not ring:
            return region & view.open
        if (region | ring).bit_count() > size:
            break
        region |= ring
    needed = view.none
    for square in squares(region & view.open):
        if not can_grow_to(core, room ^ square, size, view.stride):
            needed |= square
    return needed


def bottleneck(technique: int, view: View, claim: Claim, found: list[Finding]) -> None:
    needed = bottlenecks(view, claim.core, claim.room, size_of(claim))
    if needed:
        found.append(fills(technique, needed, claim.square, claim.room))


def elbow(technique: int, view: View, claim: Claim, found: list[Finding]) -> None:
    """A clue takes one more square, and each of its ways on is beside the same square."""
    ways = claim.exits & claim.room
    if claim.need == 1 and ways.bit_count() <= 2:
        first = ways & -ways
        crook = beside(first, view.stride) & beside(ways ^ first or first, view.stride) & view.open
        if crook:
            found.append(empties(technique, crook, claim.square, ways))


def out_of_reach(technique: int, view: View, found: list[Finding]) -> None:
    """The squares beside a finished clue, or between two blocks, have simpler reasons."""
    unreached = view.open & ~reached(view)
    for claim in view.claims:
        unreached &= ~claim.exits
    for patch in pieces(unreached, view.stride):
        found.append(empties(technique, patch, patch, view.none))
