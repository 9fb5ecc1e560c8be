import json
import sqlite3
import time
from contextlib import closing, contextmanager

import pytest

from chartwright.player.database import DATABASE_NAME
from chartwright.player.server import moderation, store
from support.console import chartwright
from support.serving import FORMATS, Player

RECORD = json.loads((FORMATS / "playtest-1.json").read_text(encoding="utf-8"))["attempts"][0]


def readable(folder, text):
    return [path.name for path in folder.iterdir() if text.encode() in path.read_bytes()]


@contextmanager
def long_read(folder):
    with closing(sqlite3.connect(folder / DATABASE_NAME)) as viewer:
        viewer.execute("BEGIN")
        viewer.execute("SELECT * FROM players").fetchall()
        yield


def test_a_withdrawn_record_is_in_no_file(tmp_path, client):
    player = Player(client)
    for revision in range(3):
        player.ask("POST", "playtests", **RECORD | {"revision": revision, "comment": f"Private {revision}"})
    assert readable(tmp_path, "Private")
    player.ask("DELETE", "playtests")
    assert readable(tmp_path, "Private") == []


@pytest.mark.parametrize("new", [None, "Gull"])
def test_a_name_that_its_owner_takes_back_is_in_no_file(tmp_path, solver, new):
    solver(100, "Private").ask("PUT", "players/me", name=new)
    assert readable(tmp_path, "Private") == []


def test_a_name_that_an_operator_removes_is_in_no_file(tmp_path, solver):
    player = solver(100, "Private")
    chartwright("moderate", "--data", tmp_path, "--remove-name", 1)
    assert readable(tmp_path, "Private") == []
    assert player.ask("GET", "players/me").json() == {"name": None, "name_removed": True}


def test_erasing_that_a_reader_holds_up_is_finished_afterwards(tmp_path, monkeypatch, request):
    monkeypatch.setattr(store, "_ERASE_INTERVAL", 0.05, raising=False)
    player = Player(request.getfixturevalue("client"), "Private")
    with long_read(tmp_path):
        assert player.ask("PUT", "players/me", name=None).status_code == 200
    for _ in range(600):
        if not readable(tmp_path, "Private"):
            break
        time.sleep(0.05)
    assert readable(tmp_path, "Private") == []


def test_an_operator_is_told_when_a_reader_holds_up_erasing(tmp_path, solver, monkeypatch):
    monkeypatch.setattr(moderation, "LOCK_SECONDS", 0, raising=False)
    solver(100, "Private")
    with long_read(tmp_path):
        run = chartwright("moderate", "--data", tmp_path, "--remove-name", 1)
    assert (run.code, "repeat --remove-name" in run.err) == (2, True)
