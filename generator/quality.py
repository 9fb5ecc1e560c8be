"""A chart against the floors."""

from dataclasses import dataclass, fields
from functools import cache

from chartwright.packs.floors import QUOTAS, Floors
from chartwright.validator.chart import Chart
from chartwright.validator.genres import GENRES
from chartwright.validator.kernel import loading
from chartwright.validator.ladders import LADDERS
from chartwright.validator.reasoning.frame import Frame
from chartwright.validator.reasoning.solver import Solver
from chartwright.validator.results import Grading
from chartwright.validator.squares import Answer

from .measures import SHARED, Measure, Sample, Stage


@dataclass(frozen=True)
class MissedFloor:
    key: str
    text: str


@cache
def measures_of(genre: str) -> tuple[Measure, ...]:
    return (*SHARED, *GENRES[genre].module("measures", "generator").MEASURES)


def demands(genre: str, floors: Floors, stage: Stage) -> list[tuple[Measure, float]]:
    """The floors of one stage that ask something of every chart, with their limits. A part quota does not."""
    asks_nothing = {field.name: field.default for field in fields(Floors)}
    return [
        (measure, limit)
        for measure in measures_of(genre)
        if measure.stage == stage
        and (limit := getattr(floors, measure.key)) != asks_nothing[measure.key]
        and not (measure.key in QUOTAS and limit < 1)
    ]


def sample_of(chart: Chart, answer: Answer, grading: Grading | None = None) -> Sample:
    frame = Frame(chart.width, chart.height)
    kernel = loading.fastest(chart.genre, chart.width, chart.height)
    solver = Solver(LADDERS[chart.genre], kernel, frame.board(chart))
    return Sample(chart.genre, frame, solver, frame.marked(answer), grading)


def pattern_measures(chart: Chart, answer: Answer) -> dict[str, float]:
    """What each floor that needs no solving measures, by the floor's key."""
    sample = sample_of(chart, answer)
    return {measure.key: measure.of(sample) for measure in measures_of(chart.genre) if measure.stage == Stage.PATTERN}


def missed_floors(chart: Chart, grading: Grading, floors: Floors, up_to: Stage = Stage.STEPS) -> list[MissedFloor]:
    """Empty for a chart with no answer. Floors on the solve are judged only if deduction finishes it."""
    if grading.answer is None:
        return []
    sample, missed = sample_of(chart, grading.answer, grading), []
    for stage in Stage:
        if stage <= up_to and (stage <= Stage.OPENING or grading.grade):
            for measure, limit in demands(chart.genre, floors, stage):
                value = measure.of(sample)
                if measure.shortfall(value, limit):
                    text = measure.wording.format(value=value, limit=limit)
                    missed.append(MissedFloor(measure.key, f"{text[0].upper()}{text[1:]}."))
    return missed
