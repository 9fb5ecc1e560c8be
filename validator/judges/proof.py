"""The CP-SAT proof: the third judge. It shares no logic with the rule checker or the deduction kernel."""

import time
from collections.abc import Callable, Iterator
from itertools import islice
from typing import Protocol

from ..chained.proof import ChainedModel
from ..chart.chart import Chart
from ..chart.results import DEFAULT_TIME_LIMIT, Solution
from ..chart.squares import Answer
from ..island.proof import IslandModel
from ..proof.formula import Formula, Literal, OutOfBudgetError

DEFAULT_WORK = 30.0
"""In CP-SAT's deterministic time, of which a unit takes a few seconds."""


class Model(Protocol):
    """A genre's rules, stated in a formula for one chart."""

    filled: list[Literal]
    """One for each square, in reading order."""

    def tighten(self, true: set[Literal]) -> bool:
        """State whatever rule was left out and that the `true` literals may break. False if they are an answer."""


MODELS: dict[str, Callable[[Formula, Chart], Model]] = {"chained-block": ChainedModel, "island": IslandModel}


def prove(chart: Chart, *, time_limit: float = DEFAULT_TIME_LIMIT) -> Solution:
    """Count a chart's answers with CP-SAT, up to two."""
    import ortools.sat.python.cp_model  # noqa: F401  Loading it is not part of the time limit.

    start = time.monotonic()
    try:
        found = list(islice(_answers(chart, Formula(deadline=start + time_limit)), 2))
    except OutOfBudgetError:
        return Solution(None, seconds=time.monotonic() - start)
    first, second, *_ = *found, None, None
    return Solution(len(found), first, second, time.monotonic() - start)


def is_only_answer(chart: Chart, answer: Answer, *, work: float = DEFAULT_WORK) -> bool | None:
    """Whether the CP-SAT model accepts `answer` and no other. None if `work` runs out first.

    The budget counts work, not seconds, so the verdict does not depend on how busy the machine is.
    """
    if [len(row) for row in answer] != [chart.width] * chart.height:
        return False
    try:
        return len(list(islice(_answers(chart, Formula(work=work), answer), 2))) == 1
    except OutOfBudgetError:
        return None


def _answers(chart: Chart, formula: Formula, first: Answer = ()) -> Iterator[Answer]:
    """Every answer, starting from `first` if that is given. If it is no answer, none."""
    model = MODELS[chart.genre](formula, chart)
    assumed = [filled if mark == "#" else ~filled for filled, mark in zip(model.filled, "".join(first), strict=False)]
    while true := formula.solve(assumed):
        if not model.tighten(true):
            marks = "".join("#" if filled in true else "." for filled in model.filled)
            yield tuple(marks[start : start + chart.width] for start in range(0, len(marks), chart.width))
            formula.any_of([~filled if filled in true else filled for filled in model.filled])
            assumed = []
