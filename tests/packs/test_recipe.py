import json
import re
import tomllib
from dataclasses import replace

import pytest

from chartwright.packs.recipe import Theme, default_floors, published_recipe_text, read_recipes, read_size
from chartwright.packs.recipe.recipe import read_recipe, recipe_from_table
from chartwright.validator import InputError
from chartwright.validator.notations import read_picture
from support.data import ROOT

SAMPLE = ROOT / "tests" / "formats" / "recipe-v1.toml"


def recipe(top="", shelf="", genre="island", size="6x6", counts="easy = 2"):
    text = f'name = "p"\ngenre = "{genre}"\n{top}\n[[shelves]]\nname = "s"\nsize = "{size}"\n'
    return recipe_from_table(tomllib.loads(f"{text}counts = {{ {counts} }}\n{shelf}"), "r.toml")


def test_the_published_shelves():
    every_grade = dict.fromkeys(("easy", "medium", "hard", "expert"), 46)
    assert [[(s.width, s.height, s.counts) for s in published.shelves] for published in read_recipes([])] == [
        [(6, 6, {"easy": 24}), (8, 8, {"medium": 24}), (9, 9, {"hard": 24}), (10, 10, {"expert": 24})],
        [(6, 6, every_grade), (8, 8, every_grade), (10, 10, every_grade)],
    ]


def test_the_first_edition_s_floors_are_the_defaults():
    for published in read_recipes(["chained-block-1", "island-1"]):
        for shelf in published.shelves:
            for grade in shelf.counts:
                defaults = default_floors(shelf.genre, shelf.width, shelf.height, grade)
                assert published.floors_for(shelf.name, grade) == defaults


@pytest.mark.parametrize("genre", ["island", "chained-block"])
def test_the_commented_example_in_a_published_recipe_works(genre):
    head, example = published_recipe_text(genre).split("one theme for all its slots:\n")
    shelf = recipe_from_table(tomllib.loads(head + "\n" + re.sub(r"(?m)^# ?", "", example))).shelves[-1]
    assert shelf.theme.symmetry == "half-turn"


@pytest.mark.parametrize(
    ("genre", "width", "height", "grade", "key", "value"),
    [
        ("island", 6, 6, "hard", "min_level_steps", 2),
        ("island", 6, 7, "hard", "min_level_steps", 3),
        ("island", 10, 10, "easy", "min_level_steps", 1),
        ("island", 10, 10, "extreme", "needs_connection", 1),
        ("chained-block", 8, 10, "hard", "min_mean_block", 0),
        ("chained-block", 9, 9, "easy", "min_mean_block", 3.3),
        ("chained-block", 5, 20, "easy", "min_mean_block", 3.3),
    ],
)
def test_default_floors_go_by_area_and_grade(genre, width, height, grade, key, value):
    assert getattr(default_floors(genre, width, height, grade), key) == value


def test_the_version_1_sample_opens():
    lessons = read_recipe(SAMPLE)
    first, passages = lessons.shelves
    assert (lessons.name, lessons.title, lessons.seed) == ("lessons", "Lessons in Island", 12)
    assert first.floors["easy"] == replace(
        default_floors("island", 6, 6, "easy"), max_number=9, dead_area=None, zero_start=1
    )
    assert first.floors["medium"].min_level_steps == 3
    assert first.theme == Theme("mirror")
    assert (passages.width, passages.height, passages.title) == (7, 9, "passages")
    assert (passages.floors["medium"].max_number, passages.floors["medium"].max_clues) == (11, 0.2)
    assert passages.theme.picture[4] == "?##.##?"
    assert replace(passages.theme, picture=None) == Theme(needs=("stranded",))


def test_a_recipe_comes_back_from_a_packs_json():
    lessons = read_recipe(SAMPLE).changed(seed=5).sample()
    assert recipe_from_table(json.loads(json.dumps(lessons.table))) == lessons
    assert (lessons.seed, lessons.shelves[0].counts) == (5, {"easy": 1, "medium": 1})


def test_a_shelfs_floor_wins_over_a_grades():
    made = recipe("[floors.easy]\nmax_number = 8", "[shelves.floors]\nmax_number = 7")
    assert made.floors_for("s", "easy").max_number == 7


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16"])
def test_a_recipe_saved_on_windows_reads_the_same(tmp_path, encoding):
    (tmp_path / "r.toml").write_text(SAMPLE.read_text(encoding="utf-8"), encoding=encoding, newline="\r\n")
    assert read_recipe(tmp_path / "r.toml") == read_recipe(SAMPLE)


