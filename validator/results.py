"""What solving and grading a chart find out."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from typing import Literal, get_args

from .squares import Answer, Square

Grade = Literal["easy", "medium", "hard", "expert", "extreme"]
GRADES: tuple[Grade, ...] = get_args(Grade)
PUBLISHED_GRADES = GRADES[:-1]

LADDER_VERSION = 1
"""Raised whenever a change to the techniques or the effort can change a chart's grade, effort or steps."""

DEFAULT_TIME_LIMIT = 10.0


@dataclass(frozen=True)
class Technique:
    name: str
    level: Grade
    summary: str


@dataclass(frozen=True)
class Assumption:
    """What a what-if supposes."""

    filled: tuple[Square, ...]
    empty: tuple[Square, ...]


@dataclass(frozen=True)
class Step:
    technique: str
    level: Grade
    text: str
    filled: tuple[Square, ...]
    empty: tuple[Square, ...]
    because: tuple[Square, ...]
    effort: float = 0.0
    """This step's share of the chart's effort; 0 inside a refutation."""
    assume: Assumption | None = None
    refutation: tuple["Step", ...] = ()
    """What follows from `assume`, up to the contradiction that `text` names. May be empty, and may nest."""


@dataclass(frozen=True)
class Solution:
    answers: int | None
    """0, 1, 2 for two or more, or None if the time limit came first."""
    answer: Answer | None = None
    other: Answer | None = None
    seconds: float = 0.0


@dataclass(frozen=True)
class Grading:
    answers: int | None
    answer: Answer | None
    other: Answer | None
    grade: Grade | None
    """None when deduction does not finish the chart."""
    effort: float | None
    steps: tuple[Step, ...]
    undecided: tuple[Square, ...] = ()
    """The squares still open where deduction stopped."""
    stall: str | None = None
    """Where and why deduction stopped, if it did not finish."""


def with_inner(steps: Iterable[Step]) -> Iterator[Step]:
    """Each step, followed by those of its refutation."""
    for step in steps:
        yield step
        yield from with_inner(step.refutation)
