"""A board can be read on paper, in a tiny window and under large text."""

import pytest

from support.player import ANSWERS

pytestmark = pytest.mark.slow

LARGE = "link/island/20/20/1" + "z" * 19 + "y"


@pytest.mark.parametrize(
    ("width", "height", "text"), [(320, 256, 100), (256, 320, 100), (568, 200, 100), (360, 640, 200), (640, 360, 200)]
)
def test_a_board_keeps_140_pixels_and_every_control_can_be_scrolled_to(visit, width, height, text):
    tab = visit(viewport={"width": width, "height": height}).open()
    tab.page.add_style_tag(content=f"html {{ font-size: {text}% !important }}")
    for chart in (LARGE, "link/island/1/2/1g", "isle"):
        board = tab.open(chart).page.get_by_role("grid").bounding_box()
        assert max(board["width"], board["height"]) >= 140
        assert tab.page.evaluate("document.documentElement.scrollWidth") == width
        hidden = tab.page.locator("button:visible, [role=gridcell]:last-child").evaluate_all(
            """controls => controls.filter(control => {
                scrollBy(0, control.getBoundingClientRect().top - 50);
                const { x, y, width, height } = control.getBoundingClientRect();
                return !control.contains(document.elementFromPoint(x + width / 2, y + height / 2));
            }).map(control => control.ariaLabel ?? control.textContent)"""
        )
        assert hidden == []
    tab.solve(ANSWERS["isle"])
    assert tab.dialog.bounding_box()["y"] >= 0
    tab.button("Atlas").click()
    tab.page.wait_for_selector(".atlas")
    assert tab.page.evaluate("document.documentElement.scrollWidth") == width


@pytest.mark.parametrize("theme", ["System", "Dark"])
def test_a_chart_prints_light_and_whole_with_no_cursor_or_button(visit, theme):
    def looks(tab):
        return tab.page.locator("html, .cw-area svg *, .cw-cell").evaluate_all(
            "all => all.map(each => ['color', 'fill', 'boxShadow'].map(name => getComputedStyle(each)[name]))"
        )

    light = visit(color_scheme="light").open("chain")
    tab = visit(color_scheme="dark").open("chain")
    tab.button("Settings").click()
    tab.button(theme).click()
    light.click("A2", "right")
    assert looks(tab) != looks(light)
    tab.keys("Escape Right + +")
    tab.page.emulate_media(media="print")
    assert looks(tab) == looks(light)
    assert tab.page.locator("button:visible").count() == 0
    board, window = tab.page.get_by_role("grid").bounding_box(), tab.page.locator(".window").bounding_box()
    assert 140 <= board["height"] <= window["height"] <= 720
