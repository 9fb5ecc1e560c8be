"""Every published chart, played to the finish."""

import pytest

from chartwright.packs import read_packs
from chartwright.player import export_site
from chartwright.validator.squares import square_name
from support.player import PHONE, PLAY_TO_THE_FINISH

pytestmark = pytest.mark.slow

OPEN = """id => new Promise(opened => {
    addEventListener("hashchange", opened, { once: true });
    location.hash = "#/chart/" + id;
})"""
# Chromium ignores a page that navigates more than 200 times in 10 seconds.
CHARTS_PER_LOAD = 40


@pytest.fixture(scope="module")
def packs():
    return read_packs([])


@pytest.fixture(scope="module")
def site(packs, tmp_path_factory):
    folder = tmp_path_factory.mktemp("published")
    export_site(packs, folder)
    return folder / "index.html"


def test_all_charts_finish_on_their_last_move_and_not_before(visit, site, packs):
    entries = [entry for pack in packs for entry in pack.entries]
    tab = visit(site).open()
    tab.button("Settings").click()
    for switch in ("Music", "Effects"):
        tab.page.get_by_role("switch", name=switch).click()
    moves_left = {}
    for start in range(0, len(entries), CHARTS_PER_LOAD):
        tab.reload()
        # Laying out 25,000 moves would take minutes, and the other tests here watch the page.
        tab.page.add_style_tag(content="main { content-visibility: hidden; }")
        moves_left |= tab.page.evaluate(
            f"""async charts => {{
                const left = {{}};
                for (const [id, answer] of charts) {{ await ({OPEN})(id); left[id] = ({PLAY_TO_THE_FINISH})(answer); }}
                return left;
            }}""",
            [(entry.id, "".join(entry.answer)) for entry in entries[start : start + CHARTS_PER_LOAD]],
        )
    assert {name: left for name, left in moves_left.items() if left != 0} == {}
    assert len(moves_left) == 648
    tab.reload()
    assert tab.open().page.locator(".packs small").all_inner_texts() == [
        f"{(count := len(list(pack.entries)))} of {count}" for pack in packs
    ]


def test_hints_alone_finish_the_hardest_chart_of_each_shelf(visit, site, packs):
    tab = visit(site)
    for entry in (shelf.entries[-1] for pack in packs for shelf in pack.shelves):
        tab.open(entry.id).keys("h")
        tab.button("Why").wait_for()
        tab.page.evaluate(
            """() => { for (let press = 0; press < 3000 && !document.querySelector("dialog"); press++) {
                document.body.dispatchEvent(new KeyboardEvent("keydown", { key: "h", bubbles: true }));
            } }"""
        )
        assert "Solved" in tab.dialog.inner_text()
        assert tab.marks.replace("-", ".") == "/".join(entry.answer)


@pytest.mark.parametrize("device", ["mouse", "touch", "keyboard", "gamepad"])
def test_a_sample_is_played_with_real_input(visit, site, packs, device):
    tab = visit(site, **(PHONE if device == "touch" else {})).plug_in_gamepad()
    for pack in packs:
        entry = pack.shelves[0].entries[len(device) % 4]
        tab.open(entry.id)
        clues, row, column, tool = dict(entry.chart.clues), 0, 0, "#"
        for y, x, mark in ((y, x, mark) for y, line in enumerate(entry.answer) for x, mark in enumerate(line)):
            if (y, x) in clues or (mark == "." and entry.chart.genre == "chained-block"):
                continue
            assert tab.dialog.count() == 0
            way = "Down " * (y - row) + "Right " * (x - column) + "Left " * (column - x)
            if device == "gamepad":
                tab.pad(way + ("" if mark == tool else "LB " if mark == "#" else "RB ") + "A")
            elif device == "keyboard":
                tab.keys(way + ("" if mark == tool else "l " if mark == "#" else "w ") + "Space")
            else:
                press = tab.page.touchscreen.tap if device == "touch" else tab.page.mouse.click
                if mark != tool:
                    box = tab.page.locator(".tools button").nth("#.".index(mark)).bounding_box()
                    press(box["x"] + 20, box["y"] + 20)
                press(*tab.centre(square_name((y, x))))
            row, column, tool = y, x, mark
        assert "Solved" in tab.dialog.inner_text()
