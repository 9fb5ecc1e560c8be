"""The generator's use of the deduction kernel. Each genre's `measures` adds what only its own techniques tell."""

import math
from array import array
from collections.abc import Callable, Iterable
from dataclasses import dataclass, field

from chartwright.validator import Chart, Clue, Grading
from chartwright.validator.doors.engine import (
    EASY,
    EXPERT,
    HARD,
    LADDERS,
    MEDIUM,
    UNKNOWN,
    Board,
    Frame,
    Mask,
    Solver,
    State,
    easiest_findings,
)
from chartwright.validator.doors.judges import fastest
from chartwright.validator.doors.values import Answer

SECOND_ANSWER_NODES = 2000
REPAIR_NODES = 150
MOST_OPEN = (1.0, 1.0, 0.7, 0.4)
"""A level is tried only if the easier ones leave at most this share of the blanks open. The costly techniques
seldom finish a wide open chart, and a solver is glad of a gentle opening."""
FEW_OPEN = 24
"""So few open squares are always worth trying."""


@dataclass(slots=True)
class Candidate:
    """A chart with its answer, to be measured."""

    genre: str
    frame: Frame
    solver: Solver
    filled: Mask
    grading: Grading | None = None
    faults: int = 0
    """How many ways its answer breaks the rules."""
    clues: Mask = field(init=False)
    numbers: "array[int]" = field(init=False)
    area: int = field(init=False)

    def __post_init__(self) -> None:
        self.clues, self.numbers = self.solver.board.clues, self.solver.board.numbers
        self.area = self.frame.width * self.frame.height

    def chart(self) -> Chart:
        numbers = (None if number == UNKNOWN else number for number in self.numbers)
        clues = tuple(map(Clue, self.frame.squares(self.clues), numbers))
        return Chart(self.genre, self.frame.width, self.frame.height, clues)

    def faulty_places(self) -> list[Mask]:
        return [fault.subject for fault in self.solver.findings(State(self.filled, self.frame.whole & ~self.filled), 0)]

    def needs(self, rule: int) -> bool:
        """Whether there is a second answer without one of the kernel's rules."""
        lenient = self.solver._replace(board=self.solver.board._replace(waived=rule))
        return len(lenient.answers(lenient.start, SECOND_ANSWER_NODES) or ()) == 2

    def starts_easy(self) -> bool:
        ladder, kernel, board, *_ = self.solver
        return kernel.settle(board, *self.solver.start, ladder.cheap, ladder.up_to[EASY], 1)[:2] != self.solver.start


class Deducer:
    """The kernel for one genre and size. `tick` hears of each call into it."""

    def __init__(self, genre: str, frame: Frame, tick: Callable[[], None] = lambda: None) -> None:
        self._genre, self._frame, self._tick = genre, frame, tick
        self._kernel = fastest(genre, frame.width, frame.height)

    def numbered(self, filled: Mask, clues: Mask) -> Candidate:
        """With the numbers that follow from the answer."""
        solver = self._solver(clues, [0] * clues.bit_count())
        return Candidate(self._genre, self._frame, solver, filled, faults=self._kernel.number(solver.board, filled))

    def given(self, chart: Chart, answer: Answer, grading: Grading | None = None) -> Candidate:
        board = self._frame.board(chart)
        solver = self._solver(board.clues, board.numbers)
        return Candidate(self._genre, self._frame, solver, self._frame.marked(answer), grading)

    def answers(self, numbers: dict[Mask, int], filled: Mask = 0, empty: Mask = 0) -> list[Mask]:
        """Up to two that agree with these squares, or none unless a short search settles it."""
        solver = self._solver_of(numbers)
        return solver.answers(State(solver.board.clues | filled, empty), REPAIR_NODES) or []

    def left_open(self, numbers: dict[Mask, int]) -> Mask:
        """What only a what-if could decide. Nothing if the clues contradict each other."""
        solver = self._solver_of(numbers)
        stall = solver.settle(solver.start, HARD)
        return solver.undecided(stall) if stall else 0

    def _solver(self, clues: Mask, numbers: Iterable[int]) -> Solver:
        board = Board(self._frame.stride, self._frame.whole, clues, array("q", numbers), 0)
        return Solver(LADDERS[self._genre], self._kernel, board, self._tick)

    def _solver_of(self, numbers: dict[Mask, int]) -> Solver:
        return self._solver(sum(numbers), (numbers[square] for square in sorted(numbers)))


