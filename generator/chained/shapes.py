"""Shapes up to turning and mirroring, and the chains that a new block would join."""

from functools import lru_cache
from typing import NamedTuple

from chartwright.validator.chained.kernel_shapes import bounds
from chartwright.validator.kernel.masks import Mask, diagonal, flood_corners, pieces, squares
from chartwright.validator.squares import Square

Outline = tuple[Square, ...]


class Chain(NamedTuple):
    corners: Mask
    shapes: frozenset[int]


def top_left_shift(area: Mask, stride: int) -> int:
    top, left, _, _ = bounds(area, stride)
    return top * stride + left


def standard_image(area: Mask, stride: int) -> tuple[Outline, tuple[Mask, ...]]:
    """The same outline for all eight images of `area`, and the squares of `area` that its squares stand for."""
    places = [(*divmod(square.bit_length() - 1, stride), square) for square in squares(area)]
    images = []
    for down, across in (1, 1), (1, -1), (-1, 1), (-1, -1):
        flipped = [(row * down, column * across, square) for row, column, square in places]
        for image in sorted(flipped), sorted((column, row, square) for row, column, square in flipped):
            top, left = image[0][0], min(column for _, column, _ in image)
            outline = tuple((row - top, column - left) for row, column, _ in image)
            images.append((outline, tuple(square for _, _, square in image)))
    return min(images)


@lru_cache(maxsize=20_000)
def shape_of(block: Mask, stride: int) -> int:
    """A number that only blocks of this shape have."""
    if shift := top_left_shift(block, stride):
        return shape_of(block >> shift, stride)
    return sum(1 << row * block.bit_count() + column for row, column in standard_image(block, stride)[0])


@lru_cache(maxsize=256)
def chains_of(shaded: Mask, stride: int) -> tuple[Chain, ...]:
    chains = []
    while shaded:
        chain = flood_corners(shaded & -shaded, shaded, stride)
        shaded ^= chain
        shapes = frozenset(shape_of(block, stride) for block in pieces(chain, stride))
        chains.append(Chain(diagonal(chain, stride), shapes))
    return tuple(chains)


def can_join(block: Mask, shape: int, chains: list[Chain]) -> bool:
    """Whether the block would meet another, and leave no shape twice in its chain."""
    taken = {shape}
    for corners, shapes in chains:
        if corners & block:
            if not taken.isdisjoint(shapes):
                return False
            taken |= shapes
    return len(taken) > 1
