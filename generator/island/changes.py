"""Island in the loop: clues move, and CP-SAT's refills change the land a small window at a time."""

from chartwright.validator.kernel import Board, Logic, Mask, beside, flood, squares

from ..drafts.constraints import Constraints, Count, Draft, Fault, Grid, excess, noted
from ..drafts.grid import around, chance, pick, with_images

APART = 0.5
"""How often a clue is placed clear of the others on purpose."""
SEVERAL_PIECES = 1


def vary(constraints: Constraints, draft: Draft, spot: Mask) -> Draft:
    grid = constraints.grid
    land, clues, unknowns = draft
    may_refill, may_move = grid.may_fill != grid.must_fill, grid.may_clue != grid.must_clue
    if may_refill and (not may_move or chance(grid) < 0.5):
        return Draft(_refilled(constraints, land, clues, pick(grid, around(grid, spot, 1)), spot & 0), clues, unknowns)
    nearby, choice = around(grid, spot, 2), chance(grid)
    taken = pick(grid, clues & nearby & ~grid.must_clue) if choice < 0.7 else spot & 0
    clues &= ~with_images(grid, taken)
    if choice > 0.15:
        sites = grid.may_clue & ~draft.clues & (land | grid.must_clue)
        if chance(grid) < APART:
            sites &= ~beside(clues, grid.stride)
        given = with_images(grid, pick(grid, sites & (around(grid, taken, 2) if taken else nearby)))
        clues |= given
        for square in squares(given & ~land):
            land = _refilled(constraints, land, clues, square, square)
    return draft if clues & ~land else Draft(land, clues, unknowns)


def _refilled(constraints: Constraints, land: Mask, clues: Mask, spot: Mask, wanted: Mask) -> Mask:
    """Changes of one or two squares leave most of what was deducible alone."""
    grid = constraints.grid
    corner = spot >> int(2 * chance(grid)) + grid.stride * int(2 * chance(grid))
    window = corner | corner << 1
    window |= window << grid.stride
    if (window & grid.squares).bit_count() < 4:
        return land
    constraints.tally[Count.REFILLS.value] += 1
    fills, chosen, choices = grid.refills[contacts(grid, land, corner)], land, 0
    frozen = land & (clues | grid.must_fill) | ~(land | grid.may_fill)
    for fill in range(16):
        if fills >> fill & 1:
            refilled = land & ~window | filled_window(grid, corner, fill)
            if 1 <= (refilled ^ land).bit_count() <= 2 and not (refilled ^ land) & frozen | wanted & ~refilled:
                choices += 1
                chosen = refilled if chance(grid) * choices < 1 else chosen
    return chosen


def filled_window(grid: Grid, corner: Mask, fill: int) -> Mask:
    """A fill has a bit for each square of the 2×2 window, in reading order."""
    area = corner & 0
    for place in range(4):
        if fill >> place & 1:
            area |= corner << place % 2 + place // 2 * grid.stride
    return area


def contacts(grid: Grid, land: Mask, corner: Mask) -> int:
    """For each piece of land outside the window, a bit at the fill that is just the squares that it touches."""
    stride, window = grid.stride, filled_window(grid, corner, 15)
    found, ring = 0, beside(window, stride) & land & ~window
    while ring:
        piece = flood(ring & -ring, land & ~window, stride)
        ring &= ~piece
        touched = 0
        for place in range(4):
            if beside(piece, stride) & filled_window(grid, corner, 1 << place):
                touched |= 1 << place
        found |= 1 << touched | (SEVERAL_PIECES if found else 0)
    return found


def borders_missed(stride: int, whole: Mask, land: Mask) -> tuple[int, Mask]:
    """How many, and their squares."""
    count, missed = 0, land & 0
    for inside in (whole << stride, whole >> stride, whole << 1, whole >> 1):
        if not land & ~inside:
            count, missed = count + 1, missed | whole & ~inside
    return count, missed


def apart_from_zeros(clues: Mask, zeros: Mask, stride: int) -> Mask:
    """A 0 must touch another clue, so neither looks untidy."""
    return clues & ~(zeros | beside(zeros, stride))


def flaws(constraints: Constraints, draft: Draft, fault: Fault) -> Fault:
    stride, limits = constraints.grid.stride, constraints.limits
    land, clues, unknowns = draft
    if limits.touch_borders:
        count, missed = borders_missed(stride, constraints.grid.squares, land)
        fault = noted(fault, float(count), missed, Count.TOUCH_BORDERS)
    touching, zeros = clues & beside(clues, stride), clues & ~unknowns & ~beside(land & ~clues, stride)
    cost = excess(float(touching.bit_count()), limits.max_touching_clues * clues.bit_count()) / 2
    fault = noted(fault, cost, touching, Count.MAX_TOUCHING_CLUES)
    others = apart_from_zeros(clues, zeros, stride)
    cost = excess(float((touching & others).bit_count()), limits.max_clumped_clues * others.bit_count()) / 2
    fault = noted(fault, cost, touching & others, Count.MAX_CLUMPED_CLUES)
    return noted(fault, 1.0 if limits.zero_start >= 1 and not zeros else 0.0, touching, Count.ZERO_START)


def stall_cost(logic: Logic, board: Board, filled: Mask, empty: Mask) -> float:
    return (board.squares & ~(filled | empty)).bit_count() / 1.2
