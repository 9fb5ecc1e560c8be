"""The live verdict on a chart, in pieces that each add fields to the ones before, quickest first."""

from collections.abc import Collection
from dataclasses import replace

from chartwright.generator.quality import missed_floors
from chartwright.packs.recipe import LIFTED_BY_MOTIF, default_floors, motif_of
from chartwright.reports.pacing import pace_of
from chartwright.validator import Chart, Clue, Grading, grade, solve
from chartwright.validator.chart import DEFAULT_TIME_LIMIT, PUBLISHED_GRADES, Square
from chartwright.validator.judges import summaries
from chartwright.validator.notations import answers_json, grading_json, squares_json, step_json

from ..pool import Send

SECONDS_WHEN_UNKNOWN = 1.0
"""Enough for the first steps of a chart whose answers could not be counted."""
SECONDS_A_SOLVE = 0.8
MOST_UNSETTLED = 10
"""After this many solves have run out of time, the rest would too."""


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
    lifted = LIFTED_BY_MOTIF if motif_of(chart) else ()
    return [missed.text for missed in missed_floors(chart, grading, floors) if missed.key not in lifted]


def relaxed(chart: Chart, squares: Collection[Square]) -> Chart:
    """With `?` on these squares. That keeps every answer, which taking their clues off the board would not."""
    clues = (Clue(square, None if square in squares else number) for square, number in chart.clues)
    return replace(chart, clues=tuple(clues))


def conflicting_clues(chart: Chart, send: Send) -> list[Square]:
    """Clues that leave no answer whatever the other numbers are. Empty if the places of the clues alone do that.

    None of them can be left out, unless a solve ran out of time.
    """
    numbered = _numbered(chart)
    innocent: set[Square] = set()
    groups, unsettled = [numbered], 0
    while groups and unsettled < MOST_UNSETTLED:
        group = groups.pop()
        answers = solve(relaxed(chart, innocent.union(group)), time_limit=SECONDS_A_SOLVE).answers
        unsettled += answers is None
        if answers == 0:
            innocent.update(group)
        elif len(group) > 1:
            groups += [group[: len(group) // 2], group[len(group) // 2 :]]
        send(None)
    return [square for square in numbered if square not in innocent]


def spare_clues(chart: Chart, send: Send) -> tuple[list[Square], list[Square]]:
    """Of a chart with one answer: the clues that could each be `?`, and those for which time ran out."""
    spare: list[Square] = []
    unsettled: list[Square] = []
    for square in _numbered(chart):
        in_time = len(unsettled) < MOST_UNSETTLED
        answers = solve(relaxed(chart, {square}), time_limit=SECONDS_A_SOLVE).answers if in_time else None
        if answers != 2:
            (spare if answers else unsettled).append(square)
        send(None)
    return spare, unsettled


def _numbered(chart: Chart) -> list[Square]:
    return [square for square, number in chart.clues if number is not None]
