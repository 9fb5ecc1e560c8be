"""Blocks from CP-SAT: all that fit a small patch of free squares."""

from collections import Counter
from functools import cache
from typing import NamedTuple

from ortools.sat.python import cp_model

from chartwright.validator.doors.engine import Mask
from chartwright.validator.doors.values import Square

from ..cpsat import all_patterns
from .shapes import Outline, shape_of, standard_image

PATCH_SQUARES = 8
"""There are only 533 patches up to this size, turned and mirrored ones aside, so the cache soon has them all."""
_STRIDE = PATCH_SQUARES + 1


class Refill(NamedTuple):
    places: int
    """Its squares, with one bit for each square of the patch in the patch's standard order."""
    shape: int
    rivals: tuple[int, ...]
    """For each of its squares, how many of the patch's blocks of this area cover it, this one included."""
    fewest_rivals: int


class Patch(NamedTuple):
    squares: list[Mask]
    """In the standard order."""
    refills: dict[int, list[Refill]]
    """Every block that fits within it, by area."""

    def places(self, area: Mask) -> int:
        return sum([1 << place for place, square in enumerate(self.squares) if square & area])

    def squares_of(self, refill: Refill) -> list[Mask]:
        return [square for place, square in enumerate(self.squares) if refill.places >> place & 1]


def patch_of(area: Mask, stride: int) -> Patch:
    outline, order = standard_image(area, stride)
    return Patch(order, _refills(outline))


@cache
def _refills(outline: Outline) -> dict[int, list[Refill]]:
    blocks = {one: [square for place, square in enumerate(outline) if one >> place & 1] for one in _blocks(outline)}
    covering = Counter((len(block), square) for block in blocks.values() for square in block)
    by_area: dict[int, list[Refill]] = {}
    for places, block in blocks.items():
        rivals = tuple(covering[len(block), square] for square in block)
        shape = shape_of(sum(1 << row * _STRIDE + column for row, column in block), _STRIDE)
        by_area.setdefault(len(block), []).append(Refill(places, shape, rivals, min(rivals)))
    return by_area


def _blocks(outline: Outline) -> tuple[int, ...]:
    """By Euler's formula, a pattern too small to have a hole is one piece when squares − joints + 2×2 areas = 1."""
    model = cp_model.CpModel()
    shaded = {place: model.new_bool_var("") for place in outline}

    def all_shaded(offsets: list[Square]) -> list[cp_model.IntVar]:
        found = []
        for row, column in outline:
            group = [shaded[place] for down, across in offsets if (place := (row + down, column + across)) in shaded]
            if len(group) == len(offsets):
                found.append(model.new_bool_var(""))
                model.add_bool_and(group).only_enforce_if(found[-1])
                model.add_bool_or(found[-1], *(~square for square in group))
        return found

    joints = all_shaded([(0, 0), (0, 1)]) + all_shaded([(0, 0), (1, 0)])
    model.add(sum(shaded.values()) - sum(joints) + sum(all_shaded([(0, 0), (0, 1), (1, 0), (1, 1)])) == 1)
    return all_patterns(model, {1 << place: variable for place, variable in enumerate(shaded.values())})
