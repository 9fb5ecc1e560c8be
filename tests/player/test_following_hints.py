"""A hint, followed by hand: with keys, a finger or a gamepad, and into its lesson and back."""

import re

import pytest
from playwright.sync_api import expect

from chartwright.packs import read_pack
from chartwright.player import export_site
from chartwright.player.course import taught_by_shelf
from chartwright.validator.chart import square_name
from support.player import PHONE, small_packs

pytestmark = pytest.mark.slow

SMALL_PHONE = PHONE | {"viewport": {"width": 375, "height": 553}}
# Takes every hint, and returns each one's heading and reason.
FINISH_BY_HINTS = """async () => {
    const find = selector => document.querySelector(selector), seen = [];
    while (!find("dialog")) {
        document.body.dispatchEvent(new KeyboardEvent("keydown", { key: "h", bubbles: true }));
        await new Promise(resume => setTimeout(resume));
        if (find(".hinting") && !/where to look|earlier/.test(find(".place").textContent))
            seen.push([find(".idea").textContent, find(".hint p").textContent]);
    }
    return seen;
}"""
IS_WHOLE = """words => {
    const box = words.getBoundingClientRect();
    return words.scrollHeight <= words.clientHeight + 1 && box.top >= 0 && box.bottom <= innerHeight;
}"""


@pytest.fixture(scope="module")
def course():
    return read_pack("lessons")


@pytest.fixture(scope="module")
def site(tmp_path_factory, course):
    export_site([*small_packs(), course], folder := tmp_path_factory.mktemp("course"))
    return folder / "index.html"


def ask(tab):
    tab.keys("h")
    tab.button("Why").wait_for()
    return tab


@pytest.mark.parametrize("press", [lambda tab: tab.keys("Enter"), lambda tab: tab.pad("A")], ids=["Enter", "A"])
def test_the_highlighted_button_is_the_one_that_is_pressed(tab, press):
    before = tab.plug_in_gamepad().open("chain").marks
    press(ask(tab))
    assert "Look at" not in tab.message.inner_text()
    assert tab.page.locator(".hint").is_visible()
    tab.keys("Escape")
    assert tab.marks == before
    tab.click("C1")
    tab.keys("Left h")
    tab.button("Take it off").wait_for()
    press(tab)
    assert tab.marks == before
    expect(tab.cell("B1")).to_be_focused()


def test_tapping_each_square_that_a_hint_decides_makes_its_mark(visit):
    step = next(small_packs()[0].entries).steps[0]
    assert len(step.empty) > 1
    tab = ask(visit(**PHONE).open("isle"))
    tab.button("Why").tap()
    for name in map(square_name, step.empty):
        assert tab.message.inner_text() == step.text
        tab.cell(name).tap()
        expect(tab.cell(name)).to_have_attribute("data-mark", "empty")
    assert (tab.tool, tab.marks.count("."), tab.page.locator(".hint").is_visible()) == ("Land", len(step.empty), False)


def test_backing_out_of_a_hint_s_lesson_returns_to_the_chart(visit, site, course):
    tab = visit(site, **PHONE).open("isle")
    for back in (tab.page.go_back, lambda: tab.keys("Escape")):
        ask(tab).page.get_by_role("button", name="Lesson").tap()
        tab.dialog.get_by_role("button", name="Try it").tap()
        tab.page.wait_for_url(f"**/{course.shelves[0].entries[0].id}")
        back()
        expect(tab.page.locator("h1")).to_have_text("Near · 1")
    tab.leave()
    assert tab.page.get_by_role("link", name="Continue").get_attribute("href") == "#/chart/isle"


def test_a_hint_is_headed_by_its_lesson_s_title_and_has_a_link_that_a_finger_can_hit(visit, site, course):
    tab, title = ask(visit(site, **PHONE).open("isle")), course.shelves[0].title
    assert tab.page.inner_text(".idea") == title
    box = tab.page.get_by_role("button", name=f"Lesson: {title}").bounding_box()
    assert min(box["width"], box["height"]) >= 44


def test_hints_come_to_the_idea_of_every_easy_chained_block_lesson(visit, site, course):
    tab, taught, missed = visit(site), taught_by_shelf(course), []
    for shelf in course.shelves:
        for entry in shelf.entries:
            if (entry.chart.genre, entry.grade) == ("chained-block", "easy"):
                said = {text for _, text in tab.open(entry.id).page.evaluate(FINISH_BY_HINTS)}
                ideas = [step for step in entry.steps if step.technique in taught[shelf.name]]
                # A step with several views is told one view at a time.
                if not said & {part.text for step in ideas for part in step.figure.views or [step]}:
                    missed.append(entry.id)
    assert missed == []


def test_dots_that_the_player_never_made_are_explained(visit, site, course):
    entry = next(shelf for shelf in course.shelves if shelf.name == "chained-enough-room").entries[0]
    tab = ask(visit(site, **PHONE).open(entry.id))
    assert "." in tab.marks
    assert "dots on squares that earlier steps ruled out" in tab.page.inner_text(".hint .live")
    assert "dots" not in ask(tab.open("isle")).page.inner_text(".hint .live")


def test_a_lesson_s_words_are_whole_on_a_small_phone_and_beside_a_broken_rule(visit, site, course):
    tab = visit(site, **SMALL_PHONE)
    for shelf in reversed(course.shelves):
        words = tab.open(shelf.entries[0].id).message.filter(has_text=shelf.introduction.split("\n")[0][:40])
        assert words.evaluate(IS_WHOLE), shelf.name
        assert tab.page.evaluate("document.documentElement.scrollHeight") == 553, shelf.name
    board = tab.page.get_by_role("grid").bounding_box()
    tab.page.locator("[data-mark=blank]").evaluate_all("cells => cells.forEach(cell => cell.click())")
    expect(tab.page.locator("[data-highlight~=conflict]").first).to_be_visible()
    assert re.split(r"\s+", words.inner_text()) == course.shelves[0].introduction.split()
    assert (words.evaluate(IS_WHOLE), tab.page.get_by_role("grid").bounding_box()) == (True, board)


def test_the_key_under_a_hint_of_one_line_is_whole(visit, site, course):
    entry = next(entry for entry in course.entries if entry.chart.genre == "island")
    tab = visit(site, viewport={"width": 1000, "height": 700}).open(entry.id)
    tab.keys("h")
    assert tab.page.locator(".hint .live").evaluate(IS_WHOLE)
