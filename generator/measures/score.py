"""What a chart measures, and what its misses cost. All the measures keep the kernel's rules."""

import math
from array import array
from dataclasses import dataclass
from enum import IntEnum, auto
from typing import NamedTuple

from chartwright.packs.recipe import FLOORS, QUOTAS, Floors
from chartwright.validator.kernel import Mask

LEAST_COST = 0.5


class Count(IntEnum):
    """The places of a tally: what was tried, and then why a draft was dropped. Every floor is such a reason."""

    WORK = 0
    CHANGES = auto()
    REFILLS = auto()
    CANDIDATES = auto()
    DEDUCTIONS = auto()

    BREAKS_A_RULE = auto()
    PICTURE = auto()
    LAYOUT = auto()
    SYMMETRY = auto()
    NUMBERS = auto()
    UNKNOWNS = auto()
    MIN_FILLED = auto()
    MAX_FILLED = auto()
    MIN_CLUES = auto()
    MAX_CLUES = auto()
    MAX_NUMBER = auto()
    MAX_SMALL_CLUES = auto()
    DEAD_AREA = auto()
    TOUCH_BORDERS = auto()
    MAX_TOUCHING_CLUES = auto()
    MAX_CLUMPED_CLUES = auto()
    ZERO_START = auto()
    MIN_MEAN_BLOCK = auto()
    MIN_CHAIN = auto()

    STALLS = auto()
    TOO_EASY = auto()
    WRONG_GRADE = auto()
    NEEDS = auto()
    AVOIDS = auto()
    EASY_START = auto()
    MIN_OPEN = auto()
    MIN_LEVEL_STEPS = auto()
    MAX_BEFORE_IDEA = auto()
    MAX_WHAT_IFS = auto()
    MIN_WHAT_IF_SQUARES = auto()
    MAX_REFUTATION_STEPS = auto()
    MAX_JUMPS = auto()
    NEEDS_CONNECTION = auto()
    NEEDS_SHAPE_RULE = auto()
    NEEDS_CORNER_RULE = auto()
    MIN_EFFORT = auto()
    MAX_EFFORT = auto()
    NEEDS_TECHNIQUE = auto()


class Fault(NamedTuple):
    cost: float
    near: Mask
    """Where a change is likeliest to help, if that is known."""
    reason: int
    """The first that was found, as a place in the tally."""


NO_FAULT = Fault(0.0, 0, 0)


@dataclass(slots=True)
class Score:
    """The arrays have a place for each `Count`."""

    limits: "array[float]"
    """Infinite where nothing is asked."""
    signs: "array[float]"
    """1 for a ceiling and -1 for a floor."""
    values: "array[float]"
    """The worst that each has measured. NaN for one that says nothing about the chart."""
    tally: "array[int]"
    fault: Fault = NO_FAULT


def score_for(floors: Floors) -> Score:
    limits, signs = array("d", [math.inf] * len(Count)), array("d", [1.0] * len(Count))
    for key, floor in FLOORS.items():
        place, limit = Count[key.upper()], getattr(floors, key)
        signs[place] = 1.0 if floor.is_ceiling else -1.0
        # A part quota asks nothing of any one chart.
        is_asked = limit != floor.default and not (key in QUOTAS and limit < 1)
        limits[place] = limit if is_asked else signs[place] * math.inf
    return Score(limits, signs, array("d", [math.nan] * len(Count)), array("q", [0] * len(Count)))


def limit_of(score: Score, floor: Count) -> float:
    return score.limits[floor.value]


def is_asked(score: Score, floor: Count) -> bool:
    return -math.inf < score.limits[floor.value] < math.inf


def clear(score: Score) -> None:
    score.fault = Fault(0.0, score.fault.near & 0, 0)


def count(score: Score, kind: Count) -> None:
    score.tally[kind.value] += 1


def charge(score: Score, reason: Count, cost: float, near: Mask) -> None:
    if cost > 0:
        score.fault = Fault(score.fault.cost + cost, score.fault.near | near, score.fault.reason or reason.value)


def measure(score: Score, floor: Count, value: float, cost_of_one: float, near: Mask) -> None:
    """Holds a value to its floor. A miss costs by how wide it is, and is best mended `near` these squares."""
    sign = score.signs[floor.value]
    if not sign * value <= sign * score.values[floor.value]:
        score.values[floor.value] = value
    gap = sign * (value - score.limits[floor.value])
    if gap > 1e-9:
        charge(score, floor, max(gap * cost_of_one, LEAST_COST), near)
