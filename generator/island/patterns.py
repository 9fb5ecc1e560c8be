"""Patterns of land from CP-SAT: a whole island, and the refills of a small window."""

from array import array
from functools import cache
from itertools import combinations

from ortools.sat.python import cp_model

from chartwright.packs.recipe import Floors
from chartwright.validator.kernel import Frame, Mask, beside, flood, squares

from ..drafts.constraints import Constraints, Draft, Grid
from ..drafts.cpsat import all_of, all_patterns, any_of, one_pattern
from ..drafts.grid import around, chance, pick, with_images

PLACES = range(4)
SIDES = {(0, 1), (0, 2), (1, 3), (2, 3)}
"""A window is 2×2. Its squares are numbered in reading order, and these share sides."""


def first_draft(constraints: Constraints, floors: Floors, frame: Frame, kept: Mask) -> Draft | None:
    """Clues come first, spread out, and then an island that holds them."""
    grid, clues = constraints.grid, constraints.grid.must_clue
    first = pick(grid, grid.must_fill or grid.may_clue)
    room = flood(first, grid.may_fill, frame.stride)
    sites = grid.may_clue & ~with_images(grid, frame.whole & ~room)
    share = (max(floors.min_clues, min(floors.max_clues, 0.1)) + min(floors.max_clues, 0.3)) / 2
    while sites & ~clues and clues.bit_count() < max(share * frame.whole.bit_count() - 1, 1):
        clues |= with_images(grid, pick(grid, sites & ~around(grid, clues, 1) or sites & ~clues))
    land = clues and (
        island(grid, floors, frame, grid.must_fill | clues, kept)
        or island(grid, floors, frame, grid.must_fill | first, kept)
    )
    return Draft(land, clues & land, 0) if land else None


def island(grid: Grid, floors: Floors, frame: Frame, must_fill: Mask, kept: Mask) -> Mask | None:
    """One island within the floors on its outline.

    The squares get ranks in the order of a random growth, and all land but the first square needs land of a lower
    rank beside it. That keeps the island whole at the price of one clause a square.
    """
    area = frame.whole.bit_count()
    model = cp_model.CpModel()
    land: dict[Mask, cp_model.IntVar] = {}
    ranked, frontier = 0, pick(grid, must_fill & kept or must_fill)
    while frontier:
        square = pick(grid, frontier & kept or frontier & must_fill or frontier)
        land[square] = model.new_bool_var("")
        if ranked:
            model.add_bool_or(~land[square], *(land[lower] for lower in squares(beside(square, frame.stride) & ranked)))
        if square & must_fill:
            model.add_bool_or(land[square])
        model.add_hint(land[square], bool(square & kept) if kept else chance(grid) < 0.5)
        ranked |= square
        frontier = beside(ranked, frame.stride) & grid.may_fill & ~ranked
    # The walk carves the rest of the outline sooner than CP-SAT would search for it.
    model.add(cp_model.LinearExpr.sum(list(land.values())) >= int(floors.min_filled * area))
    return one_pattern(model, land)


@cache
def refills() -> "array[int]":
    """For each way that land can touch a window, as `contacts` gives it, a bit for each fill that joins it up."""
    model = cp_model.CpModel()
    land = [model.new_bool_var("") for _ in PLACES]
    touches = {
        frozenset(place for place in PLACES if fill >> place & 1): model.new_bool_var("") for fill in range(1, 16)
    }
    several, any_land = model.new_bool_var(""), any_of(model, land)
    model.add(sum(touches.values()) == 1).only_enforce_if(~several)
    for place in PLACES:
        model.add(sum(is_there for piece, is_there in touches.items() if place in piece) <= 2)
    for piece, is_there in touches.items():
        for must_join in several, any_land:
            model.add_bool_or(~is_there, ~must_join, *(land[place] for place in piece))
    links = {}
    for pair in combinations(PLACES, 2):
        outside = (
            [] if pair in SIDES else [any_of(model, [each for piece, each in touches.items() if piece >= {*pair}])]
        )
        links[pair] = all_of(model, [land[pair[0]], land[pair[1]], *outside])
    # However the window is split, some link crosses from the land of one part to that of the other.
    for part in touches:
        crossing = [link for (one, other), link in links.items() if (one in part) != (other in part)]
        for one, other in ((one, other) for one in part for other in PLACES if other not in part):
            model.add_bool_or(~land[one], ~land[other], *crossing)
    table = array("q", bytes(8 << 16))
    for pattern in all_patterns(model, [*land, several, *touches.values()]):
        table[pattern >> 4] |= 1 << (pattern & 15)
    return table
