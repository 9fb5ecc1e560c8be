"""A press acts once, on what the person saw."""

import pytest

from support.player import ANSWERS, PHONE
from support.presses import centre, double_press, hold, press, strike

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
        tab.page.mouse.move(*point)
        for count in (1, 2):
            tab.page.mouse.down(click_count=count)
            tab.page.mouse.up(click_count=count)
            tab.cells.first.wait_for()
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
