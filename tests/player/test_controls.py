"""Every cell of the table of controls, by real keys, pointers and touches, and a scripted gamepad."""

import pytest

from support.player import ANSWERS, PHONE

pytestmark = pytest.mark.slow

# isle      chain
# 2 - - -   - - - -
# 0 - 3 0   3 - - -
# - - - -   - - - 3
# - - 4 -   - - 4 -
START = {"isle": "#---/#-##/----/--#-", "chain": "----/#---/---#/--#-"}
both_games = pytest.mark.parametrize("chart", START)


@pytest.mark.parametrize(
    ("chart", "first", "tools"),
    [
        (
            "chain",
            "Shade",
            {"2": "Pale note", "1": "Shade", "3": "Clear", "w": "Pale note", "d": "Shade", "c": "Clear", "p": "Pan"},
        ),
        ("isle", "Land", {"w": "Water", "l": "Land", "c": "Clear", "p": "Pan"}),
    ],
)
def test_keys_select_each_tool_as_soon_as_a_chart_opens(tab, chart, first, tools):
    tab.open(chart)
    assert (tab.tool, tab.cursor, tab.marks, tab.dialog.count()) == (first, "A1", START[chart], 0)
    for key, tool in tools.items():
        tab.keys(key)
        assert tab.tool == tool
    tab.click("B1")
    tab.keys("Enter")
    assert tab.marks == START[chart]


@both_games
def test_the_keyboard_marks_empties_undoes_and_redoes(tab, chart):
    tab.open(chart)
    for keys, row in [
        ("Right Enter", "#--"),
        ("w Right Space", "#.-"),
        ("Right Enter", "#.."),
        ("Delete", "#.-"),
        ("Left Backspace", "#--"),
        ("z z", "#.."),
        ("y", "#.-"),
        ("c Enter", "#--"),
    ]:
        tab.keys(keys)
        assert tab.marks[1:4] == row, keys


def test_the_cursor_is_ringed_for_keys_but_not_after_a_click(tab):
    def ringed():
        shadows = tab.cells.evaluate_all("cells => cells.map(cell => getComputedStyle(cell).boxShadow)")
        return [square for square, shadow in enumerate(shadows) if shadow != "none"]

    tab.open("isle")
    tab.keys("Right Down")
    assert ringed() == [5]
    tab.click("C1")
    assert ringed() == []
    tab.keys("Right")
    assert ringed() == [3]


@both_games
def test_the_cursor_visits_clues_and_stops_at_the_borders(tab, chart):
    tab.open(chart)
    for keys, square in [
        ("Up Left", "A1"),
        ("Down", "A2"),
        ("Right " * 5, "D2"),
        ("Down " * 5, "D4"),
        ("Left Up", "C3"),
    ]:
        tab.keys(keys)
        assert tab.cursor == square
    tab.keys("Down Delete")
    assert tab.marks == START[chart]


def test_in_chained_block_a_tool_or_a_right_click_takes_its_own_mark_off(tab):
    tab.open("chain")
    for square, button, row in [
        ("A1 B1", "left", "##--"),
        ("A1", "left", "-#--"),
        ("B1 C1", "right", "-..-"),
        ("C1 A2", "right", "-.--"),
    ]:
        tab.click(square, button)
        assert tab.marks == row + START["chain"][4:]
    tab.keys("2")
    tab.click("B1")
    assert tab.marks == START["chain"]


def test_in_island_only_clear_or_a_right_click_takes_a_mark_off(tab):
    tab.open("isle").click("B1 B1 C1 D1")
    assert tab.marks[:4] == "####"
    tab.click("A1 B1", "right")
    tab.button("Clear").click()
    tab.click("C1")
    assert tab.marks[:4] == "#--#"


@pytest.mark.parametrize(
    ("chart", "marked", "clue", "text", "inspected", "related"),
    [
        ("isle", "C1 C3 A4", "C2", "footprint of 2 squares", "C1 C2 C3", ""),
        ("chain", "D2", "D3", "Its chain has 2 blocks", "D2 D3", "C4"),
    ],
)
def test_a_number_is_inspected_by_tap_enter_space_and_gamepad(tab, chart, marked, clue, text, inspected, related):
    tab.plug_in_gamepad().open(chart).click(marked)
    for inspect in (
        lambda: tab.click(clue),
        lambda: tab.keys("Enter"),
        lambda: tab.keys("Space"),
        lambda: tab.pad("A"),
    ):
        inspect()
        assert (tab.highlighted("inspected"), tab.highlighted("related")) == (inspected, related)
        assert text in tab.message.inner_text()
        inspect()
        assert tab.highlighted("inspected") == ""


@both_games
def test_restart_asks_first_and_can_be_undone(tab, chart):
    tab.open(chart).click("B1")
    tab.keys("r")
    tab.button("Cancel").click()
    assert tab.marks[1] == "#"
    tab.keys("r Space r Enter")
    assert (tab.marks[1], tab.dialog.count()) == ("#", 0)
    tab.keys("r")
    tab.button("Restart").click()
    assert (tab.marks, tab.dialog.count()) == (START[chart], 0)
    tab.keys("z")
    assert tab.marks[1] == "#"
    tab.keys("z")
    assert tab.marks == START[chart]


