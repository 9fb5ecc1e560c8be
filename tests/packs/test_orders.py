"""What an order settles before any search: the floors that give way, and the refusals."""

import json
import re
import tomllib
from contextlib import suppress
from dataclasses import asdict, replace
from itertools import product
from random import Random

import numpy
import pytest
from typer.testing import CliRunner

from chartwright.cli.app import create_app
from chartwright.generator import generate
from chartwright.generator.batches import Batch, slots_of, theme_notes
from chartwright.generator.batches.settling import Filling
from chartwright.generator.quality import measured
from chartwright.packs import read_pack
from chartwright.packs.recipe import (
    FLOORS,
    Floors,
    Theme,
    budget_advice,
    check_theme,
    default_floors,
    read_floor_options,
    read_floor_settings,
    read_theme,
    settle_floors,
)
from chartwright.packs.recipe.designs import SYMMETRIES
from chartwright.packs.recipe.recipe import read_recipe, recipe_from_table
from chartwright.validator import InputError
from chartwright.validator.chart import GENRES, PUBLISHED_GRADES
from support.data import ROOT

CHAINED, ISLAND = "chained-block", "island"
LATTICE = ["." * 9, ".o.o.o.o."] * 4 + ["." * 9]
HEART = [".##...##.", "####.####", *["#########"] * 3, ".#######.", "..#####..", "...###...", "....#...."]
FOUR_BLOCKS = ["#.###", ".#...", ".#...", "..###", "...#."]


def layout(side=10, rest="*", **marks):
    return [" ".join(str(marks.get(f"{chr(65 + x)}{y + 1}", rest)) for x in range(side)) for y in range(side)]


def settled(genre, size=None, grade="hard", floors=None, count=1, **keys):
    theme = read_theme(genre, **keys)
    size = size or next(iter(theme.sizes().values()), (10, 10))
    check_theme(theme, GENRES[genre], *size, grade, count)
    defaults, stated = default_floors(genre, *size, grade), read_floor_settings(genre, floors)
    result = settle_floors(defaults, stated, theme, GENRES[genre], *size, grade)
    asked = asdict(replace(defaults, **stated))
    return {key: value for key, value in asdict(result.floors).items() if value != asked[key]}, result.notes


@pytest.mark.parametrize(
    ("genre", "order", "changes"),
    [
        (CHAINED, {"numbers": [3, 4]}, {}),
        (CHAINED, {"numbers": [3, 5], "size": (9, 9), "grade": "medium"}, {}),
        (CHAINED, {"unknowns": 2, "symmetry": "quarter-turn"}, {}),
        (CHAINED, {"layout": layout(A1=11)}, {"max_number": 11}),
        (CHAINED, {"numbers": [3, 11]}, {"max_number": 11}),
        (CHAINED, {"numbers": [3]}, {"min_mean_block": 0, "min_chain": 2}),
        (CHAINED, {"numbers": [2, 3]}, {"min_mean_block": 0, "min_chain": 3}),
        (CHAINED, {"numbers": [1, 2]}, {"min_mean_block": 0, "min_chain": 2, "max_small_clues": 1}),
        (CHAINED, {"numbers": [6, 7]}, {"min_clues": 0}),
        (
            CHAINED,
            {"numbers": [6, 8], "size": (5, 5)},
            {"max_number": 8, "max_filled": 1, "min_clues": 0, "min_chain": 2},
        ),
        (CHAINED, {"layout": LATTICE}, {"min_mean_block": 0}),
        (CHAINED, {"floors": {"min_mean_block": 6}}, {"min_clues": 0}),
        (CHAINED, {"floors": {"max_what_ifs": 1}, "grade": "expert"}, {"min_level_steps": 1}),
        (CHAINED, {"picture": FOUR_BLOCKS}, {"max_small_clues": 1}),
        (CHAINED, {"picture": ["#" * 7 + "???"] * 2 + ["?" * 10] * 8}, {"max_number": 14}),
        (ISLAND, {"layout": LATTICE}, {}),
        (ISLAND, {"layout": layout(B5=2, D5=0, F5=2, H5=7), "grade": "easy"}, {}),
        (ISLAND, {"layout": LATTICE, "grade": "easy"}, {"zero_start": 0}),
        (ISLAND, {"numbers": [2, 3, 4], "grade": "easy"}, {"zero_start": 0}),
        (ISLAND, {"floors": {"max_touching_clues": 0}, "grade": "easy"}, {"zero_start": 0}),
        (ISLAND, {"floors": {"max_clues": 0.12}}, {"min_clues": 0}),
        (ISLAND, {"floors": {"max_clues": 0.11}, "symmetry": "quarter-turn"}, {"min_clues": 0}),
        (ISLAND, {"floors": {"max_clues": 0.12}, "symmetry": "quarter-turn", "size": (9, 9)}, {"min_clues": 0}),
        (ISLAND, {"floors": {"min_filled": 0.7}}, {"max_filled": 1}),
        (ISLAND, {"layout": ["o*o*o*o*", "********"] * 4}, {"max_clues": 1}),
        (ISLAND, {"layout": ["oo..oo..", "........"] * 3 + ["." * 8] * 2}, {"max_touching_clues": 1}),
        (ISLAND, {"picture": HEART}, {"max_filled": 1}),
        (ISLAND, {"picture": ["." * 7] + ["?" * 7] * 6}, {"touch_borders": False}),
        (ISLAND, {"picture": ["...????"] * 3 + ["?" * 7] * 4}, {"dead_area": 4}),
    ],
)
def test_only_the_default_floors_that_are_ruled_out_give_way(genre, order, changes):
    changed, notes = settled(genre, **order)
    assert changed == changes
    assert sorted(re.match(r"A floor gives way, to (\w+) = ", note)[1] for note in notes) == sorted(changes)


