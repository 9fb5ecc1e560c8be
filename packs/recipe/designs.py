"""The designs that show at a glance: symmetries of the clues' places, and few values."""

from collections.abc import Callable, Collection
from typing import Literal, get_args

from chartwright.validator import Chart
from chartwright.validator.chart import Square

Symmetry = Literal["half-turn", "mirror", "flip", "both-mirrors", "diagonal", "quarter-turn"]
SYMMETRIES: tuple[Symmetry, ...] = get_args(Symmetry)
ON_SQUARE_BOARDS: tuple[Symmetry, ...] = ("diagonal", "quarter-turn")
STRONGEST_FIRST: tuple[Symmetry, ...] = ("quarter-turn", "both-mirrors", "half-turn", "mirror", "flip", "diagonal")

FEW_VALUES = "few values"
MOST_VALUES = {"chained-block": 3, "island": 4}

# Where each takes a row and a column, given the last row and the last column.
_IMAGES: dict[Symmetry, Callable[[int, int, int, int], set[Square]]] = {
    "half-turn": lambda y, x, bottom, right: {(bottom - y, right - x)},
    "mirror": lambda y, x, bottom, right: {(y, right - x)},
    "flip": lambda y, x, bottom, right: {(bottom - y, x)},
    "both-mirrors": lambda y, x, bottom, right: {(y, right - x), (bottom - y, x), (bottom - y, right - x)},
    "diagonal": lambda y, x, bottom, right: {(x, y)},
    "quarter-turn": lambda y, x, bottom, right: {(x, right - y), (bottom - y, right - x), (bottom - x, y)},
}


def orbit(square: Square, symmetry: Symmetry | None, width: int, height: int) -> set[Square]:
    """The squares that hold a clue if this one does, itself included."""
    return {square} | (_IMAGES[symmetry](*square, height - 1, width - 1) if symmetry else set())


def is_symmetric(squares: Collection[Square], symmetry: Symmetry, width: int, height: int) -> bool:
    if symmetry in ON_SQUARE_BOARDS and width != height:
        return False
    return all(image in squares for square in squares for image in orbit(square, symmetry, width, height))


def design_of(chart: Chart) -> str | None:
    """Its strongest symmetry, or else few values. Either diagonal shows as well as the other."""
    places = {clue.square for clue in chart.clues}
    mirrored = {(row, chart.width - 1 - column) for row, column in places}
    for symmetry in STRONGEST_FIRST:
        if any(is_symmetric(squares, symmetry, chart.width, chart.height) for squares in (places, mirrored)):
            return symmetry
    values = {clue.number for clue in chart.clues} - {None}
    return FEW_VALUES if len(values) <= MOST_VALUES[chart.genre] else None
