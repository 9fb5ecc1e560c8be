"""The steps that are open on a half-solved board."""

from collections.abc import Iterable

from chartwright.storage import BudgetError, InputError

from ..chart.chart import Chart, require_chart
from ..chart.results import DEFAULT_TIME_LIMIT, Step
from ..explain.citing import cited
from ..explain.plain_moves import open_moves
from ..kernel.claims import State
from ..kernel.frame import Frame
from ..kernel.solver import Solver
from ..notations.marks import read_marks
from .ladders import narrator_for
from .time_limit import Clock, OutOfTimeError, within


def next_steps(
    chart: Chart, marks: Iterable[str] | str, *, without: Iterable[str] = (), time_limit: float = DEFAULT_TIME_LIMIT
) -> tuple[Step, ...]:
    """Every step up to hard that is open on a board, easiest first, each at its simplest.

    `marks` are rows of `#`, `.` and `_` for undecided. At the time limit, it gives the steps found by then.
    """
    require_chart(chart)
    try:
        text = marks if isinstance(marks, str) else "\n".join(marks)
    except TypeError:
        raise InputError("the marks must be text, or rows of text, of #, . and _.") from None
    frame, rows = Frame(chart.width, chart.height), read_marks(text, chart)
    state = State(frame.marked(rows), frame.marked(rows, "."))

    def work(solver: Solver, clock: Clock) -> tuple[Step, ...]:
        narrator, steps = narrator_for(chart, solver), []
        try:
            for move in open_moves(solver, narrator, state):
                if not move.decided:
                    raise InputError(f"the marks break a rule: {narrator.contradiction(cited(solver, move))}.")
                steps.append(narrator.step(cited(solver, move)))
        except OutOfTimeError:
            if not steps:
                raise BudgetError("the time limit came before any step was found. Try a longer one.") from None
        return tuple(steps)

    return within(time_limit, chart, without, work)
