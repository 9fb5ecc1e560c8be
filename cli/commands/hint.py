"""`chartwright hint`."""

from typing import Annotated

import typer

from chartwright.packs.importing import read_board_source
from chartwright.validator import next_steps
from chartwright.validator.chart import DEFAULT_TIME_LIMIT
from chartwright.validator.notations import chart_json, read_marks, step_json

from ..charts import one_chart
from ..options import CHART_HELP, GridGenre, Json, TimeLimit, Without
from ..printing import show, show_json
from ..verdicts import hint_text

EXAMPLES = (
    'chartwright hint island/6/6/h4g5g425j5m3t "__#_#_/###___/_#____/___#__/______/______"',
    "chartwright hint chart.txt marks.txt --json",
)


def command(
    chart: Annotated[str, typer.Argument(metavar="CHART", help=CHART_HELP)],
    marks: Annotated[
        str,
        typer.Argument(
            metavar="MARKS",
            help="Rows of # (shaded or land), dots and _ (undecided), joined by / and in quotes; or a file; or -.",
        ),
    ],
    genre: GridGenre = None,
    without: Without = None,
    time_limit: TimeLimit = DEFAULT_TIME_LIMIT,
    json: Json = False,
) -> None:
    """Explain every step up to hard that is open on a half-solved board, easiest first."""
    clues = one_chart(chart, genre)
    rows = read_board_source(marks, clues, read_marks, "the marks")
    steps = next_steps(clues, rows, without=without or (), time_limit=time_limit)
    if json:
        show_json(chart_json(clues) | {"marks": list(rows), "steps": [step_json(step) for step in steps]})
    else:
        show(hint_text(clues, rows, steps, without or ()))
