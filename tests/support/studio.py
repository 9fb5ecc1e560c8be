"""A real studio on loopback, and its page driven as a setter would."""

import json
import re
import subprocess
import sys
from contextlib import contextmanager
from dataclasses import dataclass
from pathlib import Path

import httpx

from chartwright.packs import Pack, Shelf, write_pack
from chartwright.packs.importing import judged_entry
from chartwright.validator import read_chart
from support.data import ROOT, VERDICTS

SOUND = [row["link"] for row in VERDICTS if row["answers"] == "1" and row["link"].startswith("island/6/6/")]
SEVERAL = "island/6/6/n9g3l26n6g5k0"
NO_ANSWER = "island/6/6/35h7n5k0p3i7g"


def own_pack(path):
    """Writes a pack without a recipe: the first three sound charts on the shelf `near`, and the fourth on `far`."""
    entries = tuple(judged_entry(read_chart(link), "own", time_limit=120) for link in SOUND[:4])
    write_pack(Pack("own", "Own", (Shelf("near", "Near", entries[:3]), Shelf("far", "Far", entries[3:]))), path)
    return path


def draft_of(link, **fields):
    """As the page sends it."""
    chart = read_chart(link)
    clues = [None] * (chart.width * chart.height)
    for (row, column), number in chart.clues:
        clues[row * chart.width + column] = "?" if number is None else number
    frame = {"name": "", "genre": chart.genre, "width": chart.width, "height": chart.height}
    theme = {"symmetry": None, "needs": [], "avoids": []}
    return frame | {"clues": clues, "paint": "-" * len(clues), "counting": [], "pinned": []} | theme | fields


@dataclass
class Studio:
    url: str
    out: Path
    process: subprocess.Popen
    client: httpx.Client

    def post(self, route, **body):
        return self.client.post(f"/api/{route}", json=body)

    def decide(self, route, **body):
        """About the pack that a new tab would show."""
        shown = self.post("pack/resume").json()["pack"]["id"]
        return self.post(f"pack/{route}?pack={shown}", **body).raise_for_status().json()

    def pieces(self, route, **body):
        with self.client.stream("POST", f"/api/{route}", json=body) as response:
            yield from map(json.loads, response.raise_for_status().iter_lines())

    def verdict(self, link):
        return {key: value for piece in self.pieces("verdict", link=link) for key, value in piece.items()}


@contextmanager
def running_studio(out, *arguments, **options):
    """`chartwright studio` as a process. `options` go to Popen."""
    command = [sys.executable, "-m", "chartwright.cli", "studio", "--out", out, "--port", "0", "--no-browser"]
    pipes = {"stdout": subprocess.PIPE, "stderr": subprocess.PIPE, "encoding": "utf-8"}
    with subprocess.Popen([*command, *arguments], **pipes, **options) as process:
        try:
            address = re.fullmatch(r"Studio: (http://127\.0\.0\.1:\d+/)\n", process.stdout.readline())
            assert address, process.stderr.read()
            with httpx.Client(base_url=address[1], timeout=600, trust_env=False) as client:
                client.get("/")
                yield Studio(address[1], Path(options.get("cwd", ""), out), process, client)
        finally:
            process.kill()


@contextmanager
def setting(browser, studio, **options):
    """The studio's page in a new browser profile. Any script error fails the test."""
    context = browser.new_context(reduced_motion="reduce", permissions=["clipboard-read", "clipboard-write"], **options)
    context.set_default_timeout(120_000)
    # Chromium can miss a request just as interception goes on or off, so this keeps it on for the routes of tests.
    context.route("**/never-requested", lambda route: route.abort())
    faults = []
    context.on("weberror", lambda error: faults.append(str(error.error)))
    try:
        yield Setter(context, studio.url)
    finally:
        context.close()
    assert faults == []


class Setter:
    def __init__(self, context, url):
        self.context, self.page = context, context.new_page()
        self.page.goto(url)
        self.page.wait_for_selector("#board [role=gridcell]")

    def cell(self, name):
        return self.page.locator(f"#board [role=gridcell][aria-label^='{name},']")

    def click(self, names):
        for name in names.split():
            self.cell(name).click()

    def keys(self, keys):
        for key in keys.split():
            self.page.keyboard.press(re.sub(r"(Up|Down|Left|Right)$", r"Arrow\1", key))

    def press(self, label):
        scope = self.page.locator("dialog[open], body:not(:has(dialog[open]))")
        scope.get_by_role("button", name=label, exact=True).first.click()

    def go(self, page):
        self.page.get_by_role("link", name=page, exact=True).click()

    def sees(self, text, within="main"):
        self.page.locator(within).get_by_text(text).locator("visible=true").first.wait_for()

    def frame(self, genre, width, height):
        self.page.get_by_label("Genre").select_option(genre)
        for side, length in (("Width", width), ("Height", height)):
            self.page.get_by_label(side).clear()
            self.keys(f"{' '.join(str(length))} Enter")

    def paste(self, text):
        self.page.evaluate("text => navigator.clipboard.writeText(text)", text)
        with self.page.expect_response(re.compile("read/chart")) as reading:
            self.keys("Escape ControlOrMeta+v")
        if reading.value.ok:
            link = reading.value.json()["link"]
            self.page.wait_for_function(f"clues => ({_CLUES})() === clues", arg=_clues_of(read_chart(link)))

    def verdict(self, state):
        """Waits for `one`, `several`, `none` or `blank`, and for all that is said about it."""
        self.page.wait_for_selector(f"#verdict-line[data-state={state}]")
        self.page.wait_for_function("() => !/Looking for|grading…/.test(document.querySelector('#verdict').innerText)")
        if state == "one":
            self.sees(re.compile("spare", re.IGNORECASE), "#findings")
            self.page.wait_for_function("() => !document.querySelector('#findings').innerText.includes('Looking')")
        return self.page.locator("#verdict").inner_text()

    def offers(self):
        """Waits for the search to end."""
        self.page.wait_for_selector("#repair:not(.busy)")
        return self.page.locator("#offers .offer").all_inner_texts()

    @property
    def link(self):
        self.press("Copy link")
        return self.page.evaluate("navigator.clipboard.readText()").partition("?")[2]

    @property
    def board(self):
        """Rows joined by `/`: clues, and `#`, `.` or `-` for the marks."""
        return self.page.locator("#board [role=row]").evaluate_all(
            """rows => rows.map(row => [...row.children].map(({ dataset }) =>
                dataset.clue ?? { filled: "#", empty: ".", blank: "-" }[dataset.mark]).join("")).join("/")"""
        )

    def highlighted(self, role):
        cells = self.page.locator(f"#board [data-highlight~={role}]")
        return " ".join(cells.evaluate_all("cells => cells.map(cell => cell.ariaLabel.split(',')[0])"))

    def violations(self):
        """Of any of axe-core's rules."""
        self.page.evaluate((ROOT / "node_modules" / "axe-core" / "axe.min.js").read_text(encoding="utf-8"))
        found = self.page.evaluate("axe.run({ resultTypes: ['violations'] }).then(result => result.violations)")
        return [(violation["id"], [node["target"] for node in violation["nodes"]][:3]) for violation in found]


_CLUES = "() => [...document.querySelectorAll('#board [role=gridcell]')].map(cell => cell.dataset.clue ?? '').join()"


def _clues_of(chart):
    numbers = {square: "?" if number is None else str(number) for square, number in chart.clues}
    return ",".join(numbers.get((row, column), "") for row in range(chart.height) for column in range(chart.width))
