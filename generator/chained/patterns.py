"""Blocks from CP-SAT: all that fit a small patch of free squares."""

from collections import Counter
from functools import cache, lru_cache
from typing import NamedTuple

from ortools.sat.python import cp_model

from chartwright.validator.chained.kernel_shapes import bounds
from chartwright.validator.kernel.masks import Mask, squares
from chartwright.validator.squares import Square

from ..cpsat import all_patterns

PATCH_SQUARES = 8
"""There are only 533 patches up to this size, turned and mirrored ones aside, so the cache soon has them all."""


class Refill(NamedTuple):
    block: Mask
    clue: Mask
    rivals: int
    """The patch's blocks of this area that cover the clue, this one included."""


def refills(patch: Mask, stride: int) -> tuple[dict[int, list[Refill]], int]:
    """Every block that fits within `patch`, with every place for its clue, by area.

    They are given for the patch moved to the top left, with the shift that moves them back.
    """
    top, left, _, _ = bounds(patch, stride)
    shift = top * stride + left
    return _refills_at_top_left(patch >> shift, stride), shift


@lru_cache(maxsize=4000)
def _refills_at_top_left(patch: Mask, stride: int) -> dict[int, list[Refill]]:
    places = [(divmod(square.bit_length() - 1, stride), square) for square in squares(patch)]
    outline, order = min(_turned(places, turn) for turn in range(8))
    blocks = [[square for place, square in enumerate(order) if block >> place & 1] for block in _blocks(outline)]
    rivals = Counter((len(block), square) for block in blocks for square in block)
    by_area: dict[int, list[Refill]] = {}
    for block in blocks:
        area, mask = len(block), sum(block)
        by_area.setdefault(area, []).extend(Refill(mask, clue, rivals[area, clue]) for clue in block)
    return by_area


def _turned(places: list[tuple[Square, Mask]], turn: int) -> tuple[tuple[Square, ...], tuple[Mask, ...]]:
    """One of a patch's eight images, pushed to the top left, and the squares that its squares stand for."""
    signed = [(-row if turn & 1 else row, -column if turn & 2 else column) for (row, column), _ in places]
    image = [(column, row) if turn & 4 else (row, column) for row, column in signed]
    top, left = min(row for row, _ in image), min(column for _, column in image)
    pairs = sorted(
        ((row - top, column - left), square) for (row, column), (_, square) in zip(image, places, strict=True)
    )
    return tuple(place for place, _ in pairs), tuple(square for _, square in pairs)


@cache
def _blocks(outline: tuple[Square, ...]) -> tuple[int, ...]:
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
