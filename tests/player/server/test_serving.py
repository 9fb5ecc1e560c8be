import re
import signal
import socket
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path
from types import SimpleNamespace

import psutil
import pytest
from fastapi.testclient import TestClient

from chartwright.player.server import Addresses, create_app, guard, serve
from chartwright.player.server.serving import _addresses
from chartwright.reports import export
from chartwright.validator import InputError
from support.console import chartwright
from support.daily import DAYS, calendar_file, daily_packs
from support.serving import Player, pack_file, served_pack, serving


def test_a_busy_port_is_explained_before_anything_is_written(tmp_path):
    with socket.create_server(("127.0.0.1", 0)) as busy:
        port = busy.getsockname()[1]
        run = chartwright("play", pack_file(tmp_path), "--port", port, "--no-browser", "--data", tmp_path / "data")
    assert (run.code, f"port {port} is in use" in run.err) == (2, True)
    assert not (tmp_path / "data").exists()


@pytest.mark.parametrize(
    ("host", "port", "cause"),
    [
        ("", 0, "host is empty"),
        ("127.0.0.1", 65536, "0 to 65,535"),
        ("127.0.0.1", "80", "port must be"),
        (None, 0, "host must be"),
    ],
)
def test_an_address_that_cannot_have_been_meant_is_refused(tmp_path, monkeypatch, host, port, cause):
    monkeypatch.setattr(socket, "create_server", lambda address, **_: pytest.fail(f"it listens on {address}"))
    with pytest.raises(InputError, match=cause):
        serve([], tmp_path, host=host, port=port)


def test_the_players_data_is_not_kept_where_a_daily_site_would_publish_it(tmp_path):
    export(daily_packs(), "site", tmp_path / "site", calendar=calendar_file(tmp_path), until=DAYS[0], notify=print)
    with pytest.raises(InputError, match="daily site"):
        create_app([], tmp_path / "site" / "data")
    assert not (tmp_path / "site" / "data").exists()


def test_the_application_takes_a_lone_pack_or_its_file_and_refuses_what_is_no_path(tmp_path):
    for packs in (served_pack(), pack_file(tmp_path)):
        with TestClient(create_app(packs, tmp_path / "data")) as client:
            assert client.get("/api/rankings/tiny").json()["total"] == 0
    with pytest.raises(InputError, match="data must be a path"):
        create_app([], None)


def test_a_phone_is_given_the_addresses_that_it_can_reach(monkeypatch):
    def bound(host):
        return SimpleNamespace(family=socket.AF_INET, getsockname=lambda: (host, 80))

    hosts = {"loopback": "127.0.0.1", "wifi": "192.0.2.7", "unplugged": "192.0.2.8"}
    interfaces = {name: [SimpleNamespace(family=socket.AF_INET, address=host)] for name, host in hosts.items()}
    monkeypatch.setattr(psutil, "net_if_addrs", lambda: interfaces)
    monkeypatch.setattr(psutil, "net_if_stats", lambda: {n: SimpleNamespace(isup=n != "unplugged") for n in hosts})
    assert _addresses(bound("0.0.0.0")) == Addresses("http://127.0.0.1:80/", ("http://192.0.2.7:80/",))
    assert _addresses(bound("127.0.0.1")) == Addresses("http://127.0.0.1:80/", ())


@pytest.mark.slow
def test_acknowledged_finishes_and_open_attempts_survive_a_kill(tmp_path):
    with serving(tmp_path) as server, server.client() as client:
        done, midway = Player(client, "Done"), Player(client)
        attempt, open_attempt = done.start(), midway.start()
        with ThreadPoolExecutor(8) as pool:
            finishes = list(pool.map(lambda _: done.finish(attempt).json(), range(8)))
        server.kill()
    assert finishes == [finishes[0]] * 8
    with serving(tmp_path, server.port) as server, server.client() as client:
        done.client = midway.client = client
        assert [entry["milliseconds"] for entry in done.ranking()["entries"]] == [finishes[0]["milliseconds"]]
        assert midway.finish(open_attempt).json()["ranked"]


