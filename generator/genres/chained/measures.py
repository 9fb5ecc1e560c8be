"""How far a stalled Chained Block chart is from solved, and what its own floors measure."""

from chartwright.validator.doors.engine import (
    CORNER_RULE,
    ONLY_OWNER,
    SHAPE_RULE,
    Solver,
    State,
    flood_corners,
    technique_set,
)

from ...solving import Candidate
from ..measures import Measure, Stage

FILLING_IN = technique_set(*range(ONLY_OWNER + 1))
TEMPERATURE = 0.8
"""How much more doubt a draft may have, typically, and still be taken."""
PLACEMENTS_COUNTED = 24
CROWDED = 0.52
ROOMY_MEAN = 3.6
SPACE_DOUBT = 0.5
"""For each shaded square short of a crowded board, or of a roomy mean block."""


def doubt(solver: Solver, stall: State) -> float:
    """Taking a block away takes its doubt away, yet it is crowded boards that can be deduced, so space costs too.

    Small blocks cost as well: with the mean at its floor, no block could shrink or split to mend a stall.
    """
    numbers = solver.board.numbers
    space = max(CROWDED * solver.board.squares.bit_count() - sum(numbers), 0)
    space += max(ROOMY_MEAN * len(numbers) - sum(numbers), 0)
    return (solver.kernel.doubt(solver.board, *stall, PLACEMENTS_COUNTED) + SPACE_DOUBT * space) / TEMPERATURE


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
    Measure("min_mean_block", _mean_block, worth=lambda chart: len(chart.numbers) / 2),
    Measure("min_chain", _longest_chain),
    Measure("min_open", _open_share, Stage.OPENING, worth=lambda chart: chart.area / 4),
    Measure("needs_shape_rule", lambda chart: chart.needs(SHAPE_RULE), Stage.ANSWERS),
    Measure("needs_corner_rule", lambda chart: chart.needs(CORNER_RULE), Stage.ANSWERS),
)
