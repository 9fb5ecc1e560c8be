"""`chartwright check`."""

from typing import Annotated

import typer

from chartwright.packs.importing import read_board_source
from chartwright.validator import chart_text, check
from chartwright.validator.chart import square_name
from chartwright.validator.notations import read_answer

from ..charts import one_chart
from ..options import CHART_HELP, GridGenre
from ..printing import counted, show

EXAMPLES = (
    'chartwright check island/6/6/h4g5g425j5m3t "######/####.#/###..#/#.##../..#.../......"',
    "chartwright check chart.txt answer.txt",
)


def command(
    chart: Annotated[str, typer.Argument(metavar="CHART", help=CHART_HELP)],
    answer: Annotated[
        str,
        typer.Argument(
            metavar="ANSWER",
            help="Rows of # (shaded or land) and dots, joined by / and in quotes; or a file of rows; or -.",
        ),
    ],
    genre: GridGenre = None,
) -> None:
    """Check an answer, and name each rule that it breaks.

    Exits with 1 if it breaks any.
    """
    clues = one_chart(chart, genre)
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
