import re
import sqlite3

import pytest
from fastapi.testclient import TestClient

from chartwright.player.server import guard, players
from support.serving import TINY_ANSWER, Player


@pytest.mark.parametrize("header", [None, "Bearer", "Bearer unknown", "Basic abc"])
def test_every_change_needs_a_known_token(client, header):
    attempt = Player(client).start()
    for method, path, body in [
        ("POST", "attempts", {"chart": "tiny"}),
        ("POST", f"attempts/{attempt}/finish", {"answer": TINY_ANSWER}),
        ("PUT", "players/me", {"name": "A"}),
        ("POST", "playtests", {}),
        ("DELETE", "playtests", None),
    ]:
        refusal = client.request(method, f"/api/{path}", json=body, headers={"Authorization": header} if header else {})
        assert (refusal.status_code, refusal.headers["WWW-Authenticate"]) == (401, "Bearer")


def test_another_players_attempt_is_refused_and_stays_open(client):
    owner, other = Player(client), Player(client)
    attempt = owner.start()
    assert other.finish(attempt, aided=True).status_code == 403
    assert owner.finish(attempt).json()["ranked"]


def test_what_is_unknown_is_not_found(client):
    player = Player(client)
    assert player.ask("POST", "attempts", chart="nowhere").status_code == 404
    assert player.finish("nothing").status_code == 404
    assert client.get("/api/rankings/nowhere").status_code == 404
    assert client.get("/chartwright.sqlite3").status_code == 404


@pytest.mark.parametrize(
    "body",
    [
        b"{",
        b"[]",
        b"\xff\xfe\xfd",
        b"[" * 30_000,
        b'{"chart": NaN, "name": NaN}',
        b'{"chart": "\\ud800", "name": "\\ud800", "answer": ["\\ud800"], "\\ud800": 1}',
    ],
    ids=lambda body: ascii(body[:12]),
)
def test_a_malformed_body_gets_one_sentence(client, body):
    player = Player(client)
    headers = {"Authorization": f"Bearer {player.token}", "Content-Type": "application/json"}
    for path in ("players", "attempts", f"attempts/{player.start()}/finish", "playtests"):
        refusal = client.post(f"/api/{path}", content=body, headers=headers)
        assert refusal.status_code in (400, 422)
        assert len(refusal.json()["detail"]) < 200


def test_a_body_is_optional_for_a_new_player_but_must_be_json(client):
    assert client.post("/api/players").json()["token"]
    assert "application/json" in client.post("/api/players", data={"name": "A"}).json()["detail"]


@pytest.mark.parametrize("name", ["x" * 65, "a\0b", "\x1b[31m", "\u202eevil", 7])
def test_an_unfit_name_is_refused(client, name):
    assert client.post("/api/players", json={"name": name}).status_code == 422


@pytest.mark.parametrize("name", ["<img src=x onerror=alert(1)>", "'); DROP TABLE players; --", "=1+1", "島 👩‍🚀"])
def test_a_name_stays_text(solver, name):
    assert solver(100, name).ranking()["entries"][0]["name"] == name


def test_a_body_is_limited_whether_or_not_it_declares_its_length(client):
    def padded(length):
        return b"{}".ljust(length)

    headers = {"Content-Type": "application/json"}
    assert client.post("/api/players", content=padded(guard.MAX_BODY), headers=headers).status_code == 200
    for content in padded(guard.MAX_BODY + 1), iter([padded(guard.MAX_BODY + 1)]):
        response = client.post("/api/players", content=content, headers=headers)
        assert (response.status_code, response.json()) == (413, {"detail": "The body is over the limit of 32 kB."})
    headers["Authorization"] = f"Bearer {Player(client).token}"
    for length, status in ((guard.MAX_PLAYTEST_BODY, 422), (guard.MAX_PLAYTEST_BODY + 1, 413)):
        assert client.post("/api/playtests", content=padded(length), headers=headers).status_code == status


@pytest.mark.parametrize(
    ("limit", "method", "path"),
    [
        ("NEW_PLAYERS_AT_ADDRESS", "POST", "/api/players"),
        ("TOKENLESS_AT_ADDRESS", "GET", "/api/rankings/tiny"),
        ("PAGES_AT_ADDRESS", "GET", "/"),
    ],
)
def test_a_flood_without_a_token_leaves_players_at_that_address_playing(client, monkeypatch, limit, method, path):
    monkeypatch.setattr(getattr(guard, limit), "amount", 3)
    assert [client.request(method, path).status_code for _ in range(4)] == [200, 200, 200, 429]
    player = Player(TestClient(client.app, client=("another-address", 1)))
    player.client = client
    assert player.finish(player.start()).json()["ranked"]


def test_one_ipv6_network_counts_as_one_address(client, monkeypatch):
    monkeypatch.setattr(guard.TOKENLESS_AT_ADDRESS, "amount", 1)
    callers = ["2001:db8::1", "2001:db8::2", "2001:db8:0:1::1", "::ffff:192.0.2.1", "::ffff:192.0.2.2"]
    statuses = [TestClient(client.app, client=(caller, 1)).get("/api/health").status_code for caller in callers]
    assert statuses == [200, 429, 200, 200, 200]


def test_an_address_can_upload_only_so_much(client, monkeypatch):
    monkeypatch.setattr(guard.PLAYTEST_BYTES_AT_ADDRESS, "amount", 1500)
    statuses = [Player(client).ask("POST", "playtests", comment="x" * 1000).status_code for _ in range(2)]
    assert statuses == [422, 429]


def test_a_full_disk_is_a_503_and_the_server_goes_on(client, monkeypatch):
    def full(*_):
        raise sqlite3.OperationalError("database or disk is full")

    with monkeypatch.context() as patch:
        patch.setattr(players, "register", full)
        assert client.post("/api/players").status_code == 503
    assert client.post("/api/players").status_code == 200


def test_tokens_are_stored_hashed(tmp_path, solver):
    token = solver(100, "Findable").token
    stored = b"".join(path.read_bytes() for path in tmp_path.iterdir())
    assert b"Findable" in stored
    assert token.encode() not in stored


def test_the_api_is_described_on_a_page_that_loads_nothing(client):
    paths = client.get("/openapi.json").json()["paths"]
    assert {"/api/players", "/api/attempts", "/api/attempts/{attempt}/finish", "/api/rankings/{chart}"} <= set(paths)
    page = client.get("/docs").text
    assert all(path in page for path in paths)
    assert not re.search(r"<script|src=|https?:|url\(", page)


def test_pages_are_compressed_and_revalidated(client):
    page = client.get("/")
    assert page.headers["Content-Encoding"] == "gzip"
    assert 'id="catalogue"' in page.text
    assert client.get("/", headers={"If-None-Match": page.headers["ETag"]}).status_code == 304
    assert client.get("/player.js?x").headers["Content-Type"] == "text/javascript; charset=utf-8"
