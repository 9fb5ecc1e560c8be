"""Squares for free clues to keep to. A symmetry alone looks like noise, and setters line their clues up."""

from random import Random

from chartwright.validator.kernel import Frame, Mask

from .constraints import Grid
from .grid import with_images

SPARSEST = 0.3
"""A smaller share of the board leaves the search too little choice."""


def lattice(grid: Grid, frame: Frame, stream: Random) -> Mask:
    """One colour of a chessboard, or some rows, some columns, or the squares where those cross. It has the symmetry."""
    board = frame.squares(frame.whole)
    rows, columns, colour = _lines(frame.height, stream), _lines(frame.width, stream), stream.randrange(2)
    chessboard = frame.mask((y, x) for y, x in board if (y + x) % 2 == colour)
    in_rows = frame.mask((y, x) for y, x in board if y in rows)
    in_columns = frame.mask((y, x) for y, x in board if x in columns)
    drawn = (chessboard, in_rows, in_columns, in_rows & in_columns)
    symmetric = (frame.whole & ~with_images(grid, frame.whole & ~each) for each in drawn)
    roomy = [each for each in symmetric if each.bit_count() >= SPARSEST * len(board)]
    return stream.choice(roomy) if roomy else with_images(grid, in_rows)


def _lines(length: int, stream: Random) -> set[int]:
    """About every other one, the same from both ends. Two side by side would show as a seam."""
    lines, at = set(), int(stream.random() < 0.3)
    while at < length / 2 and 2 * at != length - 2:
        lines |= {at, length - 1 - at}
        at += stream.choice((2, 2, 3))
    return lines
