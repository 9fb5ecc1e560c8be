"""A chart against the floors."""

from collections.abc import Iterable
from typing import NamedTuple

from chartwright.packs.recipe import FLOORS, QUOTAS, Floors
from chartwright.validator import Chart, Grading
from chartwright.validator.chart import Answer
from chartwright.validator.kernel import Frame

from .genres import PARTS
from .measures.candidates import Candidate
from .measures.shared import Measure, Stage

WITHOUT_SOLVING = (Stage.PATTERN, Stage.STEPS)
"""What a chart's answer and steps show by themselves."""


class MissedFloor(NamedTuple):
    key: str
    text: str


def demands(genre: str, floors: Floors, stage: Stage) -> list[tuple[Measure, float]]:
    """The floors of one stage that ask something of every chart, with their limits. A part quota does not."""
    return [
        (measure, limit)
        for measure in PARTS[genre].measures
        if measure.stage == stage
        and (limit := getattr(floors, measure.key)) != FLOORS[measure.key].default
        and not (measure.key in QUOTAS and limit < 1)
    ]


def measured(chart: Chart, answer: Answer, grading: Grading | None = None) -> dict[str, float]:
    """What each floor that needs no more solving measures, by its key."""
    candidate, stages = _candidate(chart, answer, grading), WITHOUT_SOLVING if grading else (Stage.PATTERN,)
    measures = PARTS[chart.genre].measures
    return {each.key: each.of(candidate) for each in measures if each.stage in stages and each.applies(candidate)}


def missed_floors(chart: Chart, grading: Grading, floors: Floors, stages: Iterable[Stage] = Stage) -> list[MissedFloor]:
    """Empty for a chart with no answer. Floors on the solve are judged only if deduction finishes it."""
    if grading.answer is None:
        return []
    candidate = _candidate(chart, grading.answer, grading)
    return [
        MissedFloor(measure.key, FLOORS[measure.key].missed_by(value, limit))
        for stage in stages
        if stage <= Stage.OPENING or grading.grade
        for measure, limit in demands(chart.genre, floors, stage)
        if FLOORS[measure.key].shortfall(value := measure.of(candidate), limit)
    ]


def _candidate(chart: Chart, answer: Answer, grading: Grading | None) -> Candidate:
    return Candidate(chart, Frame(chart.width, chart.height).marked(answer), grading)
