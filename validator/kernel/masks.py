"""Sets of squares as bitboards.

Rows are `stride` bits apart and the last bit of each is never on the board, so shifts do not wrap.

Every function in the kernel runs both as plain Python and compiled by Numba, where a `Mask` has a fixed
width. The two agree only under these rules:
- An int that has not met a mask has 64 bits and wraps. Start every mask from one that was passed in.
- Every mask stays non-negative: `&` each `~x` and `-x` with one that is.
- No recursion, `:=`, generator expressions, methods or sets.
- No list or dataclass is made. Lists are indexed from 0, never sliced, and have `append`, `pop` and `clear`.
- An entry works on copies, in which lists start empty. It gives back only its result, its arrays and a list argument.
- An entry gives Python no named tuple. Numba runs Python code to make one, and crashes if Ctrl-C is waiting.
"""

from collections.abc import Iterator
from typing import Annotated, TypeAlias

Mask: TypeAlias = Annotated[int, "bitboard"]

SHORT = 63
"""Every stride is below 64, so `& SHORT` changes none. It tells the compiler so, which then shifts word by word."""


def squares(area: Mask) -> Iterator[Mask]:
    while area:
        lowest = area & -area
        yield lowest
        area ^= lowest


def beside(area: Mask, stride: int) -> Mask:
    """What shares a side with some square of `area`. Not clipped to the board."""
    stride &= SHORT
    return area << 1 | area >> 1 | area << stride | area >> stride


def diagonal(area: Mask, stride: int) -> Mask:
    """What shares only a corner with some square of `area`. Not clipped to the board."""
    stride &= SHORT
    across = area << 1 | area >> 1
    return across << stride | across >> stride


def around(area: Mask, stride: int) -> Mask:
    """`area`, and all that shares a side or a corner with it. Not clipped to the board."""
    stride &= SHORT
    across = area | area << 1 | area >> 1
    return across | across << stride | across >> stride


def flood(seed: Mask, within: Mask, stride: int) -> Mask:
    """`seed` and all that it reaches across sides."""
    stride &= SHORT
    while True:
        grown = seed | (seed << 1 | seed >> 1 | seed << stride | seed >> stride) & within
        if grown == seed:
            return seed
        seed = grown


def flood_corners(seed: Mask, within: Mask, stride: int) -> Mask:
    """`seed` and all that it reaches across sides and corners."""
    while True:
        grown = seed | around(seed, stride) & within
        if grown == seed:
            return seed
        seed = grown


def grow(seed: Mask, within: Mask, steps: int, stride: int) -> Mask:
    """`seed` and all that it reaches in so many steps across sides."""
    stride &= SHORT
    for _ in range(steps):
        grown = seed | (seed << 1 | seed >> 1 | seed << stride | seed >> stride) & within
        if grown == seed:
            break
        seed = grown
    return seed


def can_grow_to(seed: Mask, within: Mask, size: int, stride: int) -> bool:
    stride &= SHORT
    while seed.bit_count() < size:
        grown = seed | (seed << 1 | seed >> 1 | seed << stride | seed >> stride) & within
        if grown == seed:
            return False
        seed = grown
    return True


def grown_to(seed: Mask, within: Mask, size: int, stride: int) -> Mask:
    """`seed` and whole rings about it, until it has so many squares or no more room."""
    stride &= SHORT
    while seed.bit_count() < size:
        grown = seed | (seed << 1 | seed >> 1 | seed << stride | seed >> stride) & within
        if grown == seed:
            break
        seed = grown
    return seed


def flood_until(seed: Mask, within: Mask, goal: Mask, stride: int) -> Mask:
    """As `flood`, but it stops once it holds all of `goal`."""
    while goal & ~seed:
        grown = seed | beside(seed, stride) & within
        if grown == seed:
            break
        seed = grown
    return seed


def shortest_way(start: Mask, within: Mask, goal: Mask, stride: int) -> Mask:
    """The squares after `start` on one shortest way to `goal`, which must be within reach."""
    steps, reach = 0, start
    while not reach & goal:
        steps, reach = steps + 1, reach | beside(reach, stride) & within
    way, step = start & 0, reach & goal
    for left in range(steps - 1, -1, -1):
        step &= -step
        way |= step
        step = beside(step, stride) & grow(start, within, left, stride)
    return way


def pieces(area: Mask, stride: int) -> Iterator[Mask]:
    """The side-connected parts of `area`."""
    while area:
        piece = flood(area & -area, area, stride)
        yield piece
        area ^= piece
