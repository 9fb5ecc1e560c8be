"""Blocks and their chains: growing a block from CP-SAT's refills, and seeing whether it keeps the rules."""

from chartwright.validator.chained import same_shape, shape_code
from chartwright.validator.kernel import Mask, beside, flood, squares

from ..drafts.constraints import Constraints, Grid
from ..drafts.grid import chance, pick, square_at
from ..measures.score import Count, count

LARGEST_REFILL = 5
"""A larger block is several refills, each laid at the edge of those before."""
REACH = LARGEST_REFILL - 1


def grown(constraints: Constraints, core: Mask, area: int, free: Mask) -> Mask:
    """`core` grown towards `area` within `free`, as far as it has room. It takes in what the picture shades."""
    grid = constraints.grid
    block = flood(core, grid.must_fill, grid.stride)
    for _ in range(area):
        lacking = area - block.bit_count()
        spot = block if block.bit_count() == 1 else pick(grid, beside(block, grid.stride) & free & ~block)
        if lacking <= 0 or not spot:
            break
        count(constraints.score, Count.REFILLS)
        size = min(lacking + (spot == block), LARGEST_REFILL)
        block = flood(block | refill(grid, spot, size, free & ~block | spot), grid.must_fill, grid.stride)
    return block


def refill(grid: Grid, spot: Mask, size: int, free: Mask) -> Mask:
    """One at random of the blocks through `spot` that fit `free`: of this size, or else of the largest that does."""
    centre, top = spot.bit_length() - 1, free.bit_length()
    room, place = 0, 0
    for down in range(-REACH, REACH + 1):
        for across in range(abs(down) - REACH, REACH - abs(down) + 1):
            bit = centre + down * grid.stride + across
            if abs(down) + abs(across) < size and 0 <= bit < top and free >> bit & 1:
                room |= 1 << place
            place += 1
    chosen = _one_that_fits(grid, size, room)
    block = spot
    for down in range(-REACH, REACH + 1):
        for across in range(abs(down) - REACH, REACH - abs(down) + 1):
            if chosen & 1:
                block |= square_at(grid, centre + down * grid.stride + across)
            chosen >>= 1
    return block


def _one_that_fits(grid: Grid, size: int, room: int) -> int:
    table, choices = grid.refills, 0
    while not choices:
        size -= 1
        for entry in range(table[size], table[size + 1]):
            choices += not table[entry] & ~room
    entry, left = table[size] - 1, int(chance(grid) * choices)
    while left >= 0:
        entry += 1
        left -= not table[entry] & ~room
    return table[entry]


def twins_in(constraints: Constraints, chain: Mask, clues: Mask) -> Mask:
    """The blocks of a chain that share their shape with another."""
    stride, blocks, twins = constraints.grid.stride, constraints.blocks, chain & 0
    blocks.clear()
    for clue in squares(clues & chain):
        block = flood(clue, chain, stride)
        code = shape_code(block, stride)
        for other, other_code in blocks:
            if code == other_code and same_shape(block, other, stride):
                twins |= block | other
        blocks.append((block, code))
    return twins
