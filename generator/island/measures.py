"""The floors that only Island has."""

from chartwright.validator.island.kernel import CONNECTION_RULE
from chartwright.validator.kernel.masks import beside

from ..measures import Measure, Stage

MEASURES = (
    Measure(
        "touch_borders",
        "the island does not touch all four borders",
        lambda sample: sum(bool(border & sample.filled) for border in sample.frame.borders) / 4,
        worth=lambda sample: 4,
    ),
    Measure(
        "max_touching_clues",
        "{value:.0%} of the clues are beside another, over {limit:.0%}",
        lambda sample: (sample.clues & beside(sample.clues, sample.frame.stride)).bit_count() / len(sample.numbers),
        worth=lambda sample: len(sample.numbers) / 2,
    ),
    Measure("zero_start", "it has no 0 to start from", lambda sample: 0 in sample.numbers),
    Measure(
        "needs_connection",
        "it has one answer even without the one-island rule",
        lambda sample: sample.needs(CONNECTION_RULE),
        Stage.ANSWERS,
    ),
)
