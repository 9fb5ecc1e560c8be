"""One of a shelf's several themes may have floors of its own."""

import tomllib

import pytest

from chartwright.generator.batches import slots_of
from chartwright.packs.recipe.recipe import recipe_from_table
from chartwright.validator import InputError

RECIPE = """
name = "mine"
genre = "island"
floors.max_jumps = 12
[[shelves]]
name = "some"
size = "9x9"
counts = { easy = 2, hard = 2 }
themes = [{ symmetry = "mirror" }, { numbers = [2, 3, 4], floors.hard.max_jumps = 7 }]
"""


def test_a_theme_s_floors_win_for_its_own_slots_only():
    slots = slots_of(recipe_from_table(tomllib.loads(RECIPE)))
    limits = {(slot.grade, slot.index): slot.order(0).floors.max_jumps for slot in slots}
    assert limits == {("easy", 0): 12, ("easy", 1): 12, ("hard", 0): 12, ("hard", 1): 7}


def test_a_theme_s_floor_that_the_theme_rules_out_is_refused():
    with pytest.raises(InputError, match=r"theme 2.*numbers has 4, above max_number = 3"):
        recipe_from_table(tomllib.loads(RECIPE.replace("max_jumps = 7", "max_number = 3")))
