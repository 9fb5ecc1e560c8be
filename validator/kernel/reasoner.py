"""What the reasoning about a whole solve works with. It reaches the board only through the kernel's three calls.

So a grading interprets it over a kernel that may be compiled, and the generator's search compiles the same source.
"""

from dataclasses import dataclass, field
from typing import NamedTuple

from .claims import SUPPOSING, Finding, State, View, after, is_contradiction
from .loops import ENDLESS, NEVER, Kernel
from .masks import Mask, grow

EASY, MEDIUM, HARD, EXPERT, EXTREME = range(5)
NO_TECHNIQUE = -1
LARGE_BOARD = 400
"""Past so many squares, the path is less particular, so as to finish in time."""


class Tiers(NamedTuple):
    """Sets of a ladder's techniques, with a bit for each."""

    at_level: tuple[int, int, int]
    """For easy, medium and hard, the techniques that try no marks."""
    up_to: tuple[int, int, int]
    cheap: int
    """Easy techniques that are quick enough to run all together."""
    searching: int
    """What the branching search runs besides the cheap ones."""
    with_cases: int
    """The techniques that try cases."""
    rounds: int
    """How many rounds of findings a what-if may take."""


class Link(NamedTuple):
    """A finding in an argument, with the board on which it is made."""

    finding: Finding
    before: State


class WhatIf(NamedTuple):
    finding: Finding
    before: State
    choices: int
    length: int
    """The steps of its refutation."""
    inner: int
    """The techniques of those, with a bit for each."""
    argued: Mask
    """The squares that those decide."""


@dataclass(slots=True)
class Reasoner:
    marked: View
    """Numba takes any field called `view` for NumPy's."""
    kernel: Kernel
    tiers: Tiers

    # Compiled code cannot make a list, so each function has its own here.
    found: list[Finding] = field(default_factory=list)
    supposed: list[Finding] = field(default_factory=list)
    retaken: list[Finding] = field(default_factory=list)
    pending: list[State] = field(default_factory=list)
    cases: list[Link] = field(default_factory=list)
    argument: list[Link] = field(default_factory=list)
    replayed: list[Link] = field(default_factory=list)
    refutable: list[tuple[Finding, int, int]] = field(default_factory=list)
    plan: list[WhatIf] = field(default_factory=list)
    shorter_plan: list[WhatIf] = field(default_factory=list)


def undecided(reasoner: Reasoner, state: State) -> Mask:
    return reasoner.marked.board.squares & ~(state.filled | state.empty)


def within(reasoner: Reasoner, area: Mask, steps: int) -> Mask:
    """The squares so near to `area`. All are near to nothing."""
    board = reasoner.marked.board
    return grow(area, board.squares, steps, board.stride) or board.squares


def nothing(reasoner: Reasoner) -> Finding:
    none = reasoner.marked.none
    return Finding(NO_TECHNIQUE, none, none, none, none, False)


def look(reasoner: Reasoner, state: State, techniques: int, area: Mask, found: list[Finding]) -> list[Finding]:
    reasoner.kernel.findings(reasoner.marked, state, techniques, area, found)
    return found


def contradiction_in(reasoner: Reasoner, found: list[Finding]) -> Finding:
    """The simplest, or nothing."""
    best, least = nothing(reasoner), ENDLESS * ENDLESS
    for finding in found:
        if is_contradiction(finding) and finding.technique * ENDLESS + finding.other.bit_count() < least:
            best, least = finding, finding.technique * ENDLESS + finding.other.bit_count()
    return best


def settled(reasoner: Reasoner, state: State, techniques: int) -> State:
    """Where techniques that try no marks come to a stand. A contradiction leaves the state as it was."""
    cheap = reasoner.tiers.cheap & techniques
    filled, empty, broken = reasoner.kernel.settle(reasoner.marked, state, cheap, techniques & ~cheap, ENDLESS)
    return State(filled, empty) if broken == NEVER else state


def tried(reasoner: Reasoner, state: State, level: int, area: Mask) -> State:
    """`state`, with what trying marks in `area` adds at this level. Either way comes only if supposing fails."""
    found = look(reasoner, state, reasoner.tiers.up_to[level] | SUPPOSING, area, reasoner.supposed)
    if not found and level == HARD:
        look(reasoner, state, 1 << reasoner.marked.logic.either_way, area, found)
    for finding in found:
        state = after(state, finding)
    return state


def closed(reasoner: Reasoner, state: State, level: int) -> State:
    """Where all the techniques up to easy, medium or hard come to a stand."""
    while True:
        stall = settled(reasoner, state, reasoner.tiers.up_to[level])
        open_ = undecided(reasoner, stall)
        state = tried(reasoner, stall, level, open_) if open_ and level > EASY else stall
        if state == stall or state.filled & state.empty:
            return stall