def test_letter_case_and_spelling_do_not_matter():
    typed = recipe(
        "[Floors.EASY]\nMax-Number = 8.0\n[THEME]\nSymmetry = 'Half turn'\nNeeds = 'Only_Exit'",
        genre="Island",
        size="6 × 6",
        counts="Easy = 2",
    )
    clean = recipe("[floors.easy]\nmax_number = 8\n[theme]\nsymmetry = 'half-turn'\nneeds = ['only-exit']")
    assert typed.shelves == clean.shelves


def test_a_recipe_without_a_name_takes_its_files(tmp_path):
    (tmp_path / "week-3.toml").write_text(SAMPLE.read_text(encoding="utf-8").replace('name = "lessons"', ""))
    assert read_recipe(tmp_path / "week-3.toml").name == "week-3"


@pytest.mark.parametrize("text", ["#.?\n.#.\n", "# . ?\n\n. # .", "#,.,?\n.,#,.", "#\t.\t?\n.\t#\t.", "#.?/.#."])
def test_a_picture_may_be_typed_or_pasted(text):
    assert read_picture(text) == ("#.?", ".#.")


@pytest.mark.parametrize(("text", "size"), [("8x10", (8, 10)), ("8 X 10", (8, 10)), ("7", (7, 7))])
def test_sizes(text, size):
    assert read_size(text) == size


@pytest.mark.parametrize(
    ("mistake", "message"),
    [
        ({"top": "sead = 3"}, "r.toml: unknown key 'sead'. Did you mean seed?"),
        ({"top": "version = 4\nlater = 1"}, "format version 4"),
        ({"top": "seed = 'x'"}, 'seed must be a whole number from 0 to 1e+40, not "x"'),
        ({"top": "seed = 1\nSeed = 2"}, "seed is given twice"),
        ({"top": f"seed = {10**41}"}, "seed must be a whole number from 0 to 1e+40"),
        ({"shelf": "[[shelves]]\n" * 1000}, "1,001 shelves, and the limit is 1,000"),
        ({"genre": "nurikabe"}, "unknown genre"),
        ({"size": "4x9"}, "shelf 1 (s): the size 4×9 is outside the limits"),
        ({"size": "big"}, "not width by height"),
        ({"counts": "esy = 1"}, "Did you mean easy?"),
        ({"counts": "extreme = 1"}, "imported charts only"),
        ({"counts": "easy = -1"}, "easy must be a whole number"),
        ({"counts": "easy = 0"}, "a shelf holds 1 to"),
        ({"shelf": "[[shelves]]\nname = 'S'\nsize = 6\ncounts.easy = 1"}, "two shelves are named S"),
        ({"shelf": "[[shelves]]\nname = '../up'"}, "may hold only letters"),
        ({"shelf": "max_number = 3"}, "unknown key 'max_number'"),
        ({"top": "[floors]\nmin_filed = 0.5"}, "floors: unknown key 'min_filed'. Did you mean min_filled?"),
        ({"top": "[floors.hard]\nmin_chain = 3"}, "min_chain is a floor of another genre, not of Island"),
        ({"top": "[floors]\nzero_start = 1", "genre": "chained-block"}, "zero_start is a floor of another genre"),
        ({"top": "[floors.from_area.big]"}, "big must be a number of squares"),
        ({"top": "[floors]\nmin_filled = 55"}, "min_filled must be a share from 0 to 1"),
        ({"top": "[floors]\nmin_filled = nan"}, "min_filled must be a share from 0 to 1"),
        ({"top": "[floors]\neasy_start = 'yes'"}, "true or false"),
        ({"top": "[floors]\nmin_filled = 0.7\nmax_filled = 0.65"}, "against min_filled = 0.7 and max_filled = 0.65"),
        ({"top": "[floors]\nmin_clues = 0.15\nmax_clues = 0.16"}, "no number of clues"),
        ({"top": "[floors]\nmin_level_steps = 40"}, "shelf 1 (s), easy: no 6×6 chart can meet this order"),
        ({"top": "first_pass = 'yes'"}, "first_pass must be true or false"),
        ({"top": "first_pass = true\n[floors]\nmax_what_ifs = 1", "counts": "expert = 1"}, "against max_what_ifs = 1"),
        ({"shelf": "[[shelves.theme]]\n[[shelves.theme]]\nsymetry = 1"}, "(s), theme 2: unknown key 'symetry'"),
        ({"shelf": "theme = [{}, {symmetry = 'diagonal'}]", "size": "6x7"}, "easy: theme 2: diagonal symmetry needs"),
        ({"shelf": "[[shelves.theme]]\n[[shelves.themes]]"}, "both theme and themes"),
        ({"shelf": "themes = ['mirror']"}, "theme 1: expected a table"),
        ({"top": "[theme]\nnumbers = [3, true]"}, "numbers: numbers must be whole numbers"),
        ({"top": "[theme]\nsymmetry = 'miror'"}, "Did you mean mirror?"),
        ({"top": "[theme]\nneeds = ['brige']"}, "Island has no technique 'brige'. Did you mean bridge?"),
        ({"top": "[theme]\nneeds = ['stranded']"}, "stranded is a technique of medium charts, so no easy chart"),
        ({"top": "[theme]\nneeds = ['zero']\navoids = ['zero']"}, "both needed and avoided"),
        (
            {"top": "[theme]\navoids = ['difference', 'sum', 'either-way']", "counts": "hard = 1"},
            "every hard technique is",
        ),
        ({"top": "[theme]\npicture = ['##', '#x']"}, "line 2: B2 is 'x'"),
        ({"top": "[theme]\npicture = ['##', '#']"}, "line 2: this row is 1 wide"),
        ({"top": "[theme]\npicture = ['##', '#?']"}, "the picture is 2×2, but the size is 6×6"),
        ({"top": f"[theme]\npicture = {['###...'] * 6}"}, "too few free squares for 2"),
    ],
)
def test_a_mistake_is_refused_by_name(mistake, message):
    with pytest.raises(InputError, match=re.escape(message)):
        recipe(**mistake)


