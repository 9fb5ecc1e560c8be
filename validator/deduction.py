"""Solving and grading a chart with the deduction kernel."""

import math
from collections import Counter
from collections.abc import Callable, Iterable
from dataclasses import dataclass, field
from time import perf_counter

from .chart import Chart
from .errors import InputError
from .genres import GENRES, genre_named
from .kernel import loading
from .kernel.masks import Mask
from .ladders import LADDERS
from .proof import prove
from .reasoning.clock import Clock, OutOfTimeError, within
from .reasoning.frame import Frame
from .reasoning.narration import Narrator
from .reasoning.path import LARGE_BOARD, plain_moves
from .reasoning.solver import Move, Solver, State
from .reasoning.what_ifs import deep_what_if, what_if
from .reasoning.wording import amount
from .results import DEFAULT_TIME_LIMIT, GRADES, Grading, Solution, Technique
from .squares import square_name, square_names

SEARCH_SECONDS = 1.0
"""The branching search is far quicker on most charts, but only CP-SAT learns from dead ends, so it takes over here."""
WORTH_LOADING, WORTH_COMPILING = 4, 40
"""How many charts of one genre and size repay loading the compiled kernel, and compiling it."""

Notify = Callable[[str], None]


def techniques(genre: str) -> tuple[Technique, ...]:
    """The genre's ladder, easiest first."""
    return LADDERS[genre_named(genre).name].techniques


def solve(chart: Chart, *, time_limit: float = DEFAULT_TIME_LIMIT) -> Solution:
    """Count a chart's answers, up to two."""
    _check(time_limit)

    def work(solver: Solver, clock: Clock) -> Solution:
        answers, seconds = _timed_count(chart, solver, clock, solver.start)
        first, second, *_ = *map(Frame(chart.width, chart.height).answer, answers or ()), None, None
        return Solution(None if answers is None else len(answers), first, second, seconds)

    return within(time_limit, chart, work)


def grade(chart: Chart, *, time_limit: float = DEFAULT_TIME_LIMIT) -> Grading:
    """Solve a chart as a person would, always by an easiest step, and say how hard that was."""
    _check(time_limit)

    def work(solver: Solver, clock: Clock) -> Grading:
        progress = _Progress(solver.start)
        try:
            _deduce(chart, solver, clock, progress)
        except OutOfTimeError:
            progress.timed_out = True
        return _grading(chart, solver, progress)

    return within(time_limit, chart, work)


def compile_kernel(genre: str, width: int, height: int, notify: Notify | None = None) -> None:
    """Have this process use the compiled kernel for charts of this size, where there is one."""
    bits = loading.bit_width(width, height)
    if bits:
        loading.load(genre_named(genre).name, bits, notify)


def prepare_for(charts: Iterable[Chart], notify: Notify | None = None) -> None:
    """Load or compile each kernel that has enough of these charts to repay it."""
    for (genre, bits), count in Counter((c.genre, loading.bit_width(c.width, c.height)) for c in charts).items():
        if bits and count >= WORTH_LOADING and (count >= WORTH_COMPILING or loading.is_compiled(genre, bits)):
            loading.load(genre, bits, notify)


def _check(time_limit: float) -> None:
    if not time_limit > 0:
        raise InputError(f"the time limit must be more than 0 seconds, not {time_limit}.")


def _timed_count(chart: Chart, solver: Solver, clock: Clock, state: State) -> tuple[list[Mask] | None, float]:
    """Up to two answers, or None if time ran out, and the seconds spent."""
    start = perf_counter()
    try:
        with clock.at_most(min(SEARCH_SECONDS, clock.left / 2) if math.isfinite(clock.left) else math.inf):
            return solver.answers(state), perf_counter() - start
    except OutOfTimeError:
        searched = perf_counter() - start
    if clock.left <= 0:
        return None, searched
    proof = prove(chart, time_limit=clock.left)
    answers = [Frame(chart.width, chart.height).marked(answer) for answer in (proof.answer, proof.other) if answer]
    return None if proof.answers is None else answers, searched + proof.seconds


@dataclass
class _Progress:
    """Kept up to date, since the time limit can come at any moment."""

    state: State
    moves: list[Move] = field(default_factory=list)
    answers: list[Mask] | None = None
    contradiction: Move | None = None
    timed_out: bool = False

    def take(self, moves: Iterable[Move]) -> None:
        for move in moves:
            if move.decided:
                self.moves.append(move)
                self.state = self.state.after(move.finding)
            else:
                self.contradiction, self.answers = move, []


def _deduce(chart: Chart, solver: Solver, clock: Clock, progress: _Progress) -> None:
    if solver.board.squares.bit_count() > LARGE_BOARD:
        # The steps of a large chart may not fit in the time, but its verdict usually does.
        progress.answers, _ = _timed_count(chart, solver, clock, solver.start)
    while True:
        progress.take(plain_moves(solver, progress.state, progress.moves[-1].decided if progress.moves else 0))
        if progress.contradiction:
            return
        if not solver.undecided(progress.state):
            progress.answers = [progress.state.filled]
            return
        if progress.answers is None:
            progress.answers, _ = _timed_count(chart, solver, clock, progress.state)
        if progress.answers is None:
            raise OutOfTimeError
        unique = len(progress.answers) == 1
        sets = solver.ladder.supposing if unique else solver.ladder.supposing[:1]
        move = what_if(solver, progress.state, progress.answers, sets) if progress.answers else None
        if move is None and unique:
            move = deep_what_if(solver, progress.state, progress.answers[0])
        if move is None:
            return
        progress.take([move])


def _grading(chart: Chart, solver: Solver, progress: _Progress) -> Grading:
    frame = Frame(chart.width, chart.height)
    narrator = Narrator(GENRES[chart.genre], solver.ladder, frame, solver.board)
    steps = tuple(map(narrator.step, progress.moves))
    first, second, *_ = *map(frame.answer, progress.answers or ()), None, None
    answers = None if progress.answers is None else len(progress.answers)
    undecided = solver.undecided(progress.state)
    if answers == 1 and not undecided:
        hardest = max((step.level for step in steps), key=GRADES.index, default=GRADES[0])
        return Grading(1, first, None, hardest, round(sum(step.effort for step in steps), 1), steps)
    return Grading(
        answers, first, second, None, None, steps, frame.squares(undecided), _stall(narrator, progress, undecided)
    )


def _stall(narrator: Narrator, progress: _Progress, undecided: Mask) -> str:
    if progress.contradiction:
        return f"There is no answer: {narrator.reason(progress.contradiction).text}."
    left = _where(narrator.frame, undecided, "open square")
    if progress.timed_out:
        return f"The time limit came with {left}."
    if not progress.answers:
        return f"Deduction stalls with {left}. No way of filling them keeps the rules."
    differ = progress.answers[0] ^ progress.answers[1]
    return f"Deduction stalls with {left}. Two answers differ in {_where(narrator.frame, differ)}."


def _where(frame: Frame, area: Mask, noun: str = "square") -> str:
    squares = frame.squares(area)
    count = amount(len(squares), noun)
    if len(squares) <= 8:
        return f"{count}: {square_names(squares)}" if squares else count
    rows, columns = zip(*squares, strict=True)
    return f"{count}, between {square_name((min(rows), min(columns)))} and {square_name((max(rows), max(columns)))}"
