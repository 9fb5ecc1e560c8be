"""Squares, their names, and answers as rows of `#` and `.`."""

from collections.abc import Collection, Iterable

Square = tuple[int, int]
"""(row, column), from 0."""

Answer = tuple[str, ...]
"""One string a row: `#` for a shaded or land square, clues included, and `.` for the rest."""


def column_name(column: int) -> str:
    """A to Z, then AA, AB and so on."""
    quotient, letter = divmod(column, 26)
    return (column_name(quotient - 1) if quotient else "") + chr(ord("A") + letter)


def square_name(square: Square) -> str:
    row, column = square
    return f"{column_name(column)}{row + 1}"


def spoken_list(words: Iterable[str], conjunction: str = "and") -> str:
    """As in a sentence: "A1, B2 and C3"."""
    *others, last = words
    return f"{', '.join(others)} {conjunction} {last}" if others else last


def square_names(squares: Iterable[Square]) -> str:
    return spoken_list(square_name(square) for square in sorted(squares))


def filled_squares(answer: Answer) -> frozenset[Square]:
    return frozenset(
        (row, column) for row, line in enumerate(answer) for column, mark in enumerate(line) if mark == "#"
    )


def answer_from(filled: Collection[Square], width: int, height: int) -> Answer:
    return tuple("".join("#" if (row, column) in filled else "." for column in range(width)) for row in range(height))
