"""The best of several charts, and the designs of an order that asks for none. Stored charts stand in for the search."""

from collections import Counter
from functools import cache

import pytest

from chartwright.generator import generate
from chartwright.generator.batches import Batch, Checkpoint, Progress, fill_packs, slots_of
from chartwright.generator.generating import requested_shelf
from chartwright.generator.order import Outcome
from chartwright.generator.quality import measured
from chartwright.packs import read_pack
from chartwright.packs.format import Work
from chartwright.packs.recipe import Recipe, Theme, default_floors, design_of, read_recipes, read_theme
from chartwright.validator import BudgetError, InputError
from support.batches import Counting, Shuffling, charts_by_id, never_hard, small_recipe, unlucky, varied

NOTHING = Outcome(None, None, Work())


@cache
def stored():
    return [entry for entry in read_pack("chained-block-2").entries if entry.grade == "hard"]


def dealt(order, notify):
    entry = stored()[order.seed % len(stored())]
    return Outcome(entry.chart, entry.grading, Work())


def recipe(counts, **theme):
    return small_recipe(a=counts).changed(genre="chained-block", theme=theme)


def made(recipe, maker, jobs=1, checkpoint=None):
    return fill_packs([recipe], Batch(Shuffling(jobs, maker), Progress(shown=True), checkpoint))[0]


@pytest.mark.parametrize(
    ("theme", "merit"),
    [
        ({}, lambda made: sum(step.level == "hard" for step in made.grading.steps)),
        ({"needs": "elbow"}, lambda made: sum(step.technique == "elbow" for step in made.grading.steps)),
        ({"prefer": "sparse"}, lambda made: -len(made.chart.clues)),
        ({"prefer": "flow"}, lambda made: -measured(made.chart, made.grading.answer, made.grading)["max_jumps"]),
    ],
    ids=["level", "needs", "sparse", "flow"],
)
def test_the_best_is_kept_of_charts_made_side_by_side(theme, merit, capsys):
    wanted, workers = recipe({"hard": 1}, best_of=8, **theme), Shuffling(3, maker := Counting(dealt))
    (shelf,) = fill_packs([wanted], Batch(workers, Progress(shown=True)))[0].shelves
    outcomes = [dealt(slots_of(wanted)[0].order(turn), print) for turn in range(8)]
    assert len(set(map(merit, outcomes))) > 1
    assert [entry.chart for entry in shelf.entries] == [max(outcomes, key=merit).chart]
    assert (len(maker.orders), max(workers.busy), shelf.work.dropped) == (8, 3, {"not the best": 7})
    assert "Charts: 8/8" in capsys.readouterr().err


def test_the_first_is_the_chart_made_without_it_and_a_higher_number_makes_only_the_rest(tmp_path):
    maker = Counting(dealt)
    for best_of in (False, 3, 5):
        made(recipe({"hard": 1}, best_of=best_of), maker, checkpoint=Checkpoint(tmp_path))
    assert len(maker.orders) == 5


def test_any_number_of_workers_keep_the_same_charts_though_some_seeds_fail():
    alone, shared = (made(recipe({"easy": 3}, best_of=60), unlucky, jobs) for jobs in (1, 5))
    assert alone == shared
    assert alone.shelves[0].work.dropped["not the best"] == 3 * 59


def test_an_unreachable_order_ends_as_soon_with_a_thousand_to_choose_from():
    with pytest.raises(BudgetError, match="chart 1: 3 seeds"):
        made(recipe({"hard": 1}, best_of=1000), maker := Counting(never_hard), jobs=4)
    assert len(maker.orders) < 20


def test_the_best_of_fewer_is_kept_with_a_note_if_no_more_are_found(capsys):
    wanted = recipe({"easy": 1}, best_of=5)
    lucky = [slots_of(wanted)[0].order(turn) for turn in (0, 1)]
    assert len(charts_by_id(made(wanted, lambda order, _: varied(order, _) if order in lucky else NOTHING))) == 1
    assert "chart 1 is the best of 2, not of 5" in capsys.readouterr().err


def test_too_many_in_all_are_refused():
    with pytest.raises(InputError, match="best_of would make 2,000,000 charts in all"):
        generate("island", count=2000, best_of=1000)


def shelf_for(genre="island", size="8x8", grade="hard", floors=None, count=1, **keys):
    return requested_shelf(genre, size, grade, count, read_theme(genre, **keys), floors)


def look(theme):
    return theme.motif, theme.symmetry, theme.numbers


@pytest.mark.parametrize("published", read_recipes([]), ids=lambda each: each.name)
def test_a_bare_order_takes_the_published_shelf_s_designs_and_their_floors_on_clues(published):
    for shelf in published.shelves:
        grade = max(shelf.counts)
        bare = shelf_for(shelf.genre, (shelf.width, shelf.height), grade, best_of=2)
        motifs_last_if_small = sorted(shelf.plans[grade], key=lambda plan: shelf.width == 6 and bool(plan.theme.motif))
        for own, theirs in zip(bare.plans[grade], motifs_last_if_small, strict=True):
            assert (look(own.theme), own.theme.needs, own.theme.best_of) == (look(theirs.theme), (), 2)
            floors, published_floors = own.floors, theirs.floors
            assert (floors.max_number, floors.max_clues) == (published_floors.max_number, published_floors.max_clues)
            assert (floors.max_effort, floors.max_before_idea, own.notes) == (None, 1, ())


@pytest.mark.parametrize("order", [{"plain": True}, {"floors": {"min_level_steps": 3}}, {"avoids": "sum"}])
def test_any_other_order_gets_no_design(order):
    (only,) = shelf_for(**order).plans["hard"]
    assert look(only.theme) == look(Theme())
    assert only.floors == default_floors("island", 8, 8, "hard")


@pytest.mark.parametrize("genre", ["island", "chained-block"])
@pytest.mark.parametrize("size", ["5x5", "5x20", "9x11"])
def test_designs_that_do_not_fit_are_passed_over_in_silence(genre, size):
    themes = shelf_for(genre, size, "easy").plans["easy"]
    assert size == "5x5" or {each.theme.symmetry for each in themes}.isdisjoint({"diagonal", "quarter-turn"})
    assert all(each.theme != Theme() and not each.notes for each in themes)


@pytest.mark.parametrize("size", ["5x5", "5x7"])
def test_a_board_smaller_than_any_shelf_passes_over_the_designs_that_are_often_hopeless(size):
    island, chained = (shelf_for(genre, size, "easy").plans["easy"] for genre in ("island", "chained-block"))
    assert {(bool(each.theme.symmetry), bool(each.theme.numbers)) for each in chained} == {(False, True)}
    assert {bool(each.theme.numbers) for each in island if each.theme.symmetry} == {False}


def test_a_design_that_nobody_asked_for_gives_way_if_it_gives_no_chart():
    def bare(**keys):
        return Recipe("island", "Island", 1, (shelf_for(count=2, **keys),), {})

    maker = Counting(lambda order, _: varied(order, _) if order.theme == Theme() else NOTHING)
    assert charts_by_id(made(bare(), maker)) == charts_by_id(made(bare(plain=True), varied))
    assert Counter(order.theme == Theme() for order in maker.orders) == {False: 4, True: 2}


@pytest.mark.slow
def test_generate_designs_its_charts_and_another_seed_starts_on_another_design():
    designs = [design_of(generate("island", size="6x6", grade="medium", seed=seed)[0]) for seed in (1, 2, 3)]
    assert None not in designs
    assert len(set(designs)) > 1
