"""The atlas, addresses, layout and accessibility."""

from dataclasses import replace

import pytest

from chartwright.packs import Pack, Shelf
from chartwright.player import export_html, export_site
from support.data import outside_rows
from support.player import ANSWERS, PHONE, small_packs

pytestmark = pytest.mark.slow

MARKUP = """</script><!--<img src=x onerror="throw 1">&amp; {{ 1 }}"""


@pytest.mark.parametrize(
    ("route", "cause"),
    [
        ("chart/nope%", "no chart with the id “nope%”"),
        ("link/island/99/2/1", "outside the limits"),
        ("what/ever", "leads to no chart"),
    ],
)
def test_a_bad_address_gets_a_message_and_a_way_back(tab, route, cause):
    assert cause in tab.open(route).page.locator("main").inner_text()
    tab.button("Back to the atlas").click()
    tab.page.wait_for_selector(".atlas")


def test_a_wrapped_link_in_a_pasted_message_opens(tab):
    tab.open().button("Open a link").click()
    tab.page.keyboard.insert_text("Try\n> https://puzz.link/p?island/6/6/h4g5g4\n> 25j5m3t\nBest wishes")
    tab.keys("Enter")
    tab.page.wait_for_url("**/chart/isle-2")


def test_the_page_reads_every_form_of_link(tab):
    rows = [row for row in outside_rows("links.tsv") if isinstance(row, dict)]
    if not rows:
        pytest.skip("no links.tsv")
    tab.open()
    for row in rows:
        tab.button("Open a link").click()
        tab.page.get_by_role("textbox").fill(row["input"])
        tab.keys("Enter")
        if row["reads as"] == "error":
            assert tab.page.locator(".problem").inner_text(), row["why"]
            tab.keys("Escape")
            continue
        assert tab.page.url.partition("#/link/")[2] == row["reads as"], row["why"]
        warnings = tab.page.locator("#notices button")
        assert warnings.count() == ("warn" in row["why"]), row["why"]
        warnings.evaluate_all("buttons => buttons.forEach(button => button.click())")
        # A chart with no blank square is solved at once, and Back would only close its dialog.
        if tab.dialog.count():
            tab.keys("Escape")
        tab.page.go_back()


@pytest.mark.parametrize("export", [export_site, export_html])
def test_a_mixed_pack_plays_and_its_names_stay_text(visit, tmp_path, export):
    isle, chain = (next(pack.entries) for pack in small_packs())
    steps = tuple(replace(step, text=MARKUP) for step in isle.steps)
    entries = (replace(isle, id="../a b#?", name=MARKUP, grade="extreme", steps=steps), chain)
    out = tmp_path / "out.html"
    export([Pack(MARKUP, MARKUP, (Shelf("..", MARKUP, entries), Shelf("empty", "Empty", ())))], out)
    tab = visit(out / "index.html" if out.is_dir() else out, **PHONE).open()
    for place in (".packs b", ".shelves b", ".tiles small"):
        assert tab.page.locator(place).text_content() == MARKUP
    assert tab.page.evaluate("document.documentElement.scrollWidth") == 360
    tab.page.locator(".tiles a").first.tap()
    tab.button("Hint").tap()
    tab.button("Why").tap()
    assert (tab.page.locator("h1").text_content(), tab.message.text_content()) == (MARKUP, MARKUP)
    tab.solve(ANSWERS["isle"])
    tab.button("Next chart").tap()
    assert (tab.tool, tab.page.locator("img").count()) == ("Shade", 0)


def test_the_atlas_shows_states_filters_by_grade_and_finds_the_next_unsolved(visit, tmp_path):
    first, second, third = small_packs()[0].entries
    entries = (replace(first, grade="easy"), replace(second, grade="easy"), replace(third, grade="hard"))
    export_site([Pack("isles", "Isles", (Shelf("all", "All", entries),))], tmp_path)
    tab = visit(tmp_path / "index.html").open("isle")
    tab.solve(ANSWERS["isle"])
    tab.open("isle-2").leave()

    def states():
        return tab.page.locator(".tiles a").evaluate_all("tiles => tiles.map(tile => tile.dataset.state)")

    def target(name):
        return tab.page.get_by_role("link", name=name).get_attribute("href")

    assert (states(), target("Continue"), target("Next unsolved")) == (
        ["solved", "begun", "new"],
        *["#/chart/isle-2"] * 2,
    )
    tab.button("Hard").click()
    assert (states(), target("Next unsolved")) == (["new"], "#/chart/isle-3")


def test_a_ten_by_ten_board_fits_a_phone_with_its_tools_below_and_keeps_still(visit):
    tab = visit(**PHONE).open("link/island/10/10/1zzzzy")
    board = tab.page.get_by_role("grid").bounding_box()
    assert board["width"] >= 320
    assert (board["x"] >= 0, board["x"] + board["width"] <= 360) == (True, True)
    tools = tab.page.locator(".tools button, .actions button").all()
    assert len(tools) == 9
    for tool in tools:
        box = tool.bounding_box()
        assert 480 <= box["y"] <= 640 - box["height"]
        assert min(box["width"], box["height"]) >= 44
    tab.touch([tab.centre("B1")], [tab.centre("J1")])
    assert "too much land" in tab.message.inner_text()
    assert tab.page.get_by_role("grid").bounding_box() == board


@pytest.mark.parametrize(("theme", "device"), [("Light", PHONE), ("Dark", {}), ("High contrast", PHONE)])
def test_axe_finds_nothing_serious_on_any_screen(visit, theme, device):
    tab = visit(**device).open()
    found = {}

    def audit(screen):
        found[screen] = tab.serious_violations()

    tab.button("Settings").click()
    tab.button(theme).click()
    audit("settings")
    for chart in ANSWERS:
        tab.open(chart).click("B2")
        audit(f"{chart}, with a broken rule")
        tab.keys("z h")
        tab.button("Why").click()
        audit(f"{chart}, with a hint")
        tab.keys("?")
        audit(f"{chart}'s help")
        tab.keys("Escape")
    for key, screen in [("m", "more"), ("r", "restart")]:
        tab.keys(key)
        audit(screen)
        tab.keys("Escape")
    tab.solve(ANSWERS["chain"])
    audit("solved")
    tab.button("Atlas").click()
    tab.page.wait_for_selector(".atlas")
    audit("atlas")
    tab.button("Open a link").click()
    tab.keys("Enter")
    audit("link")
    tab.open("nope")
    audit("not found")
    assert {screen: violations for screen, violations in found.items() if violations} == {}
