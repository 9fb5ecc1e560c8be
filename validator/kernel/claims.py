"""The kernel's picture of a half-solved chart.

Each clue *claims* a side-connected region around itself: a block, or a footprint with its clue.
"""

from array import array
from collections.abc import Callable, Iterator
from dataclasses import dataclass, field
from typing import NamedTuple

from .masks import Mask, beside, can_grow_to, flood, grow

UNKNOWN = -1
"""The number of a `?` clue."""
UNLIMITED = 10_000
"""What a `?` clue may still take."""
MAX_LISTING_WORK = 20_000
"""Dead ends that listing one clue's regions may meet. Only very large numbers come near it."""

# A set of techniques is an int with one bit for each place in the genre's ladder, and these flags above them.
RULES = 1 << 59
"""Looking for broken rules, which every look does first."""
SUPPOSING = 1 << 60
"""Suppose each square's mark instead, and look for the faults that the set's techniques can see."""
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


class State(NamedTuple):
    """The squares decided so far."""

    filled: Mask
    empty: Mask


NO_MARKS = State(0, 0)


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
    shape: int
    """Where shapes matter and its own is known, a code below 63 that equal shapes share. Else 0."""


class Finding(NamedTuple):
    technique: int
    filled: Mask
    empty: Mask
    subject: Mask
    other: Mask
    supposed: bool
    """Whether it was found by supposing the opposite. `subject` and `other` are then those of the fault."""


class Marking(NamedTuple):
    """What it takes to undo some marks, and what they leave to be looked at again."""

    filled: Mask
    open: Mask
    quiet: int
    replaced: int
    """The length of the view's list before."""
    unsettled: Mask
    """The clues for which the marks may have made a new finding."""
    exhausted: int
    """The techniques that have no finding but for those clues."""


class Logic(NamedTuple):
    """All that the kernel knows of a genre."""

    update: Callable[["View", Mask, Mask], Mask]
    """Brings the claims up to date with newly filled and emptied squares, and gives the clues that those unsettle."""
    look: Callable[["View", int, int, list[Finding]], None]
    """`look(view, together, in_turn, found)`: the broken rules if there are any, else all findings of the
    `together` techniques, else those of the first `in_turn` technique that has any."""
    ways: Callable[["View", Claim], Mask]
    """The squares of which one at least must be filled, for a claim's sake."""
    either_way: int
    """The technique's place in the ladder."""
    in_a_case: int
    """What may settle one of its cases, or show the case's fault."""


@dataclass(slots=True)
class View:
    """A board whose marks change and change back. Only `marking` changes them."""

    logic: Logic
    board: Board
    known: State = NO_MARKS
    """The marks that some answer has. They show no fault, so they are never supposed."""
    stride: int = 0
    clues: Mask = 0
    filled: Mask = 0
    open: Mask = 0
    none: Mask = 0
    """The empty mask, at the kernel's width."""
    claims: list[Claim] = field(default_factory=list)
    markings: list[Marking] = field(default_factory=list)
    replaced: list[tuple[int, Claim]] = field(default_factory=list)
    """Each claim that a marking replaced, with its place."""
    quiet: int = 0
    """The techniques that are known to find nothing here."""
    applied: int = 0
    """Those that the last look went through with."""
    among: Mask = 0
    """If any, the only clues whose findings are wanted."""
    focused: list[Claim] = field(default_factory=list)
    """The claims that the technique in hand has to look at."""
    work: int = 0
    """In looks at the board."""

    # Compiled code cannot make a list, so these are kept for it to work in.
    inner: list[Finding] = field(default_factory=list)
    consequences: list[State] = field(default_factory=list)
    growing: list[tuple[Mask, Mask]] = field(default_factory=list)
    ways: list[Mask] = field(default_factory=list)
    shares: list[tuple[Mask, int]] = field(default_factory=list)


def claim_of(view: View, old: Claim, size: int, core: Mask, allowed: Mask) -> Claim:
    """The claim of a clue whose region has `size` squares, from among `allowed`."""
    exits = beside(core, view.stride) & view.open
    need = size - core.bit_count()
    if old.number == UNKNOWN:
        need = UNLIMITED if exits else 0
    return Claim(old.square, old.number, core, need, exits, grow(core, allowed, need, view.stride), 0)


def fault(code: int, subject: Mask, other: Mask) -> Finding:
    return Finding(code, subject & 0, subject & 0, subject, other, False)


def fills(technique: int, area: Mask, subject: Mask, other: Mask) -> Finding:
    return Finding(technique, area, area & 0, subject, other, False)


def empties(technique: int, area: Mask, subject: Mask, other: Mask) -> Finding:
    return Finding(technique, area & 0, area, subject, other, False)


def decided(finding: Finding) -> Mask:
    return finding.filled | finding.empty


def is_contradiction(finding: Finding) -> bool:
    return not finding.filled | finding.empty


def only(finding: Finding, area: Mask) -> Finding:
    technique, filled, empty, subject, other, supposed = finding
    return Finding(technique, filled & area, empty & area, subject, other, supposed)


def after(state: State, finding: Finding) -> State:
    return State(state.filled | finding.filled, state.empty | finding.empty)


def supposing(state: State, conclusion: Finding) -> State:
    """`state` with the opposite of a conclusion."""
    return State(state.filled | conclusion.empty, state.empty | conclusion.filled)


def claim_at(view: View, clue: Mask) -> Claim:
    return view.claims[(view.clues & ~-clue).bit_count()]


def is_counting(claim: Claim) -> bool:
    """Whether it is known to take more squares."""
    return claim.need > 0 and claim.number != UNKNOWN


def size_of(claim: Claim) -> int:
    """Of its finished region, the clue's own square included."""
    return claim.core.bit_count() + claim.need


def regions(view: View, claim: Claim) -> Iterator[Mask]:
    """The ways to complete a claim that is counting, where touching a filled square takes it in."""
    size, sticky, stride, pending = size_of(claim), view.filled & ~view.clues, view.stride, view.growing
    pending.clear()
    pending.append((claim.core, claim.room))
    work = 0
    while pending and work < MAX_LISTING_WORK:
        region, room = pending.pop()
        work += 1
        if not can_grow_to(region, room, size, stride):
            continue
        frontier = beside(region, stride) & room & ~region
        while frontier and region.bit_count() < size - 1:
            square = frontier & -frontier
            pending.append((region, room ^ square))
            region |= square
            if beside(square, stride) & sticky & ~region:
                region = flood(region, sticky, stride)
            frontier = beside(region, stride) & room & ~region
        if region.bit_count() == size:
            yield region
        elif region.bit_count() == size - 1:
            # Most regions differ only in their last square, so those are listed without branching.
            frontier &= ~beside(sticky & ~region, stride)
            while frontier:
                yield region | frontier & -frontier
                frontier ^= frontier & -frontier