def test_a_note_says_how_far_and_why():
    assert settled(CHAINED, layout=layout(A1=11))[1] == (
        "A floor gives way, to max_number = 11: the layout has 11 at A1, above max_number = 7.",
    )


def test_a_layout_that_fixes_every_clue_is_held_to_the_stated_floors_alone():
    changed, notes = settled(ISLAND, layout=layout(5, ".", A1=3, C3=4), floors={"max_number": 9})
    assert Floors(**changed) == Floors()
    assert "max_number" not in changed
    assert notes == ("The default floors give way: the layout fixes every clue.",)


def test_the_default_floors_hold_at_every_size():
    for genre, width, height, grade in product(GENRES, (5, 6, 7, 9, 20), (5, 6, 9, 20), PUBLISHED_GRADES):
        assert settled(genre, (width, height), grade) == ({}, ())


@pytest.mark.parametrize(
    ("genre", "order", "message"),
    [
        (ISLAND, {"symmetry": "quarter-turn", "size": (7, 9)}, "quarter-turn symmetry needs a square .* is 7×9"),
        (ISLAND, {"symmetry": "diagonal", "size": (7, 9)}, "diagonal symmetry needs a square board"),
        (ISLAND, {"layout": LATTICE, "size": (8, 8)}, "the layout is 9×9, but the size is 8×8"),
        (ISLAND, {"layout": layout(), "picture": HEART}, "the picture is 9×9, but the size is 10×10"),
        (CHAINED, {"numbers": [3, 6], "floors": {"max_number": 5}}, "numbers has 6, above max_number = 5"),
        (CHAINED, {"layout": layout(A1=8), "floors": {"max_number": 7}}, "8 at A1, above max_number = 7"),
        (ISLAND, {"layout": layout(B2=5), "numbers": [3, 4]}, "5 at B2, which is not among numbers = 3,4"),
        (ISLAND, {"layout": layout(A1=3, J1="."), "symmetry": "mirror"}, "A1, so mirror symmetry puts one at J1"),
        (ISLAND, {"layout": layout(9, A1="o"), "picture": HEART}, "clue at A1, which the picture leaves water"),
        (ISLAND, {"layout": layout(9, B1="o"), "picture": HEART, "symmetry": "flip"}, "B9, where the picture is"),
        (CHAINED, {"layout": layout(A1="o", B1="?")}, "clues at A1 and B1, side by side"),
        (CHAINED, {"layout": layout(E1=3), "symmetry": "mirror"}, "symmetry = mirror there are clues at E1 and F1"),
        (CHAINED, {"layout": layout(A1=0)}, "has 0 at A1, but the Chained Block clues .* from 1 to 12"),
        (CHAINED, {"numbers": [0, 3]}, "numbers has 0, but the Chained Block clues"),
        (CHAINED, {"numbers": [13]}, "numbers has 13, but .* from 1 to 12"),
        (ISLAND, {"numbers": [0]}, "numbers = 0 leaves no land but the clues themselves"),
        (CHAINED, {"numbers": [2]}, "numbers = 2 gives one shape"),
        (CHAINED, {"layout": layout(A1=5, C1="o", A3="o", B2="o")}, "5 at A1, but it has room for only 1"),
        (ISLAND, {"layout": layout(A1=61)}, "run from 0 to 60"),
        (ISLAND, {"numbers": [30], "size": (5, 5)}, "only 25 squares can be land"),
        (ISLAND, {"layout": layout(A1=2, A2="o", B1="o")}, "2 at A1, but it has room for only 0"),
        (ISLAND, {"layout": layout(A1=0, A2=".", B1=".")}, "0 at A1, which needs a clue beside it"),
        (ISLAND, {"layout": LATTICE, "numbers": [0, 3]}, "numbers has 0, but under the layout"),
        (ISLAND, {"layout": LATTICE, "unknowns": 17}, "17 clues .* unknowns = 17, .* only 16"),
        (ISLAND, {"layout": LATTICE, "numbers": "1-17"}, "17 clues .* numbers = 1,2,.* only 16"),
        (ISLAND, {"unknowns": 13, "floors": {"max_clues": 0.12}}, "unknowns = 13 .* max_clues = 0.12"),
        (ISLAND, {"layout": layout(A1="?", C3="?"), "unknowns": 1}, r"the layout has 2 \?, but unknowns = 1"),
        (ISLAND, {"layout": layout(5, ".", A1=3, C3=4), "count": 2}, "fixes every clue, so it cannot give 2"),
        (ISLAND, {"layout": layout(5, ".")}, "under the layout .* no room for the clues"),
        (ISLAND, {"numbers": [2, 3], "needs": "zero"}, "zero is needed, but numbers has no 0"),
        (
            ISLAND,
            {"numbers": [2, 3], "floors": {"zero_start": 0.5}},
            "numbers = 2,3 no clue can be a 0, against zero_start",
        ),
        (ISLAND, {"layout": layout(D1=0), "floors": {"max_touching_clues": 0}}, "has a 0, .* max_touching_clues"),
        (ISLAND, {"layout": layout(A1=3, B1=4), "numbers": "3,4", "floors": {"max_clumped_clues": 0}}, "clumped"),
        (ISLAND, {"floors": {"max_touching_clues": 0, "zero_start": 1}}, "max_touching_clues = 0 and zero_start"),
        (ISLAND, {"floors": {"max_small_clues": 0, "zero_start": 1}}, "a 0 is a small clue"),
        (ISLAND, {"floors": {"min_effort": 9, "max_effort": 5}}, "min_effort = 9 and max_effort = 5"),
        (ISLAND, {"floors": {"max_what_ifs": 0}, "grade": "expert"}, "expert chart takes 1 or more what-ifs"),
        (ISLAND, {"floors": {"max_what_ifs": 2, "min_level_steps": 3}, "grade": "expert"}, "= 3 and max_what_ifs = 2"),
        (ISLAND, {"floors": {"min_clues": 0.09, "max_clues": 0.11}, "symmetry": "quarter-turn"}, "quarter-turn no"),
        (ISLAND, {"floors": {"min_clues": 0.8, "max_filled": 0.65}}, "max_filled = 0.65 and min_clues = 0.8"),
        (
            ISLAND,
            {"floors": {"max_number": 1, "max_small_clues": 0.5}},
            "too many clues are small, against max_number = 1",
        ),
        (ISLAND, {"floors": {"max_number": 2, "max_clues": 0.14, "min_filled": 0.5}}, "against min_filled"),
        (ISLAND, {"floors": {"touch_borders": True, "max_filled": 0.15}}, "max_filled = 0.15 and touch_borders"),
        (CHAINED, {"floors": {"min_mean_block": 6, "min_clues": 0.1, "max_filled": 0.5}}, "too many squares"),
        (CHAINED, {"numbers": [3, 4], "floors": {"min_chain": 8}}, "3,4 there are too few different shapes"),
        (CHAINED, {"floors": {"min_chain": 7, "max_filled": 0.5}, "size": (6, 6)}, "different shapes fill"),
        (ISLAND, {"picture": HEART, "floors": {"max_filled": 0.6}}, "picture at least 55 .* against max_filled = 0.6"),
        (ISLAND, {"picture": HEART, "count": 2}, "too few free squares for 2"),
        (ISLAND, {"picture": ["#.???"] + [".????"] * 3 + ["????#"]}, "cuts A1 off from E5"),
        (ISLAND, {"picture": ["....."] * 5}, "under the picture .* no room for the clues"),
        (CHAINED, {"picture": ["#..##", "..#.."] + ["....."] * 3}, "block at A1 can meet no other"),
        (CHAINED, {"picture": ["#.???", "..???"] + ["?????"] * 3}, "block at A1 can meet no other"),
        (CHAINED, {"picture": ["#.???", ".#.??", "?.???"] + ["?????"] * 2}, "blocks at A1 and B2 .* the same shape"),
        (CHAINED, {"picture": FOUR_BLOCKS, "numbers": [3, 4], "unknowns": 1}, "has 2 squares, but numbers = 3,4"),
        (CHAINED, {"picture": ["#####"] + ["?????"] * 4, "numbers": "3,4"}, "A1 has 5 squares, but numbers = 3,4"),
        (CHAINED, {"picture": ["#.###", ".#...", ".#.##", "..#.#", "..#.#"]}, "blocks at B2 and C4 .* the same shape"),
        (CHAINED, {"picture": FOUR_BLOCKS, "numbers": [1, 2, 3]}, "block at C4 has 4 squares, but numbers"),
        (CHAINED, {"picture": FOUR_BLOCKS, "layout": layout(5, C1=2)}, "2 at C1, but the picture gives it 3 already"),
        (CHAINED, {"picture": FOUR_BLOCKS, "layout": layout(5, C1="o", E1="o")}, "in one block of the picture"),
        (CHAINED, {"picture": FOUR_BLOCKS, "symmetry": "mirror"}, "block at B2 needs one clue"),
        (
            CHAINED,
            {"picture": FOUR_BLOCKS, "floors": {"min_chain": 5}},
            "picture there are too few blocks, against min_chain = 5",
        ),
        (CHAINED, {"picture": FOUR_BLOCKS, "floors": {"max_number": 3}}, "C4 has 4 squares, above max_number = 3"),
    ],
)
def test_an_order_that_cannot_hold_is_refused_naming_both_sides(genre, order, message):
    with pytest.raises(InputError, match=message):
        settled(genre, **order)


