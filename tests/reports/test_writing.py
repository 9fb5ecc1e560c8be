import subprocess
import sys
from dataclasses import replace

import pytest

from chartwright.packs import Pack, Shelf, write_pack
from chartwright.reports import write_report
from chartwright.validator import InputError
from support.console import chartwright
from support.reports import graded, mixed_pack, recipe_pack


def page(folder):
    return (folder / "index.html").read_text(encoding="utf-8")


def test_the_command_writes_a_report_with_a_player_beside_it(tmp_path):
    write_pack(recipe_pack(), tmp_path / "made.json")
    run = chartwright("report", tmp_path / "made.json", "--out", tmp_path / "out")
    assert (run.code, run.out) == (0, "")
    assert "Not known: 2 checks could not run" in page(tmp_path / "out")
    assert "It is a model until playtests confirm it." in page(tmp_path / "out")
    assert "made-1" in page(tmp_path / "out" / "player")


def test_given_a_player_the_report_is_one_file_and_the_same_each_time(tmp_path):
    write_report([mixed_pack()], tmp_path, player="../player/index.html")
    first = page(tmp_path)
    write_report([mixed_pack()], tmp_path, player="../player/index.html")
    assert [path.name for path in tmp_path.iterdir()] == ["index.html"]
    assert '"player":"../player/index.html"' in first
    assert page(tmp_path) == first


def test_someone_elses_page_is_not_written_over(tmp_path):
    (tmp_path / "index.html").write_text("<h1>Mine</h1>")
    with pytest.raises(InputError, match="not a Chartwright report"):
        write_report([mixed_pack()], tmp_path)
    assert [path.name for path in tmp_path.iterdir()] == ["index.html"]
    assert page(tmp_path) == "<h1>Mine</h1>"


def test_a_missing_data_folder_is_refused_before_anything_is_written(tmp_path):
    with pytest.raises(InputError, match="no such folder"):
        write_report([mixed_pack()], tmp_path / "out", data=tmp_path / "absent")
    assert not (tmp_path / "out").exists()


def test_an_empty_data_folder_is_too_little_data(tmp_path):
    write_report([mixed_pack()], tmp_path, player="p", data=tmp_path)
    assert "Too little data" in page(tmp_path)


def test_odd_packs_get_a_report(tmp_path):
    tiny = (graded("one", "island/1/1/0"), graded("unknown", "chainedb/3/2/.i2g"))
    stray = replace(recipe_pack(), shelves=(replace(mixed_pack().shelves[1], name="unplanned"),))
    write_report(
        [Pack("none", "None", ()), Pack("t", "T", (Shelf("e", "E", ()), Shelf("s", "S", tiny))), stray], tmp_path
    )
    assert "Nothing to publish" in page(tmp_path)
    assert "1×1 to 3×2" in page(tmp_path)


@pytest.mark.slow
def test_the_report_loads_no_solver(tmp_path):
    write_pack(mixed_pack(), tmp_path / "mixed.json")
    program = (
        "import sys; from chartwright.packs import read_pack; from chartwright.reports import write_report;"
        "write_report([read_pack('mixed.json')], 'out'); print({'numba', 'ortools'} & set(sys.modules))"
    )
    run = subprocess.run([sys.executable, "-c", program], cwd=tmp_path, capture_output=True, text=True, check=True)
    assert run.stdout == "set()\n"
