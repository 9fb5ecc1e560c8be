"""The player's weight and the cost of a move, against its budgets: python scripts/benchmark_player.py [PACK...]

Times are CPU times, so a busy machine changes them little. Exits with 1 if a budget is missed.
"""

import gzip
import json
import random
import shutil
import statistics
import sys
from collections.abc import Callable, Iterator, Sequence
from dataclasses import replace
from datetime import date, timedelta
from pathlib import Path
from tempfile import TemporaryDirectory
from urllib.parse import urlsplit
from urllib.request import url2pathname

from playwright.sync_api import Browser, sync_playwright

from chartwright.packs import Pack, Shelf, read_packs
from chartwright.player import export_site
from chartwright.reports import export
from chartwright.validator.chart import GENRES, Chart, Clue
from chartwright.validator.notations import fingerprint

FRAME_MILLISECONDS = 1000 / 60
MOVES = 40

Figure = tuple[str, float, float, str]
"""What was measured, its value, its budget and their unit."""

# Puts the cursor on a square, with a tool that will change it.
AIM = """square => {
    const cell = document.querySelectorAll("[role=gridcell]")[square];
    document.querySelectorAll(".tools button")[+(cell.dataset.mark === "filled")].click();
    cell.focus();
}"""
NEXT_FRAME = "new Promise(drawn => requestAnimationFrame(() => setTimeout(drawn)))"


def kilobytes_loaded(browser: Browser, address: str, pack: Callable[[bytes], bytes] = bytes) -> float:
    page = browser.new_page()
    files: set[str] = set()
    page.on("request", lambda request: files.add(url2pathname(urlsplit(request.url).path)))
    page.goto(address, wait_until="networkidle")
    # On a busy machine, the network can fall idle before the script has asked for a chart's steps.
    page.wait_for_selector("main")
    page.evaluate(NEXT_FRAME)
    page.close()
    return sum(len(pack(Path(file).read_bytes())) for file in files) / 1000


def crowded_save(chart: Chart) -> str:
    """Nine squares in ten marked at random, a move each, to give the rules, the drawing and the save much to do."""
    rng = random.Random(2)
    clues = {row * chart.width + column for (row, column), _ in chart.clues}
    squares = range(chart.width * chart.height)
    marks = "".join("#" if at in clues else "-" if at % 10 == 9 else rng.choice("#..") for at in squares)
    moves = [[[at], "-", marks[at]] for at in squares if at not in clues and marks[at] != "-"]
    progress = {"version": 1, "milliseconds": 0, "finished": False, "aided": False, "localOnly": None}
    return json.dumps(progress | {"marks": marks, "moves": moves, "depth": len(moves), "checkpoints": []})


def move_milliseconds(browser: Browser, index: str, chart: Chart) -> list[float]:
    """The page's CPU time for each move, from the key press through the save, layout and paint of the next frame.

    The cost of measuring, found with a key that does nothing, is taken off.
    """
    page = browser.new_page(viewport={"width": 1280, "height": 800})
    page.goto(index)
    save = [f"chartwright:chart:{fingerprint(chart)}", crowded_save(chart)]
    page.evaluate("([key, save]) => localStorage.setItem(key, save)", save)
    page.goto(f"{index}#/link/{fingerprint(chart)}")
    page.wait_for_selector("[data-mark=empty]")
    session = page.context.new_cdp_session(page)
    session.send("Performance.enable", {"timeDomain": "threadTicks"})

    def busy() -> float:
        page.evaluate(NEXT_FRAME)
        metrics = session.send("Performance.getMetrics")["metrics"]
        return float(next(metric["value"] for metric in metrics if metric["name"] == "TaskDuration")) * 1000

    times: list[float] = []
    overheads: list[float] = []
    blanks = sorted(set(range(chart.width * chart.height)) - {y * chart.width + x for (y, x), _ in chart.clues})
    for square in random.Random(1).sample(blanks, MOVES):
        page.evaluate(AIM, square)
        before = busy()
        page.keyboard.press("Shift")
        between = busy()
        page.keyboard.press("Enter")
        times.append(busy() - between)
        overheads.append(between - before)
    page.close()
    return [time - statistics.median(overheads) for time in times]


def scattered_chart(genre: str, side: int, seed: int) -> Chart:
    rng = random.Random(seed)
    squares = rng.sample(range(side * side), side * side // 6)
    return Chart(genre, side, side, tuple(Clue(divmod(at, side), rng.randint(1, 8)) for at in squares))


def export_ten_years(packs: Sequence[Pack], folder: Path) -> None:
    """A daily site with the course and two charts a day. They are only listed, so any 10×10 clues will do."""
    model = next(entry for pack in packs for entry in pack.entries)
    entries, rows = [], ["date,chart\n"]
    for at in range(2 * 3653):
        chart = scattered_chart(list(GENRES)[at % 2], 10, seed=at)
        entries.append(replace(model, id=f"daily-{at}", chart=chart, answer=("#" * 10,) * 10, steps=()))
        rows.append(f"{date.today() - timedelta(at // 2)},daily-{at}\n")
    (folder / "days.csv").write_text("".join(rows), encoding="utf-8")
    days = Pack("days", "Days", (Shelf("days", "Days", tuple(entries)),))
    export([days, *read_packs(["lessons"])], "site", folder / "daily", calendar=folder / "days.csv", until=date.today())


def measure(browser: Browser, site: Path, first_id: str) -> Iterator[Figure]:
    index = (site / "index.html").as_uri()
    code = ((site / name).read_bytes() for name in ("player.js", "player.css", "service-worker.js"))
    yield "Code and styles, gzipped", sum(len(gzip.compress(content)) for content in code) / 1000, 65, "kB"
    daily = (site / "daily" / "index.html").as_uri()
    yield "First screen: ten years of days, gzipped", kilobytes_loaded(browser, daily, gzip.compress), 150, "kB"
    yield "First screen: the atlas", kilobytes_loaded(browser, index), 400, "kB"
    yield "First screen: a chart, with its steps", kilobytes_loaded(browser, f"{index}#/chart/{first_id}"), 400, "kB"
    for genre in GENRES:
        for side in (10, 50):
            times = move_milliseconds(browser, index, scattered_chart(genre, side, seed=side))
            name = f"A move, {genre} {side}×{side}"
            yield f"{name}: median", statistics.median(times), FRAME_MILLISECONDS, "ms"
            yield f"{name}: 95th percentile", statistics.quantiles(times, n=20)[-1], FRAME_MILLISECONDS, "ms"


def main() -> int:
    packs = read_packs(sys.argv[1:])
    wordiest = max((entry for pack in packs for entry in pack.entries), key=lambda entry: len(repr(entry.steps)))
    missed = False
    with TemporaryDirectory() as folder, sync_playwright() as playwright:
        export_site(packs, Path(folder))
        export_ten_years(packs, Path(folder))
        program = shutil.which("chromium-headless-shell") or shutil.which("chromium")
        browser = playwright.chromium.launch(executable_path=program, args=["--disable-gpu"])
        print(f"Chromium {browser.version}, {sum(1 for pack in packs for _ in pack.entries)} charts")
        for name, value, budget, unit in measure(browser, Path(folder), wordiest.id):
            print(f"{name:<48}{value:7.1f} {unit}  {value / budget:4.0%} of {budget:.1f} {unit}", flush=True)
            missed |= value > budget
    return int(missed)


if __name__ == "__main__":
    sys.exit(main())
