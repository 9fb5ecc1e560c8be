"""CP-SAT's layouts and refills, against plain enumeration."""

from random import Random

from hypothesis import given
from hypothesis import strategies as st

from chartwright.generator.drafts import Search
from chartwright.generator.genres.chained import patterns as chained
from chartwright.generator.genres.island import patterns as island
from chartwright.packs.recipe import default_floors
from chartwright.packs.theme import Theme
from chartwright.validator.kernel.masks import beside, pieces, squares
from chartwright.validator.reasoning.frame import Frame

FRAME = Frame(7, 6)


def search_for(genre, seed):
    return Search(genre, FRAME, default_floors(genre, 7, 6, "medium"), Theme(), Random(seed))


def subsets(area):
    found = [0]
    for square in squares(area):
        found += [subset | square for subset in found]
    return found


def is_one_piece(area):
    return len(list(pieces(area, FRAME.stride))) == 1


@given(st.integers(0, 10_000), st.integers(0, 4), st.integers(0, 5))
def test_a_layout_is_one_island_and_its_refills_are_all_that_keep_it_so(seed, top, left):
    search = search_for("island", seed)
    land = island.island(search, 0)
    assert is_one_piece(land)
    assert all(land & place for place in (*FRAME.borders, *FRAME.windows(3)))
    window = FRAME.rectangle(top, left, 2, 2)
    expected = [land & ~window | fill for fill in subsets(window) if is_one_piece(land & ~window | fill)]
    assert {land, *island.refills(search, land, window & -window)} == set(expected)


@given(st.integers(0, 10_000), st.integers(1, 7))
def test_the_refills_of_a_patch_are_all_its_blocks(seed, size):
    search = search_for("chained-block", seed)
    patch = search.pick(FRAME.whole)
    while patch.bit_count() < size:
        patch |= search.pick(beside(patch, FRAME.stride) & FRAME.whole & ~patch)
    standard = chained.patch_of(patch, FRAME.stride)
    found = [sum(standard.squares_of(one)) for refills in standard.refills.values() for one in refills]
    blocks = [one for one in subsets(patch) if is_one_piece(one)]
    assert sorted(found) == sorted(blocks)
