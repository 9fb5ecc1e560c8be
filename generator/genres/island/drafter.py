"""Drafts Island charts: a CP-SAT island, then moves of its clues and CP-SAT refills of small windows."""

from chartwright.validator import InputError
from chartwright.validator.doors.engine import Mask, flood, pieces
from chartwright.validator.doors.values import square_name

from ...drafts import Draft, Search
from .patterns import island, refills

APART = 0.5
"""How often a clue is placed clear of the others on purpose."""


def first_draft(search: Search) -> Draft | None:
    """Clues go into the largest unnumbered patches, to keep the numbers small."""
    land = island(search, search.must_fill)
    if land is None:
        return None
    floors, sites, clues = search.floors, land & search.images(land), 0
    share = (max(floors.min_clues, 0.1) + min(floors.max_clues, 0.3)) / 2
    while clues.bit_count() < share * search.area and sites & ~clues:
        patches = (patch for patch in pieces(land & ~clues, search.frame.stride) if patch & sites)
        square = search.pick(max(patches, key=int.bit_count) & sites)
        clues |= square | search.images(square)
    return Draft(land, clues) if clues else None


def vary(search: Search, draft: Draft, near: Mask) -> Draft | None:
    land, clues = draft
    spot, choice = search.pick(near), search.stream.random()
    if choice < 0.5:
        land = _refill(search, land, spot)
        lost = clues & ~land
        clues &= ~(lost | search.images(lost))
    else:
        nearby = search.around(spot, 2)
        taken = search.pick(clues & nearby) if choice < 0.85 else 0
        sites = land & search.images(land) & ~clues
        if not taken and clues.bit_count() + 1 > search.floors.max_clues * search.area:
            taken = search.pick(clues)
        if search.stream.random() < APART:
            sites &= ~search.around(clues & ~taken)
        given = search.pick(sites & (search.around(taken, 2) if taken & nearby else nearby)) if choice > 0.58 else 0
        clues = clues & ~(taken | search.images(taken)) | given | search.images(given)
    return Draft(land, clues) if clues else None


def _refill(search: Search, land: Mask, spot: Mask) -> Mask:
    """Changes of one or two squares leave most of what was deducible alone."""
    frame, stream = search.frame, search.stream
    if min(frame.width, frame.height) < 2:
        return land
    row, column = frame.square(spot)
    top = min(max(row + stream.randrange(-2, 2), 0), frame.height - 2)
    left = min(max(column + stream.randrange(-2, 2), 0), frame.width - 2)
    small = [one for one in refills(search, land, frame.mask([(top, left)])) if 1 <= (one ^ land).bit_count() <= 2]
    return stream.choice(small) if small else land


def check_picture(search: Search) -> None:
    first = search.must_fill & -search.must_fill
    apart = search.must_fill & ~flood(first, search.may_fill, search.frame.stride)
    if apart:
        one, other = (square_name(search.frame.square(square)) for square in (first, apart & -apart))
        raise InputError(f"the picture's water cuts {one} off from {other}, but all land must be one island.")
