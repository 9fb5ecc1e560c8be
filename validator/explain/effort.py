"""Effort: a model of how much work a step is for a person. Only playtests can confirm it.

It follows Pelánek's two sources of difficulty: how hard a step is, and how few are available at a time.
"""

from ..chart.results import Grade, Step
from .moves import SolverMove

LEVEL_EFFORT: dict[Grade, float] = {"easy": 0.5, "medium": 2.5, "hard": 5.0, "expert": 10.0, "extreme": 20.0}
PER_NUMBER_OR_CASE = 0.25
"""The share of that which each further number, and each case, adds."""
PER_COUNTED_SQUARE = 0.05
PER_REFUTATION_STEP = 2.0


def effort_of(step: Step, move: SolverMove) -> float:
    held, counted = max(len(step.numbers) - 1, 0) + len(step.cases), len(step.figure.counted)
    hardness = LEVEL_EFFORT[step.level] * (1 + PER_NUMBER_OR_CASE * held) + PER_COUNTED_SQUARE * counted
    return round((hardness + PER_REFUTATION_STEP * move.length) * (1 + 1 / move.choices), 1)
