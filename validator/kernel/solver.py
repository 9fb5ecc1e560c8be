"""One chart in the hands of one kernel, for Python's use."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass, replace
from functools import cached_property, partial, reduce
from typing import Any, NamedTuple

from .claims import SUPPOSING, UNKNOWN, Board, Claim, Finding, Logic, State, View, after
from .ladder import Ladder
from .loops import Kernel
from .masks import Mask, squares
from .reasoner import LARGE_BOARD, Reasoner, look, undecided

NODES_AT_A_TIME = 50
"""Compiled code sees neither the clock nor Ctrl-C, so the search returns after so many."""
MANY_CLUES = 30


class Engine(NamedTuple):
    """A genre's kernel, compiled or not."""

    logic: Logic
    calls: Kernel
    addresses: Kernel
    """The same for compiled code to call, if it is compiled."""


class _TickingClaims(list[Claim]):
    """One interpreted look at many clues can take minutes."""

    def __init__(self, tick: Callable[[], None]) -> None:
        self._tick = tick

    def __iter__(self) -> Iterator[Claim]:
        for claim in super().__iter__():
            self._tick()
            yield claim


def ticking(kernel: Kernel, tick: Callable[[], None]) -> Kernel:
    return Kernel._make(partial(_after_tick, tick, call) for call in kernel)


def _after_tick(tick: Callable[[], None], call: Callable[..., Any], *arguments: Any) -> Any:
    tick()
    return call(*arguments)


@dataclass(frozen=True)
class Solver:
    ladder: Ladder
    engine: Engine
    board: Board
    tick: Callable[[], None] | None = None
    """Called between pieces of work. It raises to end them."""

    @cached_property
    def reasoner(self) -> Reasoner:
        view, kernel = View(self.engine.logic, self.board), self.engine.calls
        if self.tick:
            kernel = ticking(kernel, self.tick)
            if len(self.board.numbers) > MANY_CLUES:
                view.claims, view.focused = _TickingClaims(self.tick), _TickingClaims(self.tick)
        return Reasoner(view, kernel, self.ladder.tiers)

    @cached_property
    def numbered(self) -> Mask:
        """The clues that are not `?`."""
        clues = zip(squares(self.board.clues), self.board.numbers, strict=True)
        return sum(clue for clue, number in clues if number != UNKNOWN)

    @property
    def start(self) -> State:
        return State(self.board.clues, 0)

    @property
    def is_large(self) -> bool:
        return self.board.squares.bit_count() > LARGE_BOARD

    def on(self, board: Board) -> "Solver":
        return replace(self, board=board)

    def undecided(self, state: State) -> Mask:
        return undecided(self.reasoner, state)

    def findings(self, state: State, techniques: int, area: Mask = 0) -> list[Finding]:
        return look(self.reasoner, state, techniques, area, [])

    def finishes_with(self, techniques: int) -> bool:
        """Whether these techniques alone, what-ifs aside, decide every square."""
        state, (easy, _, hard) = self.start, self.ladder.tiers.up_to
        while self.undecided(state):
            found = self.findings(state, techniques & (hard | 1 << self.ladder.either_way))
            if not found and techniques & ~easy:
                found = self.findings(state, techniques & hard | SUPPOSING)
            # A supposition's fault may be told as a technique that was not asked for.
            further = reduce(after, (each for each in found if techniques >> each.technique & 1), state)
            if further == state:
                return False
            state = further
        return True

    def answers(self, state: State, nodes: int | None = None) -> list[Mask] | None:
        """Up to two answers, or None if the search takes more than about so many nodes."""
        answers: list[Mask] = []
        pending, reasoner, tiers = [state], self.reasoner, self.ladder.tiers
        at_a_time = min(NODES_AT_A_TIME, nodes or NODES_AT_A_TIME)
        while pending and len(answers) < 2:
            if nodes is not None and nodes <= 0:
                return None
            rest: list[State] = []
            count, *found = reasoner.kernel.search(
                reasoner.marked, pending.pop(), tiers.cheap, tiers.searching, at_a_time, rest
            )
            answers += found[:count]
            pending += rest
            if nodes is not None:
                nodes -= at_a_time if rest else 1
        return answers[:2]
