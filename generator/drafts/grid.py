"""Chance and symmetry on the board."""

import math

from chartwright.validator.kernel import Mask, grow, squares

from .constraints import Grid

MODULUS = 2**31 - 1


def chance(grid: Grid) -> float:
    """Between 0 and 1. Lehmer's generator never passes 64 bits, so it gives the same compiled and not."""
    grid.random_state[0] = grid.random_state[0] * 48271 % MODULUS
    return grid.random_state[0] / MODULUS


def exponential(grid: Grid) -> float:
    """Exponentially distributed, with a mean of 1."""
    return -math.log(chance(grid))


def pick(grid: Grid, area: Mask) -> Mask:
    """One of its squares at random, if it has any."""
    for _ in range(int(chance(grid) * area.bit_count())):
        area ^= area & -area
    return area & -area


def around(grid: Grid, area: Mask, steps: int) -> Mask:
    return grow(area, grid.squares, steps, grid.stride)


def square_at(grid: Grid, bit: int) -> Mask:
    return (grid.squares & 1) << bit


def with_images(grid: Grid, area: Mask) -> Mask:
    """`area`, and all that the symmetry takes it to."""
    whole = area
    for square in squares(area):
        first = square.bit_length() - 1
        bit = grid.images[first]
        while bit != first:
            whole, bit = whole | square_at(grid, bit), grid.images[bit]
    return whole
