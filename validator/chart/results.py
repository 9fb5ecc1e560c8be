"""What solving and grading a chart find out."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from html import escape
from typing import Literal, get_args

from .reprs import short_repr
from .squares import Answer, Square

Grade = Literal["easy", "medium", "hard", "expert", "extreme"]
GRADES: tuple[Grade, ...] = get_args(Grade)
PUBLISHED_GRADES = GRADES[:-1]
ShapeState = Literal["taken", "no-room", "left", "any"]

LADDER_VERSION = 2
"""Raised whenever a change to the techniques or the effort can change a chart's grade, effort or steps."""

DEFAULT_TIME_LIMIT = 10.0


@dataclass(frozen=True)
class Technique:
    name: str
    level: Grade
    summary: str


@dataclass(frozen=True)
class Assumption:
    """What a what-if or a case supposes."""

    filled: tuple[Square, ...]
    empty: tuple[Square, ...]


@dataclass(frozen=True)
class Shape:
    """One of the shapes that a 3 or a 4 could have."""

    name: str
    rows: tuple[str, ...]
    """Its picture, in `#` and `.`."""
    state: ShapeState
    """`any` is for a list that only shows how few shapes there are."""


@dataclass(frozen=True)
class Figure:
    """What to draw so that a sentence can be checked by eye."""

    counted: tuple[Square, ...] = ()
    """The squares that the sentence counts."""
    barred: tuple[Square, ...] = ()
    """Open squares that the count leaves out."""
    fault: tuple[Square, ...] = ()
    """Where a supposition breaks a rule."""
    supposed: Assumption | None = None
    """The opposite of the step, where the sentence starts from it and one look refutes it."""
    blocks: tuple[tuple[Square, ...], ...] = ()
    """Blocks to outline, such as twins."""
    shapes: tuple[Shape, ...] = ()
    tallies: tuple[str, ...] = ()
    """The arithmetic behind the sentence, one for each number that it weighs: "The 2 at I8 has 1 left"."""
    shared: tuple[Square, ...] = ()
    """Open squares at which a number's land would join a neighbour's."""
    ways: tuple[tuple[Square, ...], ...] = ()
    """The shortest ways that the sentence or its tallies measure, each from the square that it leaves."""
    premises: tuple["Case", ...] = ()
    """What the sentence takes as known, each with a picture of its own, to be read first."""
    views: tuple["Case", ...] = ()
    """Where the sentence speaks of several boards, such as "if B2 or C3 is land": each told alone, in its place."""


@dataclass(frozen=True)
class Case:
    """A way out or a shape that a step tries. A figure's premises and views have the same parts."""

    assume: Assumption
    text: str
    fault: tuple[Square, ...]
    """Where it fails, if its figure has a fault, or else the squares that it settles."""
    because: tuple[Square, ...] = ()
    figure: Figure = Figure()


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
    numbers: tuple[Square, ...] = ()
    """The clues whose values it relies on."""
    cases: tuple[Case, ...] = ()
    """Empty when it is seen in one look. A what-if's are those of its contradiction."""
    figure: Figure = Figure()
    """A what-if's shows its contradiction."""

    __repr__ = short_repr("technique", "level", "text")

    def _repr_html_(self) -> str:
        return f"<b>{escape(self.technique)}</b> ({escape(self.level)}): {escape(self.text)}"


@dataclass(frozen=True)
class Solution:
    answers: int | None
    """0, 1, 2 for two or more, or None if the time limit came first."""
    answer: Answer | None = None
    other: Answer | None = None
    seconds: float = 0.0

    __repr__ = short_repr()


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

    __repr__ = short_repr("answers", "grade", "effort", "steps")


def with_inner(steps: Iterable[Step]) -> Iterator[Step]:
    """Each step, followed by those of its refutation."""
    for step in steps:
        yield step
        yield from with_inner(step.refutation)
