import json
from dataclasses import replace

import pytest

from chartwright.packs import Pack, read_pack
from chartwright.packs.curation import as_released
from chartwright.packs.format.editions import PUBLISHED_NAMES, RETIRED
from chartwright.packs.recipe.recipe import read_recipe
from support.data import ROOT

PUBLISHED = {
    "chained-block": "chained-block-1d801c3979",
    "island": "island-25860e09ad",
    "lessons": "lessons-0bc1d5fdd1",
    "chained-block-2": "chained-block-2-0772d0b7a4",
    "island-2": "island-2-0bc1d5fdd1",
    "chained-block-1": "chained-block-1-29a4ee2618",
    "island-1": "island-1-2421b71af5",
    "lessons-1": "lessons-1-2421b71af5",
}


def identity_of(recipe):
    return Pack(recipe.name, recipe.title, (), recipe=recipe.table).identity


@pytest.mark.slow
@pytest.mark.parametrize("name", PUBLISHED_NAMES)
def test_a_published_pack_keeps_its_identity_for_ever_and_its_recipe_gives_the_same(name):
    assert read_pack(name, steps=False).identity == identity_of(read_recipe(name)) == PUBLISHED[name]


@pytest.mark.slow
@pytest.mark.parametrize("name", RETIRED)
def test_a_retired_pack_is_itself_under_its_former_name(name):
    assert replace(as_released(read_pack(name, steps=False)), identity="").identity == PUBLISHED[name]


def test_only_the_name_genre_and_seed_of_a_recipe_tell_its_pack_apart():
    recipe = read_recipe(ROOT / "tests/formats/recipe-v1.toml")
    same = [recipe.changed(title="Other"), recipe.changed(shelves=recipe.table["shelves"][:1])]
    assert {identity_of(each) for each in same} == {identity_of(recipe)}
    assert len({identity_of(each) for each in (recipe, recipe.changed(seed=99), recipe.changed(name="other"))}) == 3


def test_a_published_recipe_with_other_shelves_makes_another_pack_which_further_edits_keep():
    recipe = read_recipe("island-1")
    (edited,) = {identity_of(recipe.changed(shelves=recipe.table["shelves"][:count])) for count in (1, 2)}
    assert edited != PUBLISHED["island-1"]


def test_an_older_file_of_a_sample_is_told_from_the_whole_pack(tmp_path):
    document = json.loads((ROOT / "tests/formats/pack-v2.json").read_bytes())
    identities = set()
    for count in (1, 2, 3):
        document["recipe"] = {"genre": "island", "shelves": [{"name": "a", "size": 6, "counts": {"easy": count}}]}
        (tmp_path / "p.json").write_text(json.dumps(document), encoding="utf-8")
        identities.add(read_pack(tmp_path / "p.json").identity)
    assert sorted(identity.count("sample") for identity in identities) == [1, 2]


def test_a_pack_is_itself_until_it_is_given_another_name():
    pack = read_pack(ROOT / "tests/formats/pack-v3.json")
    assert replace(pack, title="New", shelves=pack.shelves[:1]).identity == "sample-5f0c1d2e3a"
    assert replace(pack, name="copy").identity.startswith("copy-")
