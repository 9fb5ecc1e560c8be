"""A chart in black and white."""

from chartwright.validator import Chart
from chartwright.validator.doors.values import Answer, filled_squares

from .layout import Box
from .pen import BLACK, WHITE, Pen
from .primer import PRIMERS

_GRID_GREY = 0.45
_DIGIT_HEIGHT = 0.73
"""As a share of the type size."""


def draw_board(pen: Pen, chart: Chart, answer: Answer | None, left: float, top: float, square: float) -> None:
    primer = PRIMERS[chart.genre]
    board = Box(left, top, chart.width * square, chart.height * square)
    filled = filled_squares(answer) if answer else {clue.square for clue in chart.clues}
    if answer:
        pen.fill([board], primer.empty_grey)
    pen.fill(
        [Box(left + column * square, top + row * square, square, square) for row, column in sorted(filled)],
        primer.filled_grey,
    )

    across = [(left, top + row * square, board.right, top + row * square) for row in range(1, chart.height)]
    down = [(left + column * square, top, left + column * square, board.bottom) for column in range(1, chart.width)]
    pen.lines(across + down, max(0.3, square / 55), _GRID_GREY)
    pen.frame(board, max(0.8, square / 18))

    for (row, column), number in chart.clues:
        label = "?" if number is None else str(number)
        size = square * min(0.66 if answer else 0.58, 1.15 / len(label))
        pen.text(
            label,
            left + (column + 0.5) * square,
            top + (row + 0.5) * square + size * _DIGIT_HEIGHT / 2,
            size,
            bold=True,
            grey=WHITE if primer.filled_grey < 0.5 else BLACK,
            align="centre",
        )
