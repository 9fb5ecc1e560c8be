"""Orders, and design, pace and flow, in the studio's page."""

import re
from collections import Counter

import pytest
from playwright.sync_api import expect

from chartwright.packs import write_pack
from chartwright.reports.pacing import pace_of
from chartwright.validator import grade, read_chart
from support.reports import mixed_pack
from support.studio import SOUND, running_studio, setting

pytestmark = pytest.mark.slow
expect.set_options(timeout=30_000)


@pytest.fixture(scope="module")
def studio(tmp_path_factory):
    folder = tmp_path_factory.mktemp("design")
    write_pack(mixed_pack(), folder / "mixed.json")
    with running_studio(folder / "out", folder / "mixed.json") as running:
        yield running


def test_a_filtered_shelf_is_curated_by_the_charts_in_view(browser, studio):
    entries = mixed_pack().shelves[0].entries
    paces = {place: pace_of(entry.chart, entry.grade, entry.steps) for place, entry in enumerate(entries, 1)}
    smooth = [place for place in paces if paces[place]["flow"] == "smooth"]
    smooth.sort(key=lambda place: paces[place]["jumpRate"])
    assert smooth != sorted(smooth)
    with setting(browser, studio) as setter:
        page, places = setter.page, setter.page.locator("#shelf strong")
        setter.go("Pack")
        setter.sees("Not varied")
        page.select_option("[name=flow]", "smooth")
        page.select_option("[name=sort]", "flow")
        assert page.url.endswith("#pack?flow=smooth&sort=flow")
        page.reload()
        expect(places).to_have_text(list(map(str, smooth)))
        places.first.click()
        setter.keys("Right")
        setter.sees(entries[smooth[1] - 1].id, "#chart-facts")
        setter.sees(f"or {paces[smooth[1]]['jumpRate']:g} in 100 marks", "#chart-pace")
        assert setter.violations() == []

        page.goto(f"{page.url}&symmetry=quarter-turn")
        setter.sees("0 of 5 charts")
        page.locator("#shelf-count").click()
        setter.keys("Delete")
        setter.go("Show all, in shelf order")
        expect(places).to_have_text(list("12345"))

        places.nth(smooth[0] - 1).click()
        setter.press("Edit a copy")
        setter.sees(f"or {paces[smooth[0]]['jumpRate']:g} in 100 marks", "#pace-card")


def test_an_order_is_entered_refused_mended_kept_and_made(browser, studio):
    with setting(browser, studio) as setter:
        page = setter.page
        setter.press("New")
        page.get_by_label("Genre").select_option("island")
        page.evaluate("text => navigator.clipboard.writeText(text)", "******\n*2.***\n" + "******\n" * 4)
        setter.keys("Escape ControlOrMeta+v")
        expect(page.locator("#board .pinned")).to_have_count(2)
        page.click("#theme > summary")
        page.select_option("#symmetry", "flip")
        setter.press("Any clue")
        setter.click("E1")
        expect(setter.cell("E6")).to_have_attribute("aria-description", "any clue")
        page.fill("#numbers", "2-4")
        page.fill("#floors", "max_number=3")
        setter.keys("Enter")
        setter.sees("numbers has 4, above max_number = 3", "#order-status")
        page.fill("#floors", "max_jumps = 30")
        setter.keys("Enter")
        setter.sees("No clue is 3 or 4 yet.", "#order-status")
        setter.sees("Saved", "#saved")

        page.reload()
        setter.sees("symmetry flip, numbers 2-4, floors max_jumps = 30", "#theme-summary")
        page.select_option("#grade", "medium")
        setter.press("Make a chart")
        assert setter.offers()
        setter.press("Apply")
        setter.verdict("one")
        assert set(setter.board) - set("#./") == set("234")
        assert "asks for" not in page.locator("#findings").inner_text()

        setter.press("New")
        page.click("#theme > summary")
        page.fill("#numbers", "1-5")
        page.select_option("#grade", "easy")
        setter.press("Make a chart")
        assert setter.offers()
        setter.sees("Ask again for others. A floor gives way, to zero_start = 0", "#search-status")


