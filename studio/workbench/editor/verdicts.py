"""The live verdict on a chart, in pieces that each add fields to the ones before, quickest first."""

from chartwright.generator.quality import missed_floors
from chartwright.packs.recipe import THEME_KEYS, default_floors, motif_of
from chartwright.reports.pacing import pace_of
from chartwright.validator import Chart, Grading, grade, solve
from chartwright.validator.chart import DEFAULT_TIME_LIMIT, PUBLISHED_GRADES
from chartwright.validator.judges import summaries
from chartwright.validator.notations import answers_json, grading_json, squares_json, step_json

from ..pool import Send
from .diagnosis import conflicting_clues, spare_clues

SECONDS_WHEN_UNKNOWN = 1.0
"""Enough for the first steps of a chart whose answers could not be counted."""


def verdict(chart: Chart, send: Send) -> None:
    solution = solve(chart)
    send(answers_json(solution))

    grading = grade(chart, time_limit=SECONDS_WHEN_UNKNOWN if solution.answers is None else DEFAULT_TIME_LIMIT)
    counted = solution if grading.answers is None else grading
    steps = [step_json(step) for step in grading.steps]
    left = {"undecided": squares_json(grading.undecided), "stall": grading.stall}
    pace = {"pace": pace_of(chart, grading.grade, grading.steps)} if grading.grade else {}
    explained = {"steps": steps, "summaries": summaries(chart.genre), **left, **pace}
    send(grading_json(grading) | answers_json(counted) | explained)

    if counted.answers == 0:
        send({"conflict": squares_json(conflicting_clues(chart, send))})
    elif counted.answers == 1:
        send({"missed": missed_texts(chart, grading)})
        spare, unsettled = spare_clues(chart, send)
        send({"spare": squares_json(spare), "unsettled": squares_json(unsettled)})


def missed_texts(chart: Chart, grading: Grading) -> list[str]:
    """Against the floors of the published packs, for the chart's own grade and motif."""
    floors = default_floors(chart.genre, chart.width, chart.height, grading.grade or PUBLISHED_GRADES[-1])
    lifted = THEME_KEYS["motif"].lifts if motif_of(chart) else ()
    return [missed.text for missed in missed_floors(chart, grading, floors) if missed.key not in lifted]
