"""A chart against the floors."""

from dataclasses import dataclass, fields

from chartwright.packs.floors import QUOTAS, Floors
from chartwright.validator.chart import Chart
from chartwright.validator.reasoning.frame import Frame
from chartwright.validator.results import Grading
from chartwright.validator.squares import Answer

from .genres import PARTS
from .genres.measures import Measure, Stage
from .solving import Candidate, Deducer


@dataclass(frozen=True)
class MissedFloor:
    key: str
    text: str


def demands(genre: str, floors: Floors, stage: Stage) -> list[tuple[Measure, float]]:
    """The floors of one stage that ask something of every chart, with their limits. A part quota does not."""
    asks_nothing = {field.name: field.default for field in fields(Floors)}
    return [
        (measure, limit)
        for measure in PARTS[genre].measures
        if measure.stage == stage
        and (limit := getattr(floors, measure.key)) != asks_nothing[measure.key]
        and not (measure.key in QUOTAS and limit < 1)
    ]


def candidate_of(chart: Chart, answer: Answer, grading: Grading | None = None) -> Candidate:
    return Deducer(chart.genre, Frame(chart.width, chart.height)).given(chart, answer, grading)


def pattern_measures(chart: Chart, answer: Answer) -> dict[str, float]:
    """What each floor that needs no solving measures, by the floor's key."""
    candidate = candidate_of(chart, answer)
    return {
        measure.key: measure.of(candidate) for measure in PARTS[chart.genre].measures if measure.stage == Stage.PATTERN
    }


def missed_floors(chart: Chart, grading: Grading, floors: Floors, up_to: Stage = Stage.STEPS) -> list[MissedFloor]:
    """Empty for a chart with no answer. Floors on the solve are judged only if deduction finishes it."""
    if grading.answer is None:
        return []
    candidate, missed = candidate_of(chart, grading.answer, grading), []
    for stage in Stage:
        if stage <= up_to and (stage <= Stage.OPENING or grading.grade):
            for measure, limit in demands(chart.genre, floors, stage):
                value = measure.of(candidate)
                if measure.shortfall(value, limit):
                    text = measure.wording.format(value=value, limit=limit)
                    missed.append(MissedFloor(measure.key, f"{text[0].upper()}{text[1:]}."))
    return missed
