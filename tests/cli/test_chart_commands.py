import shutil

import pytest

from chartwright.packs import import_charts, write_pack
from chartwright.packs.format import editions
from support.console import chartwright
from support.data import ROOT, VERDICTS

ISLAND = "island/6/6/h4g5g425j5m3t"
ANSWER = "######/####.#/###..#/#.##../..#.../......"
CHAINED = "chainedb/6/6/i3g4n1l3g4r"
NONE, SEVERAL = (next(row["link"] for row in VERDICTS if row["answers"] == count) for count in "02")
SAMPLE = ROOT / "tests" / "formats" / "pack-v1.json"


@pytest.fixture
def published(tmp_path, monkeypatch):
    """Stand-ins for the published packs, one chart each."""
    monkeypatch.setattr(editions, "PUBLISHED_FOLDER", tmp_path)
    for name, link in (("island", ISLAND), ("chained-block", CHAINED)):
        write_pack(import_charts([link], title=name).pack, tmp_path / f"{name}.json")


def test_solve_prints_an_object_for_each_line_and_exits_2_at_the_end():
    run = chartwright("solve", "-", "--json", stdin=f"{ISLAND}\nisland/4\n{NONE}\n{SEVERAL}\n".encode("utf-16"))
    one, bad, none, several = run.objects
    assert run.code == 2
    assert one.pop("seconds") > 0
    assert one == {
        "link": f"https://puzz.link/p?{ISLAND}",
        "genre": "island",
        "width": 6,
        "height": 6,
        "answers": 1,
        "answer": ANSWER.split("/"),
        "other": None,
    }
    assert list(bad) == ["error"]
    assert bad["error"].startswith("standard input, line 2: ")
    assert bad["error"] in run.err
    assert (none["answers"], none["answer"], several["answers"]) == (0, None, 2)
    assert several["other"] not in (None, several["answer"])


def test_solve_draws_boards_and_no_answer_is_not_a_failure():
    run = chartwright("solve", ISLAND, NONE, SEVERAL)
    assert run.code == 0
    for text in ("One answer.", "2  4 2 5 # . #", "No answer.", "Several answers: two of them differ"):
        assert text in run.out


def test_a_time_out_is_unknown():
    hard = next(row["link"] for row in VERDICTS if row["link"].startswith("island/12"))
    run = chartwright("solve", hard, "--time-limit", "0.000001", "--json")
    assert (run.code, run.objects[0]["answers"]) == (0, None)


def test_grade_gives_steps_even_when_it_stalls():
    easy, expert, stalled = chartwright("grade", ISLAND, "chainedb/6/6/n4n1i4l3g4k", SEVERAL, "--json").objects
    assert (easy["grade"], easy["stall"]) == ("easy", None)
    assert list(easy["steps"][0]) == [
        "technique",
        "level",
        "text",
        "filled",
        "empty",
        "because",
        "numbers",
        "cases",
        "figure",
    ]
    assert all(ANSWER.split("/")[row][column] == "#" for step in easy["steps"] for row, column in step["filled"])
    assert any({"assume", "refutation"} <= set(step) for step in expert["steps"])
    assert (stalled["grade"], stalled["effort"], stalled["answers"]) == (None, None, 2)
    text = chartwright("grade", ISLAND, SEVERAL).out
    assert f" 1. {easy['steps'][0]['text']}" in text
    assert stalled["stall"] in text


def test_a_grid_takes_its_genre_from_the_option(tmp_path):
    (tmp_path / "g.csv").write_text("2,,\n,,1\n", encoding="utf-8")
    run = chartwright("solve", tmp_path / "g.csv", "--genre", "Chained Block", "--json")
    assert run.objects[0]["answer"] == ["##.", "..#"]
    assert "give --genre" in chartwright("solve", tmp_path / "g.csv").err


def test_a_pack_file_stands_for_its_charts():
    assert [found["genre"] for found in chartwright("solve", SAMPLE, "--json").objects] == ["chained-block", "island"]


