"""What Chained Block's own floors measure."""

from chartwright.validator.chained import CORNER_RULE, ONLY_OWNER, SHAPE_RULE
from chartwright.validator.kernel import flood_corners, technique_set

from ..measures.candidates import Candidate
from ..measures.shared import Measure, Stage

FILLING_IN = technique_set(*range(ONLY_OWNER + 1))


def _longest_chain(candidate: Candidate) -> float:
    longest, unseen = 0, candidate.clues
    while unseen:
        chain = flood_corners(unseen & -unseen, candidate.filled, candidate.frame.stride) & unseen
        longest, unseen = max(longest, chain.bit_count()), unseen ^ chain
    return longest


def _open_share(candidate: Candidate) -> float:
    solver = candidate.solver
    stall = solver.settle_with(solver.start, FILLING_IN)
    return solver.undecided(stall).bit_count() / max(candidate.area - len(candidate.numbers), 1) if stall else 0.0


def _mean_block(candidate: Candidate) -> float:
    return candidate.filled.bit_count() / len(candidate.numbers)


MEASURES = (
    Measure("min_mean_block", _mean_block),
    Measure("min_chain", _longest_chain),
    Measure("min_open", _open_share, Stage.OPENING),
    Measure("needs_shape_rule", lambda chart: chart.needs(SHAPE_RULE), Stage.ANSWERS),
    Measure("needs_corner_rule", lambda chart: chart.needs(CORNER_RULE), Stage.ANSWERS),
)