@dataclass(frozen=True)
class QuickSolve:
    """Foretells, without putting steps into words, whether a chart's grade is at a level from `lowest` to `highest`.

    A `thorough` one tries every technique, however unlikely it is to be worth the time.
    """

    lowest: int = EASY
    highest: int = EXPERT
    thorough: bool = False
    most_tried: int = FEW_OPEN
    """With more squares open it tries no marks, which costs most of all."""

    def run(self, candidate: Candidate) -> tuple[State, Callable[[int], int]]:
        """Where the solve ends, and a way to count its steps at the lowest level, up to so many."""
        solver = candidate.solver._replace(answer=candidate.filled)
        most_tried = math.inf if self.thorough else self.most_tried
        below, state = self._climb(solver, most_tried)
        what_ifs = 0
        # What-ifs trust the draft's answer. A faulty one would make them succeed, and so hide the stall's cost.
        if self.highest >= EXPERT and not candidate.faults and self._worth_trying(EXPERT, solver, state):
            state, what_ifs = self._with_what_ifs(solver, state, most_tried)

        def level_steps(most: int) -> int:
            """Only a solve that ends is worth counting with care."""
            if self.lowest == EASY:
                return most
            tried = most_tried if solver.undecided(state) else math.inf
            stall = below if tried == most_tried else solver.settle(below, self.lowest - 1) or below
            if self.lowest == EXPERT:
                return what_ifs if tried == most_tried else self._with_what_ifs(solver, stall, tried)[1]
            return 0 if stall == state else self._level_steps(solver, stall, most, tried)

        return state, level_steps

    def _climb(self, solver: Solver, most_tried: float) -> tuple[State, State]:
        """Where the levels under the lowest come to a stand, and where all that are allowed do, what-ifs aside."""
        below = state = solver.start
        for level in range(min(max(self.lowest - 1, EASY), MEDIUM), min(self.highest, HARD) + 1):
            if self._worth_trying(level, solver, state):
                state = solver.settle(state, level, most_tried) or state
            if level < self.lowest:
                below = state
        return below, state

    def _worth_trying(self, level: int, solver: Solver, state: State) -> bool:
        share = 1.0 if self.thorough else MOST_OPEN[level]
        most = max(share * solver.undecided(solver.start).bit_count(), FEW_OPEN)
        return 0 < solver.undecided(state).bit_count() <= most

    def _level_steps(self, solver: Solver, state: State, wanted: int, most_tried: float) -> int:
        """The steps at the lowest level along a solve, up to so many, passing quickly over the easier ones."""
        for earned in range(wanted):
            found = solver.findings(state, solver.ladder.at_level[self.lowest])
            if not found and solver.undecided(state).bit_count() <= most_tried:
                found = easiest_findings(solver, state, [solver.board.squares], self.lowest)
            if not found:
                return earned
            state = state.after(found[0])
            if earned + 1 < wanted:
                state = solver.settle(state, self.lowest - 1, most_tried) or state
        return wanted

    def _with_what_ifs(self, solver: Solver, state: State, most_tried: float) -> tuple[State, int]:
        """Go round the board supposing each square wrong, until a whole round refutes nothing. Counts the successes."""
        used, techniques, answer = 0, solver.ladder.supposing, solver.answer or 0
        square, untried = 1, solver.undecided(state)
        while untried:
            ahead = untried & -square or untried
            square = ahead & -ahead
            wrong = State(state.filled | square & ~answer, state.empty | square & answer)
            if reached := solver.settle_with(wrong, techniques, rounds=solver.ladder.rounds):
                # What follows from a supposition that stands will seldom fall when it is supposed itself.
                untried &= ~(square if self.thorough else reached.filled & ~answer | reached.empty & answer)
            else:
                state = State(state.filled | square & answer, state.empty | square & ~answer)
                state = solver.settle(state, HARD, most_tried) or state
                used, untried = used + 1, solver.undecided(state)
        return state, used
