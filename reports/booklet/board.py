"""A chart in black and white."""

from collections.abc import Iterable, Sequence

from chartwright.validator import Chart, Step, read_chart
from chartwright.validator.chart import Answer, Square, column_name, filled_squares

from .paper import SMALLEST_TYPE, Box
from .pen import BLACK, SOFT, WHITE, Ink, Pen
from .primer import PRIMERS

_GRID_GREY = 0.5
_DIGIT_HEIGHT, _DIGIT_WIDTH = 0.73, 0.72
"""As shares of the type size."""


def board_at(chart: Chart, left: float, top: float, square: float) -> Box:
    return Box(left, top, chart.width * square, chart.height * square)


def draw_board(pen: Pen, chart: Chart, answer: Answer | None, board: Box, *, marked: Iterable[Square] = ()) -> None:
    """With its answer, or else with the clues and the `marked` squares filled."""
    primer = PRIMERS[chart.genre]
    if answer:
        pen.fill([board], primer.empty_grey)
    filled = filled_squares(answer) if answer else {*marked, *(clue.square for clue in chart.clues)}
    pen.fill(boxes(filled, chart, board), primer.filled_grey)
    draw_grid(pen, chart.width, chart.height, board)
    pen.frame(board, min(2.5, max(1.1, board.width / chart.width / 16)))
    draw_clues(pen, chart, board, WHITE if primer.filled_grey < 0.5 else BLACK)


def draw_example(pen: Pen, genre: str, box: Box, *, solved: Sequence[bool] = (False, True)) -> None:
    """The rules' example before and after, side by side and as large as fits. It gives away no chart of the book."""
    chart, answer = read_chart(PRIMERS[genre].example), tuple(PRIMERS[genre].example_answer.split("/"))
    across = len(solved) * (chart.width + 1) - 1
    square = min(box.width / across, box.height / chart.height)
    for index, is_solved in enumerate(solved if square >= 1.2 * SMALLEST_TYPE else ()):
        left = box.centre + square * (index * (chart.width + 1) - across / 2)
        draw_board(pen, chart, answer if is_solved else None, board_at(chart, left, box.top, square))


def draw_step(pen: Pen, chart: Chart, steps: Sequence[Step], board: Box) -> None:
    """The board before the last step, marked as the rules say to, with frames on the squares that it decides."""
    primer, side = PRIMERS[chart.genre], board.width / chart.width
    filled = {square for step in steps[:-1] for square in step.filled}
    empty = {square for step in steps[:-1] for square in step.empty}
    pen.fill(boxes(empty, chart, board), primer.empty_grey)
    draw_board(pen, chart, None, board, marked=filled)
    white = boxes(filled if primer.filled_grey == WHITE else empty, chart, board)
    pen.fill((box.inset(0.41 * side) for box in white), BLACK, 0.09 * side)
    for box in boxes((*steps[-1].filled, *steps[-1].empty), chart, board):
        pen.frame(box.inset(0.18 * side), 0.09 * side)


def draw_coordinates(pen: Pen, chart: Chart, board: Box) -> None:
    """Letters above the board, and numbers to its left."""
    side = board.width / chart.width
    size = min(0.8 * pen.paper.em, 0.75 * side)
    for column in range(chart.width):
        centre = board.left + (column + 0.5) * side
        pen.text(column_name(column), centre, board.top - 0.5 * size, size, ink=SOFT, align="centre")
    for row in range(chart.height):
        baseline = board.top + (row + 0.5) * side + size * _DIGIT_HEIGHT / 2
        pen.text(str(row + 1), board.left - 0.45 * size, baseline, size, ink=SOFT, align="right")


def draw_grid(pen: Pen, columns: int, rows: int, board: Box, ink: Ink = _GRID_GREY) -> None:
    """The lines between the squares."""
    side = board.width / columns
    across = [(board.left, y, board.right, y) for y in (board.top + row * side for row in range(1, rows))]
    down = [(x, board.top, x, board.bottom) for x in (board.left + column * side for column in range(1, columns))]
    pen.lines(across + down, side / 70, ink)


def draw_clues(pen: Pen, chart: Chart, board: Box, ink: Ink) -> None:
    for clue, box in zip(sorted(chart.clues), boxes((clue.square for clue in chart.clues), chart, board), strict=True):
        label = "?" if clue.number is None else str(clue.number)
        largest = box.width * min(0.9, 1 / (_DIGIT_WIDTH * len(label)))
        size = max(box.width * min(0.58, 1.15 / len(label)), min(largest, pen.paper.smallest_type))
        baseline = box.top + (box.height + size * _DIGIT_HEIGHT) / 2
        pen.text(label, box.centre, baseline, size, "clue", ink=ink, align="centre")


def boxes(squares: Iterable[Square], chart: Chart, board: Box) -> list[Box]:
    side = board.width / chart.width
    return [Box(board.left + column * side, board.top + row * side, side, side) for row, column in sorted(squares)]
