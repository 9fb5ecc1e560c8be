"""Island in the search: clues move, and CP-SAT's refills change the land a small window at a time."""

from chartwright.validator.kernel import Mask, View, beside, flood, squares

from ..drafts.constraints import Constraints, Draft, Grid
from ..drafts.grid import around, chance, pick, with_images
from ..measures.score import Count, count, measure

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
    count(constraints.score, Count.REFILLS)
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


def measure_pattern(constraints: Constraints, draft: Draft) -> None:
    stride, whole, score = constraints.grid.stride, constraints.grid.squares, constraints.score
    land, clues, unknowns = draft
    touched, missed = 4, land & 0
    for inside in (whole << stride, whole >> stride, whole << 1, whole >> 1):
        if not land & ~inside:
            touched, missed = touched - 1, missed | whole & ~inside
    measure(score, Count.TOUCH_BORDERS, touched / 4, 4.0, missed)
    touching, zeros = clues & beside(clues, stride), clues & ~unknowns & ~beside(land & ~clues, stride)
    # A 0 must touch another clue, so neither looks untidy.
    others = clues & ~(zeros | beside(zeros, stride))
    for floor, among in ((Count.MAX_TOUCHING_CLUES, clues), (Count.MAX_CLUMPED_CLUES, others)):
        share = (touching & among).bit_count() / max(among.bit_count(), 1)
        measure(score, floor, share, among.bit_count() / 2, touching & among)
    measure(score, Count.ZERO_START, 1.0 if zeros else 0.0, 1.0, touching)


def stall_cost(view: View) -> float:
    return view.open.bit_count() / 2.4
