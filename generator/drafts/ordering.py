"""Puts floors and a theme into the form that the search takes."""

from array import array

from chartwright.packs.recipe import Floors, Theme, layout_marks, orbit
from chartwright.validator.chart import GENRES
from chartwright.validator.kernel import Frame

from ..measures.score import score_for
from .constraints import ANY_COUNT, NO_PIN, Constraints, Grid
from .grid import with_images


def constraints_for(genre: str, frame: Frame, floors: Floors, theme: Theme) -> Constraints:
    """The grid has no refills yet, since those need CP-SAT."""
    grid = _grid(frame, theme)
    return Constraints(
        grid,
        score_for(floors),
        GENRES[genre].smallest_clue,
        sum(1 << value for value in theme.numbers),
        ANY_COUNT if theme.unknowns is None else theme.unknowns,
        array("q", [0] * len(grid.pins)),
    )


def _grid(frame: Frame, theme: Theme) -> Grid:
    bits, marks = range(frame.whole.bit_length()), layout_marks(theme.layout)
    images, pins = array("q", bits), array("q", [NO_PIN] * len(bits))
    for row, column in frame.squares(frame.whole) if theme.symmetry or marks else ():
        ring = sorted(y * frame.stride + x for y, x in orbit((row, column), theme.symmetry, frame.width, frame.height))
        bit, mark = row * frame.stride + column, marks.get((row, column), "")
        images[bit], pins[bit] = ring[ring.index(bit) - 1], int(mark) if mark.isdecimal() else NO_PIN
    whole = frame.whole
    grid = Grid(frame.stride, whole, 0, whole, 0, whole, 0, whole, images, pins, array("q"), array("q", [1]))

    grid.may_fill = whole & ~frame.marked(theme.picture or (), ".")
    grid.must_clue = with_images(grid, frame.mask(square for square, mark in marks.items() if mark != "."))
    grid.must_fill = frame.marked(theme.picture or ()) | grid.must_clue
    barred = frame.mask(square for square, mark in marks.items() if mark == ".") | whole & ~grid.may_fill
    grid.may_clue = whole & ~with_images(grid, barred)
    grid.must_hide = frame.mask(square for square, mark in marks.items() if mark == "?")
    grid.may_hide = whole & ~frame.mask(square for square, mark in marks.items() if mark.isdecimal())
    return grid
