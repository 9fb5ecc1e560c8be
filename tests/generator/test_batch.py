from dataclasses import replace

import pytest

from chartwright.generator.batches import Batch, Checkpoint, Progress, check_recipes, fill_packs, slots_of
from chartwright.generator.order import Outcome
from chartwright.packs.format import Work
from chartwright.packs.judging import likenesses
from chartwright.validator import BudgetError, InputError
from support.batches import (
    Counting,
    Shuffling,
    charts_by_id,
    filled,
    never_hard,
    numbered,
    one_of_forty,
    small_recipe,
    unlucky,
    varied,
)


def numbers(pack):
    return {entry.id: entry.chart.clues[0].number for entry in pack.entries}


def used(*packs):
    return {likeness for pack in packs for entry in pack.entries for likeness in likenesses(entry)}


def test_shelves_rise_in_grade_and_effort_and_ids_name_slots():
    (shelf,) = filled(small_recipe(a={"hard": 4, "easy": 4})).shelves
    assert [entry.grade for entry in shelf.entries] == ["easy"] * 4 + ["hard"] * 4
    efforts = [entry.effort for entry in shelf.entries]
    assert efforts == sorted(efforts[:4]) + sorted(efforts[4:])
    assert {entry.id for entry in shelf.entries[:4]} == {f"pack-a-easy-{number}" for number in (1, 2, 3, 4)}
    assert shelf.work == Work({"layouts": 8}, {"stalls": 16})


def test_repeats_are_settled_as_if_slot_by_slot():
    recipe = small_recipe(a={"easy": 8, "hard": 8}, b={"easy": 10})
    expected, repeats = {}, 0
    for slot in slots_of(recipe):
        turn = 0
        while (number := slot.order(turn).seed % 40) in expected.values():
            turn += 1
        expected[slot.id] = number
        repeats += turn
    pack = filled(recipe, one_of_forty)
    assert numbers(pack) == expected
    assert sum(shelf.work.dropped["repeat"] for shelf in pack.shelves) == repeats > 5


def test_two_charts_with_one_answer_are_a_repeat():
    def few_answers(order, notify):
        return replace(varied(order, notify), grading=numbered(order, order.seed % 10).grading)

    pack = filled(small_recipe(a={"easy": 6}), few_answers)
    assert len({entry.effort for entry in pack.entries}) == 6
    assert pack.shelves[0].work.dropped["repeat"]


def test_raising_the_counts_only_adds_charts():
    few = filled(small_recipe(a={"easy": 6}, b={"easy": 6}), one_of_forty)
    many = filled(small_recipe(a={"easy": 12}, b={"easy": 12}), one_of_forty)
    assert charts_by_id(few).items() < charts_by_id(many).items()


def test_week_after_week_from_one_seed_repeats_nothing():
    weeks = []
    for week in range(25):
        weeks.append(filled(small_recipe(f"week{week}", a={"easy": 2}), avoided=used(*weeks)))
    assert len({number for week in weeks for number in numbers(week).values()}) == 50
    assert weeks[-1].shelves[0].work.dropped["already used"] >= 48


def test_more_charts_than_exist_ends_and_says_why():
    with pytest.raises(BudgetError, match="that is not a repeat"):
        filled(small_recipe(a={"easy": 41}), lambda order, notify: numbered(order, order.seed % 40))


def test_avoiding_every_chart_that_exists_ends():
    def only_one(order, notify):
        return numbered(order, 1)

    with pytest.raises(BudgetError, match=r"none of those to avoid\. You could choose another seed"):
        filled(small_recipe(a={"easy": 1}), only_one, avoided=used(filled(small_recipe(a={"easy": 1}), only_one)))


def test_a_slot_that_runs_out_of_budget_goes_on_to_its_next_seed():
    (shelf,) = filled(small_recipe(a={"easy": 30}), unlucky).shelves
    assert len(shelf.entries) == 30
    assert shelf.work.tried["layouts"] > 50


def test_an_unreachable_grade_ends_soon_and_the_rest_is_still_made():
    maker = Counting(never_hard)
    with pytest.raises(BudgetError) as raised:
        filled(small_recipe(a={"easy": 5, "hard": 500}), maker)
    assert str(raised.value).splitlines() == [
        "pack/a, chart 1: 3 seeds gave no hard 6×6 Island chart within the work budget.",
        "  The demand that failed most often was that the chart is hard enough for its grade. "
        "You could lower the grade or choose a larger size.",
    ]
    assert sorted(order.grade for order in maker.orders) == ["easy"] * 5 + ["hard"] * 3


def test_advice_leaves_out_what_cannot_be_done():
    def stalling(order, notify):
        return Outcome(None, None, Work({"refills": 1_845_018}, {"stalls": 70, "max_touching_clues": 9}))

    with pytest.raises(BudgetError, match=r"finish the chart\. You could raise max_clues\.$"):
        filled(small_recipe(a={"expert": 1}), stalling)


@pytest.mark.slow
def test_a_million_charts_begin_before_their_slots_are_all_looked_at(tmp_path):
    class Watched(Checkpoint):
        looks = 0

        def load(self, order):
            self.looks += 1
            assert self.looks < 10_000

    def stopping(order, notify):
        raise KeyboardInterrupt

    with pytest.raises(KeyboardInterrupt):
        filled(small_recipe(a={"easy": 1_000_000}), stopping, checkpoint=Watched(tmp_path))


def test_the_charts_do_not_depend_on_how_many_slots_are_planned(monkeypatch):
    recipe = small_recipe(a={"easy": 9, "hard": 4}, b={"easy": 12})
    whole = filled(recipe, one_of_forty)
    monkeypatch.setattr("chartwright.generator.batches.settling.MOST_LACKING", 2)
    assert filled(recipe, one_of_forty) == whole


def test_a_log_hears_when_all_are_made(capsys):
    filled(small_recipe(a={"easy": 2}, b={"hard": 3}))
    assert capsys.readouterr().err.splitlines() == ["Charts: 5/5"]


def test_recipes_built_together_may_share_no_name_and_no_id():
    with pytest.raises(InputError, match="two recipes are named PACK"):
        check_recipes([small_recipe(a={"easy": 1}), small_recipe("PACK", b={"easy": 1})])
    with pytest.raises(InputError, match="the id x-y-z-easy-1"):
        check_recipes([small_recipe("x-y", z={"easy": 1}), small_recipe("x", **{"y-z": {"easy": 1}})])


def test_many_workers_spend_little_on_an_unreachable_grade():
    maker = Counting(never_hard)
    with pytest.raises(BudgetError, match="chart 1: 3 seeds"):
        fill_packs([small_recipe(a={"hard": 500})], Batch(Shuffling(4, maker), Progress(shown=False)))
    assert len(maker.orders) < 40


def test_two_packs_with_the_same_orders_get_other_charts():
    recipes = [small_recipe(name, a={"easy": 3}) for name in ("one", "two")]
    alone, shared = (fill_packs(recipes, Batch(Shuffling(jobs, varied), Progress(shown=False))) for jobs in (1, 8))
    assert alone == shared
    assert len({entry.chart for pack in shared for entry in pack.entries}) == 6
