"""Firefox and WebKit, from the machine's own packages. Every other browser test uses Chromium."""

import os
import shutil
import time
from contextlib import contextmanager
from functools import partial

import pytest

PATIENCE = 90
WATCH_FOR_ERRORS = """
    window.faults ??= [];
    addEventListener("error", ({ message }) => faults.push(message));
    addEventListener("unhandledrejection", ({ reason }) => faults.push(String(reason)));
"""


class Window:
    """What Marionette and Selenium have in common. Presses and keys are the browser's own events."""

    def __init__(self, driver, navigate, run):
        self._driver, self._navigate, self.run = driver, navigate, run

    def open(self, address):
        self.leave()
        self._navigate(address)
        self.run(WATCH_FOR_ERRORS)

    def leave(self):
        faults = self.run("return window.faults ?? []")
        self._navigate("about:blank")
        assert faults == []

    def all(self, selector):
        return self._wait(lambda: self._driver.find_elements("css selector", selector), selector)

    def one(self, selector):
        return self.all(selector)[0]

    def press(self, name):
        path = f"//*[self::button or self::a][normalize-space() = '{name}' or @aria-label = '{name}']"
        found = self._wait(lambda: [e for e in self._driver.find_elements("xpath", path) if e.is_displayed()], name)
        found[0].click()

    def sees(self, text, within="body"):
        self._wait(lambda: text in self.run(f"return document.querySelector({within!r})?.innerText ?? ''"), text)

    def marks(self, within="body"):
        cells = f"[...document.querySelectorAll('{within} [role=gridcell]')]"
        marks = self.run(f"return {cells}.map((cell) => cell.dataset.mark)")
        return "".join({"filled": "#", "empty": ".", "blank": "-"}[mark] for mark in marks)

    def _wait(self, condition, awaited):
        deadline = time.monotonic() + PATIENCE
        while not (found := condition()):
            assert time.monotonic() < deadline, f"No {awaited} in: {self.run('return document.body.innerText')}"
            time.sleep(0.05)
        return found


def program(*names):
    """Skips the test where it is not installed, unless `.ci/run` has asked for every engine."""
    for name in names:
        if path := shutil.which(name):
            return path
    give_up = pytest.fail if os.environ.get("CHARTWRIGHT_ALL_ENGINES") else pytest.skip
    return give_up(f"{names[0]} is not installed")


@contextmanager
def firefox(folder):
    """Through Firefox's own protocol, since Debian has no geckodriver."""
    binary = program("firefox-esr", "firefox")
    from marionette_driver.marionette import Marionette

    # As a person's Firefox has it: each file has an origin, and so a storage, of its own.
    prefs = {"security.fileuri.strict_origin_policy": True}
    driver = Marionette(bin=binary, port=0, headless=True, prefs=prefs, workspace=str(folder), gecko_log=str(folder))
    try:
        driver.start_session()
        yield Window(driver, driver.navigate, partial(driver.execute_script, sandbox=None))
    finally:
        driver.cleanup()


@contextmanager
def webkit(folder):
    """WebKitGTK, which has Safari's engine but no headless mode."""
    server, _ = program("WebKitWebDriver"), program("Xvfb")
    from pyvirtualdisplay import Display
    from selenium.webdriver import WebKitGTK, WebKitGTKService

    with Display(size=(1280, 1024), manage_global_env=False) as display:
        own = {"GDK_BACKEND": "x11", "XDG_CACHE_HOME": str(folder), "XDG_DATA_HOME": str(folder)}
        with WebKitGTK(service=WebKitGTKService(server, env=display.env() | own)) as driver:
            yield Window(driver, driver.get, driver.execute_script)


@pytest.fixture(scope="module", params=[firefox, webkit])
def engine(request, tmp_path_factory):
    with request.param(tmp_path_factory.mktemp("engine")) as window:
        yield window


@pytest.fixture
def window(engine):
    """A script error fails the test."""
    yield engine
    engine.leave()
