import errno
import json
import os

import pytest

from chartwright.generator.batches import Checkpoint, slots_of
from chartwright.generator.batches import checkpoint as checkpoints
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
    shelves = [{**RECIPE.table["shelves"][0], "theme": {"symmetry": "mirror"}}]
    assert orders_made(RECIPE.changed(shelves=shelves), tmp_path) == 4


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


def leaves(value, path=()):
    if isinstance(value, dict | list) and value:
        for key, inner in value.items() if isinstance(value, dict) else enumerate(value):
            yield from leaves(inner, (*path, key))
    else:
        yield path, value


def test_a_change_to_any_field_is_noticed(tmp_path):
    order = slots_of(RECIPE)[0].order(0)
    checkpoint = Checkpoint(tmp_path)
    checkpoint.save(order, varied(order, print))
    assert checkpoint.load(order) == varied(order, print)
    (file,) = tmp_path.rglob("*.json")
    text = file.read_text()
    for (*parents, key), value in leaves(json.loads(text)):
        near = [value.replace("#", ".", 1)] if isinstance(value, str) else []
        for wrong in [other for other in (None, 1, 3, "hard", *near) if other != value]:
            parent = document = json.loads(text)
            for step in parents:
                parent = parent[step]
            parent[key] = wrong
            file.write_text(json.dumps(document))
            assert checkpoint.load(order) is None, (parents, key, wrong)


def test_files_that_have_changed_places_are_made_again(tmp_path):
    orders_made(RECIPE, tmp_path)
    first, second, *_ = tmp_path.rglob("*.json")
    second.write_bytes(first.read_bytes())
    assert orders_made(RECIPE, tmp_path) == 1


@pytest.mark.parametrize("version", [1, 2])
def test_the_sample_of_each_version_opens(tmp_path, version):
    sample = ROOT / "tests" / "formats" / f"checkpoint-v{version}.json"
    outcome = checkpoints.Saved.model_validate_json(sample.read_bytes()).outcome
    assert check(outcome.chart, outcome.grading.answer) == []
    assert outcome.grading.grade == "expert"
    assert any(step.assume for step in outcome.grading.steps)
    assert outcome.work.tried["layouts"] >= 1
    (tmp_path / "older").mkdir()
    (tmp_path / "older" / "order.json").write_bytes(sample.read_bytes())
    assert Checkpoint(tmp_path).charts_of_other_versions() == [outcome.chart]
