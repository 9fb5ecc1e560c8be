import os
import signal
import socket
import sys

import psutil
import pytest
from fastapi.testclient import TestClient

from chartwright.packs.format import PUBLISHED_FOLDER
from chartwright.studio.workbench.app import create_app
from support.batches import has_ended, wait_until
from support.console import chartwright
from support.studio import SEVERAL, SOUND, draft_of, own_pack, running_studio

# Sparse, with large clues: no solver counts its answers in seconds.
SLOW = "island/30/30/" + "zzzzz-5a" * 8 + "zzzzr"


@pytest.fixture(scope="module")
def client(tmp_path_factory):
    return TestClient(create_app(tmp_path_factory.mktemp("out")), base_url="http://127.0.0.1:8643")


@pytest.mark.parametrize(
    "headers",
    [
        {"Host": "example.test:8643"},
        {"Host": "localhost.example.test:8643"},
        {"Host": "example.test:8643", "Origin": "http://example.test:8643"},
        {"Origin": "http://example.test"},
        {"Origin": "http://127.0.0.1:8642"},
        {"Origin": "null"},
        {"Sec-Fetch-Site": "cross-site"},
        {"Sec-Fetch-Site": "same-site"},
    ],
)
def test_other_hosts_and_origins_are_refused(client, headers):
    before = client.get("/api/drafts").json()
    for path in ("/", "/api/drafts", "/play/", "/static/workbench.js"):
        assert client.get(path, headers=headers).status_code == 403
    assert client.post("/api/drafts/save", json={"draft": draft_of(SEVERAL)}, headers=headers).status_code == 403
    assert client.get("/api/drafts").json() == before


@pytest.mark.parametrize("host", ["127.0.0.1:8643", "localhost:9000"])
def test_its_own_page_is_served_and_cannot_be_framed(client, host):
    response = client.get("/", headers={"Host": host, "Origin": f"http://{host}", "Sec-Fetch-Site": "same-origin"})
    assert "Chartwright studio" in response.text
    assert "frame-ancestors 'none'" in response.headers["Content-Security-Policy"]


def test_bad_requests_get_a_reason(client):
    def reason(route, **content):
        response = client.post(f"/api/{route}", **content)
        assert response.status_code == 400
        return response.json()["error"]

    assert "outside the limits" in reason("verdict", json={"link": "island/60/60/1"})
    assert "link" in reason("verdict", json={})
    assert "36 squares" in reason("drafts/save", json={"draft": draft_of(SEVERAL, paint="#")})
    assert "heart.txt: line 2: B2" in reason("read/picture?name=heart.txt", content=b"#.\n#x")
    assert "not UTF-8" in reason("read/chart?name=a.txt&genre=island", content=b"1 \xff")


def test_a_body_that_is_too_large_is_refused(tmp_path, monkeypatch):
    monkeypatch.setattr("chartwright.studio.workbench.app.MAX_FILE_BYTES", 2**20)
    client = TestClient(create_app(tmp_path), base_url="http://localhost")
    for route in "read/picture?name=a.txt", "verdict":
        for content in (b"#" * (2**20 + 1), iter([b"#" * 2**20] * 2)):
            response = client.post(f"/api/{route}", content=content)
            assert response.status_code == 413


def test_the_command_refuses_what_it_cannot_use(tmp_path):
    def complaint(*arguments):
        run = chartwright("studio", "--no-browser", "--port", 0, "--out", tmp_path / "out", *arguments)
        assert run.code == 2
        return run.err

    (tmp_path / "file").touch()
    assert "no such pack" in complaint(tmp_path / "missing.json")
    assert "Give a folder" in complaint("--out", tmp_path / "file")
    assert "installed packs" in complaint("--out", PUBLISHED_FOLDER / "mine")
    with socket.create_server(("127.0.0.1", 0)) as taken:
        assert "Choose another with --port" in complaint("--port", taken.getsockname()[1])
    assert not (tmp_path / "out").exists()


@pytest.mark.slow
def test_it_listens_on_loopback_and_writes_only_inside_out(tmp_path):
    source = own_pack(tmp_path / "own.json").read_bytes()
    with running_studio("out", "own.json", cwd=tmp_path) as studio:
        listening = [c for c in psutil.Process(studio.process.pid).net_connections() if c.status == "LISTEN"]
        assert [connection.laddr.ip for connection in listening] == ["127.0.0.1"]
        studio.post("drafts/save", draft=draft_of(SEVERAL), id="../../escaped").raise_for_status()
        studio.decide("words", chart=SOUND[0], name="Renamed")
        studio.decide("export")
        assert studio.post("pack/start", title="../../escaped").json()["pack"]["target"].startswith("out")
        assert "another studio" in chartwright("studio", "--no-browser", "--port", 0, "--out", studio.out).err
    assert sorted(path.name for path in tmp_path.iterdir()) == ["out", "own.json"]
    assert (tmp_path / "own.json").read_bytes() == source


@pytest.mark.slow
def test_the_first_verdict_does_not_wait_for_the_compiler(tmp_path):
    with running_studio(tmp_path / "out", env=os.environ | {"CHARTWRIGHT_CACHE": str(tmp_path / "cache")}) as studio:
        assert studio.verdict(SEVERAL)["answers"] == 2
        assert wait_until(lambda: list(tmp_path.glob("cache/island-*")))
        assert not list(tmp_path.glob("cache/kernel-*/checksum"))


@pytest.mark.slow
@pytest.mark.skipif(sys.platform == "win32", reason="sends POSIX signals")
@pytest.mark.parametrize("stop", ["SIGINT", "SIGKILL"])
def test_a_slow_verdict_holds_up_nothing_and_everything_ends_with_the_server(tmp_path, stop):
    with (
        running_studio(tmp_path) as studio,
        studio.client.stream("POST", "/api/verdict", json={"link": SLOW}) as slow,
    ):
        assert slow.status_code == 200
        assert studio.verdict(SEVERAL)["answers"] == 2
        workers = psutil.Process(studio.process.pid).children()
        assert len(workers) >= 2
        studio.process.send_signal(getattr(signal, stop))
        assert studio.process.wait(120) == (130 if stop == "SIGINT" else -9)
        wait_until(lambda: all(map(has_ended, workers)))
        assert "Traceback" not in studio.process.stderr.read()


@pytest.mark.slow
def test_a_verdict_that_the_page_has_dropped_stops_running(tmp_path):
    with running_studio(tmp_path) as studio:
        with studio.client.stream("POST", "/api/verdict", json={"link": SLOW}):
            wait_until(psutil.Process(studio.process.pid).children)
            worker = min(
                psutil.Process(studio.process.pid).children(), key=lambda child: (child.create_time(), child.pid)
            )
        # A worker that had been left to finish would be kept for the next verdict.
        wait_until(lambda: has_ended(worker), 120)
