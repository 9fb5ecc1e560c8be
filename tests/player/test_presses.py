"""A press acts once, on what the person saw."""

import pytest

from support.player import ANSWERS, PHONE
from support.presses import centre, double_press, hold, press, strike, trackpad_double_tap

pytestmark = pytest.mark.slow

ISLE = "#---/#-##/----/--#-"
by_finger_and_mouse = pytest.mark.parametrize("touch", [True, False])


@by_finger_and_mouse
def test_a_double_tap_on_next_chart_presses_nothing_on_the_new_chart(visit, touch):
    tab = visit(**PHONE).open("isle-2")
    blank, check = tab.marks, tab.button("Check").bounding_box()
    tab.open("isle").solve(ANSWERS["isle"])
    over_check = check["x"] + check["width"] / 2, centre(tab.button("Next chart"))[1]
    double_press(tab.page, over_check, touch)
    assert (tab.page.url.rpartition("/")[2], tab.standing, tab.tool, tab.marks) == ("isle-2", "", "Land", blank)


@by_finger_and_mouse
def test_a_double_tap_on_why_or_hint_shows_one_stage(visit, touch):
    tab = visit(**PHONE).open("isle")
    double_press(tab.page, tab.button("Hint"), touch)
    double_press(tab.page, tab.button("Why"), touch)
    assert (tab.marks, tab.button("Mark it").count()) == (ISLE, 1)
    press(tab.page, tab.button("Mark it"), touch=touch)
    assert tab.marks != ISLE


@pytest.mark.parametrize("means", ["finger", "mouse", "trackpad", "Enter", "held Enter"])
def test_continue_pressed_twice_leaves_no_mark(visit, means):
    tab = visit(**PHONE).open("link/island/10/10/zzzzy1")
    blank, board = tab.marks, tab.page.get_by_role("grid").bounding_box()
    tab.leave()
    card = tab.page.get_by_role("link", name="Continue")
    card.focus()
    box = card.bounding_box()
    point = 180, box["y"] + box["height"] - 4
    assert point[1] > board["y"]
    if means == "trackpad":
        trackpad_double_tap(tab.page, point, tab.cells.first.wait_for)
    elif means == "Enter":
        strike(tab.page, "Enter", times=2)
    elif means == "held Enter":
        hold(tab.page, "Enter")
    else:
        double_press(tab.page, point, touch=means == "finger")
    assert tab.marks == blank


@by_finger_and_mouse
def test_quick_presses_that_are_meant_all_count(visit, touch):
    tab = visit(**PHONE).open("link/chainedb/15/15/" + "z" * 11 + "j9")
    press(tab.page, *map(tab.cell, ["A1", "B1", "C1", "C1", "D1", "E1"]), touch=touch)
    assert tab.marks[:5] == "##-##"
    press(tab.page, *[tab.button("Undo")] * 3, touch=touch)
    assert tab.marks[:5] == "###--"
    hold(tab.page, "z", repeats=1)
    assert tab.marks[:5] == "#----"
    strike(tab.page, "Space", times=3)
    assert tab.marks[:5] == "#---#"


def test_a_gamepads_a_pressed_twice_on_the_last_move_leaves_the_result_showing(tab):
    tab.plug_in_gamepad()
    tab.page.clock.install(time=1_800_000_000)
    tab.page.clock.pause_at(1_800_000_001)
    tab.open("chain").click("A1 B1 D1 D2 B3 A4")
    tab.keys("Right")
    for pressed, milliseconds in [(True, 100), (False, 150), (True, 100), (False, 500)]:
        tab.page.evaluate("pressed => pad.buttons[0] = { pressed }", pressed)
        tab.page.clock.run_for(milliseconds)
    assert tab.dialog.locator("h2").all_inner_texts() == ["Solved"]
    assert tab.page.evaluate("location.hash") == "#/chart/chain"


