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
from collections.abc import Generator, Iterator
from contextlib import closing, contextmanager, suppress
from dataclasses import replace
from pathlib import Path
from random import Random
from time import perf_counter, process_time, sleep
from typing import Any, NamedTuple

import httpx
import psutil

from chartwright.validator import Chart, Clue, link, prove, read_chart
from chartwright.validator.chart import GENRES
from chartwright.validator.judges import compile_kernel

SIDE = 10
EDITS_A_CHART = 9
REPAIRS_A_CHART = 3
THINKING_SECONDS = 2
"""After a repair is taken, while the studio drops the search for more."""
TARGETS = {"verdict": 0.1, "repair": 5.0}
"""Median seconds."""


class Wait(NamedTuple):
    seconds: float
    cpu: float
    """Of the studio and its workers. On a busy machine it is the better guide to the wait on an idle one."""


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


def cpu_seconds(processes: list[Any]) -> dict[int, float]:
    used = {}
    for process in processes:
        with suppress(psutil.NoSuchProcess):
            used[process.pid] = sum(process.cpu_times()[:2])
    return used


def timed(client: httpx.Client, route: str, **body: Any) -> Generator[tuple[Wait, dict[str, Any]], None, None]:
    """Each piece of the reply, with how long it took to come."""
    processes = psutil.Process().children(recursive=True)
    before, start = cpu_seconds(processes), perf_counter()

    def wait() -> Wait:
        return Wait(perf_counter() - start, sum(now - before[pid] for pid, now in cpu_seconds(processes).items()))

    with client.stream("POST", route, json=body) as response:
        for line in response.raise_for_status().iter_lines():
            yield wait(), json.loads(line)


def measure(client: httpx.Client, charts: list[Chart]) -> tuple[dict[str, list[Wait]], int]:
    """The waits of each kind, and how many repairs failed."""
    random, failures = Random(1), 0
    waits: defaultdict[str, list[Wait]] = defaultdict(list)
    to_repair = []
    for chart in charts:
        broken = []
        for version in (chart, *(edited(chart, random) for _ in range(EDITS_A_CHART))):
            pieces = list(timed(client, "verdict", link=link(version)))
            waited, verdict = next((waited, piece) for waited, piece in pieces if "steps" in piece)
            waits["verdict"].append(waited)
            waits["with conflict or spare clues"].append(pieces[-1][0])
            start = process_time()
            waits["CP-SAT proof"].append(Wait(prove(version).seconds, process_time() - start))
            if verdict["answers"] != 1:
                broken.append(version)
        to_repair += broken[:REPAIRS_A_CHART]
    for version in to_repair:
        with closing(timed(client, "offers", draft=draft_of(version))) as offers:
            waited, first = next((waited, piece) for waited, piece in offers if "waiting" not in piece)
        waits["repair"].append(waited)
        failures += "offer" not in first
        sleep(THINKING_SECONDS)
    return waits, failures


def main() -> None:
    passed = True
    print("| Genre | Wait | Runs | Median, ms | 90th centile, ms | Median ÷ proof's | Median CPU, ms |")
    print("|---" * 7 + "|")
    with studio() as client:
        for genre in GENRES.values():
            compile_kernel(genre.name, SIDE, SIDE)
            charts = sound_charts(f"{genre.link_name}/{SIDE}/{SIDE}/")
            measure(client, charts[:1])  # Lets the workers load the kernel.
            waits, failures = measure(client, charts)
            proof = statistics.median(wait.seconds for wait in waits["CP-SAT proof"])
            for kind, samples in waits.items():
                seconds, cpu = zip(*samples, strict=True)
                median, slow = statistics.median(seconds), statistics.quantiles(seconds, n=10, method="inclusive")[-1]
                passed &= median < TARGETS.get(kind, float("inf"))
                runs = f"{len(samples)}" + (f" ({failures} failed)" if failures and kind == "repair" else "")
                figures = f"{1000 * median:,.0f} | {1000 * slow:,.0f} | {median / proof:.2f}"
                print(f"| {genre.title} | {kind} | {runs} | {figures} | {1000 * statistics.median(cpu):,.0f} |")
    print(f"\nMedian verdict under 100 ms and median repair under 5 s: {'yes' if passed else 'NO'}.")


if __name__ == "__main__":
    main()
