"""How long a setter waits at 10×10, through a real studio on loopback: `python scripts/benchmark_studio.py`.

It takes the sound charts of tests/data/verdicts.tsv, and makes one random edit at a time, as a setter would. CP-SAT's
proof of the same charts, in the same run, is the yardstick.
"""

import csv
import json
import statistics
import subprocess
import sys
import tempfile
from collections import defaultdict
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import replace
from pathlib import Path
from random import Random
from time import perf_counter
from typing import Any

import httpx

from chartwright.validator import Chart, Clue, link, prove, read_chart
from chartwright.validator.deduction import compile_kernel
from chartwright.validator.genres import GENRES

SIDE = 10
EDITS_A_CHART = 9
REPAIRS_A_CHART = 3
TARGETS = {"verdict": 0.1, "repair": 5.0}
"""Median seconds."""


def sound_charts(prefix: str) -> list[Chart]:
    with (Path(__file__).parents[1] / "tests" / "data" / "verdicts.tsv").open(encoding="utf-8", newline="") as file:
        rows = list(csv.DictReader(file, delimiter="\t"))
    return [read_chart(row["link"]) for row in rows if row["answers"] == "1" and row["link"].startswith(prefix)]


def edited(chart: Chart, random: Random) -> Chart:
    """With one clue raised, removed, or added."""
    clues = list(chart.clues)
    square, number = clues.pop(random.randrange(len(clues)))
    free = sorted({divmod(index, SIDE) for index in range(SIDE * SIDE)} - {clue.square for clue in chart.clues})
    raised = [Clue(square, (number or 0) + 1)]
    added = [Clue(square, number), Clue(random.choice(free), random.randint(1, 6))]
    return replace(chart, clues=(*clues, *random.choice([raised, [], added])))


def draft_of(chart: Chart) -> dict[str, Any]:
    numbers = dict(chart.clues)
    clues = [numbers.get(divmod(index, SIDE)) for index in range(SIDE * SIDE)]
    board = {"genre": chart.genre, "width": SIDE, "height": SIDE, "clues": clues, "paint": "-" * len(clues)}
    return board | {"name": "", "symmetry": None} | {key: [] for key in ("counting", "pinned", "needs", "avoids")}


@contextmanager
def studio() -> Iterator[httpx.Client]:
    with tempfile.TemporaryDirectory(ignore_cleanup_errors=True) as out:
        command = [sys.executable, "-m", "chartwright.cli", "studio", "--out", out, "--port", "0", "--no-browser"]
        with subprocess.Popen(command, stdout=subprocess.PIPE, stderr=subprocess.DEVNULL, encoding="utf-8") as process:
            try:
                assert process.stdout
                address = process.stdout.readline().split()[-1]
                with httpx.Client(base_url=f"{address}api", timeout=None, trust_env=False) as client:
                    yield client
            finally:
                process.terminate()


def timed(client: httpx.Client, route: str, **body: Any) -> list[tuple[float, dict[str, Any]]]:
    """Each piece of the reply, with the seconds that it took to come."""
    start = perf_counter()
    with client.stream("POST", route, json=body) as response:
        return [(perf_counter() - start, json.loads(line)) for line in response.raise_for_status().iter_lines()]


def measure(client: httpx.Client, charts: list[Chart]) -> tuple[dict[str, list[float]], int]:
    """The seconds of each kind of wait, and how many repairs failed."""
    random, failures = Random(1), 0
    seconds: defaultdict[str, list[float]] = defaultdict(list)
    for chart in charts:
        broken = []
        for version in (chart, *(edited(chart, random) for _ in range(EDITS_A_CHART))):
            pieces = timed(client, "verdict", link=link(version))
            waited, verdict = next((waited, piece) for waited, piece in pieces if "steps" in piece)
            seconds["verdict"].append(waited)
            seconds["with conflict or spare clues"].append(pieces[-1][0])
            seconds["CP-SAT proof"].append(prove(version).seconds)
            if verdict["answers"] != 1:
                broken.append(version)
        for version in broken[:REPAIRS_A_CHART]:
            waited, last = timed(client, "offers", draft=draft_of(version))[-1]
            seconds["repair"].append(waited)
            failures += "offer" not in last
    return seconds, failures


def main() -> None:
    passed = True
    print("| Genre | Wait | Runs | Median, ms | 90th centile, ms | Median ÷ proof's |\n|---|---|---|---|---|---|")
    with studio() as client:
        for genre in GENRES.values():
            compile_kernel(genre.name, SIDE, SIDE)
            charts = sound_charts(f"{genre.link_name}/{SIDE}/{SIDE}/")
            measure(client, charts[:1])  # Lets the workers load the kernel.
            seconds, failures = measure(client, charts)
            proof = statistics.median(seconds["CP-SAT proof"])
            for wait, samples in seconds.items():
                median, slow = statistics.median(samples), statistics.quantiles(samples, n=10, method="inclusive")[-1]
                passed &= median < TARGETS.get(wait, float("inf"))
                runs = f"{len(samples)}" + (f" ({failures} failed)" if failures and wait == "repair" else "")
                figures = f"{1000 * median:,.0f} | {1000 * slow:,.0f} | {median / proof:.2f}"
                print(f"| {genre.title} | {wait} | {runs} | {figures} |", flush=True)
    print(f"\nMedian verdict under 100 ms and median repair under 5 s: {'yes' if passed else 'NO'}.")


if __name__ == "__main__":
    main()
