"""CP-SAT's layouts and refills, against plain enumeration."""

from random import Random

from hypothesis import given, settings
from hypothesis import strategies as st

from chartwright.generator.chained import blocks
from chartwright.generator.chained import patterns as chained
from chartwright.generator.drafts.grid import pick
from chartwright.generator.island import changes as island
from chartwright.generator.search.search import Search
from chartwright.packs.recipe import Theme, default_floors
from chartwright.validator.kernel import Frame, beside, squares
from chartwright.validator.kernel.masks import pieces

FRAME = Frame(7, 6)


def search_for(genre, seed):
    return Search(genre, FRAME, default_floors(genre, 7, 6, "medium"), Theme(), Random(seed), (1, 1))


def subsets(area):
    found = [0]
    for square in squares(area):
        found += [subset | square for subset in found]
    return found


def is_one_piece(area):
    return len(list(pieces(area, FRAME.stride))) == 1


@settings(max_examples=15)
@given(st.integers(0, 10_000))
def test_a_layout_is_one_island_and_its_refills_are_all_that_keep_it_so(seed):
    search = search_for("island", seed)
    grid, (land, clues, _) = search.constraints.grid, search.first_draft()
    assert is_one_piece(land)
    assert clues & land == clues != 0
    for corner in squares(FRAME.rectangle(0, 0, 5, 6)):
        window = island.filled_window(grid, corner, 15)
        fills = grid.refills[island.contacts(grid, land, corner)]
        found = {island.filled_window(grid, corner, fill) for fill in range(16) if fills >> fill & 1}
        assert found | {land & window} == {fill for fill in subsets(window) if is_one_piece(land & ~window | fill)}


def test_every_block_of_up_to_five_squares_is_there_once_for_each_of_its_squares():
    table = chained.refills()
    assert [table[area] - table[area - 1] for area in range(1, 6)] == [1 * 1, 2 * 2, 6 * 3, 19 * 4, 63 * 5]


@given(st.integers(0, 10_000), st.integers(1, 7), st.integers(1, 5))
def test_the_refills_through_a_square_are_all_the_blocks_that_fit(seed, room, area):
    grid = search_for("chained-block", seed).constraints.grid
    free = spot = pick(grid, FRAME.whole)
    while free.bit_count() < room:
        free |= pick(grid, beside(free, FRAME.stride) & FRAME.whole & ~free)
    fitting = {one for one in subsets(free) if one & spot and is_one_piece(one) and one.bit_count() == min(area, room)}
    assert {blocks.refill(grid, spot, area, free) for _ in range(15 * len(fitting))} == fitting


@given(st.integers(0, 10_000), st.integers(1, 12))
def test_a_block_grows_to_any_area_up_to_twelve(seed, area):
    constraints = search_for("chained-block", seed).constraints
    block = blocks.grown(constraints, pick(constraints.grid, FRAME.whole), area, FRAME.whole)
    assert (is_one_piece(block), block.bit_count(), block & ~FRAME.whole) == (True, area, 0)
