"""The application inside a host's own, under a prefix."""

import re
import sqlite3
from contextlib import closing
from urllib.parse import urljoin

import pytest
from fastapi import FastAPI
from fastapi.testclient import TestClient

from chartwright.player.server import create_app, guard, store
from support.batches import wait_until
from support.serving import Player, served_pack


@pytest.fixture(params=["/puzzles", "/api"])
def mounted(request, tmp_path):
    host = FastAPI()
    host.mount(request.param, create_app([served_pack()], tmp_path))
    with TestClient(host, base_url=f"http://testserver{request.param}/") as client:
        yield client


def test_bodies_have_the_same_limits(mounted):
    headers = {"Authorization": f"Bearer {Player(mounted).token}", "Content-Type": "application/json"}

    def status(route, kilobytes):
        return mounted.post(f"api/{route}", content=b"{}".ljust(kilobytes * 1024), headers=headers).status_code

    assert [status("playtests", 40), status("playtests", 513), status("attempts", 33)] == [422, 413, 413]


@pytest.mark.parametrize(
    ("limit", "method", "path"), [("NEW_PLAYERS_AT_ADDRESS", "POST", "api/players"), ("PAGES_AT_ADDRESS", "GET", "")]
)
def test_requests_have_the_same_limits(mounted, monkeypatch, limit, method, path):
    monkeypatch.setattr(getattr(guard, limit), "amount", 2)
    assert [mounted.request(method, path).status_code for _ in range(3)] == [200, 200, 429]
    assert mounted.get("api/health").status_code == 200


def test_every_address_in_its_pages_stays_under_the_prefix(mounted):
    page, description = mounted.get(""), mounted.get("docs")
    linked = re.findall(r'(?:src|href)="(?!data:|#)(.*?)"', page.text + description.text)
    assert len(linked) >= 3
    for address in ("api/health", *linked):
        assert mounted.get(urljoin(str(page.url), address)).status_code == 200, address


def test_erasing_that_a_reader_holds_up_is_finished_afterwards(mounted, tmp_path, monkeypatch):
    def is_on_disk():
        return any(b"Private" in path.read_bytes() for path in tmp_path.iterdir())

    monkeypatch.setattr(store, "_ERASE_INTERVAL", 0.05)
    monkeypatch.setattr("chartwright.player.database._ERASE_SECONDS", 0)
    player = Player(mounted, "Private")
    with closing(sqlite3.connect(tmp_path / "chartwright.sqlite3")) as viewer:
        viewer.execute("BEGIN")
        viewer.execute("SELECT * FROM players").fetchall()
        assert player.ask("PUT", "players/me", name=None).status_code == 200
        assert is_on_disk()
    wait_until(lambda: not is_on_disk(), 10)
