"""Stored recipes that name the techniques of ladder 1."""

from itertools import product

import pytest

from chartwright.packs.recipe import read_theme
from chartwright.packs.recipe.recipe import recipe_from_table
from chartwright.validator import InputError, techniques
from chartwright.validator.chart import GENRES, PUBLISHED_GRADES

LADDER_1 = {
    "island": {
        "easy": "zero count-complete only-exit unreachable-pocket out-of-reach bridge overflow exact-fit",
        "medium": "large-overflow large-exact-fit passage common-footprint",
        "hard": "long-list two-clues",
        "expert": "what-if",
    },
    "chained-block": {
        "easy": "keep-apart block-complete only-exit out-of-reach only-owner last-corner common-squares shape-taken",
        "medium": "long-list chain-shape chains-apart only-partner",
        "hard": "shape-count starved-neighbour",
        "expert": "what-if",
    },
}


def migrated(genre, grade, needs=(), avoids=()):
    shelf = {"name": "s", "size": 8, "counts": {grade: 1}, "theme": {"needs": needs, "avoids": avoids}}
    return recipe_from_table({"name": "p", "genre": genre, "shelves": [shelf]}).shelves[0].plan_at(grade, 0)


@pytest.mark.parametrize(("genre", "grade"), list(product(GENRES, PUBLISHED_GRADES)))
@pytest.mark.slow
def test_a_theme_that_ladder_1_took_is_taken_and_leaves_a_way_to_its_grade(genre, grade):
    old = {level: names.split() for level, names in LADDER_1[genre].items()}
    everything = [name for names in old.values() for name in names]
    needable = [name for level in PUBLISHED_GRADES[: PUBLISHED_GRADES.index(grade) + 1] for name in old[level]]
    at_grade = {technique.name for technique in techniques(genre) if technique.level == grade}
    all_but_one = [set(everything) - {spared} for spared in old[grade]]
    for avoids in (set(), *({name} for name in everything if [name] != old[grade]), *all_but_one):
        for needs in ([], [name for name in needable if name not in avoids]):
            found = migrated(genre, grade, needs, sorted(avoids))
            assert at_grade.difference(found.theme.avoids)
            assert set(found.theme.needs).isdisjoint(found.theme.avoids)
            assert set(found.theme.needs) == set(needs) or found.notes


@pytest.mark.parametrize(
    ("genre", "grade", "name", "successor"),
    [
        ("island", "medium", "large-overflow", "overflow"),
        ("island", "medium", "Common_Footprint", "bottleneck"),
        ("island", "hard", "two-clues", "difference"),
        ("chained-block", "easy", "common-squares", "overflow"),
        ("chained-block", "medium", "starved-neighbour", "starved-neighbour"),
        ("chained-block", "hard", "starved-neighbour", "starved-neighbour"),
    ],
)
def test_a_need_becomes_the_successor_nearest_to_its_old_level(genre, grade, name, successor):
    found = migrated(genre, grade, needs=name)
    assert found.theme.needs == (successor,)
    assert [note.endswith(f"In needs it now means {successor}.") for note in found.notes] == [True] * (
        name != successor
    )


@pytest.mark.parametrize(
    ("genre", "needs", "avoids", "banned"),
    [
        ("island", "", "large-overflow", ""),
        ("island", "", "two-clues", "difference sum either-way"),
        ("island", "passage", "common-footprint", "bottleneck elbow walled-in either-way"),
        ("island", "sum", "two-clues", "difference either-way"),
        ("chained-block", "", "long-list", "starved-neighbour shapes-left"),
        ("chained-block", "", "starved-neighbour", "starved-neighbour"),
    ],
)
def test_an_avoided_name_bans_its_successors_from_its_old_level_up_unless_they_are_needed(genre, needs, avoids, banned):
    assert set(migrated(genre, "expert", needs, avoids).theme.avoids) == set(banned.split())


@pytest.mark.parametrize(
    ("grade", "needs", "avoids", "banned", "note"),
    [
        ("easy", "passage", "", (), "passage is a name from ladder 1. In needs it now means nothing."),
        ("medium", "large-overflow", "overflow", ("overflow",), "In needs it now means nothing."),
        ("medium", "", "common-footprint", ("either-way",), "In avoids it now means either-way."),
    ],
)
def test_what_would_rule_out_every_chart_is_dropped_with_a_note(grade, needs, avoids, banned, note):
    found = migrated("island", grade, needs, avoids)
    assert (found.theme.needs, found.theme.avoids) == ((), banned)
    assert [text.endswith(note) for text in found.notes] == [True]


def test_a_retired_name_may_not_be_both_needed_and_avoided():
    with pytest.raises(InputError, match="passage is both needed and avoided"):
        migrated("island", "medium", "Passage", "passage")


def test_a_retired_name_is_no_option_or_argument():
    with pytest.raises(InputError, match="Island has no technique 'passage'"):
        read_theme("island", needs="passage")
