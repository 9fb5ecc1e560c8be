"""The commands that judge and explain charts."""

from collections.abc import Iterator, Sequence

import typer

from chartwright.packs.importing import one_reading, read_board_source, read_sources
from chartwright.validator import Chart, InputError, chart_text, check, grade, next_steps, solve
from chartwright.validator.chart import square_name
from chartwright.validator.judges import prepare_for, waived_rules
from chartwright.validator.notations import (
    Reading,
    answers_json,
    chart_json,
    grading_json,
    placed,
    read_answer,
    read_marks,
    step_json,
)

from .app import examples
from .options import CHARTS, GRID_GENRE, JSON, TIME_LIMIT, WITHOUT, argument
from .printing import complain, counted, show, show_json, tell, warn
from .verdicts import grading_text, hint_text, solution_text


@examples(
    "chartwright solve island/6/6/h4g5g425j5m3t",
    "chartwright solve links.txt --json",
    "chartwright solve island/6/6/h4g5g425j5m3t --without connection",
    "chartwright solve grid.csv --genre chained-block",
)
def solve_command(
    charts: list[str] = CHARTS,
    genre: str | None = GRID_GENRE,
    time_limit: float = TIME_LIMIT,
    json: bool = JSON,
    without: list[str] = WITHOUT,
) -> None:
    """Find whether charts have no answer, one or several."""
    for chart in each_chart(charts, genre, json=json, without=without):
        solution = solve(chart, time_limit=time_limit, without=without)
        if json:
            show_json(chart_json(chart) | answers_json(solution) | {"seconds": solution.seconds})
        else:
            show(solution_text(chart, solution, without))


@examples("chartwright grade island/6/6/h4g5g425j5m3t", "chartwright grade - --json < links.txt")
def grade_command(
    charts: list[str] = CHARTS,
    genre: str | None = GRID_GENRE,
    time_limit: float = TIME_LIMIT,
    json: bool = JSON,
    without: list[str] = WITHOUT,
) -> None:
    """Grade charts, and explain each step of solving them."""
    for chart in each_chart(charts, genre, json=json, without=without):
        grading = grade(chart, time_limit=time_limit, without=without)
        if json:
            steps = [step_json(step) for step in grading.steps]
            show_json(chart_json(chart) | grading_json(grading) | {"steps": steps, "stall": grading.stall})
        else:
            show(grading_text(chart, grading, without))


@examples(
    'chartwright hint island/6/6/h4g5g425j5m3t "__#_#_/###___/_#____/___#__/______/______"',
    "chartwright hint chart.txt marks.txt --json",
)
def hint_command(
    chart: str = CHARTS,
    marks: str = argument(
        "MARKS", "Rows of # (shaded or land), dots and _ (undecided), joined by / and in quotes; or a file; or -."
    ),
    genre: str | None = GRID_GENRE,
    without: list[str] = WITHOUT,
    time_limit: float = TIME_LIMIT,
    json: bool = JSON,
) -> None:
    """Explain every step up to hard that is open on a half-solved board, easiest first."""
    clues = one_reading(chart, genre, warn)[0]
    rows = read_board_source(marks, clues, read_marks, "the marks")
    steps = next_steps(clues, rows, without=without, time_limit=time_limit)
    if json:
        show_json(chart_json(clues) | {"marks": list(rows), "steps": [step_json(step) for step in steps]})
    else:
        show(hint_text(clues, rows, steps, without))


@examples(
    'chartwright check island/6/6/h4g5g425j5m3t "######/####.#/###..#/#.##../..#.../......"',
    "chartwright check chart.txt answer.txt",
)
def check_command(
    chart: str = CHARTS,
    answer: str = argument(
        "ANSWER", "Rows of # (shaded or land) and dots, joined by / and in quotes; or a file of rows; or -."
    ),
    genre: str | None = GRID_GENRE,
) -> None:
    """Check an answer, and name each rule that it breaks.

    Exits with 1 if it breaks any.
    """
    clues = one_reading(chart, genre, warn)[0]
    rows = read_board_source(answer, clues, read_answer, "the answer")
    violations = check(clues, rows)
    show(chart_text(clues, rows) + "\n")
    if not violations:
        show("Solved: the answer keeps every rule.")
        return
    show(f"Not solved: {counted(len(violations), 'fault')}.")
    for violation in violations:
        show(f"  {violation.text} [{violation.rule}: {' '.join(map(square_name, violation.squares))}]")
    raise typer.Exit(1)


def each_chart(
    sources: Sequence[str], genre: str | None, *, json: bool, without: Sequence[str] = ()
) -> Iterator[Chart]:
    """The readable charts, in order. Each other one is reported in its turn, and makes the exit code 2 at the end."""
    readings = [_having_rules(reading, without) for reading in read_sources(sources, genre=genre, warn=warn)]
    prepare_for([reading.chart for reading in readings if reading.chart], tell)
    for reading in readings:
        if reading.chart:
            yield reading.chart
            continue
        message = placed(reading.place, str(reading.error))
        complain(message)
        if json:
            show_json({"error": message})
    if not all(reading.chart for reading in readings):
        raise typer.Exit(2)


def _having_rules(reading: Reading, rules: Sequence[str]) -> Reading:
    """A chart is bad input if its genre lacks a rule that is to be left out."""
    try:
        if reading.chart:
            waived_rules(reading.chart.genre, rules)
    except InputError as error:
        return Reading(reading.place, error=str(error))
    return reading
