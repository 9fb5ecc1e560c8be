"""Chance and symmetry on the board."""

import math

from chartwright.validator.doors.engine import Mask, grow, squares

from .brief import Ground

MODULUS = 2**31 - 1


def chance(ground: Ground) -> float:
    """Between 0 and 1. Lehmer's generator never passes 64 bits, so it gives the same compiled and not."""
    ground.dice[0] = ground.dice[0] * 48271 % MODULUS
    return ground.dice[0] / MODULUS


def luck(ground: Ground) -> float:
    """Exponentially distributed, with a mean of 1."""
    return -math.log(chance(ground))


def pick(ground: Ground, area: Mask) -> Mask:
    """One of its squares at random, if it has any."""
    for _ in range(int(chance(ground) * area.bit_count())):
        area ^= area & -area
    return area & -area


def around(ground: Ground, area: Mask, steps: int) -> Mask:
    return grow(area, ground.squares, steps, ground.stride)


def square_at(ground: Ground, bit: int) -> Mask:
    return (ground.squares & 1) << bit


def with_images(ground: Ground, area: Mask) -> Mask:
    """`area`, and all that the symmetry takes it to."""
    whole = area
    for square in squares(area):
        first = square.bit_length() - 1
        bit = ground.images[first]
        while bit != first:
            whole, bit = whole | square_at(ground, bit), ground.images[bit]
    return whole
