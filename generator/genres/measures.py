"""What the floors measure, for both genres. Each genre adds its own in its `measures` module."""

from collections.abc import Callable
from dataclasses import dataclass
from enum import IntEnum
from functools import cached_property

from chartwright.validator.genres import GENRES
from chartwright.validator.kernel.masks import Mask

from ..solving import Candidate


class Stage(IntEnum):
    """What it takes to measure something, cheapest first."""

    PATTERN = 0
    OPENING = 1
    ANSWERS = 2
    STEPS = 3


@dataclass(frozen=True)
class Measure:
    key: str
    """The field of `Floors` that bounds it."""
    wording: str
    """Says how it is missed, with `value` and `limit`."""
    of: Callable[[Candidate], float]
    stage: Stage = Stage.PATTERN
    worth: Callable[[Candidate], float] = lambda candidate: 1.0
    """Turns a shortfall into roughly the number of changes that would make it up."""
    where: Callable[[Candidate], Mask] = lambda candidate: 0
    """The squares to blame for a shortfall, if any are."""

    @cached_property
    def direction(self) -> int:
        """1 if the floor is the least allowed, and -1 if it is the most."""
        return -1 if self.key.startswith(("max_", "dead_")) else 1

    def shortfall(self, value: float, limit: float) -> float:
        gap = (limit - value) * self.direction
        return gap if gap > 1e-9 else 0.0


def _area(candidate: Candidate) -> float:
    return candidate.area


def clue_count(candidate: Candidate) -> float:
    return len(candidate.numbers)


def _filled(candidate: Candidate) -> float:
    return candidate.filled.bit_count() / candidate.area


def _clues(candidate: Candidate) -> float:
    return len(candidate.numbers) / candidate.area


def _small_clues(candidate: Candidate) -> float:
    smallest = GENRES[candidate.genre].smallest_clue
    return (candidate.numbers.count(smallest) + candidate.numbers.count(smallest + 1)) / len(candidate.numbers)


def _side_never_empty(candidate: Candidate) -> float:
    """The side of the smallest square area that holds something wherever it lies."""
    side, corners = 1, candidate.frame.whole & ~candidate.filled
    while corners:
        corners &= corners >> 1
        corners &= corners >> candidate.frame.stride
        side += 1
    return side


def _level_steps(candidate: Candidate) -> float:
    assert candidate.grading
    return sum(step.level == candidate.grading.grade for step in candidate.grading.steps)


def _longest_refutation(candidate: Candidate) -> float:
    assert candidate.grading
    return max((len(step.refutation) for step in candidate.grading.steps), default=0)


def _longest_refutation_squares(candidate: Candidate) -> Mask:
    assert candidate.grading
    steps = max((step.refutation for step in candidate.grading.steps), key=len)
    return candidate.frame.mask({square for step in steps for square in step.filled + step.empty})


SHARED = (
    Measure("min_filled", "{value:.0%} of the squares are filled, under {limit:.0%}", _filled, worth=_area),
    Measure("max_filled", "{value:.0%} of the squares are filled, over {limit:.0%}", _filled, worth=_area),
    Measure("min_clues", "{value:.0%} of the squares hold a clue, under {limit:.0%}", _clues, worth=_area),
    Measure("max_clues", "{value:.0%} of the squares hold a clue, over {limit:.0%}", _clues, worth=_area),
    Measure("max_number", "its largest clue is {value}, over {limit}", lambda candidate: max(candidate.numbers)),
    Measure("max_small_clues", "{value:.0%} of the clues are small, over {limit:.0%}", _small_clues, worth=clue_count),
    Measure("dead_area", "it has an empty {limit}×{limit} area", _side_never_empty),
    Measure("easy_start", "its first step is not easy", Candidate.starts_easy, Stage.OPENING),
    Measure("min_level_steps", "steps at its own level: {value}, under {limit}", _level_steps, Stage.STEPS),
    Measure(
        "max_refutation_steps",
        "a what-if takes {value} steps, over {limit}",
        _longest_refutation,
        Stage.STEPS,
        where=_longest_refutation_squares,
    ),
)
