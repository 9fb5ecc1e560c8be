from fractions import Fraction
from itertools import accumulate

import pytest

from chartwright.generator.batches import slots_of
from chartwright.generator.batches.slots import settle_quotas
from chartwright.packs.recipe import QUOTAS, Floors
from support.batches import small_recipe


def orders(recipe):
    return {(slot.shelf.name, slot.grade, slot.index): slot.order(0) for slot in slots_of(recipe)}


@pytest.mark.parametrize("quota", ["0", "0.1", "0.28", "0.5", "0.8", "1"])
@pytest.mark.parametrize("key", QUOTAS)
def test_a_quota_holds_for_every_count_and_asks_no_more(key, quota):
    shares = [getattr(settle_quotas(Floors(**{key: float(quota)}), index), key) for index in range(100)]
    assert set(shares) <= {0, 1}
    for count, having in enumerate(accumulate(shares), 1):
        assert having - 1 < Fraction(quota) * count <= having


def test_a_slots_order_depends_on_neither_counts_nor_the_packs_name():
    few = orders(small_recipe("one", a={"easy": 3}))
    many = orders(small_recipe("two", first={"easy": 1}, a={"easy": 9, "hard": 2}))
    assert few.items() <= many.items()


def test_every_seed_slot_and_turn_has_its_own_order():
    recipes = [small_recipe(seed=seed, a={"easy": 5, "hard": 5}, b={"easy": 5}) for seed in (1, 2)]
    seeds = {slot.order(turn).seed for recipe in recipes for slot in slots_of(recipe) for turn in range(3)}
    assert len(seeds) == 2 * 15 * 3
