"""What the floors measure, for both genres. Each genre adds its own in its `measures` module."""

from collections.abc import Callable
from enum import IntEnum
from typing import NamedTuple

from chartwright.validator import Grading, Step
from chartwright.validator.chart import GENRES
from chartwright.validator.kernel import Mask

from .candidates import Candidate
from .pace import decided_before_idea, jumps, marks_in_order, opened_by_what_ifs


class Stage(IntEnum):
    """What it takes to measure something, cheapest first."""

    PATTERN = 0
    OPENING = 1
    ANSWERS = 2
    STEPS = 3


class Measure(NamedTuple):
    key: str
    """The field of `Floors` that bounds it."""
    of: Callable[[Candidate], float]
    stage: Stage = Stage.PATTERN
    worth: Callable[[Candidate], float] = lambda candidate: 1.0
    """Turns a shortfall into roughly the changes that would make it up, where the loop has not seen to it."""
    where: Callable[[Candidate], Mask] = lambda candidate: 0
    """The squares to blame for a shortfall, if any are."""
    applies: Callable[[Candidate], bool] = lambda candidate: True
    """Whether the value says anything about this chart."""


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


def _grading(candidate: Candidate) -> Grading:
    assert candidate.grading
    return candidate.grading


def _level_steps(candidate: Candidate) -> float:
    return sum(step.level == _grading(candidate).grade for step in _grading(candidate).steps)


def _longest_refutation(candidate: Candidate) -> tuple[Step, ...]:
    return max((step.refutation for step in _grading(candidate).steps), key=len, default=())


def _longest_refutation_squares(candidate: Candidate) -> Mask:
    steps = _longest_refutation(candidate)
    return candidate.frame.mask({square for step in steps for square in step.filled + step.empty})


def _blanks(candidate: Candidate) -> int:
    return max(candidate.area - len(candidate.numbers), 1)


def _before_idea(candidate: Candidate) -> float:
    return decided_before_idea(_grading(candidate).steps, _grading(candidate).grade) / _blanks(candidate)


def _what_ifs(candidate: Candidate) -> int:
    return len(opened_by_what_ifs(_grading(candidate).steps))


def _least_opened(candidate: Candidate) -> Mask:
    """With no what-if, the whole board."""
    opened = map(candidate.frame.mask, opened_by_what_ifs(_grading(candidate).steps))
    return min(opened, key=int.bit_count, default=candidate.frame.whole)


def _jumps(candidate: Candidate) -> float:
    return 100 * len(jumps(marks_in_order(_grading(candidate).steps))) / _blanks(candidate)


def _effort(candidate: Candidate) -> float:
    return _grading(candidate).effort or 0.0


def _needs_technique(candidate: Candidate) -> bool:
    """A step may use a technique only because it is nearest, so this solves again without it."""
    names = [technique.name for technique in candidate.solver.ladder.techniques]
    latest = max(
        (names.index(step.technique) for step in _grading(candidate).steps if step.technique in names), default=0
    )
    return not candidate.solver.finishes_with((1 << latest) - 1)


def _has_idea(candidate: Candidate) -> bool:
    return _grading(candidate).grade != "easy"


SHARED = (
    Measure("min_filled", lambda chart: chart.filled.bit_count() / chart.area),
    Measure("max_filled", lambda chart: chart.filled.bit_count() / chart.area),
    Measure("min_clues", lambda chart: len(chart.numbers) / chart.area),
    Measure("max_clues", lambda chart: len(chart.numbers) / chart.area),
    # A chart with only ? for clues has no largest one.
    Measure("max_number", lambda chart: max(chart.numbers), applies=lambda chart: max(chart.numbers) >= 0),
    Measure("max_small_clues", _small_clues),
    Measure("dead_area", _side_never_empty),
    Measure("easy_start", Candidate.starts_easy, Stage.OPENING),
    Measure("min_level_steps", _level_steps, Stage.STEPS, applies=_has_idea),
    Measure(
        "max_refutation_steps",
        lambda chart: len(_longest_refutation(chart)),
        Stage.STEPS,
        where=_longest_refutation_squares,
        applies=lambda chart: any(step.assume for step in _grading(chart).steps),
    ),
    Measure("max_before_idea", _before_idea, Stage.STEPS, lambda chart: _blanks(chart) / 4, applies=_has_idea),
    Measure("max_what_ifs", _what_ifs, Stage.STEPS, applies=lambda chart: _what_ifs(chart) > 0),
    Measure(
        "min_what_if_squares",
        lambda chart: _least_opened(chart).bit_count(),
        Stage.STEPS,
        where=_least_opened,
        applies=lambda chart: _what_ifs(chart) > 0,
    ),
    Measure("max_jumps", _jumps, Stage.STEPS, worth=lambda chart: _blanks(chart) / 100),
    Measure("min_effort", _effort, Stage.STEPS, worth=lambda chart: 15 / max(_effort(chart), 1)),
    Measure("max_effort", _effort, Stage.STEPS, worth=lambda chart: 15 / max(_effort(chart), 1)),
    # It costs a solve, so it is measured only where a recipe asks for it.
    Measure("needs_technique", _needs_technique, Stage.STEPS, applies=lambda chart: False),
)
