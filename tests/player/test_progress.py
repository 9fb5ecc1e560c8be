"""Progress that moves between browsers, tabs and addresses, and the charts that are in no pack."""

import pytest

from support.player import PHONE, Tab
from support.serving import serving

pytestmark = pytest.mark.slow

OTHERS = ["link/island/20/20/1" + "z" * 19 + "y", "link/island/20/20/2" + "z" * 19 + "y"]


def exported(tab):
    tab.button("Settings").click()
    with tab.page.expect_download() as download:
        tab.button("Export progress").click()
    tab.keys("Escape")
    return download.value.path()


def take_in(tab, file):
    tab.button("Settings").click()
    tab.page.locator("input[type=file]").set_input_files(file)
    outcome = tab.dialog.get_by_text("mported").first
    outcome.wait_for()
    return outcome


def is_in_view(locator):
    return locator.evaluate(
        """shown => {
            const { left, top, bottom } = shown.getBoundingClientRect();
            return [top + 2, bottom - 2].every(y => shown.contains(document.elementFromPoint(left + 9, y)));
        }"""
    )


def test_a_chart_goes_to_another_browser_and_comes_back_further_on(visit):
    first, second = visit().open("chain"), visit().open()
    first.click("A1")
    older = exported(first)
    take_in(second, older)
    second.open("chain").click("B1 D1")
    assert take_in(first, exported(second)).inner_text() == "Imported 1 chart."
    first.keys("Escape")
    assert first.marks[:4] == "##-#"
    assert take_in(first, older).inner_text() == "Imported 0 charts. Kept your own progress on 1."
    first.keys("Escape z")
    assert first.marks[:4] == "##--"


@pytest.mark.parametrize(("choice", "row"), [("Keep this board", "#---"), ("Take the imported one", "-#-#")])
def test_the_player_chooses_between_boards_that_have_parted(visit, choice, row):
    first, second = visit(**PHONE).open("chain"), visit().open("chain")
    first.click("A1")
    second.click("B1 D1")
    assert is_in_view(take_in(first, exported(second)))
    first.button(choice).click()
    first.reload()
    assert first.marks[:4] == row


@pytest.mark.parametrize("size", [(360, 640), (1280, 600), (320, 256)])
def test_what_a_dialog_has_to_say_is_in_view(visit, size):
    tab = visit(viewport={"width": size[0], "height": size[1]}).open()
    assert is_in_view(take_in(tab, {"name": "notes.json", "mimeType": "text/plain", "buffer": b"notes"}))
    tab.page.evaluate("() => { Storage.prototype.setItem = () => { throw new Error('full'); }; }")
    tab.button("Dark").click()
    assert is_in_view(tab.page.locator("#notices button"))


def test_other_charts_are_told_apart_and_a_removed_one_stays_removed_in_every_tab(tab):
    tab.open(OTHERS[0]).leave()
    other = tab.another().open(OTHERS[1])
    other.leave()
    tiles = tab.page.locator("section:has(h2:text('Other charts')) a")
    tiles.nth(1).wait_for()
    titles = [tile.get_attribute("title").split(",")[0] for tile in tiles.all()]
    assert len(set(titles)) == 2
    size, time = (part.bounding_box() for part in tiles.first.locator(".caption > *").all())
    assert time["x"] >= size["x"] + size["width"] + 4
    for title in titles:
        tab.button(f"Remove {title}").click()
        tab.button("Remove").click()
    other.page.get_by_text("Other charts").wait_for(state="detached")
    for each in (other, tab):
        each.reload()
    assert tiles.count() == 0


def test_localhost_leads_to_the_printed_address_unless_it_has_saves_to_carry_over(browser, tmp_path):
    with serving(tmp_path) as server, browser.new_context(reduced_motion="reduce") as context:
        tab = Tab(context, server.url.replace("127.0.0.1", "localhost")).open("tiny")
        assert tab.page.url == f"{server.url}#/chart/tiny"
        tab.click("B1")

        # With no answer from the other address, the game stays where it was opened.
        context.route(server.url, lambda route: route.abort())
        tab.open("blocks").click("B1")
        context.unroute(server.url)
        tab.leave()
        tab.reload()
        assert tab.page.url == f"{tab.address}#/"
        with context.expect_page() as opened:
            tab.button("Carry my progress over").click()
        opened.value.get_by_text("Imported 1 chart.").wait_for()
        opened.value.close()
        home = Tab(context, server.url)
        assert [home.open("tiny").marks, home.open("blocks").marks] == ["##-/---", "##-/-#-"]
        assert tab.open("blocks").marks == "##-/-#-"
