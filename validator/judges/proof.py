"""The CP-SAT proof: the third judge. It shares no logic with the rule checker or the deduction kernel."""

import time
from collections.abc import Callable
from typing import Protocol

from ..chained.proof import ChainedModel
from ..chart.chart import Chart
from ..chart.results import DEFAULT_TIME_LIMIT, Solution
from ..chart.squares import Answer
from ..island.proof import IslandModel
from ..proof.formula import Assignment, Budget, Formula, Literal, OutOfBudgetError

DEFAULT_WORK = 30.0
"""In CP-SAT's deterministic time, of which a unit takes a few seconds."""


class Model(Protocol):
    """A genre's rules, stated in a formula for one chart."""

    filled: list[Literal]
    """One for each square, in reading order."""

    def tighten(self, values: Assignment) -> bool:
        """State whatever rule was left out and that `values` may break. False if `values` are a true answer."""


MODELS: dict[str, Callable[[Formula, Chart], Model]] = {"chained-block": ChainedModel, "island": IslandModel}


def prove(chart: Chart, *, time_limit: float = DEFAULT_TIME_LIMIT) -> Solution:
    """Count a chart's answers with CP-SAT, up to two."""
    import ortools.sat.python.cp_model  # noqa: F401  Loading it is not part of the time limit.

    start = time.monotonic()
    found: list[Answer] = []
    try:
        proof = _Proof(chart, Budget(deadline=start + time_limit))
        while len(found) < 2 and (answer := proof.find()):
            found.append(answer)
            proof.forbid(answer)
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
        proof = _Proof(chart, Budget(work=work))
        if not proof.find(only=answer):
            return False
        proof.forbid(answer)
        return proof.find() is None
    except OutOfBudgetError:
        return None


class _Proof:
    def __init__(self, chart: Chart, budget: Budget) -> None:
        self.width = chart.width
        self.formula = Formula(budget)
        self.model = MODELS[chart.genre](self.formula, chart)

    def find(self, only: Answer | None = None) -> Answer | None:
        while values := self.formula.solve(self._literals(only) if only else ()):
            if not self.model.tighten(values):
                marks = "".join("#" if values[literal] else "." for literal in self.model.filled)
                return tuple(marks[start : start + self.width] for start in range(0, len(marks), self.width))
        return None

    def forbid(self, answer: Answer) -> None:
        self.formula.any_of([~literal for literal in self._literals(answer)])

    def _literals(self, answer: Answer) -> list[Literal]:
        marks = "".join(answer)
        return [filled if mark == "#" else ~filled for filled, mark in zip(self.model.filled, marks, strict=True)]
