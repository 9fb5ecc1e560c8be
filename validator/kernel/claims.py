"""The kernel's picture of a half-solved chart, and the reasoning that holds in both genres.

Each clue *claims* a side-connected region around itself: a block, or a footprint with its clue.
"""

from array import array
from typing import NamedTuple

from .masks import Mask, beside, can_grow_to, flood, grow, pieces

UNKNOWN = -1
"""The number of a `?` clue."""
UNLIMITED = 10_000
"""What a `?` clue may still take."""
MAX_LISTING_WORK = 20_000
"""Dead ends that listing one clue's regions may meet. Only very large numbers come near it."""

# A contradiction is a finding that decides nothing. These codes follow those of the techniques.
OVERFULL, STARVED, UNREACHED, FIRST_GENRE_FAULT = range(20, 24)


class Board(NamedTuple):
    stride: int
    squares: Mask
    clues: Mask
    numbers: "array[int]"
    """In the order of the bits of `clues`."""
    waived: int
    """A set of the genre's rules to leave out, to learn whether a chart needs them."""


class Claim(NamedTuple):
    square: Mask
    number: int
    core: Mask
    """The part of its region that is filled and joined to the clue."""
    need: int
    """How many more squares it takes."""
    exits: Mask
    room: Mask
    """The core, and every square that it could still take."""


class View(NamedTuple):
    stride: int
    clues: Mask
    filled: Mask
    open: Mask
    none: Mask
    """The empty mask, at the kernel's width."""
    waived: int
    claims: list[Claim]


class Finding(NamedTuple):
    technique: int
    filled: Mask
    empty: Mask
    subject: Mask
    other: Mask
    weight: int
    """How much there is to consider, such as the number of regions listed."""


def stake(square: Mask, number: int, size: int, core: Mask, allowed: Mask, open_: Mask, stride: int) -> Claim:
    """The claim of a clue whose region has `size` squares, from among `allowed`."""
    exits = beside(core, stride) & open_
    need = size - core.bit_count()
    if number == UNKNOWN:
        need = UNLIMITED if exits else 0
    return Claim(square, number, core, need, exits, grow(core, allowed, need, stride))


def no_findings(view: View) -> list[Finding]:
    """An empty list whose type Numba can tell."""
    return [Finding(0, view.none, view.none, view.none, view.none, 0) for _ in range(0)]


def fault(code: int, subject: Mask, other: Mask) -> Finding:
    return Finding(code, subject & 0, subject & 0, subject, other, 0)


def regions(claim: Claim, sticky: Mask, limit: int, stride: int) -> list[Mask]:
    """The ways to complete a claim, where touching a `sticky` square takes it in.

    Stops with more than `limit` entries if there are more.
    """
    any_size = claim.number == UNKNOWN
    size = claim.core.bit_count() + claim.need
    # A compiled list is reallocated as it grows and shrinks, so both have their full length from the start.
    found, count = [claim.core] * (limit + 1), 0
    pending, waiting = [(claim.core, claim.room)] * (max(min(size, claim.room.bit_count()), 0) + 1), 1
    for _ in range(MAX_LISTING_WORK):
        if not waiting or count > limit:
            return found if count > limit else found[:count]
        waiting -= 1
        region, room = pending[waiting]
        if not any_size and not can_grow_to(region, room, size, stride):
            continue
        frontier = beside(region, stride) & room & ~region
        while frontier and region.bit_count() < size - 1:
            square = frontier & -frontier
            pending[waiting] = (region, room ^ square)
            waiting += 1
            region |= square
            if beside(square, stride) & sticky & ~region:
                region = flood(region, sticky, stride)
            frontier = beside(region, stride) & room & ~region
        if any_size or region.bit_count() == size:
            found[count] = region
            count += 1
        elif region.bit_count() == size - 1:
            # Most regions differ only in their last square, so those are listed without branching.
            frontier &= ~beside(sticky & ~region, stride)
            while frontier and count <= limit:
                found[count] = region | frontier & -frontier
                count += 1
                frontier ^= frontier & -frontier
    return found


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
        found.append(Finding(technique, claim.exits & 0, claim.exits, claim.square, claim.core, 0))


def only_exit(technique: int, claim: Claim, found: list[Finding]) -> None:
    if claim.need > 0 and claim.number != UNKNOWN and claim.exits.bit_count() == 1:
        found.append(Finding(technique, claim.exits, claim.exits & 0, claim.square, claim.core, 0))


def out_of_reach(technique: int, view: View, found: list[Finding]) -> None:
    for patch in pieces(view.open & ~reached(view), view.stride):
        found.append(Finding(technique, view.none, patch, patch, view.none, 0))
