from types import SimpleNamespace

import pytest
from fastapi.testclient import TestClient

from chartwright.player.server import create_app
from support.serving import Player, served_pack


@pytest.fixture
def clock():
    return SimpleNamespace(now=1_000_000)


@pytest.fixture
def client(tmp_path, clock):
    """The application in this process, on a clock that the test sets, with its data in `tmp_path`."""
    app = create_app([served_pack()], tmp_path)
    app.state.clock = lambda: clock.now
    with TestClient(app) as client:
        yield client


@pytest.fixture
def solver(client, clock):
    """Makes a player who has solved `tiny` in so many milliseconds."""

    def solve(milliseconds, name=None):
        player = Player(client, name)
        attempt = player.start()
        clock.now += milliseconds
        assert player.finish(attempt).json()["ranked"]
        return player

    return solve
