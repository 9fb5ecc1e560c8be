"""Every published chart, played to the finish."""

import json
import subprocess

import pytest

from chartwright.packs import read_packs
from chartwright.player import export_site
from chartwright.validator.chart import square_name
from chartwright.validator.notations import fingerprint
from support.data import ROOT
from support.player import PHONE, PLAY_TO_THE_FINISH
from support.presses import PAUSE

pytestmark = pytest.mark.slow

OPEN = """id => new Promise(opened => {
    addEventListener("hashchange", opened, { once: true });
    location.hash = "#/chart/" + id;
})"""
# Says of each chart how many moves were still to be made when the game took it for solved.
PLAY_WITHOUT_A_PAGE = """
import { readFileSync } from "node:fs";
import { readLink } from "./player/web/charts/links.js";
import { openPage } from "./tests/support/game.js";
const left = JSON.parse(readFileSync(0, "utf8")).map(([fingerprint, answer]) => {
    const game = openPage().play({ id: null, chart: readLink(fingerprint).chart, fingerprint });
    const moves = [...(game.genre.play.emptyIsOptional ? "#" : ".#")].flatMap((mark) =>
        [...answer].flatMap((wanted, at) => (wanted === mark && game.marks[at] !== mark ? [[mark, at]] : [])));
    while (moves.length && !game.solved) {
        const [mark, square] = moves.shift();
        game.tool = game.genre.play.tools.findIndex((tool) => tool.mark === mark);
        game.use(square);
    }
    return game.solved ? moves.length : null;
});
console.log(JSON.stringify(left));
"""


@pytest.fixture(scope="module")
def packs():
    return read_packs([])


@pytest.fixture(scope="module")
def site(packs, tmp_path_factory):
    folder = tmp_path_factory.mktemp("published")
    export_site(packs, folder)
    return folder / "index.html"


def test_all_charts_finish_on_their_last_move_and_not_before(packs):
    charts = [(fingerprint(entry.chart), "".join(entry.answer)) for pack in packs for entry in pack.entries]
    node = ["node", "--input-type=module", "--eval", PLAY_WITHOUT_A_PAGE]
    played = subprocess.run(node, input=json.dumps(charts), cwd=ROOT, capture_output=True, text=True, check=True)
    assert json.loads(played.stdout) == [0] * 648


def test_each_shelf_s_charts_finish_in_the_page_and_the_atlas_counts_them(visit, site, packs):
    samples = [[entry for shelf in pack.shelves for entry in shelf.entries[::20]] for pack in packs]
    tab = visit(site).open()
    tab.button("Settings").click()
    for switch in ("Music", "Effects"):
        tab.page.get_by_role("switch", name=switch).click()
    tab.reload()
    # Laying out each move is slow, and the other tests here watch the page.
    tab.page.add_style_tag(content="main { content-visibility: hidden; }")
    moves_left = tab.page.evaluate(
        f"""async charts => {{
            const left = {{}};
            for (const [id, answer] of charts) {{ await ({OPEN})(id); left[id] = ({PLAY_TO_THE_FINISH})(answer); }}
            return left;
        }}""",
        [(entry.id, "".join(entry.answer)) for sample in samples for entry in sample],
    )
    assert moves_left == {entry.id: 0 for sample in samples for entry in sample}
    tab.reload()
    assert tab.open().page.locator(".packs small").all_inner_texts() == [
        f"{len(sample)} of {len(list(pack.entries))}" for pack, sample in zip(packs, samples, strict=True)
    ]


def test_hints_alone_finish_the_last_chart_of_each_pack(visit, site, packs):
    tab = visit(site)
    for entry in (pack.shelves[-1].entries[-1] for pack in packs):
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
        # Or the first press would be taken for the second half of the last chart's last.
        tab.open(entry.id).page.wait_for_timeout(PAUSE * 1000)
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
