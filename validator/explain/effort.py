"""Effort: a model of how much work a step is for a person. Only playtests can confirm it.

It follows Pelánek's two sources of difficulty: how hard a step is, and how few are available at a time.
"""

from ..chart.results import Grade, Step

LEVEL_EFFORT: dict[Grade, float] = {"easy": 0.5, "medium": 2.5, "hard": 5.0, "expert": 10.0, "extreme": 20.0}
PER_NUMBER_OR_CASE = 0.25
"""The share of that which each further number, and each case, adds."""
PER_COUNTED_SQUARE = 0.05
PER_REFUTATION_STEP = 2.0


def effort_of(step: Step, choices: int) -> float:
    held = max(len(step.numbers) - 1, 0) + len(step.cases)
    hardness = LEVEL_EFFORT[step.level] * (1 + PER_NUMBER_OR_CASE * held) + PER_COUNTED_SQUARE * len(
        step.figure.counted
    )
    return round((hardness + PER_REFUTATION_STEP * _length(step)) * (1 + 1 / choices), 1)


def _length(step: Step) -> int:
    return sum(1 + _length(inner) for inner in step.refutation)
