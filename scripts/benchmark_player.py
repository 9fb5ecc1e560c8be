"""The player's weight and the cost of a move, against its budgets: python scripts/benchmark_player.py [PACK...]

Times are CPU times, so a busy machine changes them little. Exits with 1 if a budget is missed.
"""

import random
import shutil
import statistics
import sys
from collections.abc import Iterator
from pathlib import Path
from tempfile import TemporaryDirectory
from urllib.parse import urlsplit
from urllib.request import url2pathname

from playwright.sync_api import Browser, sync_playwright

from chartwright.packs import read_packs
from chartwright.player import export_site
from chartwright.validator.chart import Chart, Clue
from chartwright.validator.genres import GENRES
from chartwright.validator.notations.links import fingerprint

FRAME_MILLISECONDS = 1000 / 60
MOVES = 60

Figure = tuple[str, float, float, str]
"""What was measured, its value, its budget and their unit."""

# Marks most of the board, one move a square, so that the rules, the drawing and the save all have plenty to do.
CROWD = """async () => {
    for (const [at, cell] of [...document.querySelectorAll("[role=gridcell]:not([data-clue])")].entries()) {
        if (at % 10 === 9) continue;
        document.querySelectorAll(".tools button")[+(Math.sin(at * at) > 0)].click();
        cell.click();
    }
}"""
NEXT_FRAME = "new Promise(drawn => requestAnimationFrame(() => setTimeout(drawn)))"


def kilobytes_loaded(browser: Browser, address: str) -> float:
    page = browser.new_page()
    files: set[str] = set()
    page.on("request", lambda request: files.add(url2pathname(urlsplit(request.url).path)))
    page.goto(address, wait_until="networkidle")
    page.close()
    return sum(Path(file).stat().st_size for file in files) / 1000


def move_milliseconds(browser: Browser, address: str) -> list[float]:
    """The page's CPU time for each move, from the key press through the save, layout and paint of the next frame."""
    page = browser.new_page(viewport={"width": 1280, "height": 800})
    page.goto(address)
    page.evaluate(CROWD)
    session = page.context.new_cdp_session(page)
    session.send("Performance.enable", {"timeDomain": "threadTicks"})

    def busy() -> float:
        page.evaluate(NEXT_FRAME)
        metrics = session.send("Performance.getMetrics")["metrics"]
        return float(next(metric["value"] for metric in metrics if metric["name"] == "TaskDuration")) * 1000

    times: list[float] = []
    rng = random.Random(1)
    squares = page.query_selector_all("[role=gridcell]:not([data-clue])")
    for square in rng.sample(squares, MOVES):
        page.locator(".tools button").nth(square.get_attribute("data-mark") == "filled").dispatch_event("click")
        square.focus()
        before = busy()
        page.keyboard.press("Enter")
        times.append(busy() - before)
    page.close()
    return times


def scattered_chart(genre: str, side: int) -> Chart:
    rng = random.Random(side)
    squares = rng.sample(range(side * side), side * side // 6)
    return Chart(genre, side, side, tuple(Clue(divmod(at, side), rng.randint(1, 8)) for at in squares))


def measure(browser: Browser, site: Path, first_id: str) -> Iterator[Figure]:
    index = (site / "index.html").as_uri()
    code = sum((site / name).stat().st_size for name in ("player.js", "player.css"))
    yield "Code and styles", code / 1000, 150, "kB"
    yield "First screen: the atlas", kilobytes_loaded(browser, index), 400, "kB"
    yield "First screen: a chart, with its steps", kilobytes_loaded(browser, f"{index}#/chart/{first_id}"), 400, "kB"
    for genre in GENRES:
        for side in (10, 50):
            times = move_milliseconds(browser, f"{index}#/link/{fingerprint(scattered_chart(genre, side))}")
            name = f"A move, {genre} {side}×{side}"
            yield f"{name}: median", statistics.median(times), FRAME_MILLISECONDS, "ms"
            yield f"{name}: 95th percentile", statistics.quantiles(times, n=20)[-1], FRAME_MILLISECONDS, "ms"


def main() -> int:
    packs = read_packs(sys.argv[1:])
    wordiest = max((entry for pack in packs for entry in pack.entries), key=lambda entry: len(repr(entry.steps)))
    missed = False
    with TemporaryDirectory() as folder, sync_playwright() as playwright:
        export_site(packs, Path(folder))
        browser = playwright.chromium.launch(executable_path=shutil.which("chromium"), args=["--disable-gpu"])
        print(f"Chromium {browser.version}, {sum(1 for pack in packs for _ in pack.entries)} charts")
        for name, value, budget, unit in measure(browser, Path(folder), wordiest.id):
            print(f"{name:<48}{value:7.1f} {unit}  {value / budget:4.0%} of {budget:.1f} {unit}", flush=True)
            missed |= value > budget
    return int(missed)


if __name__ == "__main__":
    sys.exit(main())