def test_a_file_that_is_not_toml_is_refused_with_its_line(tmp_path):
    (tmp_path / "r.toml").write_text("seed = 1\nname = “x”\n", encoding="utf-8")
    with pytest.raises(InputError, match=r"line 2.*straight quotes"):
        read_recipe(tmp_path / "r.toml")


@pytest.mark.parametrize(
    ("content", "message"),
    [(b"#" * 5_000_001, "limit of 5,000,000 characters"), (b"PK\3\4\0\0\xff", "Give a recipe in TOML")],
    ids=["long", "spreadsheet"],
)
def test_a_file_that_is_no_recipe_is_refused_as_such(tmp_path, content, message):
    (tmp_path / "r.toml").write_bytes(content)
    with pytest.raises(InputError, match=message):
        read_recipe(tmp_path / "r.toml")


def test_a_misspelt_published_name_gets_a_suggestion():
    with pytest.raises(InputError, match="Did you mean island"):
        read_recipe("islnd")


def test_no_recipes_means_the_published_ones_whatever_files_share_their_names(tmp_path, monkeypatch):
    published = [read_recipe("chained-block"), read_recipe("island")]
    monkeypatch.chdir(tmp_path)
    (tmp_path / "island").write_text("notes")
    assert read_recipes([]) == published


def test_a_shelf_of_another_genre_has_that_genres_floors_and_techniques():
    shelves = [{"name": name, "size": "6x6", "counts": {"easy": 1}} for name in ("coves", "twine")]
    shelves[1] |= {"genre": "Chained Block", "theme": {"needs": ["last-corner"]}}
    table = {"name": "both", "genre": "island", "floors": {"max_number": 5, "min_chain": 4}, "shelves": shelves}
    coves, twine = recipe_from_table(table).shelves
    assert (coves.genre, coves.floors["easy"].max_number, coves.floors["easy"].min_chain) == ("island", 5, 2)
    assert (twine.genre, twine.floors["easy"].max_number, twine.floors["easy"].min_chain) == ("chained-block", 5, 4)
    with pytest.raises(InputError, match="min_chain is a floor of another genre"):
        recipe_from_table(table | {"shelves": shelves[:1]})


def test_a_theme_key_may_be_a_table_by_grade_as_in_the_sample_of_version_3():
    plans = read_recipe(SAMPLE.with_name("recipe-v3.toml")).shelves[0].plans
    assert [plan.theme for grade in ("easy", "hard") for plan in plans[grade]] == [
        Theme("half-turn", motif="square"),
        Theme(best_of=4, prefer="flow", plain=True),
        Theme("half-turn", motif="o.o/.o.", needs=("sum:3",)),
        Theme("half-turn", best_of=4, prefer="flow"),
    ]
    with pytest.raises(InputError, match="theme: needs: unknown grade 'hrad'"):
        read_recipe(SAMPLE).changed(theme={"needs": {"hrad": "sum"}})
