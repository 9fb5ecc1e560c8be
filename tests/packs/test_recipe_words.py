import tomllib

import pytest

from chartwright.generator.batches import Checkpoint
from chartwright.packs.format import words_of
from chartwright.packs.judging import likenesses
from chartwright.packs.recipe.recipe import recipe_from_table
from chartwright.studio import build
from chartwright.validator import InputError
from support.batches import Counting, charts_by_id, filled, recipe_text, varied, worded_recipe


def recipe(words=""):
    return recipe_from_table(tomllib.loads(recipe_text(a={"easy": 3, "hard": 1}) + words), "r.toml")


def test_the_version_2_sample_gives_a_pack_its_words():
    pack = filled(worded_recipe())
    assert pack.introduction == "Three small charts,\nfor a short week.\n\nTake your time."
    assert pack.shelves[0].introduction == "Mind the <water>."
    assert {entry.id: words_of(entry) for entry in pack.entries} == {
        "guests-first-easy-1": {"name": "L’île", "author": "The house", "note": "Start in a corner.\n\nThen go north."},
        "guests-first-easy-2": {"author": "The house"},
        "guests-first-easy-3": {"author": "A guest setter"},
    }


def test_a_sample_keeps_the_words_of_the_charts_that_it_has():
    assert [entry.name for entry in filled(worded_recipe().sample()).entries] == ["L’île"]


def test_a_chart_that_stands_in_for_an_avoided_one_takes_no_name_or_note(capsys):
    avoided = {likeness for entry in filled(worded_recipe()).entries for likeness in likenesses(entry)}
    words = {entry.id: words_of(entry) for entry in filled(worded_recipe(), avoided=avoided).entries}
    assert words["guests-first-easy-1"] == {"author": "The house"}
    assert capsys.readouterr().err.count("name and note for it are left out") == 1


@pytest.mark.slow
def test_names_and_notes_hold_only_under_the_recipes_own_seed(tmp_path):
    words = 'charts.easy-1 = { name = "Zero", note = "Start from the 0 at B2", author = "A guest" }'
    (tmp_path / "r.toml").write_text(recipe_text(seed=3, a={"easy": 1}) + words, encoding="utf-8")
    (own,) = build(tmp_path / "r.toml", out=tmp_path / "own", seed=3)
    with pytest.warns(UserWarning, match="names and notes for them are left out"):
        (other,) = build(tmp_path / "r.toml", out=tmp_path / "other", seed=4)
    assert [entry.name for entry in own.entries] == ["Zero"]
    assert [words_of(entry) for entry in other.entries] == [{"author": "A guest"}]


def test_new_words_change_no_chart_and_make_none_again(tmp_path):
    plain = filled(recipe(), checkpoint=Checkpoint(tmp_path))
    maker = Counting(varied)
    words = 'author = "Us"\nintroduction = "Hello."\n[shelves.charts]\nHard-1 = { Name = " Last \\n one " }'
    worded = filled(recipe(words), maker, checkpoint=Checkpoint(tmp_path))
    assert (maker.orders, charts_by_id(worded)) == ([], charts_by_id(plain))
    assert words_of(worded.shelves[0].entries[-1]) == {"name": "Last one", "author": "Us"}


@pytest.mark.parametrize(
    ("words", "message"),
    [
        ("charts.easy-4.name = 'x'", "no chart 'easy-4'. It has easy-1 to easy-3 and hard-1."),
        ("charts.easy-0.name = 'x'", "no chart 'easy-0'"),
        ("charts.medium-1.name = 'x'", "no chart 'medium-1'"),
        ("charts.easy-1.auther = 'x'", "easy-1: unknown key 'auther'. Did you mean author?"),
        ("charts.easy-1.name = 1984", "name must be some text in quotes, not 1984"),
        ("charts.easy-1 = 'x'", "easy-1: expected a table"),
        ("introduction = ['a', 'b']", "introduction must be some text in quotes"),
    ],
)
def test_mistakes_are_refused_by_name(words, message):
    with pytest.raises(InputError) as refusal:
        recipe(words)
    assert message in str(refusal.value)
