"""Blocks from CP-SAT: all that fit a small patch of free squares."""

from collections import Counter
from functools import cache, lru_cache
from typing import NamedTuple

from ortools.sat.python import cp_model

from chartwright.validator.kernel.masks import Mask
from chartwright.validator.squares import Square

from ..cpsat import all_patterns
from .shapes import Outline, shape_of, standard_image, top_left_shift

PATCH_SQUARES = 8
"""There are only 533 patches up to this size, turned and mirrored ones aside, so the cache soon has them all."""


class Refill(NamedTuple):
    block: Mask
    shape: int
    rivals: tuple[int, ...]
    """For each of its squares, how many of the patch's blocks of this area cover it, this one included."""


def refills(patch: Mask, stride: int) -> tuple[dict[int, list[Refill]], int]:
    """Every block that fits within `patch`, by area.

    They are given for the patch moved to the top left, with the shift that moves them back.
    """
    shift = top_left_shift(patch, stride)
    return _refills_at_top_left(patch >> shift, stride), shift


@lru_cache(maxsize=4000)
def _refills_at_top_left(patch: Mask, stride: int) -> dict[int, list[Refill]]:
    outline, order = standard_image(patch, stride)
    blocks = [sorted(square for place, square in enumerate(order) if one >> place & 1) for one in _blocks(outline)]
    rivals = Counter((len(block), square) for block in blocks for square in block)
    by_area: dict[int, list[Refill]] = {}
    for block in blocks:
        area, mask = len(block), sum(block)
        refill = Refill(mask, shape_of(mask, stride), tuple(rivals[area, square] for square in block))
        by_area.setdefault(area, []).append(refill)
    return by_area


@cache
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
