"""The first edition, kept beside the current one."""

import json
from hashlib import sha256

import pytest

from chartwright.packs import read_pack, read_packs
from chartwright.packs.format import PUBLISHED_NAMES, pack_path
from chartwright.packs.importing import read_sources
from chartwright.packs.recipe import read_recipes
from chartwright.packs.recipe.recipe import read_recipe
from chartwright.validator.notations import fingerprint


@pytest.mark.parametrize(("name", "digest"), [("chained-block", "b828fc0f920d77b0"), ("island", "b71f3f598aa43dc2")])
def test_the_first_edition_is_as_it_was_released_but_for_its_ids(name, digest):
    shelves = json.loads(pack_path(f"{name}-1").read_text(encoding="utf-8"))["shelves"]
    charts = [chart for shelf in shelves for chart in shelf["charts"]]
    assert all(chart["id"].startswith(f"{name}-1-") for chart in charts)
    released = [chart | {"id": chart["id"].replace(f"{name}-1-", f"{name}-")} for chart in charts]
    assert sha256(json.dumps(released).encode()).hexdigest()[:16] == digest
    pack = read_pack(f"{name}-1", steps=False)
    assert (pack.name, pack.ladder, pack.recipe) == (f"{name}-1", 1, read_recipe(f"{name}-1").table)


def test_the_first_edition_is_taken_only_by_name():
    assert [pack.name for pack in read_packs(steps=False)] == ["chained-block", "island"]
    assert [recipe.name for recipe in read_recipes([])] == ["chained-block", "island"]


@pytest.mark.parametrize("name", PUBLISHED_NAMES)
def test_an_id_finds_its_chart_in_its_own_edition(name):
    entry = next(read_pack(name, steps=False).entries)
    assert [reading.chart for reading in read_sources([entry.id.upper()])] == [entry.chart]


def test_no_chart_is_in_two_published_packs():
    entries = [entry for pack in read_packs(PUBLISHED_NAMES, steps=False) for entry in pack.entries]
    assert (
        len({fingerprint(entry.chart) for entry in entries})
        == len(entries)
        == 2 * 648 + len(list(read_pack("lessons").entries))
    )
