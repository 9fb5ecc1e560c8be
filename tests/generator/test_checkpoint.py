import errno
import os
from dataclasses import replace

import pytest

from chartwright.generator import checkpoint as checkpoints
from chartwright.generator.checkpoint import Checkpoint, read_outcome
from chartwright.generator.provenance import provenance
from chartwright.validator import BudgetError, InputError, check
from support.batches import Counting, filled, never_hard, one_of_forty, small_recipe, varied
from support.data import ROOT

RECIPE = small_recipe(a={"easy": 4}, b={"hard": 3})


def orders_made(recipe, folder, maker=varied):
    counting = Counting(maker)
    assert filled(recipe, counting, checkpoint=Checkpoint(folder)) == filled(recipe, maker)
    return len(counting.orders)


def test_a_second_run_makes_nothing_even_where_there_were_repeats(tmp_path):
    recipe = small_recipe(a={"easy": 20})
    assert orders_made(recipe, tmp_path, one_of_forty) > 20
    assert orders_made(recipe, tmp_path, one_of_forty) == 0


@pytest.mark.parametrize(
    ("edited", "new_orders"),
    [
        (small_recipe(a={"easy": 6}, b={"hard": 3}), 2),
        (RECIPE.changed(name="other", title="Other"), 0),
        (RECIPE.changed(floors={"hard": {"max_number": 9}}), 3),
        (RECIPE.changed(seed=2), 7),
    ],
    ids=["count", "name", "floor", "seed"],
)
def test_an_edit_makes_only_the_charts_that_it_changes(tmp_path, edited, new_orders):
    orders_made(RECIPE, tmp_path)
    assert orders_made(edited, tmp_path) == new_orders


def test_a_new_theme_is_not_met_from_old_work(tmp_path):
    orders_made(RECIPE, tmp_path)
    shelves = (replace(RECIPE.shelves[0], theme=replace(RECIPE.shelves[0].theme, symmetry="mirror")),)
    assert orders_made(replace(RECIPE, shelves=shelves), tmp_path) == 4


@pytest.mark.parametrize("key", ["chartwright", "ortools", "platform", "source"])
def test_work_from_another_version_or_platform_is_not_used(tmp_path, monkeypatch, key):
    orders_made(RECIPE, tmp_path)
    monkeypatch.setattr(checkpoints, "provenance", lambda: {**provenance(), key: "other"})
    assert orders_made(RECIPE, tmp_path) == 7
    Checkpoint(tmp_path).drop_other_versions()
    assert len(list(tmp_path.rglob("*.json"))) == 7


def test_a_damaged_file_is_made_again(tmp_path):
    orders_made(RECIPE, tmp_path)
    damaged = next(tmp_path.rglob("*.json"))
    damaged.write_bytes(damaged.read_bytes()[:50])
    assert orders_made(RECIPE, tmp_path) == 1


def test_a_full_disk_loses_only_the_chart_in_hand(tmp_path, monkeypatch):
    def fill_up_after_five(_):
        if len(list(tmp_path.rglob("*.json"))) == 5:
            raise OSError(errno.ENOSPC, "No space left on device")

    with monkeypatch.context() as patch:
        patch.setattr(os, "fsync", fill_up_after_five)
        with pytest.raises(InputError, match="No space left"):
            orders_made(RECIPE, tmp_path)
    assert orders_made(RECIPE, tmp_path) == 2


def test_an_unreachable_shelf_loses_nothing(tmp_path):
    with pytest.raises(BudgetError):
        filled(RECIPE, never_hard, checkpoint=Checkpoint(tmp_path))
    assert orders_made(small_recipe(a={"easy": 4}), tmp_path) == 0


def test_a_newer_format_is_refused(tmp_path):
    (tmp_path / "new.json").write_text('{"version": 2}')
    with pytest.raises(InputError, match="newer Chartwright"):
        read_outcome(tmp_path / "new.json")


def test_the_version_1_sample_opens():
    outcome = read_outcome(ROOT / "tests" / "formats" / "checkpoint-v1.json")
    assert check(outcome.chart, outcome.grading.answer) == []
    assert outcome.grading.grade == "expert"
    assert any(step.assume for step in outcome.grading.steps)
    assert outcome.work.tried["layouts"] >= 1
