"""Patterns of land from CP-SAT: a whole island, and the refills of a small window."""

from functools import cache

from ortools.sat.python import cp_model

from chartwright.validator.doors.engine import Mask, beside, flood, squares

from ...drafts import Search
from ..cpsat import all_patterns, one_pattern

WINDOW_SIDES = {0: (1, 2), 1: (0, 3), 2: (0, 3), 3: (1, 2)}
"""A window is 2×2. Its squares are numbered in reading order, and these share sides."""


def island(search: Search, must_fill: Mask) -> Mask | None:
    """One island within the floors on its outline.

    The squares get ranks in the order of a random growth, and all land but the first square needs land of a lower
    rank beside it. That keeps the island whole at the price of one clause a square.
    """
    frame, floors, stream = search.frame, search.floors, search.stream
    search.tried["layouts"] += 1
    model = cp_model.CpModel()
    land: dict[Mask, cp_model.IntVar] = {}
    ranked, frontier = 0, search.pick(must_fill or search.may_fill)
    while frontier:
        square = search.pick(frontier & must_fill or frontier)
        land[square] = model.new_bool_var("")
        if ranked:
            model.add_bool_or(~land[square], *(land[lower] for lower in squares(beside(square, frame.stride) & ranked)))
        if square & must_fill or not ranked:
            model.add_bool_or(land[square])
        model.add_hint(land[square], stream.random() < 0.7)
        ranked |= square
        frontier = beside(ranked, frame.stride) & search.may_fill & ~ranked

    total = cp_model.LinearExpr.sum(list(land.values()))
    model.add_linear_constraint(total, int(floors.min_filled * search.area), int(floors.max_filled * search.area) + 1)
    somewhere = [*frame.borders] if floors.touch_borders else []
    somewhere += frame.windows(floors.dead_area) if floors.dead_area else []
    for place in somewhere:
        model.add_bool_or([land[square] for square in squares(place & ranked)])
    return one_pattern(model, land)


def refills(search: Search, land: Mask, corner: Mask) -> list[Mask]:
    """Every island that differs from `land` only in the window whose top left square is `corner`."""
    stride = search.frame.stride
    window = (corner, corner << 1, corner << stride, corner << stride + 1)
    outside = land & ~sum(window)
    contacts, ring = set(), beside(sum(window), stride) & outside
    while ring:
        piece = flood(ring & -ring, outside, stride)
        ring &= ~piece
        shore = beside(piece, stride)
        contacts.add(tuple([place for place in WINDOW_SIDES if window[place] & shore]))
    if not contacts:
        return []
    search.tried["refills"] += 1
    return [outside | (fill & 3 | fill >> 2 << stride) * corner for fill in _window_fills(frozenset(contacts))]


@cache
def _window_fills(contacts: frozenset[tuple[int, ...]]) -> tuple[int, ...]:
    """The fills that join everything up, given which of the window's squares each piece of land outside touches."""
    model = cp_model.CpModel()
    land = [model.new_bool_var("") for _ in WINDOW_SIDES]
    first, *others = sorted(contacts)
    linked = {
        place: {*sides, *(other for piece in others if place in piece for other in piece), place}
        for place, sides in WINDOW_SIDES.items()
    }
    joined = [land[place] if place in first else model.new_constant(0) for place in WINDOW_SIDES]
    for _ in range(len(land) - 1):
        earlier, joined = joined, []
        for place in WINDOW_SIDES:
            next_to, now = model.new_bool_var(""), model.new_bool_var("")
            model.add_max_equality(next_to, [earlier[other] for other in sorted(linked[place])])
            model.add_min_equality(now, [next_to, land[place]])
            joined.append(now)
    for place in WINDOW_SIDES:
        model.add(joined[place] == land[place])
    if others:
        for piece in contacts:
            model.add_bool_or([land[place] for place in piece])
    return all_patterns(model, {1 << place: variable for place, variable in enumerate(land)})
