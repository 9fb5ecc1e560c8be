"""Hints, checks, broken rules and the help."""

import shutil

import pytest

from support.player import ANSWERS, small_packs

pytestmark = pytest.mark.slow


def test_a_hint_points_then_explains_then_marks(tab):
    step = small_packs()[0].shelves[0].entries[0].steps[0]
    start = tab.open("isle").marks
    tab.button("Hint").click()
    tab.message.filter(has_text="Look at the 0 at").wait_for()
    assert tab.highlighted("number")
    assert (tab.highlighted("decided"), tab.marks) == ("", start)
    assert tab.page.locator(".cw-columns").inner_text().split() == list("ABCD")
    tab.button("Why").click()
    assert (tab.message.inner_text(), tab.marks) == (step.text, start)
    tab.button("Mark it").click()
    rows = tab.marks.split("/")
    assert {(y, x) for y in range(4) for x in range(4) if rows[y][x] == "."} == set(step.empty)


def test_a_wrong_mark_comes_first_and_a_check_undoes_to_before_it(tab):
    tab.open("chain").click("A1 C1 B3")
    tab.keys("h")
    tab.message.filter(has_text="your mark at C1 (shaded) is wrong").wait_for()
    assert tab.highlighted("conflict") == "C1"
    tab.button("Check").click()
    assert "1 mark is wrong" in tab.message.inner_text()
    tab.button("Undo to before").click()
    assert tab.marks == "#---/#---/---#/--#-"
    tab.button("Check").click()
    assert "every mark so far is right" in tab.message.inner_text()


def test_a_pasted_chart_says_that_it_has_no_steps_and_is_not_aided(tab):
    tab.open("link/chainedb/3/2/.j1").keys("h")
    tab.message.filter(has_text="no steps").wait_for()
    assert (tab.standing, tab.cell("A1").inner_text()) == ("", "?")
    tab.click("B1")
    assert "Solved" in tab.dialog.inner_text()


def test_steps_that_cannot_be_loaded_are_tried_again(visit, small_site, tmp_path):
    shutil.copytree(small_site.parent, tmp_path / "site", ignore=shutil.ignore_patterns("steps"))
    tab = visit(tmp_path / "site" / "index.html").open("isle")
    tab.keys("h")
    tab.message.filter(has_text="could not be loaded").wait_for()
    assert tab.standing == ""
    shutil.copytree(small_site.parent / "steps", tmp_path / "site" / "steps")
    tab.keys("h")
    tab.message.filter(has_text="Look at").wait_for()


def test_broken_rules_are_named_unless_switched_off_but_a_full_board_always_says_why(tab):
    tab.open("isle").click("B2")
    assert "The 0 at A2 reaches too much land" in tab.message.inner_text()
    assert tab.highlighted("conflict") == "A2 B2"
    tab.button("Settings").click()
    tab.page.get_by_role("switch", name="Mark broken rules").click()
    tab.keys("Escape")
    assert (tab.highlighted("conflict"), "too much" in tab.message.inner_text()) == ("", False)
    tab.keys("w")
    tab.click("B1 C1 D1 A3 B3 C3 D3 A4 B4 D4")
    assert tab.message.inner_text().startswith("Not yet. The 2 at A1 has too little room")
    tab.open("chain").click("A1 B1 C2 D2 B3 A4 B4")
    assert tab.message.inner_text().startswith("Not yet.")
    assert "same shape" in tab.message.inner_text()


@pytest.mark.parametrize(
    ("chart", "points"),
    [
        (
            "chain",
            [
                "Equal area is not equal shape",
                "spans the whole chain",
                "pale notes? Never",
                "may branch",
                "from one chain to another",
            ],
        ),
        (
            "isle",
            [
                "Zeros are a good start",
                "only link between two parts",
                "not lines of sight",
                "may touch water",
                "keeps the island whole",
            ],
        ),
    ],
)
def test_the_help_covers_each_game_and_its_demonstration_plays_itself(visit, chart, points):
    tab = visit(reduced_motion="no-preference")
    tab.page.clock.install()
    tab.open(chart).button("Rules").click()
    text = tab.dialog.text_content().replace("?Never", "? Never")
    assert [point for point in [*points, "How it ends", "fastest first attempt", "Gamepad"] if point not in text] == []
    demonstration = tab.page.locator(".demonstration")
    for _ in range(30):
        if "solved" in demonstration.inner_text():
            break
        tab.page.clock.run_for(2000)
    marks = demonstration.locator("[data-mark]").evaluate_all("cells => cells.map(cell => cell.dataset.mark)")
    assert "".join("#" if mark == "filled" else "." for mark in marks) == ANSWERS[chart].replace("/", "")


def test_a_screen_reader_hears_each_square_move_and_tool(tab):
    def focused():
        return tab.page.evaluate("document.activeElement.ariaLabel")

    said = tab.open("isle").page.locator("[aria-live=polite]")
    assert focused() == "A1, clue 2"
    tab.keys("Right")
    assert focused() == "B1, blank"
    for keys, words in [("Enter", "B1 land"), ("w", "Water tool"), ("Down Space", "B2 water"), ("z", "undo: B2 blank")]:
        tab.keys(keys)
        assert said.text_content() == words
    tab.keys("l Up Right Enter Left Left")
    assert focused() == "A1, clue 2, count met"