def rings(setter):
    cells = setter.page.locator("#board .wanted")
    return " ".join(cells.evaluate_all("cells => cells.map(cell => cell.ariaLabel.split(',')[0])"))


def new_island(setter, side):
    setter.press("New")
    setter.frame("island", side, side)


def test_a_motif_is_stamped_by_mouse_and_keys_turned_mirrored_and_undone(browser, studio):
    with setting(browser, studio) as setter:
        new_island(setter, 8)
        setter.keys("s *")
        setter.sees("Choose a motif.", "#notice")
        setter.page.get_by_label("Motif to stamp").select_option("corner")
        setter.keys("Escape *")
        assert rings(setter) == "A1 B1 A2"
        setter.keys("q Right Right Right Space")
        assert rings(setter) == "A1 B1 D1 E1 A2 E2"
        setter.keys("z")
        setter.press("Turn stamp")
        setter.press("Mirror stamp")
        setter.cell("D4").hover()
        expect(setter.page.locator("#board .aimed")).to_have_count(3)
        setter.page.mouse.down()
        setter.cell("H8").hover()
        setter.page.mouse.up()
        assert rings(setter) == "A1 B1 A2 G7 G8 H8"
        setter.click("G7")
        assert rings(setter) == "A1 B1 A2"
        setter.keys("z z")
        assert rings(setter) == "A1 B1 A2"
        setter.keys("y")
        assert rings(setter) == "A1 B1 A2 G7 G8 H8"


def test_a_drawn_motif_is_stamped_by_touch_with_its_image_and_kept(browser, studio):
    with setting(browser, studio, viewport={"width": 360, "height": 740}, has_touch=True, is_mobile=True) as setter:
        page = setter.page
        new_island(setter, 8)
        page.tap("#theme > summary")
        page.get_by_label("Motif, B2").tap()
        setter.sees("motif needs two clues", "#order-status")
        page.get_by_label("Motif, D3").tap()
        page.select_option("#symmetry", "half-turn")
        page.get_by_role("button", name="Stamp", exact=True).tap()
        setter.cell("A1").tap()
        assert rings(setter) == "A1 C2 F7 H8"
        assert page.evaluate("document.documentElement.scrollWidth") == 360
        assert setter.violations() == []
        page.wait_for_selector("#saved[data-state=Saved]")
        page.reload()
        setter.sees("your own motif, symmetry half-turn", "#theme-summary")
        assert rings(setter) == "A1 C2 F7 H8"


def test_the_steps_are_held_against_a_counted_need(browser, studio):
    ((name, count),) = Counter(step.technique for step in grade(read_chart(SOUND[0])).steps).most_common(1)
    with setting(browser, studio) as setter:
        setter.paste(SOUND[0])
        setter.page.click("#theme > summary")
        setter.page.get_by_label(name, exact=True).select_option("needs")
        for asked in (count, count + 1, 0):
            setter.page.get_by_label(f"Steps of {name}", exact=True).fill(str(asked))
            setter.keys("Enter")
            assert (f"needs {name} in {count + 1} steps, not {count}." in setter.verdict("one")) == (asked != count)
        setter.sees("The count must be from 1", "#notice")
        setter.sees(f"needs {name}:{count + 1}", "#theme-summary")


def test_the_best_of_many_shows_its_progress_and_can_be_stopped(browser, studio):
    with setting(browser, studio) as setter:
        new_island(setter, 6)
        setter.page.click("#theme > summary")
        setter.page.get_by_label("Plain").check()
        setter.page.get_by_label("Preferring").select_option("flow")
        setter.page.get_by_label("Best of").fill("1000")
        setter.press("Make a chart")
        setter.sees(re.compile(r"Searching: \d+ of 1,000 charts made"), "#search-status")
        setter.press("Stop")
        setter.page.get_by_label("Best of").fill("2")
        setter.press("Make a chart")
        assert len(setter.offers()) == 1
        setter.sees("plain, best of 2, prefer flow", "#theme-summary")
