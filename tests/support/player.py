"""The player in a real browser, driven as a person would."""

import json
import re
import time
from contextlib import contextmanager
from functools import cache

from chartwright.packs import Entry, Pack, Shelf
from chartwright.validator import grade, read_chart
from support.data import ROOT

PHONE = {"viewport": {"width": 360, "height": 640}, "has_touch": True, "is_mobile": True}
MARKS = {"filled": "#", "empty": ".", "blank": "-"}
BUTTONS = "A B X Y LB RB LT RT Back Start L3 R3 Up Down Left Right".split()  # noqa: SIM905

LINKS = {
    "isle": "island/4/4/2i0g30l4g",
    "isle-2": "island/6/6/h4g5g425j5m3t",
    "isle-3": "island/6/6/r5k79l877l7",
    "chain": "chainedb/4/4/j3l3h4g",
}
ANSWERS = {"isle": "###./#.##/..#./####", "chain": "##.#/#..#/.#.#/###."}

SCRIPTED_GAMEPAD = """
    window.pad = { index: 0, connected: true, mapping: "standard", axes: [0, 0, 0, 0], polls: 0,
                   buttons: Array.from({ length: 17 }, () => ({ pressed: false, value: 0 })) };
    navigator.getGamepads = () => (pad.polls++, [null, pad]);
    window.polled = async () => {
        for (const seen = pad.polls; pad.polls === seen; ) await new Promise(requestAnimationFrame);
    };
"""


def graded(name, link):
    chart = read_chart(link)
    grading = grade(chart, time_limit=120)
    return Entry(name, chart, grading.answer, grading.grade, grading.effort, grading.steps)


@cache
def small_packs():
    entries = {name: graded(name, link) for name, link in LINKS.items()}
    isles = tuple(entry for name, entry in entries.items() if name.startswith("isle"))
    return (
        Pack("isles", "Isles", (Shelf("near", "Near", isles[:2]), Shelf("far", "Far", isles[2:]))),
        Pack("chains", "Chains", (Shelf("short", "Short", (entries["chain"],)),)),
    )


@contextmanager
def visiting(browser, index, **options):
    """A browser profile. Any script error, or request that leaves the site, fails the test."""
    context = browser.new_context(**{"reduced_motion": "reduce", **options})
    context.set_default_timeout(30_000)
    faults = []
    context.on("weberror", lambda error: faults.append(str(error.error)))
    inside = (index.parent.as_uri(), "blob:", "data:")
    context.on("request", lambda request: request.url.startswith(inside) or faults.append(request.url))
    try:
        yield Tab(context, index.as_uri())
    finally:
        context.close()
    assert faults == []


