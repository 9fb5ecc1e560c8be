"""Orders, and design, pace and flow, in the studio's page."""

import pytest
from playwright.sync_api import expect

from chartwright.packs import write_pack
from chartwright.reports.pacing import pace_of
from support.reports import mixed_pack
from support.studio import running_studio, setting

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
    smooth = [place for place in paces if paces[place].listing()["flow"] == "smooth"]
    smooth.sort(key=lambda place: paces[place].jump_rate)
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
        setter.sees(f"or {paces[smooth[1]].jump_rate:g} in 100 marks", "#chart-pace")
        assert setter.violations() == []

        page.goto(f"{page.url}&symmetry=quarter-turn")
        setter.sees("0 of 5 charts")
        page.locator("#shelf-count").click()
        setter.keys("Delete")
        setter.go("Show all, in shelf order")
        expect(places).to_have_text(list("12345"))

        places.nth(smooth[0] - 1).click()
        setter.press("Edit a copy")
        setter.sees(f"or {paces[smooth[0]].jump_rate:g} in 100 marks", "#pace-card")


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
        setter.sees("flip, only 2-4, max_jumps = 30", "#theme-summary")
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
