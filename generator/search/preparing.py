"""Puts floors and a theme into the form that the loop takes."""

import math
from array import array

from chartwright.packs.recipe import Floors, Theme, layout_marks, orbit
from chartwright.validator.chart import GENRES
from chartwright.validator.judges import LADDERS
from chartwright.validator.kernel import ENDLESS, EXPERT, HARD, MEDIUM, Frame

from ..chained.measures import FILLING_IN
from ..drafts.constraints import ANY_COUNT, NO_PIN, Constraints, Count, Grid, Limits
from ..drafts.grid import with_images
from ..genres import PARTS
from .deducing import Tiers
from .weighing import Goal

MOST_TRIED = {MEDIUM: 20, HARD: 10}
MOST_SUPPOSED = 0.35
"""In open squares, and for what-ifs as a share of the board. Trying marks seldom finishes a wide open one."""
WHAT_IF_ROUNDS = 3
"""Fewer than a grading allows, since a what-if of more rounds seldom keeps within the floor on its steps."""


def constraints_for(genre: str, frame: Frame, floors: Floors, theme: Theme) -> Constraints:
    grid = _grid(genre, frame, theme)
    return Constraints(
        grid,
        limits_of(floors),
        GENRES[genre].smallest_clue,
        sum(1 << value for value in theme.numbers),
        ANY_COUNT if theme.unknowns is None else theme.unknowns,
        array("q", [0] * len(grid.pins)),
        array("q", [0] * len(Count)),
    )


def limits_of(floors: Floors) -> Limits:
    limits = (getattr(floors, key) for key in Limits._fields)
    return Limits(*(math.inf if limit is None else float(limit) for limit in limits))


def tiers_for(genre: str, floors: Floors) -> Tiers:
    ladder = LADDERS[genre]
    easy, medium, hard = ladder.up_to
    rounds = ladder.rounds if floors.max_refutation_steps is None else min(WHAT_IF_ROUNDS, floors.max_refutation_steps)
    return Tiers(
        (easy, medium, hard), ladder.cheap, 1 << ladder.either_way, ladder.searching, FILLING_IN, rounds, False
    )


def goal_for(genre: str, area: int, floors: Floors, lowest: int, highest: int) -> Goal:
    """A rough solve tries marks only on a board that is mostly decided, unless the idea is to come early."""
    medium, hard = PARTS[genre].most_tried_with_care
    careful = (0, medium, hard if highest == HARD else MOST_TRIED[HARD], ENDLESS)
    rough = (0, MOST_TRIED[MEDIUM], MOST_TRIED[HARD], max(round(area * MOST_SUPPOSED), 20))
    if floors.max_before_idea < 1 and lowest == EXPERT:
        rough = (0, medium, MOST_TRIED[HARD], max(area // 2, 20))
    return Goal(lowest, highest, rough, careful, highest)


def _grid(genre: str, frame: Frame, theme: Theme) -> Grid:
    bits, marks = range(frame.whole.bit_length()), layout_marks(theme.layout)
    images, pins = array("q", bits), array("q", [NO_PIN] * len(bits))
    for row, column in frame.squares(frame.whole):
        ring = sorted(y * frame.stride + x for y, x in orbit((row, column), theme.symmetry, frame.width, frame.height))
        bit, mark = row * frame.stride + column, marks.get((row, column), "")
        images[bit], pins[bit] = ring[ring.index(bit) - 1], int(mark) if mark.isdecimal() else NO_PIN
    whole, refills = frame.whole, PARTS[genre].patterns().refills()
    grid = Grid(frame.stride, whole, 0, whole, 0, whole, 0, whole, images, pins, refills, array("q", [1]))

    may_fill = whole & ~frame.marked(theme.picture or (), ".")
    must_clue = with_images(grid, frame.mask(square for square, mark in marks.items() if mark != "."))
    barred = frame.mask(square for square, mark in marks.items() if mark == ".") | whole & ~may_fill
    return grid._replace(
        must_fill=frame.marked(theme.picture or ()) | must_clue,
        may_fill=may_fill,
        must_clue=must_clue,
        may_clue=whole & ~with_images(grid, barred),
        must_hide=frame.mask(square for square, mark in marks.items() if mark == "?"),
        may_hide=whole & ~frame.mask(square for square, mark in marks.items() if mark.isdecimal()),
    )
