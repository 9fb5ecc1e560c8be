"""Chained Block in the search: blocks near the trouble go, clues move, and each bare clue gets a new block."""

import math

from chartwright.validator.kernel import (
    UNKNOWN,
    Mask,
    View,
    beside,
    diagonal,
    flood,
    flood_corners,
    grow,
    regions,
    squares,
)

from ..drafts.constraints import NO_PIN, Constraints, Draft
from ..drafts.grid import around, chance, exponential, pick, with_images
from ..measures.score import Count, charge, limit_of, measure
from .blocks import grown, twins_in

AREA_ODDS = (0.0, 3.0, 6.0, 12.0, 12.0, 8.0, 4.0, 2.0, 1.0, 1.0, 1.0, 1.0, 1.0)
"""How often a block is grown to each area."""
RENUMBERING, RESHAPING, REPLACING = 0.2, 0.45, 0.9
"""The running odds of the moves. The rest add a block."""
BLOCKS_TRIED = 4
PLACEMENTS_COUNTED = 24
CROWDED = 0.52
ROOMY_MEAN = 3.6
SPACE_COST = 0.5
"""For each shaded square short of a crowded board, or of a roomy mean block."""


def vary(constraints: Constraints, draft: Draft, spot: Mask) -> Draft:
    grid, stride = constraints.grid, constraints.grid.stride
    filled, clues, unknowns = draft
    nearby = filled & around(grid, spot, 1) or filled & around(grid, spot, 3)
    block, move = flood(pick(grid, nearby), filled, stride), chance(grid)
    if chance(grid) * with_images(grid, block & clues).bit_count() > 1:
        # A clue that moves takes its images along, and so unsettles much more than a new shape does.
        move = RESHAPING
    gone, new, where = block & 0, 1, around(grid, spot, 2)
    if move < RENUMBERING and block & clues & ~grid.must_clue:
        moved = pick(grid, block & grid.may_clue & ~clues)
        if not moved:
            return draft
        clues, new = clues & ~with_images(grid, block & clues) | with_images(grid, moved), 0
    elif move < REPLACING and block:
        if chance(grid) < 0.25:
            block |= flood(pick(grid, filled & ~block & around(grid, block, 2)), filled, stride)
        if move > RESHAPING:
            gone = block & clues & ~grid.must_clue
        # One more or one fewer, now and then, splits a block, merges two or takes one away.
        new = gone.bit_count() + int(1.25 * chance(grid) - 0.125 + 1) - 1 if gone else 0
        filled, clues, where = filled & ~block, clues & ~with_images(grid, gone), around(grid, block, 1)
    filled = with_blocks(constraints, filled, clues)
    for _ in range(new):
        site = _site(constraints, filled, where)
        clues |= site
        before, filled = filled, with_blocks(constraints, filled, clues)
        if site.bit_count() == 1 and filled & site:
            clues ^= site ^ _tightest(constraints, before, flood(site, filled, stride), site)
    return draft if clues & ~filled else Draft(filled, clues, unknowns)


def _free(constraints: Constraints, taken: Mask) -> Mask:
    return constraints.grid.may_fill & ~(taken | beside(taken, constraints.grid.stride))


def _site(constraints: Constraints, filled: Mask, where: Mask) -> Mask:
    """The squares of a new clue and its images. It is best if no block has to make way for them."""
    grid, free = constraints.grid, _free(constraints, filled)
    sites, site = free & grid.may_clue & where, filled & 0
    sites = sites & (grid.must_fill | grid.must_clue) or sites
    for _ in range(3):
        if not site or site & ~free:
            site = with_images(grid, pick(grid, sites))
    return site


def _tightest(constraints: Constraints, others: Mask, block: Mask, clue: Mask) -> Mask:
    """A clue with little room about it is likeliest to be deducible."""
    grid, free, steps = constraints.grid, _free(constraints, others), block.bit_count() - 1
    rival = pick(grid, block & grid.may_clue)
    if with_images(grid, rival) != rival or clue & grid.must_clue:
        return clue
    is_tighter = grow(rival, free, steps, grid.stride).bit_count() < grow(clue, free, steps, grid.stride).bit_count()
    return rival if is_tighter else clue