@pytest.mark.parametrize("name", ["chained-block-1", "island-1"])
def test_an_order_that_some_chart_meets_is_never_refused(name):
    """Each order is read off a real chart, with every floor as tight as that chart allows."""
    stream = Random(1)
    for entry in stream.sample(list(read_pack(name).entries), 60):
        chart, clues = entry.chart, dict(entry.chart.clues)
        hidden = stream.sample(sorted(clues), stream.choice([0, 0, 2]))
        chart = replace(
            chart, clues=tuple(clue._replace(number=None) if clue.square in hidden else clue for clue in chart.clues)
        )
        laid, painted = stream.choice([0, 0.3, 0.9, 1]), stream.choice([0, 0.5, 0.9, 1])
        marks = {square: stream.choice(["o", "?" if square in hidden else str(n)]) for square, n in clues.items()}
        theme = read_theme(
            chart.genre,
            numbers=stream.choice([None, {clue.number for clue in chart.clues} - {None}]),
            unknowns=len(hidden),
            layout=[
                " ".join(marks.get((y, x), ".") if stream.random() < laid else "*" for x in range(chart.width))
                for y in range(chart.height)
            ],
            picture=["".join(mark if stream.random() < painted else "?" for mark in row) for row in entry.answer],
        )
        tight = measured(chart, entry.answer, entry.grading)
        check_theme(theme, GENRES[chart.genre], chart.width, chart.height, entry.grade, 1)
        result = settle_floors(Floors(), tight, theme, GENRES[chart.genre], chart.width, chart.height, entry.grade)
        assert result == (theme, Floors(**tight), (), ())


