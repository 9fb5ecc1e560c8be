import shutil

import pytest

from support.daily_world import World
from support.hosting import hosting


@pytest.fixture(scope="module")
def partitioning_browser(browser):
    """It gives a frame in another site a storage of its own, as people's browsers do. Playwright switches that off."""
    program = shutil.which("chromium-headless-shell") or shutil.which("chromium")
    chromium = browser.browser_type.launch(executable_path=program, args=["--disable-gpu", "--disable-features="])
    yield chromium
    chromium.close()


@pytest.fixture(scope="module")
def shared_world(tmp_path_factory, partitioning_browser):
    return World(tmp_path_factory.mktemp("daily"), partitioning_browser)


@pytest.fixture
def world(shared_world):
    shared_world.errors.clear()
    yield shared_world
    shared_world.leave()
    assert shared_world.errors == []


@pytest.fixture
def static_host(world):
    with hosting(world.folder) as address:
        yield f"{address}site/"
