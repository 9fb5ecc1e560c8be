"""One turn or one mirroring, written apart from the product's eight images."""

from chartwright.validator import Chart


def turn(chart):
    """A quarter turn clockwise."""
    clues = (((column, chart.height - 1 - row), number) for (row, column), number in chart.clues)
    return Chart(chart.genre, chart.height, chart.width, tuple(clues))


def mirror(chart):
    """Left to right."""
    clues = (((row, chart.width - 1 - column), number) for (row, column), number in chart.clues)
    return Chart(chart.genre, chart.width, chart.height, tuple(clues))


def turn_answer(answer):
    return tuple("".join(column) for column in zip(*reversed(answer), strict=True))


def mirror_answer(answer):
    return tuple(row[::-1] for row in answer)
