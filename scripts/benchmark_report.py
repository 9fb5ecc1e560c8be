"""What the report costs to write and to open, and how that grows: python scripts/benchmark_report.py [PACK...]

The larger report is on ten renamed copies of the packs, so it also has nine repeats of every chart to show.
Exits with 1 if a budget is missed. Needs Linux or macOS, for the memory of a child process.
"""

import os
import shutil
import statistics
import subprocess
import sys
from collections.abc import Sequence
from dataclasses import replace
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import NamedTuple

from playwright.sync_api import Browser, sync_playwright

from chartwright.packs import Pack, read_packs, write_pack

COPIES = 10
OPENINGS = 5
WRITING_SECONDS = 15
OPENING_SECONDS = 1
GROWTH = 11
"""Ten times, and a tenth for noise."""
VIEWS = {"overview": ("#/", ".verdict"), "sheet": ("#/charts", "#sheet .cw-board"), "replay": ("#/chart/", ".stage *")}

# Resolves after the first frame in which the page's script has run and the view is drawn.
USABLE = """selector => new Promise(usable => {
    const look = () => document.body?.dataset.view && document.querySelector(selector)
        ? requestAnimationFrame(() => setTimeout(() => usable(performance.now() / 1000)))
        : requestAnimationFrame(look);
    look();
})"""


class Cost(NamedTuple):
    seconds: float
    megabytes: float


def renamed(pack: Pack, suffix: str) -> Pack:
    shelves = tuple(
        replace(shelf, entries=tuple(replace(entry, id=entry.id + suffix) for entry in shelf.entries))
        for shelf in pack.shelves
    )
    return replace(pack, name=pack.name + suffix, shelves=shelves)


def cost_of_writing(packs: Sequence[Pack], folder: Path) -> Cost:
    """The whole command: starting Python, reading the packs, and writing the report and its player."""
    paths = [folder / f"{pack.name}.json" for pack in packs]
    for pack, path in zip(packs, paths, strict=True):
        write_pack(pack, path)
    command = subprocess.Popen([sys.executable, "-m", "chartwright.cli", "report", *paths, "--out", folder / "report"])
    _, status, usage = os.wait4(command.pid, 0)
    if status:
        sys.exit("The report was not written.")
    return Cost(usage.ru_utime + usage.ru_stime, usage.ru_maxrss / (2**20 if sys.platform == "darwin" else 2**10))


def seconds_to_open(browser: Browser, address: str, selector: str) -> tuple[float, float]:
    """The medians of the time on the clock, and of the CPU time of the page's main thread."""
    clock, cpu = [], []
    for _ in range(OPENINGS):
        page = browser.new_page()
        session = page.context.new_cdp_session(page)
        session.send("Performance.enable", {"timeDomain": "threadTicks"})
        page.goto(address, timeout=0, wait_until="commit")
        clock.append(page.evaluate(USABLE, selector))
        metrics = {each["name"]: each["value"] for each in session.send("Performance.getMetrics")["metrics"]}
        cpu.append(metrics["TaskDuration"])
        page.close()
    return statistics.median(clock), statistics.median(cpu)


def within(label: str, value: float, budget: float, unit: str) -> bool:
    print(f"{label:58}{value:7.2f} {unit:2} budget {budget:g}{'' if value <= budget else '  MISSED'}")
    return value <= budget


def main() -> int:
    packs = read_packs(sys.argv[1:])
    entries = [entry for pack in packs for entry in pack.entries]
    with TemporaryDirectory() as scratch, sync_playwright() as playwright:
        small = cost_of_writing(packs, Path(scratch, "small"))
        copies = [renamed(pack, f"-copy{number}") for number in range(COPIES) for pack in packs]
        large = cost_of_writing(copies, Path(scratch, "large"))
        page = Path(scratch, "small", "report", "index.html")
        print(
            f"{len(entries)} charts: {small.megabytes:.0f} MB of memory, a page of {page.stat().st_size / 1e6:.1f} MB"
        )
        met = [
            within("Writing, CPU time", small.seconds, WRITING_SECONDS, "s"),
            within(f"{COPIES} times the charts: CPU time", large.seconds / small.seconds, GROWTH, "×"),
            within(f"{COPIES} times the charts: peak memory", large.megabytes / small.megabytes, GROWTH, "×"),
        ]
        program = shutil.which("chromium-headless-shell") or shutil.which("chromium")
        browser = playwright.chromium.launch(executable_path=program, args=["--disable-gpu"])
        for view, (route, selector) in VIEWS.items():
            address = page.as_uri() + route + (entries[-1].id if view == "replay" else "")
            clock, cpu = seconds_to_open(browser, address, selector)
            met.append(within(f"Opening at the {view} (main thread: {cpu:.2f} CPU s)", clock, OPENING_SECONDS, "s"))
        browser.close()
    return 0 if all(met) else 1


if __name__ == "__main__":
    sys.exit(main())
