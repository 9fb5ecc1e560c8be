"""How far a stalled Island chart is from solved, and what its own floors measure."""

from chartwright.validator.island.kernel import CONNECTION_RULE
from chartwright.validator.kernel.masks import beside
from chartwright.validator.reasoning.solver import Solver, State

from ..measures import Measure, Stage

TEMPERATURE = 1.2
"""How much more doubt a draft may have, typically, and still be taken."""


def doubt(solver: Solver, stall: State) -> float:
    return solver.undecided(stall).bit_count() / TEMPERATURE


MEASURES = (
    Measure(
        "touch_borders",
        "the island does not touch all four borders",
        lambda candidate: sum(bool(border & candidate.filled) for border in candidate.frame.borders) / 4,
        worth=lambda candidate: 4,
    ),
    Measure(
        "max_touching_clues",
        "{value:.0%} of the clues are beside another, over {limit:.0%}",
        lambda candidate: (
            (candidate.clues & beside(candidate.clues, candidate.frame.stride)).bit_count() / len(candidate.numbers)
        ),
        worth=lambda candidate: len(candidate.numbers) / 2,
    ),
    Measure("zero_start", "it has no 0 to start from", lambda candidate: 0 in candidate.numbers),
    Measure(
        "needs_connection",
        "it has one answer even without the one-island rule",
        lambda candidate: candidate.needs(CONNECTION_RULE),
        Stage.ANSWERS,
    ),
)
