"""Sets of squares as bitboards.

Rows are `stride` bits apart and the last bit of each is never on the board, so shifts do not wrap.

Every function in the kernel runs both as plain Python and compiled by Numba, where a `Mask` has a fixed
width. The two agree only under these rules:
- An int that has not met a mask has 64 bits and wraps. Start every mask from one that was passed in.
- Every mask stays non-negative: `&` each `~x` and `-x` with one that is.
- No recursion, `:=`, generator expressions, methods or sets.
"""

from collections.abc import Iterator
from typing import Annotated, TypeAlias

Mask: TypeAlias = Annotated[int, "bitboard"]


def squares(area: Mask) -> Iterator[Mask]:
    while area:
        lowest = area & -area
        yield lowest
        area ^= lowest


def beside(area: Mask, stride: int) -> Mask:
    """What shares a side with some square of `area`. Not clipped to the board."""
    return area << 1 | area >> 1 | area << stride | area >> stride


def diagonal(area: Mask, stride: int) -> Mask:
    """What shares only a corner with some square of `area`. Not clipped to the board."""
    across = area << 1 | area >> 1
    return across << stride | across >> stride


def flood(seed: Mask, within: Mask, stride: int) -> Mask:
    """`seed` and all that it reaches across sides."""
    while True:
        grown = seed | (seed << 1 | seed >> 1 | seed << stride | seed >> stride) & within
        if grown == seed:
            return seed
        seed = grown


def flood_corners(seed: Mask, within: Mask, stride: int) -> Mask:
    """`seed` and all that it reaches across sides and corners."""
    while True:
        across = seed | seed << 1 | seed >> 1
        grown = seed | (across | across << stride | across >> stride) & within
        if grown == seed:
            return seed
        seed = grown


def grow(seed: Mask, within: Mask, steps: int, stride: int) -> Mask:
    """`seed` and all that it reaches in so many steps across sides."""
    for _ in range(steps):
        grown = seed | (seed << 1 | seed >> 1 | seed << stride | seed >> stride) & within
        if grown == seed:
            break
        seed = grown
    return seed


def can_grow_to(seed: Mask, within: Mask, size: int, stride: int) -> bool:
    while seed.bit_count() < size:
        grown = seed | (seed << 1 | seed >> 1 | seed << stride | seed >> stride) & within
        if grown == seed:
            return False
        seed = grown
    return True


def pieces(area: Mask, stride: int) -> Iterator[Mask]:
    """The side-connected parts of `area`."""
    while area:
        piece = flood(area & -area, area, stride)
        yield piece
        area ^= piece