def test_any_order_is_settled_or_refused_and_stated_floors_never_move():
    stream, outcomes = Random(2), []
    for _ in range(300):
        genre, side = stream.choice(list(GENRES)), stream.randint(5, 7)

        def grid(marks, side=side):
            return [" ".join(stream.choices(marks, k=side)) for _ in range(side)]

        keys = {
            "symmetry": stream.choice(SYMMETRIES),
            "numbers": stream.sample(range(1, 9), stream.randint(1, 3)),
            "unknowns": stream.randint(0, 6),
            "layout": grid([*stream.choice("*.") * 30, *"o?13."]),
            "picture": grid(stream.choice(["???????#.", "??..", "###?"])),
        }
        floors = {
            key: stream.random() if floor.range.kind is float else floor.range.kind(stream.randint(2, 6))
            for key, floor in FLOORS.items()
            if floor.genre in (None, genre) and stream.random() < 0.1
        }
        with suppress(InputError):
            keys = {key: value for key, value in keys.items() if stream.random() < 0.3}
            changed, notes = settled(genre, (side, side), stream.choice(PUBLISHED_GRADES), floors, **keys)
            assert not changed.keys() & floors.keys()
            assert bool(changed) == bool(notes)
            outcomes.append(bool(changed))
    assert min(outcomes.count(True), outcomes.count(False)) > 30


