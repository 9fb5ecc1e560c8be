"""What each genre's rules are written with: a broken rule, and groups of plain squares."""

from collections.abc import Iterable, Iterator, Set
from dataclasses import dataclass

from .reprs import short_repr
from .squares import Square

_SIDES = (-1, 0), (0, -1), (0, 1), (1, 0)
_CORNERS = (-1, -1), (-1, 1), (1, -1), (1, 1)


@dataclass(frozen=True)
class Violation:
    rule: str
    """A stable code, such as "lone-block"."""
    text: str
    squares: tuple[Square, ...]
    """The squares at fault, in reading order."""

    __repr__ = short_repr()


def violation(rule: str, text: str, squares: Iterable[Square]) -> Violation:
    return Violation(rule, text, tuple(sorted(squares)))


def spread(start: Square, through: Set[Square], *, diagonally: bool = False) -> frozenset[Square]:
    """`start`, and all of `through` that it reaches by steps across sides, or corners too."""
    reached = {start}
    frontier = [start]
    while frontier:
        row, column = frontier.pop()
        for down, across in _SIDES + _CORNERS if diagonally else _SIDES:
            if (neighbour := (row + down, column + across)) in through and neighbour not in reached:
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
