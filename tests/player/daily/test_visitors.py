"""What a visitor of a hosted daily site meets. Every site here is under a sub-path."""

import os
import re
import time
from datetime import date
from urllib.parse import urlsplit

import pytest
from PIL import Image
from playwright.sync_api import expect

from chartwright.player import site_files
from support.daily import DAYS, charts_of
from support.daily_world import says, shows, solve
from support.hosting import hosting
from support.player import PHONE

pytestmark = pytest.mark.slow

TITLE = "Tom & Jo's </title><i>Daily"


def wait_until_kept(tab, text):
    """Until a worker is in charge, and the page that is kept has this text and its latest steps."""
    is_kept = """async text => {
        const page = (await (await caches.match(new URL(".", location)))?.text()) ?? "";
        const steps = page.split('id="days"')[1]?.match(/(?<=")[0-9a-f]{16}(?=")/g).at(-1);
        const parts = await Promise.all(["player.js", "player.css", `steps/${steps}.js`].map(at => caches.match(at)));
        return Boolean(navigator.serviceWorker.controller && page.includes(text) && parts.every(Boolean));
    }"""
    deadline = time.monotonic() + 30
    while not tab.page.evaluate(is_kept, text):
        assert time.monotonic() < deadline
        tab.page.wait_for_timeout(50)


def test_a_first_visit_meets_the_editor_s_site_and_nothing_is_recorded(world, static_host, tmp_path, monkeypatch):
    monkeypatch.setattr(site_files, "date", type("Date", (date,), {"today": lambda: date.fromisoformat(DAYS[1])}))
    Image.new("RGB", (40, 30), "red").save(tmp_path / "logo.jpg")
    (tmp_path / "about.md").write_text("Made by **us**. ![Us](https://example.org/us.png) <img src=x>")
    world.export(DAYS[2], title=TITLE, url=static_host, about=tmp_path / "about.md", icon=tmp_path / "logo.jpg")
    world.move_to(f"{DAYS[1]}T12:00Z")
    tab = world.visit(static_host, **PHONE)
    asked = []
    tab.context.on("request", lambda request: asked.append(request.url))
    tab.page.goto(f"{static_host}day/{DAYS[0]}/")
    shows(tab, DAYS[0])
    assert (tab.page.title(), tab.page.locator("h1").inner_text()) == (f"13 March 2027 – {TITLE}", TITLE)
    expect(tab.page.locator("h1 img")).to_have_js_property("naturalWidth", 96)
    manifest = tab.context.new_cdp_session(tab.page).send("Page.getAppManifest")
    assert (manifest["errors"], manifest["manifest"]["name"], manifest["manifest"]["scope"]) == ([], TITLE, static_host)

    tab.page.get_by_role("link", name="About").click()
    says(tab, "Made by us. Us <img src=x>")
    assert tab.serious_violations() == []
    solve(tab, charts_of(DAYS[1])[0])
    assert not re.search("record|rating|How was it|playtest", tab.page.locator("body").inner_text(), re.IGNORECASE)
    assert "playtest" not in tab.page.evaluate("Object.keys(localStorage).join()")
    tab.button("Share").click()
    first, *_, last = tab.dialog.get_by_role("textbox").input_value().split("\n")
    assert (first, last) == (f"{TITLE}, 14 March 2027", f"{static_host}day/{DAYS[1]}/")
    assert [url for url in asked if not url.startswith(static_host)] == []

    world.export(DAYS[2], playtests=True)
    tab.open().reload()
    solve(tab, charts_of(DAYS[1])[1])
    expect(tab.dialog).to_contain_text("How was it?")


def test_it_plays_with_the_host_stopped_and_is_never_stale_once_that_is_back(world, monkeypatch):
    world.export(DAYS[1], name="offline")
    world.move_to(f"{DAYS[0]}T12:00Z")
    with hosting(world.folder, caching=True) as host:
        tab = world.visit(f"{host}offline/")
        wait_until_kept(tab, DAYS[1])
    tab.context.new_cdp_session(tab.page).send("Network.clearBrowserCache")
    world.move_to(f"{DAYS[1]}T12:00Z")
    tab.page.goto(f"{host}offline/day/{DAYS[1]}/")
    shows(tab, DAYS[1])
    tab.open(charts_of(DAYS[1])[0].id).keys("h")
    tab.page.locator(".hinting").wait_for()
    tab.keys("Escape")
    tab.solve("".join(charts_of(DAYS[1])[0].answer))

    def arrive():
        tab.page.goto("about:blank")
        return tab.open()

    bundle = site_files._bundle
    with hosting(world.folder, urlsplit(host).port, caching=True):
        shows(arrive(), DAYS[1])
        world.export(DAYS[2], name="offline")
        world.move_to(f"{DAYS[2]}T12:00Z")
        assert charts_of(DAYS[2])[0].name in arrive().page.locator("main").inner_text()
        newer = {"player.js": "window.isNewer = true;"}
        monkeypatch.setattr(site_files, "_bundle", lambda name: bundle(name) + newer.get(name, ""))
        world.export(DAYS[2], name="offline", title="Newer")
        os.utime(world.folder / "offline" / "player.js", (0, time.time() + 5))
        assert arrive().page.evaluate("window.isNewer")
        wait_until_kept(tab, "Newer")
    tab.context.new_cdp_session(tab.page).send("Network.clearBrowserCache")
    shows(arrive(), DAYS[2])
    assert tab.page.evaluate("window.isNewer")
    says(tab, "Streak: 1 day")


def test_earlier_days_load_when_they_are_needed_and_count_in_the_statistics(world):
    dates = ["2025-12-30", "2025-12-31", "2026-06-01", "2027-01-01", "2027-02-01", "2027-03-01"]
    days = {day: charts_of(like) for day, like in zip(dates, DAYS, strict=False)}
    address = world.export(dates[-1], days, name="years")
    world.move_to("2027-03-01T12:00Z")
    tab = world.visit(address)
    loaded = []
    tab.page.on("request", lambda request: loaded.append(request.url))
    tab.reload()
    assert [url for url in loaded if "/steps/" in url] == []
    assert days[dates[2]][0].id not in tab.page.content()
    for month in ("February 2027", "January 2027", "June 2026"):
        tab.button("Earlier month").click()
        says(tab, month)
    shows(world.visit(address).open(f"day/{dates[1]}"), DAYS[1])
    says(world.visit(address).open(days[dates[0]][0].id), days[dates[0]][0].name)

    for day in (*dates[:2], dates[-1]):
        world.move_to(f"{day}T12:00Z")
        tab.open().reload()
        solve(tab, days[day][0])
    tab.open().reload()
    assert "Other charts" not in tab.page.locator("main").inner_text()
    tab.button("Statistics").click()
    assert tab.dialog.locator("dd").all_inner_texts() == ["3", "1 day", "2 days"]
    expect(tab.dialog.locator("tbody tr")).to_have_text([re.compile(r"Easy33\d:\d\d\d:\d\d")])
    assert tab.serious_violations() == []
