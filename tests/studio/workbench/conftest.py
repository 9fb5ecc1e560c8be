import pytest

from support.studio import own_pack
from support.studio_routes import without_workers


@pytest.fixture
def no_workers(monkeypatch):
    without_workers(monkeypatch)


@pytest.fixture(scope="session")
def source(tmp_path_factory):
    return own_pack(tmp_path_factory.mktemp("source") / "own.json")
