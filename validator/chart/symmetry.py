"""Turning and mirroring charts and answers."""

from collections.abc import Callable, Iterator
from typing import TypeVar

from .chart import Chart, Clue
from .squares import Answer

Board = TypeVar("Board", Chart, Answer)


def turn(chart: Chart) -> Chart:
    """A quarter turn clockwise."""
    clues = (Clue((column, chart.height - 1 - row), number) for (row, column), number in chart.clues)
    return Chart(chart.genre, chart.height, chart.width, tuple(clues))


def mirror(chart: Chart) -> Chart:
    """Left to right."""
    clues = (Clue((row, chart.width - 1 - column), number) for (row, column), number in chart.clues)
    return Chart(chart.genre, chart.width, chart.height, tuple(clues))


def turn_answer(answer: Answer) -> Answer:
    return tuple("".join(column) for column in zip(*reversed(answer), strict=True))


def mirror_answer(answer: Answer) -> Answer:
    return tuple(row[::-1] for row in answer)


def chart_images(chart: Chart) -> Iterator[Chart]:
    """The chart in all eight positions, itself first."""
    return _images(chart, turn, mirror)


def answer_images(answer: Answer) -> Iterator[Answer]:
    """The answer in all eight positions, in the order of `chart_images`."""
    return _images(answer, turn_answer, mirror_answer)


def chart_key(chart: Chart) -> str:
    """Equal for two charts just when one is the other, turned or mirrored."""
    # Not by `chart_images`: making eight charts takes many times as long, which a long calendar feels.
    width, height = chart.width, chart.height
    clues = [(row, column, -1 if number is None else number) for (row, column), number in chart.clues]
    images = []
    for _ in range(4):
        images.append((width, height, sorted(clues)))
        images.append((height, width, sorted([(column, row, number) for row, column, number in clues])))
        width, height, clues = height, width, [(column, height - 1 - row, number) for row, column, number in clues]
    return f"{chart.genre} {min(images)}"


def answer_key(answer: Answer) -> str:
    """Equal for two answers just when one is the other, turned or mirrored."""
    return min("/".join(image) for image in answer_images(answer))


def _images(board: Board, turned: Callable[[Board], Board], mirrored: Callable[[Board], Board]) -> Iterator[Board]:
    for _ in range(4):
        yield board
        yield mirrored(board)
        board = turned(board)