@pytest.mark.slow
@pytest.mark.skipif(sys.platform == "win32", reason="Windows cannot send Ctrl-C to one process")
def test_others_carry_on_through_floods_and_oversized_bodies_and_ctrl_c_is_quiet(tmp_path):
    with serving(tmp_path) as server, server.client() as client:
        flooder, neighbour = Player(client), Player(client)
        allowed = guard.REQUESTS_OF_PLAYER.amount
        answers = [flooder.ask("GET", "health") for _ in range(allowed + 20)]
        assert [answer.status_code for answer in answers] == [200] * allowed + [429] * 20
        assert 1 <= int(answers[-1].headers["Retry-After"]) <= 60
        assert client.post("/api/players", json={"name": "x" * 2_000_000}).status_code == 413
        assert client.post("/api/players", content=(b" " * 10_000 for _ in range(100))).status_code == 413
        with socket.create_connection(("127.0.0.1", server.port)) as stalled:
            stalled.sendall(b"POST /api/players HTTP/1.1\r\nHost: x\r\nContent-Length: 99\r\n\r\n{")
            assert neighbour.finish(neighbour.start()).json()["ranked"]
        server.process.send_signal(signal.SIGINT)
        _, messages = server.process.communicate(timeout=60)
    assert (server.process.returncode, messages.count("\n")) == (130, 1), messages
    assert [path.name for path in (tmp_path / "data").iterdir()] == ["chartwright.sqlite3"]


@pytest.mark.slow
def test_the_load_script_loses_nothing(tmp_path):
    script = Path(__file__).parents[3] / "scripts" / "load_test.py"
    command = [sys.executable, script, pack_file(tmp_path), "--players", "20", "--attempts", "100"]
    run = subprocess.run(command, capture_output=True, encoding="utf-8", check=False, timeout=300)
    assert "20 players at once, 3 charts each: 0 errors, 0 lost finishes" in run.stdout, run.stderr
    assert "with 100 (" in run.stdout


@pytest.mark.slow
def test_the_documented_backup_of_a_running_server_holds_its_latest_ranking(tmp_path):
    manual = (Path(__file__).parents[3] / "docs" / "server.md").read_text(encoding="utf-8")
    code = re.search(r'^python -c "(.*)"$', manual, re.MULTILINE)[1].replace("chartwright-data", "data")

    def back_up():
        return subprocess.run([sys.executable, "-c", code], cwd=tmp_path, check=False).returncode

    with serving(tmp_path) as server, server.client() as client:
        for name in ("First", "Second"):
            player = Player(client, name)
            player.finish(player.start())
            assert back_up() == 0
    for lost in (tmp_path / "data").iterdir():
        lost.unlink()
    assert back_up() == 1
    (tmp_path / "backup.sqlite3").rename(tmp_path / "data" / "chartwright.sqlite3")
    rows = chartwright("moderate", "--data", tmp_path / "data").out.splitlines()[1:]
    assert sorted(row.split()[-1] for row in rows) == ["First", "Second"]


@pytest.mark.slow
def test_clients_behind_a_local_proxy_are_counted_apart(tmp_path):
    with serving(tmp_path) as server, server.client() as client:

        def register(forwarded_for):
            return client.post("/api/players", headers={"X-Forwarded-For": forwarded_for}).status_code

        assert [register("192.0.2.1") for _ in range(guard.NEW_PLAYERS_AT_ADDRESS.amount + 1)][-2:] == [200, 429]
        assert register("192.0.2.2") == 200


@pytest.mark.slow
def test_a_system_that_calls_scripts_plain_text_does_not_change_their_type(tmp_path):
    (tmp_path / "mime.types").write_text("text/plain js css html\n", encoding="utf-8")
    code = """
import mimetypes
mimetypes.knownfiles.append("mime.types")
mimetypes.init()
assert mimetypes.guess_type("player.js")[0] == "text/plain"
from fastapi.testclient import TestClient
from chartwright.player.server import create_app
client = TestClient(create_app([], "data"))
print(*(client.get(path).headers["Content-Type"].split(";")[0] for path in ("/", "/player.js", "/player.css")))
"""
    run = subprocess.run([sys.executable, "-c", code], cwd=tmp_path, capture_output=True, encoding="utf-8", check=True)
    assert run.stdout.split() == ["text/html", "text/javascript", "text/css"]
