"""Themes that name the techniques of ladder 1."""

from itertools import combinations, product

import pytest

from chartwright.packs.conflicts import check_theme
from chartwright.packs.former_techniques import FORMER_TECHNIQUES
from chartwright.packs.theme import read_theme
from chartwright.packs.wishes import wishes_of
from chartwright.validator import InputError, techniques
from chartwright.validator.genres import GENRES
from chartwright.validator.results import PUBLISHED_GRADES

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


def wishes(genre, grade, needs=(), avoids=()):
    theme = read_theme(genre, needs=needs, avoids=avoids)
    check_theme(theme, GENRES[genre], 8, 8, grade, count=1)
    return wishes_of(theme, genre, grade)


@pytest.mark.parametrize("genre", GENRES)
def test_just_the_names_that_were_retired_or_moved_have_successors(genre):
    now = {technique.name: technique.level for technique in techniques(genre)}
    gone = {name: level for level, names in LADDER_1[genre].items() for name in names.split() if now.get(name) != level}
    assert {name: former.level for name, former in FORMER_TECHNIQUES[genre].items()} == gone
    assert {name for former in FORMER_TECHNIQUES[genre].values() for name in former.successors} <= now.keys()


@pytest.mark.slow
@pytest.mark.parametrize(("genre", "grade"), list(product(GENRES, PUBLISHED_GRADES)))
def test_a_theme_that_ladder_1_took_is_taken_and_leaves_a_way_to_its_grade(genre, grade):
    old = {level: names.split() for level, names in LADDER_1[genre].items()}
    everything = [name for names in old.values() for name in names]
    needable = [name for level in PUBLISHED_GRADES[: PUBLISHED_GRADES.index(grade) + 1] for name in old[level]]
    at_grade = {technique.name for technique in techniques(genre) if technique.level == grade}
    all_but_one = [set(everything) - {spared} for spared in old[grade]]
    for avoids in (*map(set, combinations(everything, 2)), *({name} for name in everything), *all_but_one):
        if avoids.issuperset(old[grade]):
            continue
        allowed = [name for name in needable if name not in avoids]
        for needs in ([], allowed, *([name] for name in allowed if name in FORMER_TECHNIQUES[genre])):
            found = wishes(genre, grade, needs, sorted(avoids))
            assert at_grade - found.banned.keys()
            assert all(found.banned.keys().isdisjoint(meeting) for meeting in found.needs.values())
            assert len(found.needs) == len(needs) or found.notes


@pytest.mark.parametrize(
    ("genre", "grade", "name", "meeting"),
    [
        ("island", "medium", "large-overflow", "overflow"),
        ("island", "medium", "common-footprint", "bottleneck elbow stranded walled-in"),
        ("island", None, "two-clues", "walled-in difference sum either-way"),
        ("chained-block", "easy", "common-squares", "overflow exact-fit bottleneck elbow"),
        ("chained-block", "medium", "starved-neighbour", "starved-neighbour"),
        ("chained-block", "hard", "starved-neighbour", "starved-neighbour not-both no-shape-left either-way"),
    ],
)
def test_a_need_is_met_by_any_successor_up_to_the_grade(genre, grade, name, meeting):
    found = wishes(genre, grade, needs=name)
    assert (found.needs, found.notes) == ({name: tuple(meeting.split())}, ())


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
    assert wishes(genre, "expert", needs, avoids).banned == dict.fromkeys(banned.split(), avoids)


@pytest.mark.parametrize(
    ("grade", "needs", "avoids", "banned", "note"),
    [
        ("easy", "passage", "", [], "The need for passage gives way: it now means stranded"),
        ("medium", "large-overflow", "overflow", ["overflow"], "The need for large-overflow gives way"),
        ("medium", "", "common-footprint", ["either-way"], "Avoiding common-footprint gives way for bottleneck, "),
    ],
)
def test_what_would_rule_out_every_chart_gives_way_with_a_note(grade, needs, avoids, banned, note):
    found = wishes("island", grade, needs, avoids)
    assert (found.needs, list(found.banned)) == ({}, banned)
    assert [text[: len(note)] for text in found.notes] == [note]


def test_a_retired_name_may_not_be_both_needed_and_avoided():
    with pytest.raises(InputError, match="passage is both needed and avoided"):
        wishes("island", "medium", "Passage", "passage")
