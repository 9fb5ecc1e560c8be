"""Real processes that write to one place at once, or are killed while they write."""

import os
import re
import subprocess
import sys
from contextlib import contextmanager, suppress
from pathlib import Path

import pytest

from chartwright.packs import import_charts, read_pack, write_pack
from support.console import chartwright
from support.daily import DAYS, calendar_file, daily_packs

pytestmark = pytest.mark.slow

RUN = "from chartwright.cli import main; main()"
LOAD = "import chartwright.packs.format.schema, chartwright.player, chartwright.reports; print(flush=True); "
PAUSE = """
import pathlib, sys
def replace(draft, target, replace=pathlib.Path.replace):
    if target.name in ("index.html", "weeks.csv", "guests.json"):
        print("paused", flush=True)
        sys.stdin.read()
    return replace(draft, target)
pathlib.Path.replace = replace
"""
DAILY = "export chained-block.json island.json --calendar calendar.csv --out site --until"


@pytest.fixture(autouse=True)
def inputs(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    calendar_file(tmp_path)
    for pack in daily_packs()[:2]:
        write_pack(pack, f"{pack.name}.json")


@contextmanager
def paused(command):
    """Just before it puts its main file in place. It goes on when the block ends."""
    pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE}
    with subprocess.Popen([sys.executable, "-c", PAUSE + RUN, *command.split()], text=True, **pipes) as process:
        assert process.stdout.readline() == "paused\n"
        yield process
        process.communicate(timeout=60)


def overlap(first, second):
    with paused(first) as earlier:
        later = subprocess.Popen([sys.executable, "-c", LOAD + RUN, *second.split()], stdout=subprocess.PIPE)
        later.stdout.readline()
        with suppress(subprocess.TimeoutExpired):
            later.wait(3)
    later.communicate(timeout=60)
    assert (earlier.returncode, later.returncode) == (0, 0)
    assert list(Path().rglob(".chartwright*")) == []


def test_two_weeks_scheduled_at_once_are_both_there():
    week = "schedule island-1 --out weeks.csv --from"
    overlap(f"{week} 2027-01-04", f"{week} 2027-01-11")
    days = [row.partition(",")[0] for row in Path("weeks.csv").read_text().splitlines()[1:]]
    assert days == [f"2027-01-{day:02}" for day in range(4, 18)]


def test_two_guests_added_at_once_are_both_there():
    overlap(*(f"import island/2/2/{clues} --add --out guests.json" for clues in ("3i", "0i")))
    assert len(list(read_pack("guests.json").entries)) == 2


def test_two_daily_exports_at_once_leave_a_page_with_all_its_files():
    overlap(f"{DAILY} {DAYS[-1]}", f"{DAILY} {DAYS[0]}")
    needed = set(re.findall('"([0-9a-f]{16})"', Path("site/index.html").read_text("utf-8")))
    assert needed == {path.stem for path in Path("site/steps").iterdir()} != set()


def test_what_a_killed_export_leaves_is_cleared_by_the_next():
    with paused(f"{DAILY} {DAYS[-1]}") as process:
        process.terminate()
    assert list(Path("site").glob(".*"))
    assert chartwright(*DAILY.split(), DAYS[0]).code == 0
    assert chartwright(*DAILY.replace("site", "clean").split(), DAYS[0]).code == 0
    site, clean = ({path.relative_to(name) for path in Path(name).rglob("*")} for name in ("site", "clean"))
    assert site == clean


@pytest.mark.skipif(sys.platform == "win32", reason="needs a named pipe")
def test_curating_in_place_does_not_undo_a_change_that_was_made_meanwhile():
    write_pack(import_charts(["island/2/2/3i"]).pack, "mine.json")
    os.mkfifo("decisions.json")
    command = [sys.executable, "-c", RUN, "curate", "mine.json", "decisions.json", "--out", "mine.json", "--jobs", "1"]
    with subprocess.Popen(command, stderr=subprocess.PIPE, text=True) as process:
        # Opening the pipe waits until the command has read the pack.
        with Path("decisions.json").open("w") as decisions:
            write_pack(import_charts(["island/2/2/3i", "island/2/2/0i"]).pack, "mine.json")
            decisions.write('{"format": "chartwright-curation", "version": 1}')
        assert "mine.json was changed meanwhile" in process.communicate(timeout=60)[1]
    assert len(list(read_pack("mine.json").entries)) == 2
