"""One chart in the hands of one kernel."""

import math
from collections.abc import Callable
from dataclasses import dataclass
from functools import reduce
from typing import NamedTuple

from .claims import SUPPOSING, SUPPOSING_EMPTY, SUPPOSING_FILLED, Board, Finding
from .entries import Kernel
from .ladder import EASY, HARD, Ladder
from .loops import ENDLESS, NEVER
from .masks import Mask

NODES_AT_A_TIME = 50
"""Compiled code sees neither the clock nor Ctrl-C, so the search returns after so many."""
LARGE_BOARD = 400
"""Past so many squares, the path is less particular, so as to finish in time."""


class State(NamedTuple):
    """The squares decided so far."""

    filled: Mask
    empty: Mask

    def after(self, finding: Finding) -> "State":
        return State(self.filled | finding.filled, self.empty | finding.empty)


@dataclass(frozen=True)
class Move:
    """A finding in its place along a solve, before it is put into words."""

    finding: Finding
    before: State
    choices: int = 1
    """How many steps of its level were there to be found."""
    refutation: tuple["Move", ...] = ()
    """For a supposition or a what-if: what follows from the opposite of the finding. The last is the contradiction."""
    cases: tuple["Move", ...] = ()
    """For either way: what one look shows in each case. Each `before` has the case's mark."""
    alike: tuple["Move", ...] = ()
    """For a supposition that stands for several squares: the fault at each but the first."""
    numbers: Mask = 0
    """The clues whose values it relies on."""

    @property
    def decided(self) -> Mask:
        return self.finding.filled | self.finding.empty

    @property
    def length(self) -> int:
        """The steps in its refutation, nested ones included."""
        return sum(1 + move.length for move in self.refutation[:-1])


def is_contradiction(finding: Finding) -> bool:
    return not finding.filled | finding.empty


def only(finding: Finding, area: Mask) -> Finding:
    return finding._replace(filled=finding.filled & area, empty=finding.empty & area)


def _carry_on() -> None:
    pass


class Solver(NamedTuple):
    ladder: Ladder
    kernel: Kernel
    board: Board
    tick: Callable[[], None] = _carry_on
    """Called between pieces of work. It raises to end them."""
    answer: Mask | None = None
    """An answer, if one is known. Its marks show no fault, so they need not be supposed."""

    @property
    def start(self) -> State:
        return State(self.board.clues, 0)

    @property
    def is_large(self) -> bool:
        return self.board.squares.bit_count() > LARGE_BOARD

    def undecided(self, state: State) -> Mask:
        return self.board.squares & ~(state.filled | state.empty)

    def findings(self, state: State, techniques: int, focus: Mask | None = None) -> list[Finding]:
        self.tick()
        return list(
            map(Finding._make, self.kernel.findings(self.board, *state, techniques, focus or self.board.squares))
        )

    def suppositions(self, state: State, techniques: int, area: Mask) -> list[Finding]:
        """The squares of `area` whose opposite shows at once a fault that these techniques can see."""
        tries = [(SUPPOSING, area)]
        if self.answer is not None:
            tries = [(SUPPOSING_EMPTY, area & self.answer), (SUPPOSING_FILLED, area & ~self.answer)]
        found = (self.findings(state, techniques | flag, where) for flag, where in tries if where)
        return [finding for some in found for finding in some if finding.supposed]

    def settle(self, state: State, level: int, most_tried: float = math.inf) -> State | None:
        """Where the techniques up to easy, medium or hard come to a stand. None on a contradiction.

        Marks are tried only while at most so many squares are open.
        """
        ladder = self.ladder
        while stall := self.settle_with(state, ladder.cheap, ladder.up_to[level] & ~ladder.cheap):
            if level == EASY or not 0 < self.undecided(stall).bit_count() <= most_tried:
                return stall
            # Trying marks takes long, so each round of it is a call of its own.
            found = self.suppositions(stall, ladder.up_to[level], self.undecided(stall))
            if not found and level == HARD:
                found = self.findings(stall, 1 << ladder.either_way)
            state = reduce(State.after, found, stall)
            if state == stall:
                return stall
            if state.filled & state.empty:
                break
        return None

    def finishes_with(self, techniques: int) -> bool:
        """Whether these techniques alone, what-ifs aside, decide every square."""
        state, ladder = self.start, self.ladder
        while open_ := self.undecided(state):
            found = self.findings(state, techniques & (ladder.up_to[HARD] | 1 << ladder.either_way))
            if not found and techniques & ~ladder.up_to[EASY]:
                found = self.suppositions(state, techniques & ladder.up_to[HARD], open_)
            # A supposition's fault may be told as a technique that was not asked for.
            after = reduce(State.after, (each for each in found if techniques >> each.technique & 1), state)
            if after == state:
                return False
            state = after
        return True

    def settle_with(self, state: State, together: int, in_turn: int = 0, rounds: int = ENDLESS) -> State | None:
        self.tick()
        filled, empty, broken = self.kernel.settle(self.board, *state, together, in_turn, rounds)
        return State(filled, empty) if broken == NEVER else None

    def rounds_to_refute(self, state: State, together: int, in_turn: int, most: int) -> int | None:
        self.tick()
        rounds = self.kernel.settle(self.board, *state, together, in_turn, most)[2]
        return None if rounds == NEVER else rounds

    def answers(self, state: State, nodes: int | None = None) -> list[Mask] | None:
        """Up to two answers, or None if the search takes more than about so many nodes."""
        answers: list[Mask] = []
        pending: list[tuple[Mask, Mask]] = [state]
        at_a_time = min(NODES_AT_A_TIME, nodes or NODES_AT_A_TIME)
        while pending and len(answers) < 2:
            if nodes is not None and nodes <= 0:
                return None
            self.tick()
            ladder = self.ladder
            found, rest = self.kernel.search(self.board, *pending.pop(), ladder.cheap, ladder.searching, at_a_time)
            answers += found
            pending += rest
            if nodes is not None:
                nodes -= at_a_time if rest else 1
        return answers[:2]
