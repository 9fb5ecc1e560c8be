"""A chart drawn in characters, for a person to read."""

from collections.abc import Collection

from ..chart.chart import Chart, require_chart
from ..chart.squares import Answer, Square, column_name


def clue_text(number: int | None) -> str:
    return "?" if number is None else str(number)


def chart_text(chart: Chart, answer: Answer | None = None, *, undecided: Collection[Square] = ()) -> str:
    """The board under its column letters: clues, `#` for shaded or land, `.` for the rest, `_` for `undecided`."""
    require_chart(chart)
    cells = [list(row) for row in answer or ("." * chart.width,) * chart.height]
    for row, column in undecided:
        cells[row][column] = "_"
    for (row, column), number in chart.clues:
        cells[row][column] = clue_text(number)
    table = [[column_name(column) for column in range(chart.width)], *cells]
    cell_width = max(len(cell) for row in table for cell in row)
    label_width = len(str(chart.height))
    return "\n".join(
        f"{number or '':>{label_width}}  " + " ".join(cell.rjust(cell_width) for cell in row)
        for number, row in enumerate(table)
    )
