"""Shapes up to turning and mirroring, and the chains that a new block would join."""

from collections.abc import Iterator
from functools import lru_cache
from typing import NamedTuple

from chartwright.validator.doors.engine import Mask, bounds, diagonal, flood_corners, pieces, squares
from chartwright.validator.doors.values import Square

Outline = tuple[Square, ...]


class Chain(NamedTuple):
    corners: Mask
    shapes: frozenset[int]


def standard_image(area: Mask, stride: int) -> tuple[Outline, list[Mask]]:
    """The same outline for all eight images of `area`, and the squares of `area` that its squares stand for."""
    top, left, _, _ = bounds(area, stride)
    shift = top * stride + left
    outline, order = _standard_image_at_top_left(area >> shift, stride)
    return outline, [square << shift for square in order]


@lru_cache(maxsize=20_000)
def _standard_image_at_top_left(area: Mask, stride: int) -> tuple[Outline, list[Mask]]:
    bits = list(squares(area))
    outline, order = _standard_outline(tuple([divmod(bit.bit_length() - 1, stride) for bit in bits]))
    return outline, [bits[place] for place in order]


@lru_cache(maxsize=5000)
def _standard_outline(outline: Outline) -> tuple[Outline, tuple[int, ...]]:
    """Cached apart from the stride, so that boards of all widths share the work."""
    rows, columns = zip(*outline, strict=True)
    bottom, right = max(rows), max(columns)
    images = (
        sorted(zip(*axes, range(len(outline)), strict=True))
        for down in (rows, [bottom - row for row in rows])
        for across in (columns, [right - column for column in columns])
        for axes in ((down, across), (across, down))
    )
    least = min(images, key=lambda image: [square[:2] for square in image])
    return tuple([(row, column) for row, column, _ in least]), tuple([place for _, _, place in least])


@lru_cache(maxsize=20_000)
def shape_of(block: Mask, stride: int) -> int:
    """A number that only blocks of this shape have."""
    area = block.bit_count()
    return sum([1 << row * area + column for row, column in standard_image(block, stride)[0]])


def chains_meeting(area: Mask, shaded: Mask, stride: int) -> Iterator[Chain]:
    """The chains that a block within `area` could meet."""
    met = diagonal(area, stride) & shaded
    while met:
        chain = flood_corners(met & -met, shaded, stride)
        met &= ~chain
        yield Chain(diagonal(chain, stride), _shapes_in(chain, stride))


@lru_cache(maxsize=1000)
def _shapes_in(chain: Mask, stride: int) -> frozenset[int]:
    return frozenset([shape_of(block, stride) for block in pieces(chain, stride)])


def can_join(block: Mask, shape: int, chains: list[Chain]) -> bool:
    """Whether the block would meet another, and leave no shape twice in its chain."""
    taken = {shape}
    for corners, shapes in chains:
        if corners & block:
            if not taken.isdisjoint(shapes):
                return False
            taken |= shapes
    return len(taken) > 1
