"""The rule checker: the first judge. It works on plain sets of squares and shares nothing with the solvers."""

from collections.abc import Iterable, Iterator, Set
from dataclasses import dataclass

from .chart import Chart
from .errors import InputError
from .genres import GENRES
from .squares import Answer, Square, filled_squares, square_name


@dataclass(frozen=True)
class Violation:
    rule: str
    """A stable code, such as "lone-block"."""
    text: str
    squares: tuple[Square, ...]
    """The squares at fault, in reading order."""


def check(chart: Chart, answer: Answer) -> list[Violation]:
    """Every rule that `answer` breaks. An empty list means that it solves the chart."""
    if len(answer) != chart.height or any(len(row) != chart.width or row.strip("#.") for row in answer):
        raise InputError(f"an answer to this chart is {chart.width}×{chart.height} squares, each # or a dot.")
    genre = GENRES[chart.genre]
    filled = filled_squares(answer)
    violations = [
        violation("clue-not-filled", f"The number at {square_name(square)} must be {genre.filled_word}.", [square])
        for square, _ in chart.clues
        if square not in filled
    ]
    # A number is filled whatever the answer says, so the other rules are judged that way.
    violations.extend(genre.module("rules").violations(chart, filled.union(square for square, _ in chart.clues)))
    return violations


def violation(rule: str, text: str, squares: Iterable[Square]) -> Violation:
    return Violation(rule, text, tuple(sorted(squares)))


def sides(square: Square) -> tuple[Square, ...]:
    row, column = square
    return (row - 1, column), (row, column - 1), (row, column + 1), (row + 1, column)


def corners(square: Square) -> tuple[Square, ...]:
    row, column = square
    return (row - 1, column - 1), (row - 1, column + 1), (row + 1, column - 1), (row + 1, column + 1)


def spread(start: Square, through: Set[Square], *, diagonally: bool = False) -> frozenset[Square]:
    """`start`, and all of `through` that it reaches by steps across sides, or corners too."""
    reached = {start}
    frontier = [start]
    while frontier:
        square = frontier.pop()
        for neighbour in sides(square) + corners(square) if diagonally else sides(square):
            if neighbour in through and neighbour not in reached:
                reached.add(neighbour)
                frontier.append(neighbour)
    return frozenset(reached)


def groups(squares: Set[Square], *, diagonally: bool = False) -> Iterator[frozenset[Square]]:
    """The connected groups of `squares`, in reading order."""
    left = set(squares)
    for square in sorted(squares):
        if square in left:
            group = spread(square, left, diagonally=diagonally)
            left -= group
            yield group
