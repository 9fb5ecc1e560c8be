"""A finished chart against the floors, by the measures that the search steers by."""

import math
from collections.abc import Sequence
from typing import NamedTuple

from chartwright.packs.recipe import FLOORS, Floors, Theme
from chartwright.validator import Chart, Grading, Step
from chartwright.validator.chart import GRADES, Answer, Grade, with_inner
from chartwright.validator.judges import LADDERS, fastest
from chartwright.validator.kernel import Frame, Solver, Traced

from .drafts.constraints import Draft
from .drafts.ordering import constraints_for
from .drafts.pattern import measure_pattern
from .genres import PARTS
from .measures.deducing import measure_opening, measure_rules_needed
from .measures.pace import before_idea, marks_in, measure_flow, measure_steps, opened_by_what_ifs
from .measures.score import Count, Score, is_asked, measure

EFFORT_COST = 15.0
"""For a miss as wide as the chart's whole effort."""


class MissedFloor(NamedTuple):
    key: str
    text: str


class Flow(NamedTuple):
    """A solve's marks as indexes in reading order, and where it jumps, waits for its idea, and opens."""

    marks: list[int]
    landings: list[int]
    before_idea: int
    opened: list[int]


def solver_of(chart: Chart) -> Solver:
    board = Frame(chart.width, chart.height).board(chart)
    return Solver(LADDERS[chart.genre], fastest(chart.genre, chart.width, chart.height), board)


def trace_of(chart: Chart, steps: Sequence[Step]) -> list[Traced]:
    """A technique of an earlier ladder has the place after the last."""
    frame, names = Frame(chart.width, chart.height), [technique.name for technique in LADDERS[chart.genre].techniques]

    def place(step: Step) -> int:
        return names.index(step.technique) if step.technique in names else len(names)

    return [
        Traced(
            place(step),
            GRADES.index(step.level),
            frame.mask(step.filled + step.empty),
            len(step.refutation),
            sum({1 << place(inner) for inner in with_inner(step.refutation)}),
            frame.mask({square for inner in step.refutation for square in inner.filled + inner.empty}),
        )
        for step in steps
    ]


def flow_of(chart: Chart, grade: Grade, steps: Sequence[Step]) -> Flow:
    frame, trace = Frame(chart.width, chart.height), trace_of(chart, steps)
    board = frame.board(chart)
    marks = list(marks_in(board, trace))
    return Flow(
        [row * chart.width + column for row, column in (frame.square(mark) for mark, _ in marks)],
        [place for place, (_, jumped_from) in enumerate(marks) if jumped_from],
        before_idea(board, trace, GRADES.index(grade)).bit_count(),
        [opened.bit_count() for opened in opened_by_what_ifs(board, trace)],
    )


def measure_grading(score: Score, chart: Chart, grading: Grading) -> None:
    """The floors on the steps. Effort counts what the sentences name, so only those can show it."""
    assert grading.grade
    assert grading.effort is not None
    solver, trace = solver_of(chart), trace_of(chart, grading.steps)
    measure_steps(score, solver.board, trace, GRADES.index(grading.grade))
    measure_flow(score, solver.board, trace)
    for floor in Count.MIN_EFFORT, Count.MAX_EFFORT:
        measure(score, floor, grading.effort, EFFORT_COST / max(grading.effort, 1), 0)
    if is_asked(score, Count.NEEDS_TECHNIQUE):
        # A step may use a technique only because it is nearest, so this solves again without it.
        latest = max((step.technique for step in trace if step.technique < len(solver.ladder.techniques)), default=0)
        measure(score, Count.NEEDS_TECHNIQUE, not solver.finishes_with((1 << latest) - 1), 1.0, 0)


def _scored(chart: Chart, answer: Answer, grading: Grading | None, floors: Floors, *, solving: bool) -> Score:
    frame, solver = Frame(chart.width, chart.height), solver_of(chart)
    constraints = constraints_for(chart.genre, frame, floors, Theme())
    unknowns = frame.mask(square for square, number in chart.clues if number is None)
    measure_pattern(PARTS[chart.genre].search, constraints, Draft(frame.marked(answer), solver.board.clues, unknowns))
    if solving:
        measure_opening(constraints.score, solver.reasoner)
    if grading and grading.grade:
        if solving:
            measure_rules_needed(constraints.score, solver.reasoner)
        measure_grading(constraints.score, chart, grading)
    return constraints.score


def _values(score: Score) -> dict[str, float]:
    values = {key: score.values[Count[key.upper()]] for key in FLOORS}
    return {key: int(value) if value.is_integer() else value for key, value in values.items() if not math.isnan(value)}


def measured(chart: Chart, answer: Answer, grading: Grading | None = None) -> dict[str, float]:
    """What each floor that needs no more solving measures, by its key. An easy chart has no idea to measure."""
    values = _values(_scored(chart, answer, grading, Floors(), solving=False))
    moot = ("min_level_steps", "max_before_idea") if grading and grading.grade == "easy" else ()
    return {key: value for key, value in values.items() if key not in moot}


def missed_floors(chart: Chart, grading: Grading, floors: Floors, *, solving: bool = True) -> list[MissedFloor]:
    """Empty for a chart with no answer. Floors on the solve are judged only if deduction finishes it.

    Without `solving`, only those that the answer and the steps show by themselves are judged.
    """
    if grading.answer is None:
        return []
    score = _scored(chart, grading.answer, grading, floors, solving=solving)
    return [
        MissedFloor(key, FLOORS[key].missed_by(value, getattr(floors, key)))
        for key, value in _values(score).items()
        if is_asked(score, Count[key.upper()]) and FLOORS[key].shortfall(value, getattr(floors, key))
    ]