class Tab:
    def __init__(self, context, address):
        self.context, self.address = context, address
        self.page = context.new_page()
        self.cells = self.page.locator("[role=gridcell]")
        self.dialog = self.page.get_by_role("dialog")
        self.message = self.page.locator(".hint p, .message p").locator("visible=true")

    def another(self):
        return Tab(self.context, self.address)

    def open(self, route=""):
        """Opens a route, or a chart by its id."""
        route = route if "/" in route or not route else f"chart/{route}"
        self.page.evaluate("document.querySelector('main')?.setAttribute('data-old', '')")
        self.page.goto(f"{self.address}#/{route}")
        self.page.wait_for_selector("main:not([data-old])")
        return self

    def leave(self):
        self.keys("Escape")
        self.page.wait_for_selector(".atlas")

    def reload(self):
        self.page.reload()
        self.page.wait_for_selector("main")

    @property
    def marks(self):
        rows = self.page.locator("[role=row]").evaluate_all(
            "rows => rows.map(row => [...row.children].map(cell => cell.dataset.mark))"
        )
        return "/".join("".join(MARKS[mark] for mark in row) for row in rows)

    @property
    def tool(self):
        return self.page.locator(".tools [aria-pressed=true]").evaluate("tool => tool.childNodes[1].data")

    @property
    def cursor(self):
        return self.page.locator("[role=gridcell][tabindex='0']").get_attribute("aria-label").split(",")[0]

    @property
    def clock(self):
        minutes, seconds = self.page.get_by_role("timer").inner_text().split(":")
        return int(minutes) * 60 + int(seconds)

    @property
    def standing(self):
        return self.page.locator(".standing > span").first.text_content()

    def highlighted(self, role):
        cells = self.page.locator(f"[role=gridcell][data-highlight~={role}]")
        return " ".join(cells.evaluate_all("cells => cells.map(cell => cell.ariaLabel.split(',')[0])"))

    def cell(self, name):
        return self.page.locator(f"[role=gridcell][aria-label^='{name},']")

    def centre(self, name):
        box = self.cell(name).bounding_box()
        return box["x"] + box["width"] / 2, box["y"] + box["height"] / 2

    def button(self, name):
        scope = self.dialog if self.dialog.count() else self.page
        return scope.get_by_role("button", name=re.compile(rf"^{re.escape(name)}\b")).first

    def keys(self, keys):
        for key in keys.split():
            self.page.keyboard.press(f"Arrow{key}" if key in ("Up", "Down", "Left", "Right") else key)

    def click(self, names, button="left"):
        for name in names.split():
            self.page.mouse.click(*self.centre(name), button=button)

    def touch(self, *moments):
        """Real touch events. Each moment is the list of points that fingers are on; then they all lift."""
        session = self.context.new_cdp_session(self.page)
        down = 0
        for points in moments:
            fingers = [{"x": x, "y": y, "id": finger} for finger, (x, y) in enumerate(points)]
            kind = "touchStart" if len(points) > down else "touchMove"
            session.send("Input.dispatchTouchEvent", {"type": kind, "touchPoints": fingers})
            down = len(points)
        session.send("Input.dispatchTouchEvent", {"type": "touchEnd", "touchPoints": []})
        session.detach()

    def plug_in_gamepad(self):
        self.context.add_init_script(SCRIPTED_GAMEPAD)
        return self

    def pad(self, buttons):
        self.page.evaluate(
            """async buttons => { for (const button of buttons) for (const pressed of [true, false]) {
                pad.buttons[button] = { pressed, value: +pressed }; await polled(); } }""",
            [BUTTONS.index(button) for button in buttons.split()],
        )

    def stick(self, x, y):
        self.page.evaluate(
            "async push => { for (pad.axes of [push, [0, 0]]) await polled(); }",
            [x, y],
        )

    def solve(self, answer):
        # The board takes a click that closely follows a real press for that press's own.
        time.sleep(0.11)
        self.page.evaluate(f"answer => ({PLAY_TO_THE_FINISH})(answer)", answer.replace("/", ""))
        self.dialog.filter(has_text="Solved").wait_for()

    def serious_violations(self):
        if not self.page.evaluate("'axe' in window"):
            self.page.evaluate((ROOT / "node_modules" / "axe-core" / "axe.min.js").read_text(encoding="utf-8"))
        found = self.page.evaluate("axe.run({ resultTypes: ['violations'] }).then(result => result.violations)")
        return [
            f"{violation['id']}: {json.dumps([node['target'] for node in violation['nodes']][:3])}"
            for violation in found
            if violation["impact"] in ("serious", "critical")
        ]


# Marks the answer with the tool keys and the click that a screen reader sends. Returns how many moves were still to
# be made when the Solved dialog opened: 0 if it came on time, and null if it never did.
PLAY_TO_THE_FINISH = """answer => {
    const cells = [...document.querySelectorAll("[role=gridcell]")];
    const keys = document.querySelector("main").dataset.genre === "island" ? { ".": "w", "#": "l" } : { "#": "d" };
    const moves = Object.entries(keys).flatMap(([mark, key]) => {
        const wanted = mark === "#" ? "filled" : "empty";
        return cells.filter((cell, at) => answer[at] === mark && cell.dataset.mark !== wanted).map(cell => [key, cell]);
    });
    for (let tool; ; ) {
        if (document.querySelector("[role=dialog]")?.textContent.includes("Solved")) return moves.length;
        if (!moves.length) return null;
        const [key, cell] = moves.shift();
        if (key !== tool) cell.dispatchEvent(new KeyboardEvent("keydown", { key: (tool = key), bubbles: true }));
        cell.click();
    }
}"""
