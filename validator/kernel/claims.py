"""The kernel's picture of a half-solved chart.

Each clue *claims* a side-connected region around itself: a block, or a footprint with its clue.
"""

from array import array
from typing import NamedTuple

from .masks import Mask, beside, can_grow_to, flood, grow

UNKNOWN = -1
"""The number of a `?` clue."""
UNLIMITED = 10_000
"""What a `?` clue may still take."""
MAX_LISTING_WORK = 20_000
"""Dead ends that listing one clue's regions may meet. Only very large numbers come near it."""

# A set of techniques is an int with one bit for each place in the genre's ladder, and these flags above them.
SUPPOSING_EMPTY, SUPPOSING_FILLED = 1 << 59, 1 << 60
SUPPOSING = SUPPOSING_EMPTY | SUPPOSING_FILLED
"""Also suppose each square so marked, and look for the faults that the set's techniques can see."""
FAULTS_ONLY = 1 << 61

# A contradiction is a finding that decides nothing. A broken rule has one of these codes, which no set can hold.
FIRST_FAULT = 64
OVERFULL, STARVED, UNREACHED, FIRST_GENRE_FAULT = range(FIRST_FAULT, FIRST_FAULT + 4)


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
    board: Board
    stride: int
    clues: Mask
    filled: Mask
    open: Mask
    none: Mask
    """The empty mask, at the kernel's width."""
    claims: list[Claim]


class Finding(NamedTuple):
    technique: int
    filled: Mask
    empty: Mask
    subject: Mask
    other: Mask
    supposed: bool
    """Whether it was found by supposing the opposite. `subject` and `other` are then those of the fault."""


def claim_of(square: Mask, number: int, size: int, core: Mask, allowed: Mask, open_: Mask, stride: int) -> Claim:
    """The claim of a clue whose region has `size` squares, from among `allowed`."""
    exits = beside(core, stride) & open_
    need = size - core.bit_count()
    if number == UNKNOWN:
        need = UNLIMITED if exits else 0
    return Claim(square, number, core, need, exits, grow(core, allowed, need, stride))


def blank_claims(board: Board) -> list[Claim]:
    """One for each clue. A compiled list is reallocated as it grows, so it has its full length from the start."""
    none = board.clues & 0
    return [Claim(none, 0, none, 0, none, none)] * board.clues.bit_count()


def no_findings(view: View) -> list[Finding]:
    """An empty list whose type Numba can tell."""
    return [Finding(0, view.none, view.none, view.none, view.none, False) for _ in range(0)]


def fault(code: int, subject: Mask, other: Mask) -> Finding:
    return Finding(code, subject & 0, subject & 0, subject, other, False)


def fills(technique: int, area: Mask, subject: Mask, other: Mask) -> Finding:
    return Finding(technique, area, area & 0, subject, other, False)


def empties(technique: int, area: Mask, subject: Mask, other: Mask) -> Finding:
    return Finding(technique, area & 0, area, subject, other, False)


def claim_at(view: View, clue: Mask) -> Claim:
    return view.claims[(view.clues & ~-clue).bit_count()]


def is_counting(claim: Claim) -> bool:
    """Whether it is known to take more squares."""
    return claim.need > 0 and claim.number != UNKNOWN


def size_of(claim: Claim) -> int:
    """Of its finished region, the clue's own square included."""
    return claim.core.bit_count() + claim.need


def regions(claim: Claim, sticky: Mask, limit: int, stride: int) -> list[Mask]:
    """The ways to complete a claim, where touching a `sticky` square takes it in.

    Stops with more than `limit` entries if there are more.
    """
    any_size = claim.number == UNKNOWN
    size = size_of(claim)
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
