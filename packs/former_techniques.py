"""The names of ladder 1 that were retired or moved up or down, which themes may still use."""

from typing import NamedTuple

from chartwright.validator.doors.values import Grade


class Former(NamedTuple):
    level: Grade
    """Where ladder 1 had it."""
    successors: tuple[str, ...]
    """The techniques that now take its steps. One that was only moved is among its own."""


FORMER_TECHNIQUES: dict[str, dict[str, Former]] = {
    "chained-block": {
        "common-squares": Former("easy", ("overflow", "exact-fit", "bottleneck", "elbow", "starved-neighbour")),
        "long-list": Former("medium", ("bottleneck", "starved-neighbour", "shapes-left")),
        "starved-neighbour": Former("hard", ("starved-neighbour", "not-both", "no-shape-left", "either-way")),
    },
    "island": {
        "large-overflow": Former("medium", ("overflow",)),
        "large-exact-fit": Former("medium", ("exact-fit",)),
        "passage": Former("medium", ("stranded",)),
        "common-footprint": Former("medium", ("bottleneck", "elbow", "stranded", "walled-in", "either-way")),
        "long-list": Former("hard", ("bottleneck", "walled-in", "either-way")),
        "two-clues": Former("hard", ("walled-in", "difference", "sum", "either-way")),
    },
}