@pytest.mark.parametrize(
    "numbers", ["3,4", "4 3 3", "\uff13、\uff14", "3-4", "[3; 4]", ["3", "4"], {4, 3.0}, numpy.array([3, 4])]
)
def test_numbers_may_be_given_in_many_ways(numbers):
    assert read_theme(ISLAND, numbers=numbers).numbers == (3, 4)


@pytest.mark.parametrize(
    ("keys", "message"),
    [
        ({"numbers": "3.5"}, "whole numbers, such as 3,4, not '3.5'"),
        ({"numbers": [-1]}, "whole numbers"),
        ({"numbers": "3,?"}, "with unknowns"),
        ({"numbers": "1-999999999"}, "run from 0 to 60"),
        ({"unknowns": -1}, "unknowns must be a whole number"),
        ({"unknowns": True}, "unknowns must be a whole number"),
        ({"layout": "*" * 100_001}, "limit of 100,000 characters"),
        ({"layout": 3}, "layout must be text"),
        ({"needs": {"zero": 1}}, "needs must be text"),
    ],
)
def test_a_value_of_the_wrong_kind_is_refused(keys, message):
    with pytest.raises(InputError, match=message):
        read_theme(ISLAND, **keys)


@pytest.mark.parametrize(
    "text",
    [
        "11 o *\n. 2 ?\no o 0\n",
        "\n  11  O  *\r\n   .  2  ?\r\n   O  O  0\r\n",
        "11\to\t*\n\t2\t?\no\to\t0",
        '\ufeff"11";"o";"*"\n"";"2.0";"?"\n"o";"o";"0.0"',
        "My layout\n,A,B,C\n1,11,o,*\n2,.,2,?\n3,o,o,0",
        "\uff11\uff11　○　\uff0a\n・　\uff12　\uff1f\n\uff4f　\uff4f　\uff10",
        "Week 3,,,\n,,,\n11,o,*,\n.,2,?,\no,o,0,\n,,,",
        "11 o * / . 2 ? / o o 0",
    ],
)
def test_a_layout_may_be_typed_or_pasted(text):
    theme = read_theme(ISLAND, layout=text)
    assert theme.layout == ("11 o *", ". 2 ?", "o o 0")
    assert read_theme(ISLAND, **vars(theme)) == theme


def test_a_spreadsheets_empty_cells_have_no_clue():
    pasted = "\n".join("\t".join(row).replace(".", "") for row in LATTICE)
    assert read_theme(ISLAND, layout=pasted) == read_theme(ISLAND, layout=LATTICE)