def with_blocks(constraints: Constraints, filled: Mask, clues: Mask) -> Mask:
    """Without the blocks that have no clue or two, or that a clue has come up against, and with one for each clue."""
    grid, stride = constraints.grid, constraints.grid.stride
    kept = filled & 0
    for clue in squares(clues & filled):
        block = flood(clue, filled, stride)
        if (block | beside(block, stride)) & clues == clue:
            kept |= block
    bare = clues & ~kept
    while bare:
        clue = pick(grid, bare)
        bare ^= clue
        kept |= _block(constraints, clue, kept, clues, _free(constraints, kept | bare))
    return kept


def _block(constraints: Constraints, clue: Mask, others: Mask, clues: Mask, free: Mask) -> Mask:
    """The best of a few: one that meets another block, has no twin in its chain, and leaves itself little choice."""
    grid, stride = constraints.grid, constraints.grid.stride
    best, best_cost = clue & 0, math.inf
    for _ in range(BLOCKS_TRIED if clue & free else 0):
        area = _area(constraints, clue, grow(clue, free, len(AREA_ODDS), stride).bit_count())
        block = grown(constraints, clue, area, free)
        cost = exponential(grid) + math.log(grow(clue, free, area - 1, stride).bit_count() / area)
        cost += 3 * (block.bit_count() != area) + 3 * (not diagonal(block, stride) & others)
        if cost < best_cost and twins_in(constraints, flood_corners(block, others, stride), clues):
            cost += 6
        if cost < best_cost and not block & ~free:
            best, best_cost = block, cost
    return best


def _area(constraints: Constraints, clue: Mask, room: int) -> int:
    pin = constraints.grid.pins[clue.bit_length() - 1]
    if pin != NO_PIN:
        return pin
    chosen, total = 1, 0.0
    for area in range(1, int(min(limit_of(constraints.score, Count.MAX_NUMBER), room, len(AREA_ODDS) - 1)) + 1):
        if not constraints.values or constraints.values >> area & 1:
            total += AREA_ODDS[area]
            chosen = area if chance(constraints.grid) * total < AREA_ODDS[area] else chosen
    return chosen


def measure_pattern(constraints: Constraints, draft: Draft) -> None:
    score, (filled, clues, _) = constraints.score, draft
    unseen, longest, count = clues, 0, clues.bit_count()
    while unseen:
        chain = flood_corners(unseen & -unseen, filled, constraints.grid.stride)
        length, unseen = (chain & clues).bit_count(), unseen & ~chain
        wrong, longest = chain if length == 1 else twins_in(constraints, chain, clues), max(longest, length)
        charge(score, Count.BREAKS_A_RULE, (wrong & clues).bit_count() / 2, wrong)
    measure(score, Count.MIN_MEAN_BLOCK, filled.bit_count() / max(count, 1), count / 4, clues & 0)
    measure(score, Count.MIN_CHAIN, float(longest), 0.5, clues & 0)


def stall_cost(view: View) -> float:
    """Roughly the bits still unknown: the sum of log₂ of each clue's placements.

    Taking a block away takes its bits away, yet it is crowded boards that can be deduced, so space costs too. Small
    blocks cost as well: with the mean at its floor, no block could shrink or split to mend a stall.
    """
    bits, shaded = 0.0, 0
    for claim in view.claims:
        shaded += claim.number if claim.number > 0 else 4
        if claim.need > 0:
            placements = 0
            if claim.number == UNKNOWN:
                placements = min((claim.room & view.open).bit_count() ** 2, PLACEMENTS_COUNTED) + 1
            else:
                for _ in regions(view, claim):
                    placements += 1
                    if placements > PLACEMENTS_COUNTED:
                        break
            bits += math.log2(placements + 1) + (min(claim.need, 8) / 2 if placements > PLACEMENTS_COUNTED else 0.0)
    space = max(CROWDED * view.board.squares.bit_count() - shaded, 0.0) + max(
        ROOMY_MEAN * len(view.claims) - shaded, 0.0
    )
    return (bits + SPACE_COST * space) / 1.3
