"""Turning and mirroring charts and answers."""

from collections.abc import Iterator

from .chart import Chart, Clue
from .squares import Answer


def answer_images(answer: Answer) -> Iterator[Answer]:
    """The answer in all eight positions: as it is and mirrored left to right, and so on after each turn clockwise."""
    for _ in range(4):
        yield answer
        yield tuple(row[::-1] for row in answer)
        answer = tuple(map("".join, zip(*reversed(answer), strict=True)))


def chart_images(chart: Chart) -> Iterator[Chart]:
    """In the order of `answer_images`."""
    for width, height, clues in _plain_images(chart):
        yield Chart(chart.genre, width, height, tuple(Clue((y, x), None if n < 0 else n) for y, x, n in clues))


def answer_key(answer: Answer) -> str:
    """Equal for two answers just when one is the other, turned or mirrored."""
    return min("/".join(image) for image in answer_images(answer))


def chart_key(chart: Chart) -> str:
    """As `answer_key`."""
    return f"{chart.genre} {min(_plain_images(chart))}"


def _plain_images(chart: Chart) -> Iterator[tuple[int, int, list[tuple[int, int, int]]]]:
    """With -1 for `?`. Making eight charts takes many times as long, which a long calendar would feel."""
    width, height = chart.width, chart.height
    clues = [(row, column, -1 if number is None else number) for (row, column), number in chart.clues]
    for _ in range(4):
        yield width, height, sorted(clues)
        yield width, height, sorted([(row, width - 1 - column, number) for row, column, number in clues])
        width, height, clues = height, width, [(column, height - 1 - row, number) for row, column, number in clues]
