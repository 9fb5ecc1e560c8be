import sqlite3
from contextlib import closing

import pytest
from fastapi.testclient import TestClient

from chartwright.player.database import DATABASE_NAME
from chartwright.player.playtests import read_playtests
from chartwright.player.server import create_app
from support.console import chartwright
from support.serving import FORMATS, pack_file, served_pack


def restore_sample(folder, then=""):
    folder.mkdir(exist_ok=True)
    with closing(sqlite3.connect(folder / DATABASE_NAME)) as database:
        database.executescript((FORMATS / "database-1.sql").read_text(encoding="utf-8") + then)


def contents(folder):
    return {path.name: path.read_bytes() for path in folder.iterdir()}


def test_the_stored_sample_opens(tmp_path):
    restore_sample(tmp_path)
    assert [attempt.hints for attempt in read_playtests(tmp_path)["island/3/2/2k"]] == [1]
    with TestClient(create_app([served_pack()], tmp_path)) as client:
        ranking = client.get("/api/rankings/tiny", headers={"Authorization": "Bearer sample-token"}).json()
    assert ranking["own"] == {"place": 1, "name": "Sample", "milliseconds": 4200, "own": True}
    assert ranking["total"] == 1


@pytest.mark.parametrize(
    ("change", "message"),
    [
        ("PRAGMA user_version = 2;", "version 2, newer"),
        ("PRAGMA journal_mode = WAL; PRAGMA user_version = 2;", "version 2, newer"),
        ("PRAGMA application_id = 0;", "not a Chartwright database"),
    ],
)
def test_a_newer_or_foreign_database_is_refused_untouched(tmp_path, change, message):
    data = tmp_path / "data"
    restore_sample(data, change)
    before = contents(data)
    for command in (["play", pack_file(tmp_path), "--port", 0, "--no-browser"], ["moderate", "--remove-name", 1]):
        run = chartwright(*command, "--data", data)
        assert (run.code, message in run.err) == (2, True)
    with pytest.raises(ValueError, match=message):
        read_playtests(data)
    assert contents(data) == before


def test_a_damaged_database_or_a_file_for_a_folder_is_explained(tmp_path):
    (tmp_path / DATABASE_NAME).write_text("not a database " * 100, encoding="utf-8")
    for data, message in ((tmp_path, "restore it from a backup"), (tmp_path / DATABASE_NAME, "as the data folder")):
        run = chartwright("play", pack_file(tmp_path), "--port", 0, "--no-browser", "--data", data)
        assert (run.code, message in run.err) == (2, True)
