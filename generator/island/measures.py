"""What Island's own floors measure."""

from chartwright.validator.island import CONNECTION_RULE
from chartwright.validator.kernel import Mask, beside, squares

from ..measures.candidates import Candidate
from ..measures.shared import Measure, Stage
from .changes import apart_from_zeros, borders_missed


def _borders_touched(candidate: Candidate) -> float:
    return 1 - borders_missed(candidate.frame.stride, candidate.frame.whole, candidate.filled)[0] / 4


def _touching(candidate: Candidate, among: Mask) -> float:
    return (among & beside(candidate.clues, candidate.frame.stride)).bit_count() / max(among.bit_count(), 1)


def _clumped(candidate: Candidate) -> float:
    zeros = sum(clue for clue, number in zip(squares(candidate.clues), candidate.numbers, strict=True) if number == 0)
    return _touching(candidate, apart_from_zeros(candidate.clues, zeros, candidate.frame.stride))


MEASURES = (
    Measure("touch_borders", _borders_touched),
    Measure("max_touching_clues", lambda chart: _touching(chart, chart.clues)),
    Measure("max_clumped_clues", _clumped),
    Measure("zero_start", lambda chart: 0 in chart.numbers),
    Measure("needs_connection", lambda chart: chart.needs(CONNECTION_RULE), Stage.ANSWERS),
)
