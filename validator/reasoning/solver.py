"""One chart in the hands of one kernel."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import NamedTuple

from ..kernel.claims import Board, Finding
from ..kernel.entries import Kernel
from ..kernel.loops import ENDLESS, NEVER
from ..kernel.masks import Mask
from .ladder import Ladder

NODES_AT_A_TIME = 50
"""Compiled code sees neither the clock nor Ctrl-C, so the search comes up for air."""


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
    """For a what-if: what follows from the opposite of the finding. The last is the contradiction."""

    @property
    def decided(self) -> Mask:
        return self.finding.filled | self.finding.empty

    @property
    def length(self) -> int:
        """The steps in its refutation, nested ones included."""
        return sum(1 + move.length for move in self.refutation[:-1])


def is_contradiction(finding: Finding) -> bool:
    return not finding.filled | finding.empty


def _carry_on() -> None:
    pass


class Solver(NamedTuple):
    ladder: Ladder
    kernel: Kernel
    board: Board
    tick: Callable[[], None] = _carry_on
    """Called between pieces of work. It raises to end them."""

    @property
    def start(self) -> State:
        return State(self.board.clues, 0)

    def undecided(self, state: State) -> Mask:
        return self.board.squares & ~(state.filled | state.empty)

    def findings(self, state: State, techniques: int, focus: Mask | None = None) -> list[Finding]:
        self.tick()
        return self.kernel.findings(self.board, *state, techniques, focus or self.board.squares)

    def settle(self, state: State, level: int) -> State | None:
        """Where the techniques up to easy, medium or hard come to a stand. None on a contradiction."""
        return self.settle_with(state, self.ladder.cheap, self.ladder.costly[level])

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
