"""Design, pace and flow in the studio's page."""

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

        page.select_option("[name=design]", "quarter-turn")
        setter.sees("0 of 5 charts")
        page.locator("#shelf-count").click()
        setter.keys("Delete")
        setter.go("Show all, in shelf order")
        expect(places).to_have_text(list("12345"))

        places.nth(smooth[0] - 1).click()
        setter.press("Edit a copy")
        setter.sees(f"or {paces[smooth[0]].jump_rate:g} in 100 marks", "#pace-card")