@both_games
def test_escape_cancels_the_drag_then_closes_the_dialog_then_leaves(tab, chart):
    mouse = tab.open(chart).page.mouse
    mouse.move(*tab.centre("B1"))
    mouse.down()
    mouse.move(*tab.centre("D1"))
    assert tab.marks[1:4] == "###"
    tab.keys("Escape")
    mouse.move(*tab.centre("B3"))
    mouse.up()
    assert tab.marks == START[chart]
    for button, title in [("Settings", "Settings"), ("Rules", "How to play")]:
        tab.button(button).click()
        assert tab.dialog.locator("h2").inner_text() == title
        tab.keys("Escape")
        assert (tab.dialog.count(), tab.marks) == (0, START[chart])
    tab.leave()
    tab.keys("Escape")
    assert tab.page.url.endswith("index.html#/")


def test_the_browsers_back_button_returns_to_the_atlas_however_the_chart_was_reached(tab):
    tab.open("isle").solve(ANSWERS["isle"])
    tab.button("Next chart").click()
    assert tab.page.url.endswith("#/chart/isle-2")
    tab.page.go_back()
    tab.page.locator(".tiles a").first.click()
    tab.cells.first.wait_for()
    tab.page.go_back()
    tab.page.wait_for_selector(".atlas")


@both_games
def test_a_fast_drag_from_a_number_skips_nothing_and_is_one_move(tab, chart):
    mouse = tab.open(chart).page.mouse
    mouse.move(*tab.centre("C4"))
    mouse.down()
    mouse.move(*tab.centre("A4"))
    mouse.up()
    assert tab.marks[-4:] == "###-"
    tab.button("Undo").click()
    assert tab.marks == START[chart]
    # The click on Undo has left the focus on the board.
    tab.keys("Enter")
    assert tab.marks[-4:] == "#-#-"


def test_a_shaky_tap_changes_one_square_once_and_a_finger_or_pen_drags(visit):
    tab = visit(**PHONE).open("chain")
    box = tab.cell("B1").bounding_box()
    x, y = box["x"] + box["width"] - 2, box["y"] + 20
    tab.touch([(x, y)], [(x + 7, y + 2)], [(x - 4, y)], [(x + 6, y)])
    assert tab.marks[:4] == "-#--"
    tab.touch([tab.centre("A3")], [tab.centre("C3")])
    session = tab.context.new_cdp_session(tab.page)
    for kind, square in [("mousePressed", "B2"), ("mouseMoved", "D2"), ("mouseReleased", "D2")]:
        x, y = tab.centre(square)
        pen = {"type": kind, "x": x, "y": y, "button": "left", "clickCount": 1, "pointerType": "pen"}
        session.send("Input.dispatchMouseEvent", pen)
    assert tab.marks == "-#--/####/####/--#-"


def test_a_pinch_zooms_and_pan_drags_and_neither_paints(visit):
    tab = visit(**PHONE).open("link/island/50/50/9" + "z" * 124 + "y")
    marks, before = tab.marks, tab.cell("Y25").bounding_box()
    x, y = tab.centre("Y25")
    tab.touch([(x - 20, y)], *([(x - gap, y), (x + gap, y)] for gap in (20, 50, 80)))
    assert tab.cell("Y25").bounding_box()["width"] == pytest.approx(4 * before["width"], rel=0.1)
    assert tab.centre("Y25") == pytest.approx((x, y), abs=12)
    x, y = tab.centre("Y25")
    tab.button("Pan").tap()
    tab.touch([(x, y)], [(x + 30, y - 20)], [(x + 60, y - 40)])
    assert tab.centre("Y25") == pytest.approx((x + 60, y - 40), abs=3)
    assert tab.marks == marks
    # Chromium can swallow a tap that comes straight after a flick.
    tab.keys("l")
    assert tab.tool == "Land"
    tab.touch([tab.centre("Y25")])
    tab.cell("Y25").and_(tab.page.locator("[data-mark=filled]")).wait_for()
    tab.button("Fit the board").tap()
    assert tab.cell("Y25").bounding_box() == pytest.approx(before, abs=1)


@pytest.mark.parametrize(("chart", "second"), [("isle", "Water"), ("chain", "Pale note")])
def test_each_gamepad_button(tab, chart, second):
    tab.plug_in_gamepad().open(chart)
    for buttons, tool in [("RB", second), ("LB LB", "Pan"), ("X", "Clear"), ("LB", second)]:
        tab.pad(buttons)
        assert tab.tool == tool
    tab.pad("Down Right Right Up Left A")
    assert (tab.cursor, tab.marks[1]) == ("B1", ".")
    tab.pad("Y")
    assert tab.marks == START[chart]
    for push, square in [((1, 0), "C1"), ((0, 1), "C2"), ((-1, 0), "B2"), ((0, -1), "B1")]:
        tab.stick(*push)
        assert tab.cursor == square
    for button, title in [("Start", "Settings"), ("Back", "How to play"), ("LT", "More")]:
        tab.pad(button)
        assert tab.dialog.locator("h2").inner_text() == title
        tab.pad("B")
        assert tab.dialog.count() == 0
    tab.pad("RT")
    tab.message.filter(has_text="Look at").wait_for()
    tab.pad("B")
    assert (tab.button("Why").count(), tab.marks) == (0, START[chart])
    tab.pad("B")
    tab.page.wait_for_selector(".atlas")


def test_a_gamepad_alone_works_the_atlas_and_dialogs_and_solves_a_chart(tab):
    tab.plug_in_gamepad().open().pad("Start Down Down A")
    assert not tab.page.get_by_role("switch", name="Music").is_checked()
    tab.pad("B Down Up Up Right A Down Down A")
    tab.cells.first.wait_for()
    assert tab.page.url.endswith("#/chart/chain")
    tab.pad("A Right A Right Right A Down A Down Left Left A Down A Left A")
    assert "Solved" in tab.dialog.inner_text()
    tab.pad("A")
    tab.page.wait_for_selector(".atlas [data-state=solved]")
