"""A daily site's chart in a frame of another site: `localhost` frames `127.0.0.1`."""

import re

import pytest
from playwright.sync_api import expect

from support.daily import DAYS, charts_of
from support.data import ROOT
from support.player import PHONE, PLAY_TO_THE_FINISH

pytestmark = pytest.mark.slow

TODAY = charts_of(DAYS[0])[1]
# The headless browser has no way to share. This one is refused as a frame's is, without `allow`.
REFUSED_SHARE = "navigator.share = () => Promise.reject(new DOMException('', 'NotAllowedError'))"


@pytest.fixture
def article(world, static_host):
    world.move_to(f"{DAYS[0]}T12:00Z")
    world.export(DAYS[1])

    def read(entry=TODAY, attributes="", height=560, **device):
        frame = f'<iframe src="{static_host}#/embed/{entry.id}" width="340" height="{height}" {attributes}></iframe>'
        head = '<!doctype html><meta name="viewport" content="width=device-width">'
        (world.folder / "article.html").write_text(f'{head}{frame}<div style="height:300vh"></div>')
        tab = world.visit(static_host, **device)
        tab.page.goto(static_host.replace("127.0.0.1", "localhost").replace("site/", "article.html"))
        return tab, framed(tab)

    return read


def framed(tab):
    frame = tab.page.query_selector("iframe").content_frame()
    frame.wait_for_selector("main")
    return frame


def finish(frame):
    assert frame.evaluate(PLAY_TO_THE_FINISH, "".join(TODAY.answer)) == 0
    return frame.get_by_role("dialog")


def marks(frame):
    return frame.get_by_role("gridcell").evaluate_all("cells => cells.map(cell => cell.dataset.mark)")


def test_the_manual_s_snippet_fits_a_phone(world, static_host):
    world.export(DAYS[1])
    snippet = re.search("<iframe.*", (ROOT / "docs" / "player.md").read_text(encoding="utf-8"))[0]
    page = world.visit(static_host, viewport=PHONE["viewport"]).page
    page.set_content(snippet.replace("https://example.com/puzzles/", static_host))
    assert page.evaluate("document.documentElement.scrollWidth") == 360


def test_a_swipe_scrolls_past_an_untouched_chart_and_a_tap_wakes_it(article):
    tab, frame = article(**PHONE)
    before, box = marks(frame), frame.get_by_role("grid").bounding_box()
    x, bottom = box["x"] + box["width"] / 2 + 9, box["y"] + box["height"] - 9
    tab.touch(*([(x, bottom - step * 20)] for step in range(8)))
    assert (marks(frame), frame.evaluate("localStorage.length")) == (before, 0)
    tab.page.wait_for_function("scrollY > 50")
    tab.page.reload()
    tab.page.evaluate("scrollTo(0, 0)")
    frame = framed(tab)
    square = frame.get_by_role("gridcell").nth(before.index("blank"))
    square.tap()
    frame.wait_for_function("localStorage.length > 0")
    assert marks(frame) == before
    square.tap()
    expect(square).to_have_attribute("data-mark", "filled")


@pytest.mark.parametrize("height", [340, 640])
def test_a_solved_chart_is_solved_after_a_reload_and_can_be_practised(article, height):
    tab, frame = article(height=height)
    blank = marks(frame)
    time = finish(frame).locator("strong").inner_text()
    solved = marks(frame)
    tab.page.reload()
    frame = framed(tab)
    assert marks(frame) == solved
    assert f"Solved in {time}" in frame.inner_text("main")
    frame.get_by_role("button", name="More", exact=True).click()
    frame.get_by_role("button", name="Practise").click()
    assert marks(frame) == blank


def test_a_frame_with_no_storage_says_that_the_time_is_not_kept(article):
    _, frame = article(attributes='sandbox="allow-scripts"')
    assert "Your time is not kept" in finish(frame).inner_text()
    frame.get_by_role("button", name="Close").click()
    frame.get_by_role("button", name="Settings").click()
    assert "lost when the page closes" in frame.get_by_role("dialog").inner_text()


def test_a_frame_claims_no_streak_that_the_site_does_not_have(article):
    tab, frame = article()
    finish(frame).get_by_role("button", name="Share").click()
    text = frame.get_by_role("textbox").input_value()
    assert "Solved in" not in tab.open().page.inner_text("main")
    assert "Streak" not in text


def test_sharing_works_in_a_frame_that_allows_it(article):
    _, frame = article(attributes='allow="clipboard-write; web-share"', permissions=["clipboard-write"])
    finish(frame).get_by_role("button", name="Share").click()
    expect(frame.get_by_role("dialog")).to_contain_text("Copied.")


def test_sharing_says_why_it_does_not_work_in_any_other(article):
    _, frame = article(permissions=["clipboard-write"])
    frame.evaluate(f"() => {{ {REFUSED_SHARE} }}")
    finish(frame).get_by_role("button", name="Share").click()
    expect(frame.get_by_role("dialog")).to_contain_text("does not let this page copy it")
    frame.get_by_role("button", name="Send it").click()
    expect(frame.get_by_role("dialog")).to_contain_text("does not let this page send it")


@pytest.mark.parametrize("day", DAYS[1:3], ids=["listed", "withheld"])
def test_a_chart_whose_day_has_not_come_says_so_and_then_appears(world, article, day):
    _, frame = article(entry := charts_of(day)[0])
    assert "day has not come yet" in frame.inner_text("main")
    world.export(day)
    world.move_to(f"{day}T00:00Z")
    expect(frame.locator("h1")).to_have_text(entry.name, timeout=30_000)
    assert frame.evaluate("localStorage.length") == 0
