"""Motifs, counted needs and the keys that choose among charts: how they are read, recognised and refused."""

from dataclasses import replace
from itertools import combinations, product

import pytest
from typer.testing import CliRunner

from chartwright.cli.app import create_app
from chartwright.generator.generating import requested_shelf
from chartwright.packs.recipe import (
    MOTIFS,
    OTHER_MOTIF,
    Theme,
    default_floors,
    design_of,
    motif_of,
    motif_turns,
    needed_steps,
    read_theme,
)
from chartwright.packs.recipe.designs import is_symmetric, motif_counts
from chartwright.packs.recipe.recipe import recipe_from_table
from chartwright.validator import Chart, Clue, InputError, read_chart
from support.data import outside_table


def drawn(picture):
    rows = picture.split()
    marks = [((y, x), mark) for y, row in enumerate(rows) for x, mark in enumerate(row) if mark != "."]
    clues = (Clue(square, int(mark) if mark.isdecimal() else None) for square, mark in marks)
    return Chart("island", len(rows[0]), len(rows), tuple(clues))


def settled(genre="island", size=(10, 10), grade="hard", floors=None, **keys):
    shelf = requested_shelf(genre, size, grade, 1, read_theme(genre, **keys), floors)
    return shelf.plan_at(grade, 0)


@pytest.mark.parametrize(
    "text",
    [
        "oo.o/o...",
        ["oo.o", "o"],
        "\ufeffOO.O\r\nO...\r\n\r\n",
        "\n    oo.o\n    o...\n",
        "o o . o\no . . .",
        "My motif\n......\n.oo.o.\n.o....",
        ",,,,\n,o,o,,o\n,o,,,\n,,,,",
        '"o";"o";"";"o"\n"o";".";"";""',
        "\to\to\t\to\n\to",
        "○○・○\n\uff4f\uff0e\uff0e\uff0e",
    ],
)
def test_a_motif_reads_the_same_however_it_is_saved(text):
    assert read_theme("island", motif=text).motif == "oo.o/o..."


def test_a_named_shape_has_its_name_whether_it_is_typed_or_drawn():
    assert [read_theme("island", motif=text).motif for text in (" Bar ", "o/o/o", "o o o", ".o/oo", "o/./o")] == [
        *["bar"] * 3,
        "corner",
        "gap",
    ]


def test_the_turns_of_a_motif_are_distinct_and_at_the_top_left():
    assert [len(motif_turns(motif)) for motif in (*MOTIFS, "ooo/o..")] == [2, 2, 4, 1, 2, 2, 2, 8]
    assert motif_turns("slant") == [{(0, 0), (1, 1)}, {(1, 0), (0, 1)}]


@pytest.mark.parametrize(
    ("picture", "motif"),
    [
        ("oo..o ....o oo...", "pair"),
        ("oo... ..... oo...", None),
        ("oo... ..oo. ..... oo...", None),
        ("oo.oo ..... ooo..", None),
        ("o.o..o.o ........ ........ o.o.....", "gap"),
        ("o.o.o.o. ........ ........ o.o.....", None),
        ("o...o. .o.o.. ...... o..... .o....", "slant"),
        ("ooo.ooo .o...o. ....... .o..... ooo....", OTHER_MOTIF),
        ("o.o.o ..... o.o.o", None),
    ],
)
def test_a_charts_motif_is_in_three_copies_that_keep_apart(picture, motif):
    assert motif_of(drawn(picture)) == motif


def test_setters_motifs_are_recognised():
    found = [motif_of(read_chart(row["link"])) for row in outside_table("kurotto.tsv")]
    assert 0.2 < sum(map(bool, found)) / len(found) < 0.4
    assert max(MOTIFS, key=found.count) == "pair"


def test_a_design_is_a_motif_else_few_values_else_a_symmetry():
    pictures = "12.12 ..... 12.12", "1.2.3 ..... 1.2.3", "1.2.3 ..... 4.5.3", "1.2.3 ..... 4.53."
    assert [design_of(drawn(each)) for each in pictures] == ["pair", "numbers 1,2,3", "both-mirrors", None]


@pytest.mark.parametrize(
    ("motif", "side", "symmetry"),
    [
        *product(["square", "stair"], [5], [None, "half-turn", "mirror", "diagonal", "quarter-turn"]),
        ("square", 6, "half-turn"),
        ("bar", 5, "mirror"),
        ("gap", 4, "quarter-turn"),
    ],
)
def test_the_room_for_copies_is_what_trying_every_layout_finds(motif, side, symmetry):
    board = frozenset(product(range(side), repeat=2))
    copies = [{(y + top, x + left) for y, x in turn} for turn in motif_turns(motif) for top, left in board]
    copies = [copy for copy in copies if copy <= board]
    layouts = (set().union(*some) for count in (3, 4) for some in combinations(copies, count))
    counts = {
        len(places)
        for places in layouts
        if (not symmetry or is_symmetric(places, symmetry, side, side))
        and motif_of(Chart("island", side, side, tuple(Clue(place, None) for place in places))) == motif
    }
    assert motif_counts(motif, symmetry, side, side, frozenset(), board) == counts


