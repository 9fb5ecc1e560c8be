"""A chart: a genre, a size and its clues."""

import reprlib
from dataclasses import dataclass
from typing import NamedTuple

from chartwright.storage import InputError

from .genres import genre_named
from .reprs import short_repr
from .squares import Square, square_name

MAX_SIDE = 50
MAX_CLUE = 4095
"""The largest number that a link can spell."""


class Clue(NamedTuple):
    square: Square
    number: int | None
    """None for `?`."""


@dataclass(frozen=True)
class Chart:
    genre: str
    width: int
    height: int
    clues: tuple[Clue, ...]
    """In reading order."""

    __repr__ = short_repr()

    def __post_init__(self) -> None:
        genre = genre_named(self.genre)
        check_size(self.width, self.height)
        clues = tuple(sorted((Clue(*clue) for clue in self.clues), key=lambda clue: clue.square))
        object.__setattr__(self, "genre", genre.name)
        object.__setattr__(self, "clues", clues)
        if not clues:
            raise InputError("the chart has no clues.")
        for index, ((row, column), number) in enumerate(clues):
            if not (0 <= row < self.height and 0 <= column < self.width):
                raise InputError(f"the clue at row {row}, column {column} is off a {self.width}×{self.height} board.")
            if index and clues[index - 1].square == (row, column):
                raise InputError(f"there are two clues at {square_name((row, column))}.")
            if number is not None and not genre.smallest_clue <= number <= MAX_CLUE:
                raise InputError(
                    f"the clue at {square_name((row, column))} is {number}, "
                    f"but {genre.title} clues run from {genre.smallest_clue} to {MAX_CLUE}."
                )


def require_chart(chart: object) -> None:
    """For the public functions, which are often given a link."""
    if not isinstance(chart, Chart):
        raise InputError(f"the chart must be a Chart, such as read_chart gives, not {reprlib.repr(chart)}.")


def check_size(width: int, height: int) -> None:
    if not (1 <= width <= MAX_SIDE and 1 <= height <= MAX_SIDE):
        raise InputError(f"a {width}×{height} chart is outside the limits, 1×1 to {MAX_SIDE}×{MAX_SIDE}.")