def test_a_layout_without_spaces_has_a_square_for_each_character():
    assert read_theme(ISLAND, layout="oooo\n2027\n2.0*").layout == ("o o o o", "2 0 2 7", "2 . 0 *")


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("11**\n***\n***", "line 2: .* part the squares by spaces if a number has two digits"),
        ("* * *\n* x *", "line 2: B2 is 'x'"),
        ("##.\n***", "line 1: the row has '#'"),
        ("2,,0\n,,\n,7,", "B1 is empty, which could mean no clue or a free square"),
        ("o,.,o\no,,.", "line 2: B2 is empty"),
        ("o,*,\n*,o,", "a row or column at the edge is empty"),
        ("", "there are no rows"),
    ],
)
def test_an_unclear_layout_is_refused_with_the_cause(text, message):
    with pytest.raises(InputError, match=message):
        read_theme(ISLAND, layout=text)


def test_floors_are_read_from_options_and_from_python_alike():
    typed = read_floor_options(
        ["Max-Number = 9", "max_clues=12%", "dead_area=false", "easy_start=TRUE", "max_jumps=8.5"]
    )
    given = {"max_number": numpy.int64(9), "max_clues": 0.12, "dead_area": None, "easy_start": True, "max_jumps": 8.5}
    assert read_floor_settings(ISLAND, typed) == read_floor_settings(ISLAND, given) == given


@pytest.mark.parametrize(
    ("options", "message"),
    [
        (["max_number"], "KEY=VALUE"),
        (["max_number=8", "max_number=9"], "given twice"),
        (["max_numbr=8"], "Did you mean max_number"),
        (["min_chain=3"], "a floor of another genre"),
        (["max_clues=12"], "a share from 0 to 1"),
        (["max_clues=0,12"], 'a share from 0 to 1, .* not "0,12"'),
        (["max_number=" + "9" * 30], "max_number must be a whole number from 1 to 1,000,000,000"),
        (["max_effort=nan"], "max_effort must be a number"),
    ],
)
def test_a_bad_floor_option_is_refused(options, message):
    with pytest.raises(InputError, match=message):
        read_floor_settings(ISLAND, read_floor_options(options))


def recipe(top="", shelf="", counts="easy = 6"):
    text = f'name = "p"\ngenre = "island"\n{top}\n[[shelves]]\nname = "s"\nsize = 8\ncounts = {{ {counts} }}\n{shelf}'
    return recipe_from_table(tomllib.loads(text))


def orders(recipe):
    return [slot.order(0) for slot in slots_of(recipe)]


@pytest.mark.parametrize("key", ["theme", "themes"])
def test_slots_take_a_shelfs_themes_in_turn_over_the_packs(key):
    made = recipe(
        "[theme]\nsymmetry = 'flip'\nunknowns = 1",
        f"[[shelves.{key}]]\n[[shelves.{key}]]\nsymmetry = false\nnumbers = [0, 4, 13]",
        "easy = 3",
    )
    first, second = Theme("flip", unknowns=1), Theme(numbers=(0, 4, 13), unknowns=1)
    assert [(order.theme, order.floors.max_number) for order in orders(made)] == [
        (first, 12),
        (second, 13),
        (first, 12),
    ]
    assert [made.floors_for("s", "easy", id).max_number for id in ("p-s-easy-1", "p-s-easy-2", "added")] == [12, 13, 13]
    assert [note.partition(": A floor")[0] for note in theme_notes([made])] == ["p/s, easy, theme 2"]


def test_a_packs_themes_serve_the_shelves_that_list_none():
    top = "themes = [{ symmetry = 'flip' }, { symmetry = 'mirror' }]"
    assert [order.theme for order in orders(recipe(top, "theme.unknowns = 1", "easy = 2"))] == [
        Theme("flip", unknowns=1),
        Theme("mirror", unknowns=1),
    ]
    assert {order.theme for order in orders(recipe(top, "themes = [{ unknowns = 1 }]"))} == {Theme(unknowns=1)}


def test_a_quota_is_spread_over_the_themes_that_allow_it():
    def zeros(themes, top="floors.easy.zero_start = 0.5"):
        return [order.floors.zero_start for order in orders(recipe(top, f"themes = [{themes}]"))]

    assert zeros("{}, {symmetry = 'flip'}") == [1, 1, 0, 0, 1, 1]
    assert zeros("{numbers = [2, 3]}, {}") == [0, 1, 0, 1, 0, 1]
    assert zeros("{numbers = [2, 3]}, {numbers = [3, 4]}, {}", top="") == [0, 0, 1, 0, 0, 1]
    with pytest.raises(InputError, match=r"theme 1: .* no clue can be a 0, against zero_start = 0.5"):
        zeros("{numbers = [2, 3]}, {numbers = [3, 4]}, {}")


