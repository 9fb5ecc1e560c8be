"""Drafts Island charts: a CP-SAT island, then moves of its clues and CP-SAT refills of small windows."""

from chartwright.validator.errors import InputError
from chartwright.validator.kernel.masks import Mask, flood, pieces
from chartwright.validator.reasoning.solver import Solver, State
from chartwright.validator.squares import square_name

from ..drafting import Draft, Plan
from .patterns import island, refills

TEMPERATURE = 1.2
APART = 0.5
"""How often a clue is placed clear of the others on purpose."""


def first_draft(plan: Plan) -> Draft | None:
    """Clues go into the largest unnumbered patches, to keep the numbers small."""
    land = island(plan, plan.must_fill)
    if land is None:
        return None
    floors, sites, clues = plan.floors, land & plan.images(land), 0
    share = (max(floors.min_clues, 0.1) + min(floors.max_clues, 0.3)) / 2
    while clues.bit_count() < share * plan.frame.whole.bit_count() and sites & ~clues:
        patches = (patch for patch in pieces(land & ~clues, plan.frame.stride) if patch & sites)
        square = plan.pick(max(patches, key=int.bit_count) & sites)
        clues |= square | plan.images(square)
    return Draft(land, clues) if clues else None


def vary(plan: Plan, draft: Draft, near: Mask) -> Draft | None:
    land, clues = draft
    spot, choice = plan.pick(near), plan.stream.random()
    if choice < 0.5:
        land = _refill(plan, land, spot)
        lost = clues & ~land
        clues &= ~(lost | plan.images(lost))
    else:
        nearby = plan.around(spot, 2)
        taken = plan.pick(clues & nearby) if choice < 0.85 else 0
        sites = land & plan.images(land) & ~clues
        if not taken and clues.bit_count() + 1 > plan.floors.max_clues * plan.frame.whole.bit_count():
            taken = plan.pick(clues)
        if plan.stream.random() < APART:
            sites &= ~plan.around(clues & ~taken)
        given = plan.pick(sites & (plan.around(taken, 2) if taken & nearby else nearby)) if choice > 0.58 else 0
        clues = clues & ~(taken | plan.images(taken)) | given | plan.images(given)
    return Draft(land, clues) if clues else None


def _refill(plan: Plan, land: Mask, spot: Mask) -> Mask:
    """Changes of one or two squares leave most of what was deducible alone."""
    frame, stream = plan.frame, plan.stream
    if min(frame.width, frame.height) < 2:
        return land
    row, column = frame.square(spot)
    top = min(max(row + stream.randrange(-2, 2), 0), frame.height - 2)
    left = min(max(column + stream.randrange(-2, 2), 0), frame.width - 2)
    small = [one for one in refills(plan, land, frame.mask([(top, left)])) if 1 <= (one ^ land).bit_count() <= 2]
    return stream.choice(small) if small else land


def doubt(solver: Solver, stall: State) -> float:
    return solver.undecided(stall).bit_count()


def check_plan(plan: Plan) -> None:
    first = plan.must_fill & -plan.must_fill
    apart = plan.must_fill & ~flood(first, plan.may_fill, plan.frame.stride)
    if apart:
        one, other = (square_name(plan.frame.square(square)) for square in (first, apart & -apart))
        raise InputError(f"the picture's water cuts {one} off from {other}, but all land must be one island.")
