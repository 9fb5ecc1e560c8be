"""Effort: a model of how much work a step is for a person. Only playtests can confirm it.

It follows Pelánek's two sources of difficulty: how hard a step is, and how few are available at a time.
"""

import math

from ..results import Grade
from .solver import Move

LEVEL_EFFORT: dict[Grade, float] = {"easy": 0.5, "medium": 2.5, "hard": 5.0, "expert": 10.0, "extreme": 20.0}
EFFORT_PER_REFUTATION_STEP = 2.0


def effort_of(move: Move, level: Grade) -> float:
    listing = 1 + math.log2(max(move.finding.weight, 1)) / 2
    hardness = LEVEL_EFFORT[level] * listing + EFFORT_PER_REFUTATION_STEP * move.length
    return round(hardness * (1 + 1 / move.choices), 1)
