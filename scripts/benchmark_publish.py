"""What a day's `publish` costs when it has nothing to make, beside `export --calendar`, after one year and after ten.

The archive has a chart a day. Each is a published chart with some clues turned to `?`, so that none is a repeat, and
with the answer and steps that it had. That is as much work to publish as a sound chart. It needs Linux or macOS.
"""

import os
import subprocess
import sys
from collections.abc import Iterator
from dataclasses import replace
from datetime import date, timedelta
from itertools import count, groupby
from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory

from chartwright.packs import Entry, Pack, Shelf, read_packs, write_pack
from chartwright.validator import Clue, link
from chartwright.validator.chart import chart_key

AHEAD = 14
RUNS = 3


def charts() -> Iterator[Entry]:
    published = sorted((entry for pack in read_packs() for entry in pack.entries), key=lambda entry: entry.answer)
    seen = set()
    for hidden in count():
        for entry in published:
            clues = (Clue(at, None if hidden >> n & 1 else value) for n, (at, value) in enumerate(entry.chart.clues))
            chart = replace(entry.chart, clues=tuple(clues))
            if (key := chart_key(chart)) not in seen:
                seen.add(key)
                yield replace(entry, id=f"{entry.id}-{hidden}", chart=chart)


def write_publication(folder: Path, years: int) -> None:
    days = [date.today() + timedelta(later) for later in range(-365 * years, AHEAD + 1)]
    dated = list(zip(days, charts(), strict=False))
    for month, group in groupby(dated, lambda pair: f"daily-{pair[0]:%Y-%m}"):
        shelves = tuple(Shelf(str(day), str(day), (entry,)) for day, entry in group)
        write_pack(Pack(month, month, shelves), folder / "packs" / f"{month}.json")
    (folder / "calendar.csv").write_text("date,chart\n" + "".join(f"{day},{link(e.chart)}\n" for day, e in dated))
    week = 'monday = [{ genre = "island", size = "6x6", grade = "easy" }]'
    (folder / "publication.toml").write_text(f'title = "Trial"\nstart = {days[0]}\nahead = {AHEAD}\n[week]\n{week}\n')


def cost(*arguments: object) -> tuple[float, float]:
    """CPU seconds, and megabytes at the peak."""
    command = [sys.executable, "-m", "chartwright.cli", *map(str, arguments)]
    with subprocess.Popen(command, stdout=subprocess.DEVNULL, stderr=subprocess.PIPE) as process:
        _, status, usage = os.wait4(process.pid, 0)
        assert process.stderr
        assert status == 0, process.stderr.read().decode()
    return usage.ru_utime + usage.ru_stime, usage.ru_maxrss / 2 ** (20 if sys.platform == "darwin" else 10)


def measure(folder: Path) -> tuple[float, float]:
    """Each run adds a day to the site, and the first, which writes all of it, is not counted."""
    exporting = ["export", *sorted(folder.glob("packs/*.json")), "--calendar", folder / "calendar.csv"]
    commands = [["publish", folder], [*exporting, "--out", folder / "exported"]]
    runs = [[cost(*each, "--until", date.today() + timedelta(day)) for each in commands] for day in range(RUNS + 1)]
    published, exported = ([median(run[at][part] for run in runs[1:]) for part in (0, 1)] for at in (0, 1))
    print(f"  publish {published[0]:.2f} s, {published[1]:.0f} MB; export {exported[0]:.2f} s, {exported[1]:.0f} MB")
    print(f"  publish takes {published[0] / exported[0]:.2f} times as long as export (target 1)")
    return published[0], published[1]


def main() -> None:
    costs = []
    for years in (1, 10):
        print(f"{years} year{'s' * (years > 1)}:")
        with TemporaryDirectory() as folder:
            write_publication(Path(folder), years)
            costs.append(measure(Path(folder)))
    seconds, memory = (ten / one for one, ten in zip(*costs, strict=True))
    print(f"Ten years take {seconds:.1f} times the time of one, and {memory:.1f} times the memory (targets 10).")


if __name__ == "__main__":
    main()
