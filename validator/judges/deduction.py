"""Solving and grading a chart with the deduction kernel."""

import math
from collections import Counter
from collections.abc import Callable, Iterable
from dataclasses import dataclass, field, replace
from time import perf_counter

from ..chart.chart import Chart
from ..chart.genres import genre_named
from ..chart.results import DEFAULT_TIME_LIMIT, GRADES, Grading, Solution, Technique
from ..chart.squares import square_name, square_names
from ..explain.citing import cited
from ..explain.moves import SolverMove
from ..explain.narration import Narrator
from ..explain.plain_moves import plain_moves
from ..explain.what_ifs import deep_what_if, what_ifs
from ..explain.wording import amount
from ..kernel.claims import State, after
from ..kernel.frame import Frame
from ..kernel.masks import Mask
from ..kernel.solver import Solver
from . import kernels as loading
from .ladders import LADDERS, narrator_for
from .proof import prove
from .time_limit import Clock, OutOfTimeError, within

SEARCH_SECONDS = 1.0
"""The branching search is far quicker on most charts, but only CP-SAT learns from dead ends, so it takes over here."""
WORTH_LOADING, WORTH_COMPILING = 4, 40
"""How many charts of one genre and size repay loading the compiled kernel, and compiling it."""

Notify = Callable[[str], None]


def techniques(genre: str) -> tuple[Technique, ...]:
    """The genre's ladder, easiest first."""
    return LADDERS[genre_named(genre).name].techniques


def summaries(genre: str) -> dict[str, str]:
    """Each technique's idea in a sentence, by its name."""
    return {technique.name: technique.summary for technique in techniques(genre)}


def solve(chart: Chart, *, time_limit: float = DEFAULT_TIME_LIMIT, without: Iterable[str] = ()) -> Solution:
    """Count a chart's answers, up to two, leaving out the rules named in `without`."""

    def work(solver: Solver, clock: Clock) -> Solution:
        answers, seconds = _timed_count(chart, solver, clock, solver.start)
        first, second, *_ = *map(Frame(chart.width, chart.height).answer, answers or ()), None, None
        return Solution(None if answers is None else len(answers), first, second, seconds)

    return within(time_limit, chart, without, work)


def grade(chart: Chart, *, time_limit: float = DEFAULT_TIME_LIMIT, without: Iterable[str] = ()) -> Grading:
    """Solve a chart as a person would, always by an easiest step, and say how hard that was."""

    def work(solver: Solver, clock: Clock) -> Grading:
        narrator, progress = narrator_for(chart, solver), _SolvedSoFar(solver, solver.start)
        try:
            _deduce(chart, solver, narrator, clock, progress)
        except OutOfTimeError:
            progress.timed_out = True
        return _grading(solver, narrator, progress)

    return within(time_limit, chart, without, work)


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


def _timed_count(chart: Chart, solver: Solver, clock: Clock, state: State) -> tuple[list[Mask] | None, float]:
    """Up to two answers, or None if time ran out, and the seconds spent."""
    start, deadline = perf_counter(), clock.deadline
    # CP-SAT's model has every rule, so it cannot take over where one is waived.
    if math.isfinite(deadline) and not solver.board.waived:
        clock.deadline = min(deadline, start + min(SEARCH_SECONDS, clock.left / 2))
    try:
        return solver.answers(state), perf_counter() - start
    except OutOfTimeError:
        searched = perf_counter() - start
    finally:
        clock.deadline = deadline
    if clock.left <= 0:
        return None, searched
    proof = prove(chart, time_limit=clock.left)
    answers = [Frame(chart.width, chart.height).marked(answer) for answer in (proof.answer, proof.other) if answer]
    return None if proof.answers is None else answers, searched + proof.seconds


@dataclass
class _SolvedSoFar:
    """Kept up to date, since the time limit can come at any moment."""

    solver: Solver
    state: State
    moves: list[SolverMove] = field(default_factory=list)
    answers: list[Mask] | None = None
    contradiction: SolverMove | None = None
    timed_out: bool = False

    def take(self, moves: Iterable[SolverMove]) -> None:
        for move in moves:
            if move.decided:
                self._append(cited(self.solver, move))
                self.state = after(self.state, move.finding)
            else:
                self.contradiction, self.answers = cited(self.solver, move), []

    def _append(self, move: SolverMove) -> None:
        """Patches that the same numbers fail to reach are one step."""
        if (
            self.moves
            and _is_patch(move)
            and _is_patch(last := self.moves[-1])
            and (last.finding.technique, last.numbers) == (move.finding.technique, move.numbers)
        ):
            both = last.decided | move.decided
            self.moves[-1] = replace(last, finding=last.finding._replace(empty=both, subject=both))
            return
        self.moves.append(move)


def _is_patch(move: SolverMove) -> bool:
    return not move.refutation and not move.cases and bool(move.finding.subject & move.finding.empty)


def _deduce(chart: Chart, solver: Solver, narrator: Narrator, clock: Clock, progress: _SolvedSoFar) -> None:
    if solver.is_large:
        # The steps of a large chart may not fit in the time, but its verdict usually does.
        progress.answers, _ = _timed_count(chart, solver, clock, solver.start)
    planned: list[SolverMove] = []
    while True:
        last = progress.moves[-1].decided if progress.moves else 0
        progress.take(plain_moves(solver, narrator, progress.state, last))
        if progress.contradiction:
            return
        if not solver.undecided(progress.state):
            progress.answers = [progress.state.filled]
            return
        if progress.answers is None:
            progress.answers, _ = _timed_count(chart, solver, clock, progress.state)
        if progress.answers is None:
            raise OutOfTimeError
        if progress.answers and not (planned and planned[0].before == progress.state):
            one, other = progress.answers[0], progress.answers[-1]
            solver.reasoner.marked.known = State(one | other, solver.board.squares & ~(one & other))
            planned = what_ifs(solver, progress.state)
        if planned:
            progress.take([planned.pop(0)])
        elif len(progress.answers) == 1:
            progress.take([deep_what_if(solver, progress.state)])
        else:
            return


def _grading(solver: Solver, narrator: Narrator, progress: _SolvedSoFar) -> Grading:
    frame = narrator.frame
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


def _stall(narrator: Narrator, progress: _SolvedSoFar, undecided: Mask) -> str:
    if progress.contradiction:
        return f"There is no answer: {narrator.contradiction(progress.contradiction)}."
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
