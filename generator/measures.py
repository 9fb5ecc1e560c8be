"""What the floors measure, for both genres. Each genre adds its own in its `measures` module."""

from array import array
from collections.abc import Callable
from dataclasses import dataclass, field
from enum import IntEnum
from functools import cached_property

from chartwright.validator.genres import GENRES
from chartwright.validator.kernel.masks import Mask
from chartwright.validator.reasoning.frame import Frame
from chartwright.validator.reasoning.ladder import EASY
from chartwright.validator.reasoning.solver import Solver
from chartwright.validator.results import Grading

SECOND_ANSWER_NODES = 2000


@dataclass(slots=True)
class Sample:
    """A chart with its answer, to be measured."""

    genre: str
    frame: Frame
    solver: Solver
    filled: Mask
    grading: Grading | None = None
    faults: int = 0
    """How many ways its answer breaks the rules."""
    clues: Mask = field(init=False)
    numbers: "array[int]" = field(init=False)
    area: int = field(init=False)

    def __post_init__(self) -> None:
        self.clues, self.numbers = self.solver.board.clues, self.solver.board.numbers
        self.area = self.frame.width * self.frame.height

    def needs(self, rule: int) -> bool:
        """Whether there is a second answer without one of the kernel's rules."""
        lenient = self.solver._replace(board=self.solver.board._replace(waived=rule))
        return len(lenient.answers(lenient.start, SECOND_ANSWER_NODES) or ()) == 2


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
    of: Callable[[Sample], float]
    stage: Stage = Stage.PATTERN
    worth: Callable[[Sample], float] = lambda sample: 1.0
    """Turns a shortfall into roughly the number of changes that would make it up."""
    where: Callable[[Sample], Mask] = lambda sample: 0
    """The squares to blame for a shortfall, if any are."""

    @cached_property
    def direction(self) -> int:
        """1 if the floor is the least allowed, and -1 if it is the most."""
        return -1 if self.key.startswith(("max_", "dead_")) else 1

    def shortfall(self, value: float, limit: float) -> float:
        gap = (limit - value) * self.direction
        return gap if gap > 1e-9 else 0.0


def _area(sample: Sample) -> float:
    return sample.area


def clue_count(sample: Sample) -> float:
    return len(sample.numbers)


def _filled(sample: Sample) -> float:
    return sample.filled.bit_count() / sample.area


def _clues(sample: Sample) -> float:
    return len(sample.numbers) / sample.area


def _small_clues(sample: Sample) -> float:
    smallest = GENRES[sample.genre].smallest_clue
    return (sample.numbers.count(smallest) + sample.numbers.count(smallest + 1)) / len(sample.numbers)


def _side_never_empty(sample: Sample) -> float:
    """The side of the smallest square area that holds something wherever it lies."""
    side, corners = 1, sample.frame.whole & ~sample.filled
    while corners:
        corners &= corners >> 1
        corners &= corners >> sample.frame.stride
        side += 1
    return side


def _easy_start(sample: Sample) -> float:
    solver = sample.solver
    after_one_round = solver.kernel.settle(
        solver.board, *solver.start, solver.ladder.cheap, solver.ladder.costly[EASY], 1
    )
    return after_one_round[:2] != solver.start


def _level_steps(sample: Sample) -> float:
    assert sample.grading
    return sum(step.level == sample.grading.grade for step in sample.grading.steps)


def _longest_refutation(sample: Sample) -> float:
    assert sample.grading
    return max((len(step.refutation) for step in sample.grading.steps), default=0)


def _longest_refutation_squares(sample: Sample) -> Mask:
    assert sample.grading
    steps = max((step.refutation for step in sample.grading.steps), key=len)
    return sample.frame.mask({square for step in steps for square in step.filled + step.empty})


SHARED = (
    Measure("min_filled", "{value:.0%} of the squares are filled, under {limit:.0%}", _filled, worth=_area),
    Measure("max_filled", "{value:.0%} of the squares are filled, over {limit:.0%}", _filled, worth=_area),
    Measure("min_clues", "{value:.0%} of the squares hold a clue, under {limit:.0%}", _clues, worth=_area),
    Measure("max_clues", "{value:.0%} of the squares hold a clue, over {limit:.0%}", _clues, worth=_area),
    Measure("max_number", "its largest clue is {value}, over {limit}", lambda sample: max(sample.numbers)),
    Measure("max_small_clues", "{value:.0%} of the clues are small, over {limit:.0%}", _small_clues, worth=clue_count),
    Measure("dead_area", "it has an empty {limit}×{limit} area", _side_never_empty),
    Measure("easy_start", "its first step is not easy", _easy_start, Stage.OPENING),
    Measure("min_level_steps", "steps at its own level: {value}, under {limit}", _level_steps, Stage.STEPS),
    Measure(
        "max_refutation_steps",
        "a what-if takes {value} steps, over {limit}",
        _longest_refutation,
        Stage.STEPS,
        where=_longest_refutation_squares,
    ),
)