def test_a_gamepad_of_unknown_layout_moves_nothing_and_the_player_is_told(tab):
    tab.plug_in_gamepad().open("isle")
    tab.page.evaluate("pad.mapping = ''")
    tab.stick(1, 0)
    tab.pad("A")
    assert (tab.cursor, tab.marks, tab.highlighted("inspected")) == ("A1", ISLE, "")
    assert tab.page.locator("#notices p").filter(has_text="gamepad's layout").count() == 1


@pytest.mark.parametrize(("first", "second"), [("left", "right"), ("right", "left")])
def test_a_stroke_ends_when_its_own_button_comes_up(tab, first, second):
    mouse = tab.open("chain").page.mouse
    mouse.move(*tab.centre("B1"))
    mouse.down(button=first)
    mouse.down(button=second)
    tab.page.wait_for_timeout(150)
    mouse.up(button=first)
    mouse.move(2, 2)
    mouse.up(button=second)
    mouse.move(*tab.centre("B3"))
    mouse.move(*tab.centre("A3"))
    assert tab.marks == f"-{'#' if first == 'left' else '.'}--/#---/---#/--#-"


@pytest.mark.parametrize(
    ("palm_on", "order"),
    [
        ("A4", "down move palm lift more up"),
        ("A4", "down move palm reject more up"),
        ("A4", "palm down move more up lift"),
        ("Undo", "down move palm lift more up"),
    ],
)
def test_a_palm_neither_marks_nor_spoils_a_pen_stroke(visit, palm_on, order):
    tab = visit(**PHONE).open("chain")
    tab.click("B4")
    session = tab.context.new_cdp_session(tab.page)
    x, y = centre(tab.button("Undo")) if palm_on == "Undo" else tab.centre(palm_on)
    pen = {"down": ("Pressed", "A1"), "move": ("Moved", "B1"), "more": ("Moved", "C1"), "up": ("Released", "C1")}
    palm = {"palm": ("Start", [{"x": x, "y": y}]), "lift": ("End", []), "reject": ("Cancel", [])}
    for step in order.split():
        if step in pen:
            x, y = tab.centre(pen[step][1])
            tip = {"x": x, "y": y, "button": "left", "clickCount": 1, "pointerType": "pen"}
            session.send("Input.dispatchMouseEvent", {"type": f"mouse{pen[step][0]}", **tip})
        else:
            session.send("Input.dispatchTouchEvent", {"type": f"touch{palm[step][0]}", "touchPoints": palm[step][1]})
        tab.page.wait_for_timeout(100)
    assert tab.marks == "###-/#---/---#/-##-"


def test_a_held_escape_backs_out_once(tab):
    tab.open("isle").keys("h")
    tab.button("Why").wait_for()
    tab.keys("?")
    hold(tab.page, "Escape")
    assert (tab.dialog.count(), tab.button("Why").count()) == (0, 1)
    hold(tab.page, "Escape")
    assert (tab.button("Why").count(), tab.marks) == (0, ISLE)


def test_the_browsers_back_closes_the_dialog_then_the_hint_then_the_chart(tab):
    tab.open("isle").keys("h")
    tab.button("Why").wait_for()
    tab.keys("?")
    for closed, offers in [(tab.dialog, 1), (tab.page.locator(".hint:visible"), 0)]:
        tab.page.evaluate("history.back()")
        closed.wait_for(state="detached")
        assert (tab.button("Why").count(), tab.marks) == (offers, ISLE)
        tab.page.wait_for_function("location.hash === '#/chart/isle'")
    tab.page.go_back()
    tab.page.wait_for_selector(".atlas")


def test_at_the_atlas_back_closes_a_dialog_and_only_then_leaves(tab):
    tab.open().button("Settings").click()
    tab.page.evaluate("history.back()")
    tab.dialog.wait_for(state="detached")
    assert tab.page.locator(".atlas").count() == 1
    tab.button("Rules").click()
    tab.keys("Escape")
    tab.page.evaluate("history.back()")
    tab.page.wait_for_url("about:blank")
