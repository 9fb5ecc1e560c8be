"""The floors that only Chained Block has."""

from chartwright.validator.chained.kernel import ONLY_OWNER
from chartwright.validator.chained.kernel_placements import CORNER_RULE, SHAPE_RULE
from chartwright.validator.kernel.masks import flood_corners
from chartwright.validator.reasoning.ladder import technique_set

from ..measures import Measure, Sample, Stage, clue_count

FILLING_IN = technique_set(*range(ONLY_OWNER + 1))


def _longest_chain(sample: Sample) -> float:
    longest, unseen = 0, sample.clues
    while unseen:
        chain = flood_corners(unseen & -unseen, sample.filled, sample.frame.stride) & unseen
        longest, unseen = max(longest, chain.bit_count()), unseen ^ chain
    return longest


def _open_share(sample: Sample) -> float:
    solver = sample.solver
    stall = solver.settle_with(solver.start, FILLING_IN)
    return solver.undecided(stall).bit_count() / max(sample.area - len(sample.numbers), 1) if stall else 0.0


MEASURES = (
    Measure(
        "min_mean_block",
        "its blocks average {value:.1f} squares, under {limit}",
        lambda sample: sample.filled.bit_count() / len(sample.numbers),
        worth=lambda sample: clue_count(sample) / 2,
    ),
    Measure("min_chain", "its longest chain has {value} blocks, under {limit}", _longest_chain),
    Measure(
        "min_open",
        "{value:.0%} of the blanks are open after mere filling in, under {limit:.0%}",
        _open_share,
        Stage.OPENING,
        worth=lambda sample: sample.area / 4,
    ),
    Measure(
        "needs_shape_rule",
        "it has one answer even without the shape rule",
        lambda sample: sample.needs(SHAPE_RULE),
        Stage.ANSWERS,
    ),
    Measure(
        "needs_corner_rule",
        "it has one answer even without the rule that every block meets another",
        lambda sample: sample.needs(CORNER_RULE),
        Stage.ANSWERS,
    ),
)
