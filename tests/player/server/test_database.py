import sqlite3
import sys
import threading
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing
from pathlib import Path, PureWindowsPath
from types import SimpleNamespace

import pytest
from fastapi.testclient import TestClient

from chartwright.player import database as database_module
from chartwright.player.database import DATABASE_NAME
from chartwright.player.playtests import read_playtests
from chartwright.player.server import create_app, store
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
    for data, message in ((tmp_path, "restore it from a backup"), (tmp_path / DATABASE_NAME, "Give a folder")):
        run = chartwright("play", pack_file(tmp_path), "--port", 0, "--no-browser", "--data", data)
        assert (run.code, message in run.err) == (2, True)


@pytest.fixture
def lock(tmp_path, client):
    """Another program's write transaction, left open."""
    with closing(sqlite3.connect(tmp_path / DATABASE_NAME, timeout=60)) as viewer:
        viewer.execute("BEGIN IMMEDIATE")
        yield


def test_writers_behind_a_lock_share_one_wait_and_the_log_names_the_cause(client, lock, monkeypatch, caplog):
    writers, now, waits = 4, [0], []
    arrivals = threading.Semaphore(0)

    def clock():
        arrivals.release()
        return now[0]

    def wait_for_locks(connection, seconds):
        """Passes the time on the test's clock, once every writer is in the queue."""
        for _ in range(0 if waits else writers + 1):
            assert arrivals.acquire(timeout=60)
        waits.append(seconds)
        now[0] += seconds
        database_module.wait_for_locks(connection, 0)

    monkeypatch.setattr(store, "time", SimpleNamespace(monotonic=clock))
    monkeypatch.setattr(store, "wait_for_locks", wait_for_locks)
    with ThreadPoolExecutor(writers) as pool:
        statuses = list(pool.map(lambda _: client.post("/api/players").status_code, range(writers)))
    assert (statuses, waits) == ([503] * writers, [10, 0, 0, 0])
    assert "Another program has locked it" in caplog.text
    assert "disk" not in caplog.text


def test_moderate_names_a_lock(tmp_path, lock, monkeypatch):
    monkeypatch.setattr(database_module, "LOCK_SECONDS", 0, raising=False)
    run = chartwright("moderate", "--data", tmp_path, "--remove-name", 1)
    assert (run.code, "Another program has locked it" in run.err) == (2, True)


@pytest.mark.skipif(sys.platform == "win32", reason="It relies on //tmp being /tmp")
def test_a_folder_on_a_windows_share_is_read(tmp_path, monkeypatch):
    data = tmp_path / "week #2?"
    restore_sample(data)
    monkeypatch.setattr(Path, "as_uri", lambda path: PureWindowsPath(f"/{path}").as_uri())
    assert not data.as_uri().startswith("file:///")
    assert list(read_playtests(data)) == ["island/3/2/2k"]
