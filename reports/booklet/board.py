"""A chart in black and white."""

from collections.abc import Set

from chartwright.validator import Chart
from chartwright.validator.chart import Answer, Square, column_name, filled_squares

from .layout import Box
from .pen import BLACK, SOFT, WHITE, Pen
from .primer import PRIMERS

_GRID_GREY = 0.45
_DIGIT_HEIGHT = 0.73
"""As a share of the type size."""


def draw_board(pen: Pen, chart: Chart, answer: Answer | None, left: float, top: float, square: float) -> None:
    primer = PRIMERS[chart.genre]
    board = Box(left, top, chart.width * square, chart.height * square)
    if answer:
        pen.fill([board], primer.empty_grey)
    filled = filled_squares(answer) if answer else {clue.square for clue in chart.clues}
    pen.fill(_boxes(filled, board, square), primer.filled_grey)
    _draw_grid_and_clues(pen, chart, board, square, 0.66 if answer else 0.58)


def draw_marks(pen: Pen, chart: Chart, filled: Set[Square], empty: Set[Square], board: Box) -> None:
    """A board part solved, as the page of rules says to mark it: a dot in each square that is known to stay white."""
    primer, square = PRIMERS[chart.genre], board.width / chart.width
    clues = {clue.square for clue in chart.clues}
    pen.fill(_boxes(empty, board, square), primer.empty_grey)
    pen.fill(_boxes(clues | filled, board, square), primer.filled_grey)
    for box in _boxes(filled if primer.filled_grey == WHITE else empty, board, square):
        pen.dot(box.centre, box.top + square / 2, 0.09 * square)
    _draw_grid_and_clues(pen, chart, board, square, 0.66)


def draw_coordinates(pen: Pen, chart: Chart, left: float, top: float, square: float, size: float) -> None:
    """Letters above the board, and numbers to its left."""
    size = min(size, 0.65 * square)
    for column in range(chart.width):
        pen.text(column_name(column), left + (column + 0.5) * square, top - 0.5 * size, size, grey=SOFT, align="centre")
    for row in range(chart.height):
        baseline = top + (row + 0.5) * square + size * _DIGIT_HEIGHT / 2
        pen.text(str(row + 1), left - 0.5 * size, baseline, size, grey=SOFT, align="right")


def _boxes(squares: Set[Square], board: Box, side: float) -> list[Box]:
    return [Box(board.left + column * side, board.top + row * side, side, side) for row, column in sorted(squares)]


def _draw_grid_and_clues(pen: Pen, chart: Chart, board: Box, square: float, clue_share: float) -> None:
    left, top = board.left, board.top
    across = [(left, top + row * square, board.right, top + row * square) for row in range(1, chart.height)]
    down = [(left + column * square, top, left + column * square, board.bottom) for column in range(1, chart.width)]
    pen.lines(across + down, max(0.3, square / 55), _GRID_GREY)
    pen.frame(board, max(0.8, square / 18))

    for (row, column), number in chart.clues:
        label = "?" if number is None else str(number)
        size = square * min(clue_share, 1.15 / len(label))
        pen.text(
            label,
            left + (column + 0.5) * square,
            top + (row + 0.5) * square + size * _DIGIT_HEIGHT / 2,
            size,
            "clue",
            grey=WHITE if PRIMERS[chart.genre].filled_grey < 0.5 else BLACK,
            align="centre",
        )
