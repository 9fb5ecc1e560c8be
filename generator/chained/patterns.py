"""Blocks from CP-SAT: all that pass through one square."""

from array import array
from functools import cache
from itertools import accumulate

from ortools.sat.python import cp_model

from chartwright.packs.recipe import Floors
from chartwright.validator.kernel import Frame, Mask

from ..drafts.constraints import Constraints, Draft
from ..drafts.cpsat import all_of, all_patterns, any_of
from .blocks import LARGEST_REFILL, REACH
from .changes import with_blocks


def first_draft(constraints: Constraints, floors: Floors, frame: Frame, kept: Mask) -> Draft | None:
    """The walk fills the bare board with refills."""
    clues = constraints.grid.must_clue
    return Draft(with_blocks(constraints, kept, clues) | clues if kept else clues, clues, 0)


@cache
def refills() -> "array[int]":
    """Every block through a square, with a bit for each square within `REACH` of it, in reading order.

    Those of area n lie from `table[n - 1]` up to `table[n]`.
    """
    span = range(-REACH, REACH + 1)
    model = cp_model.CpModel()
    shaded = {(y, x): model.new_bool_var("") for y in span for x in span if abs(y) + abs(x) <= REACH}
    model.add(shaded[0, 0] == 1)
    model.add(sum(shaded.values()) <= LARGEST_REFILL)
    joined = {(0, 0): shaded[0, 0]}
    for _ in range(REACH):
        earlier, joined = joined, {}
        for (y, x), square in shaded.items():
            ways = [earlier[way] for way in ((y, x), (y - 1, x), (y + 1, x), (y, x - 1), (y, x + 1)) if way in earlier]
            if ways:
                joined[y, x] = all_of(model, [square, any_of(model, ways)])
    for place, square in shaded.items():
        model.add_implication(square, joined[place])
    blocks = sorted(all_patterns(model, list(shaded.values())), key=int.bit_count)
    counts = [sum(block.bit_count() == area for block in blocks) for area in range(1, LARGEST_REFILL + 1)]
    return array("q", [*accumulate(counts, initial=LARGEST_REFILL + 1), *blocks])
