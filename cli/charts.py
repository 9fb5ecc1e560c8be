"""The commands that judge and explain charts."""

from collections.abc import Callable, Sequence

import typer

from chartwright.packs.importing import one_reading, read_board_source, read_sources
from chartwright.validator import Chart, ChartwrightError, InputError, chart_text, check, grade, link, next_steps, solve
from chartwright.validator.chart import square_name
from chartwright.validator.judges import prepare_for
from chartwright.validator.notations import (
    Document,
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
from .printing import complain, counted, show, tell, warn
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

    def judge(chart: Chart) -> Document | str:
        solution = solve(chart, time_limit=time_limit, without=without)
        if json:
            return chart_json(chart) | answers_json(solution) | {"seconds": solution.seconds}
        return solution_text(chart, solution, without)

    show_each(charts, genre, judge, json=json)


@examples("chartwright grade island/6/6/h4g5g425j5m3t", "chartwright grade - --json < links.txt")
def grade_command(
    charts: list[str] = CHARTS,
    genre: str | None = GRID_GENRE,
    time_limit: float = TIME_LIMIT,
    json: bool = JSON,
    without: list[str] = WITHOUT,
) -> None:
    """Grade charts, and explain each step of solving them."""

    def judge(chart: Chart) -> Document | str:
        grading = grade(chart, time_limit=time_limit, without=without)
        if json:
            steps = [step_json(step) for step in grading.steps]
            return chart_json(chart) | grading_json(grading) | {"steps": steps, "stall": grading.stall}
        return grading_text(chart, grading, without)

    show_each(charts, genre, judge, json=json)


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
        show(chart_json(clues) | {"marks": list(rows), "steps": [step_json(step) for step in steps]})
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


def show_each(
    sources: Sequence[str], genre: str | None, judge: Callable[[Chart], Document | str], *, json: bool
) -> None:
    """Each chart's result, in order. One that fails is reported in its turn, and sets the exit code at the end."""
    readings, code = list(read_sources(sources, genre=genre, warn=warn)), 0
    prepare_for([reading.chart for reading in readings if reading.chart], tell)
    for reading in readings:
        try:
            if reading.chart is None:
                raise InputError(reading.error)
            show(judge(reading.chart))
        except ChartwrightError as error:
            code = max(code, 2 if isinstance(error, InputError) else 1)
            complain(message := placed(reading.place or (link(reading.chart) if reading.chart else ""), str(error)))
            if json:
                show((chart_json(reading.chart) if reading.chart else {}) | {"error": message})
    raise typer.Exit(code)
