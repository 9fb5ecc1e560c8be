import re
from pathlib import Path

import pytest
from playwright.sync_api import expect

from support.serving import served_pack, serving

AXE = Path(__file__).parents[3] / "node_modules" / "axe-core" / "axe.min.js"
PATIENCE = 60_000


class Visitor:
    """A browser of its own, on one page."""

    def __init__(self, context, url):
        self.url = url
        self.page = context.new_page()
        self.dialog = self.page.get_by_role("dialog")
        self.errors = []
        self.page.on("pageerror", lambda error: self.errors.append(error.stack))

    def second_tab(self):
        tab = Visitor(self.page.context, self.url)
        tab.page.goto(self.url)
        tab.page.get_by_role("main").wait_for()
        return tab

    def open(self, chart):
        self.page.goto(f"{self.url}#/chart/{chart}")
        self.page.get_by_role("grid").wait_for()

    def start(self, chart):
        with self.page.expect_response("**/api/attempts"):
            self.open(chart)

    def mark(self, square):
        self.page.get_by_role("gridcell").nth(square).click()

    def solve(self, chart):
        entry = next(entry for entry in served_pack().entries if entry.id == chart)
        marks = [cell.get_attribute("data-mark") for cell in self.page.get_by_role("gridcell").all()]
        for key, wanted in (("l", "#"), ("w", ".")) if entry.chart.genre == "island" else (("d", "#"),):
            self.page.keyboard.press(key)
            for square, mark in enumerate("".join(entry.answer)):
                if mark == wanted and marks[square] == "blank":
                    self.mark(square)
        self.sees("Solved")

    def press(self, name):
        self.page.get_by_role("button", name=name, exact=True).click()

    def sees(self, text):
        expect(self.page.locator("body")).to_contain_text(re.compile(text), timeout=PATIENCE)

    def waits_for(self, condition):
        """Something outside the page, which must go on running meanwhile."""
        for _ in range(PATIENCE // 100):
            if found := condition():
                return found
            self.page.wait_for_timeout(100)
        raise AssertionError("it never happened")

    def accessibility_faults(self):
        if not AXE.exists():
            pytest.skip("axe-core is not installed")
        self.page.evaluate(AXE.read_text(encoding="utf-8"))
        self.page.evaluate("document.getAnimations().forEach((animation) => animation.finish())")
        return [(fault["id"], fault["nodes"][0]["html"]) for fault in self.page.evaluate("axe.run()")["violations"]]


@pytest.fixture
def visit(browser):
    visitors = []

    def new_visitor(url, **options):
        context = browser.new_context(reduced_motion="reduce", **options)
        context.set_default_timeout(PATIENCE)
        visitors.append(Visitor(context, url))
        return visitors[-1]

    yield new_visitor
    for visitor in visitors:
        visitor.page.context.close()
    assert [error for visitor in visitors for error in visitor.errors] == []


@pytest.fixture
def server(tmp_path):
    with serving(tmp_path) as server:
        yield server