def test_the_floors_on_touching_clues_do_not_apply_under_a_motif():
    _, floors, notes, _ = settled(motif="pair", floors={"max_clumped_clues": 0.2})
    assert (floors, notes) == (replace(default_floors("island", 10, 10, "hard"), max_touching_clues=1), ())


@pytest.mark.parametrize(
    ("order", "key"),
    [
        ({"motif": "square", "size": (6, 6)}, "max_clues"),
        ({"motif": "o...o"}, "min_clues"),
        ({"motif": "slant", "grade": "easy"}, "zero_start"),
    ],
)
def test_a_default_floor_gives_way_where_no_copies_meet_it(order, key):
    assert [note.split()[5] for note in settled(**order).notes] == [key]


def test_needs_are_counted():
    theme = read_theme("island", needs=["Sum : 4, elbow:1", "sum\uff1a2"])
    assert (theme.needs, needed_steps(theme)) == (("elbow", "sum:4"), {"elbow": 1, "sum": 4})
    assert read_theme("island", **vars(theme)) == theme


def test_a_recipe_has_the_keys():
    themes = [{"motif": "oo\no.", "needs": "sum:3", "best-of": 5, "prefer": "Flow"}, {"plain": True}, {"plain": False}]
    shelf = {"name": "a", "size": "8x8", "counts": {"hard": 3}, "themes": themes}
    (read,) = recipe_from_table({"name": "mine", "genre": "island", "shelves": [shelf]}).shelves
    assert [each.theme for each in read.plans[min(read.counts)]] == [
        Theme(needs=("sum:3",), motif="corner", best_of=5, prefer="flow"),
        Theme(plain=True),
        Theme(),
    ]


@pytest.mark.parametrize(
    ("order", "message"),
    [
        ({"motif": "pear"}, "unknown motif 'pear'. Did you mean pair"),
        ({"motif": "..o"}, "needs two clues or more"),
        ({"motif": "oxo"}, "the motif has 'x'"),
        ({"motif": " o\no"}, "a space in the motif"),
        ({"motif": "o" * 7}, "the motif is 7×1, and the limit is 6×6"),
        ({"motif": "pair", "genre": "chained-block"}, "motif = pair has clues side by side"),
        ({"motif": "ooo/ooo/ooo", "size": (6, 6)}, "motif = ooo/.* a 6×6 board has no room for 3 or more"),
        ({"motif": "stair", "size": (5, 5), "symmetry": "quarter-turn"}, "symmetry = quarter-turn .* no room"),
        ({"motif": "pair", "layout": ["ooo" + "*" * 7] + ["*" * 10] * 9}, "under the layout .* no room"),
        ({"motif": "square", "picture": ["?" * 10, "?" + "." * 9] * 5}, "under the picture .* no room"),
        ({"motif": "slant", "numbers": "0,2,4"}, "numbers has 0, but under motif = slant"),
        ({"motif": "square", "floors": {"max_clues": 0.1}}, "no number of clues fits, against max_clues = 0.1"),
        ({"motif": "pair", "plain": True}, "plain asks for no design, but motif"),
        ({"needs": "sum:0"}, "the count of sum in needs must be a whole number, 1 or more, not '0'"),
        ({"needs": "sum:4", "avoids": "sum"}, "sum is both needed and avoided"),
        ({"needs": "sum:4", "grade": "easy"}, "sum is a technique of hard charts"),
        ({"needs": "sum:60,elbow:40"}, "takes 100 steps, but only 99 squares"),
        ({"needs": "what-if:4", "grade": "expert", "floors": {"max_what_ifs": 3}}, "what-if:4 .* max_what_ifs = 3"),
        ({"best_of": 1001}, "best_of must be a whole number from 1 to 1,000, not '1001'"),
        ({"prefer": "flw", "best_of": 2}, "unknown preference 'flw'. Did you mean flow"),
        ({"plain": "yes"}, "plain must be true or false"),
    ],
)
def test_an_order_that_plainly_cannot_be_met_is_refused(order, message):
    with pytest.raises(InputError, match=message):
        settled(**order)


@pytest.mark.parametrize(
    ("motif", "message"),
    [
        ("mine.csv", "motif = corner has"),
        ("oo/.o", "motif = corner has"),
        ("bar", "motif = bar has"),
        ("x.txt", "x.txt"),
    ],
)
def test_the_option_takes_a_name_a_file_or_rows(motif, message, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    for name in ("mine.csv", "bar"):
        (tmp_path / name).write_text("o;o\r\no;\r\n", encoding="utf-16")
    result = CliRunner().invoke(create_app(), ["generate", "chained-block", "--motif", motif, "--best-of", "2"])
    assert message in str(result.exception)


def test_a_chained_motif_lifts_the_floors_that_its_own_corners_rule_out():
    gap, slant, stair = (settled("chained-block", motif=motif).floors for motif in ("gap", "slant", "stair"))
    assert (gap.needs_corner_rule, slant.needs_corner_rule, stair.needs_corner_rule) == (0.8, 0, 0)
    assert (gap.min_chain, slant.min_chain, stair.min_chain) == (4, 4, 3)