def test_check_names_each_broken_rule_with_its_squares(tmp_path):
    (tmp_path / "answer.txt").write_text(ANSWER.replace("/", "\n"), encoding="utf-16")
    assert chartwright("check", ISLAND, ANSWER).code == chartwright("check", ISLAND, tmp_path / "answer.txt").code == 0
    run = chartwright("check", ISLAND, ANSWER[:-1] + "#")
    assert run.code == 1
    assert "[split-island: F6]" in run.out


def test_rows_of_dots_are_an_answer_and_not_a_folder():
    assert chartwright("check", "island/2/2/0i", "../..").code == 1


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        (("solve", "links.txt"), "'links.txt' is not a puzz.link link, a published id or a file"),
        (("solve", "."), "it is a folder"),
        (("solve", "island/50/50/" + "z" * 300), "Was the size changed?"),
        (("solve", ISLAND, "--time-limit", "nan"), "seconds above 0"),
        (("grade", ISLAND, "--genre", "sudoku"), "unknown genre 'sudoku'"),
        (("check", ISLAND, "##/.."), "the answer is 2×2, but the chart is 6×6"),
        (("check", ISLAND, "answer.txt"), "answer.txt: there is no such file"),
        (("check", SAMPLE, ANSWER), "just one chart"),
        (("list", ROOT / "pyproject.toml"), "not a Chartwright pack"),
        (("verify", "nowhere.json"), "no such pack file"),
    ],
)
def test_bad_input_exits_2_with_its_cause(arguments, cause):
    run = chartwright(*arguments)
    assert (run.code, run.out) == (2, "")
    assert cause in run.err


def test_published_charts_are_listed_verified_and_found_by_id(published):
    chained, island = chartwright("list", "--json").objects
    assert (island["pack"], island["shelf"], island["answer"]) == ("island", "island-easy", ANSWER.split("/"))
    assert chartwright("solve", chained["id"].upper(), "--json").objects[0]["link"] == chained["link"]
    assert chartwright("solve", "island-nothing").code == 2
    assert island["id"] in chartwright("list", "island").out
    run = chartwright("verify")
    assert (run.code, run.out[:17]) == (0, "Verified 2 charts")
    assert "2/2" in run.err


def test_verify_exits_1_on_two_packs_that_share_a_chart(published):
    run = chartwright("verify", "island", "island")
    assert run.code == 1
    assert "island-f91f0be5f1: it repeats" in run.out


def test_import_writes_the_pack_before_it_exits_2_for_a_bad_line(tmp_path):
    out = tmp_path / "Guests.json"
    run = chartwright("import", "-", "--out", out, stdin=f"{ISLAND}\n{SEVERAL}\nisland/4".encode())
    assert run.code == 2
    assert "line 2: left out (several answers)" in run.err
    assert "line 3: left out (unreadable)" in run.err
    assert [found["pack"] for found in chartwright("list", out, "--json").objects] == ["guests"]
    assert chartwright("import", CHAINED, SEVERAL, "--out", out).code == 0
    before = out.read_bytes()
    assert chartwright("import", SEVERAL, "--out", out).code == 1
    assert out.read_bytes() == before


def test_import_keeps_a_chart_that_misses_floors_and_says_so(tmp_path):
    run = chartwright("import", "island/1/1/0", "--out", tmp_path / "dot.json")
    assert (run.code, run.out[:15]) == (0, "Imported 1 of 1")
    assert "misses" in run.err


@pytest.mark.parametrize("precious", [SAMPLE, ROOT / "pyproject.toml"])
def test_import_replaces_nothing_but_an_earlier_import(precious, tmp_path):
    out = shutil.copyfile(precious, tmp_path / "out.json")
    run = chartwright("import", ISLAND, "--out", out)
    assert (run.code, out.read_bytes()) == (2, precious.read_bytes())


def test_a_build_folder_given_as_a_pack_points_to_the_pack_inside(tmp_path):
    assert chartwright("verify", tmp_path).err.strip().endswith("it is a folder. Give a pack file.")
    inside = tmp_path / "packs" / "week2.json"
    inside.parent.mkdir()
    inside.touch()
    run = chartwright("verify", tmp_path)
    assert run.code == 2
    assert f"such as {inside}." in run.err