def test_a_share_may_be_true_or_false_or_any_kind_of_number():
    floors = recipe("floors.easy = { zero_start = true, needs_connection = false }").floors_for("s", "easy")
    assert (floors.zero_start, floors.needs_connection) == (1, 0)
    given = {"max_clues": numpy.float32(0.25), "max_effort": numpy.int64(50)}
    assert read_floor_settings(ISLAND, given) == {"max_clues": 0.25, "max_effort": 50}


def test_a_floor_that_a_recipe_states_holds_even_at_its_default():
    with pytest.raises(InputError, match="numbers has 13, above max_number = 12"):
        recipe("floors.max_number = 12\ntheme.numbers = [4, 13]")


def test_a_recipes_picture_still_overrules_its_stated_outline():
    made = recipe(f"floors.touch_borders = true\ntheme.picture = {['.' * 8] + ['?' * 8] * 7}")
    assert not made.floors_for("s", "easy").touch_borders


def test_the_version_2_sample_opens_with_its_orders():
    guests = read_recipe(ROOT / "tests" / "formats" / "recipe-v2.toml")
    shelf = guests.shelves[1]
    assert (shelf.width, shelf.height, shelf.first_pass, shelf.floors["medium"].max_jumps) == (6, 6, True, 20)
    assert [replace(each.theme, layout=None) for each in shelf.plans[min(shelf.counts)]] == [
        Theme(numbers=(2, 3, 4)),
        Theme("diagonal", unknowns=1),
    ]
    assert shelf.theme.layout[5] == "* * * * * 4"
    assert recipe_from_table(json.loads(json.dumps(guests.table))) == guests


@pytest.mark.parametrize(
    ("dropped", "advice"),
    [
        (
            {"min_chain": 1200, "stalls": 5},
            "was min_chain = 4. You could lower min_chain or loosen the theme's numbers.",
        ),
        ({"needs_shape_rule": 1}, "You could set needs_shape_rule to 0 or"),
        ({"needs": 9}, "the steps use what is in needs. You could ask for less of it"),
        ({"numbers": 9, "max_clues": 2}, "was numbers. You could allow more values."),
        (
            {"stalls": 90, "max_number": 30, "min_open": 2},
            "finish the chart. You could loosen the theme's numbers.",
        ),
        ({}, "You could loosen the theme's numbers."),
    ],
)
def test_a_spent_budget_names_the_demand_that_failed_most_and_its_cure(dropped, advice):
    assert advice in budget_advice(dropped, default_floors(CHAINED, 8, 8, "hard"), Theme(numbers=(3, 4)))


def test_the_commands_options_make_the_same_order_as_pythons_arguments(tmp_path, monkeypatch):
    seen = []

    def fill(batch, slots):
        seen.append(slots[0].order(0))
        return Filling()

    monkeypatch.setattr(Batch, "fill", fill)
    rows = layout(7, A1=11)
    (tmp_path / "corner.txt").write_text("\n".join(rows), encoding="utf-16")
    options = ["--numbers=3,4", "--numbers=11", "--unknowns=1", "--floor=min_chain=2", "--floor=dead_area=false"]
    result = CliRunner().invoke(create_app(), ["generate", CHAINED, *options, "--layout", str(tmp_path / "corner.txt")])
    assert "gives way, to max_number = 11" in result.stderr
    with pytest.warns(UserWarning, match="gives way, to max_number = 11"):
        generate(CHAINED, numbers=(3, 4, 11), unknowns=1, layout=rows, floors={"min_chain": 2, "dead_area": None})
    assert seen[0] == seen[1]
    assert (seen[0].width, seen[0].theme) == (7, Theme(numbers=(3, 4, 11), unknowns=1, layout=tuple(rows)))
    assert (seen[0].floors.max_number, seen[0].floors.min_chain, seen[0].floors.dead_area) == (11, 2, None)
