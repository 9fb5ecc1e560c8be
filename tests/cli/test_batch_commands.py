import re
import subprocess
import sys

import pytest

from chartwright.generator import generate
from chartwright.packs.recipe.recipe import read_recipe
from chartwright.validator import grade, link, read_chart
from support.batches import recipe_text
from support.console import chartwright
from support.data import ROOT


@pytest.mark.parametrize("name", ["island", "chained-block"])
def test_what_recipe_prints_is_the_published_recipe(name, tmp_path):
    (tmp_path / "mine.toml").write_text(chartwright("recipe", name).out, encoding="utf-8")
    assert read_recipe(tmp_path / "mine.toml") == read_recipe(name)


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        ("recipe iland", "Did you mean island?"),
        ("generate sudoku", "unknown genre"),
        ("generate island --size 4x4", "5×5 to 20×20"),
        ("generate island --size 21x8", "5×5 to 20×20"),
        ("generate island --size wide", "width by height"),
        ("generate island --grade hrad", "Did you mean hard?"),
        ("generate island --grade extreme", "imported charts only"),
        ("generate island --count 0", "the count must be"),
        ("generate island --seed -1", "the seed must be"),
        ("generate island --jobs 0", "jobs must be"),
        ("generate island --symmetry radial", "Choose from half-turn, mirror, flip"),
        ("generate island --needs last-corner", "Island has no technique"),
        ("generate island --needs what-if", "no easy chart needs it"),
        ("generate island --picture absent.txt", "no such file"),
        ("generate island --picture ragged.txt", "ragged.txt: line 2"),
        ("generate island --picture free.txt --size 6x6", "the picture is 5×5, but the size is 6×6"),
        ("build absent.toml", "no such file"),
        ("curate absent.json curation.json", "no such pack"),
    ],
)
def test_bad_input_exits_2_with_the_cause(arguments, message, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    (tmp_path / "ragged.txt").write_text("###\n##\n")
    (tmp_path / "free.txt").write_text("?????\n" * 5)
    run = chartwright(*arguments.split())
    assert (run.code, run.out) == (2, "")
    assert message in run.err


@pytest.mark.slow
def test_generate_prints_the_librarys_charts_for_any_jobs_and_a_higher_count_adds_to_them():
    run = chartwright("generate", "island", "--size=6x7", "--grade=medium", "--count=4", "--seed=3", "-j2", "--json")
    assert run.code == 0
    charts = generate("island", size=(6, 7), grade="medium", count=5, seed=3)
    for printed, chart in zip(run.objects, charts[:4], strict=True):
        grading = grade(chart)
        assert printed == {
            "link": link(chart),
            "genre": "island",
            "width": 6,
            "height": 7,
            "answers": 1,
            "answer": list(grading.answer),
            "other": None,
            "grade": "medium",
            "effort": grading.effort,
        }


@pytest.mark.slow
def test_generate_follows_a_theme(tmp_path):
    (tmp_path / "picture.txt").write_text("??????\n??????\n??#.??\n??##??\n??????\n??????\n", encoding="utf-16")
    theme = ("--symmetry", "half-turn", "--picture", tmp_path / "picture.txt", "--needs", "bridge")
    chart = read_chart(chartwright("generate", "island", "--seed", "2", "--needs", "only-exit", *theme).out)
    grading = grade(chart)
    squares = {clue.square for clue in chart.clues}
    assert squares == {(5 - row, 5 - column) for row, column in squares}
    assert [row[2:4] for row in grading.answer[2:4]] == ["#.", "##"]
    assert {"bridge", "only-exit"} <= {step.technique for step in grading.steps}


@pytest.mark.slow
def test_generate_keeps_clear_of_avoided_techniques():
    links = chartwright("generate", "island", "--size=6", "--count=3", "--jobs=1", "--avoids=exact-fit").out.split()
    assert len(links) == 3
    assert "exact-fit" not in {step.technique for text in links for step in grade(read_chart(text)).steps}


@pytest.mark.slow
def test_a_short_soak_passes(tmp_path):
    (tmp_path / "small.toml").write_text(recipe_text(a={"easy": 3, "medium": 2}), encoding="utf-8")
    command = [
        sys.executable,
        ROOT / "scripts" / "soak.py",
        tmp_path / "small.toml",
        "--count=8",
        "--seed=5",
        "--jobs=1",
    ]
    *_, first, second, total = subprocess.check_output(command, encoding="utf-8").splitlines()
    assert [first.split()[1], second.split()[1]] == ["5", "3"]
    assert re.fullmatch(r"8 charts, .*, 0 disagreements, 0 repeats", total)
