"""How far a stalled Island chart is from solved, and what its own floors measure."""

from chartwright.validator.doors.engine import CONNECTION_RULE, Solver, State, beside, squares

from ...solving import Candidate
from ..measures import Measure, Stage

TEMPERATURE = 1.2
"""How much more doubt a draft may have, typically, and still be taken."""


def doubt(solver: Solver, stall: State) -> float:
    return solver.undecided(stall).bit_count() / TEMPERATURE


def _borders_touched(candidate: Candidate) -> float:
    return sum(bool(border & candidate.filled) for border in candidate.frame.borders) / 4


def _touching_clues(candidate: Candidate) -> float:
    return (candidate.clues & beside(candidate.clues, candidate.frame.stride)).bit_count() / len(candidate.numbers)


def _clumped_clues(candidate: Candidate) -> float:
    clues, stride = candidate.clues, candidate.frame.stride
    zeros = sum(clue for clue, number in zip(squares(clues), candidate.numbers, strict=True) if number == 0)
    others = clues & ~(zeros | beside(zeros, stride))
    return (others & beside(clues, stride)).bit_count() / max(others.bit_count(), 1)


MEASURES = (
    Measure("touch_borders", _borders_touched, worth=lambda chart: 4),
    Measure("max_touching_clues", _touching_clues, worth=lambda chart: len(chart.numbers) / 2),
    Measure("max_clumped_clues", _clumped_clues, worth=lambda chart: len(chart.numbers) / 2),
    Measure("zero_start", lambda chart: 0 in chart.numbers),
    Measure("needs_connection", lambda chart: chart.needs(CONNECTION_RULE), Stage.ANSWERS),
)
