"""Two servers under one host, whose pages share the browser's storage."""

import json
import sqlite3
from contextlib import closing

import pytest

from chartwright.player import export_site
from chartwright.player.database import DATABASE_NAME
from chartwright.player.playtests import read_playtests
from support.serving import Player, served_pack, serving

pytestmark = pytest.mark.slow


def mount(visitor, path, server):
    """Stands in for a proxy, which has the server under a path of the visitor's host."""
    address = f"{visitor.url}{path}/"

    def forward(route):
        route.fulfill(response=route.fetch(url=route.request.url.replace(address, server.url)))

    visitor.page.route(f"{address}**", forward)
    return address


def players(folder):
    with closing(sqlite3.connect(folder / "data" / DATABASE_NAME)) as database:
        return database.execute("SELECT count(*) FROM players").fetchone()[0]


def test_a_visitor_stays_one_player_of_each_server(tmp_path, server, visit):
    (tmp_path / "b").mkdir()
    with serving(tmp_path / "b") as other:
        visitor = visit(server.url)
        a, b = mount(visitor, "a", server), mount(visitor, "b", other)
        for visitor.url, chart in ((a, "tiny"), (b, "blocks"), (a, "graded")):
            visitor.start(chart)
            visitor.solve(chart)
            visitor.sees("You hold the record")
        visitor.page.unroute_all(behavior="ignoreErrors")
    assert (players(tmp_path), players(tmp_path / "b")) == (1, 1)


def test_the_token_that_was_kept_for_the_whole_host_still_serves(tmp_path, server, visit):
    with server.client() as client:
        token = json.dumps({"version": 1, "value": Player(client, "Ann").token})
    stored = [{"name": "chartwright:companion:token", "value": token}]
    visitor = visit(server.url, storage_state={"origins": [{"origin": server.url[:-1], "localStorage": stored}]})
    visitor.start("tiny")
    visitor.solve("tiny")
    visitor.sees("1Annyou")
    assert players(tmp_path) == 1


def test_play_on_a_static_site_is_not_sent_to_a_server_on_the_same_host(tmp_path, server, visit):
    export_site([served_pack()], tmp_path / "site")
    visitor = visit(f"{server.url}site/index.html")
    visitor.page.route(
        "**/site/**",
        lambda route: route.fulfill(path=tmp_path / route.request.url.removeprefix(server.url).split("?")[0]),
    )
    visitor.open("tiny")
    visitor.solve("tiny")
    visitor.sees("They go nowhere")
    visitor.url = server.url
    visitor.start("blocks")
    visitor.solve("blocks")
    visitor.press("Fun")
    visitor.sees("Your rating has been sent")
    assert len(read_playtests(tmp_path / "data")) == 1
