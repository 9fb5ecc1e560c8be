"""Measures solving and building beside the clingo baseline, in one run. Needs a Unix and the `test` extra.

.venv/bin/python scripts/benchmark.py [PART...] [--rounds N]

A *check* is the baseline's mean CPU time for a 10×10 chart of the second edition.
"""

import argparse
import os
import resource
import subprocess
import sys
import tempfile
import time
import warnings
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from itertools import product
from pathlib import Path
from statistics import mean, median
from typing import Any

from baseline import count_answers

from chartwright.generator import generate
from chartwright.generator.search import compile_search
from chartwright.packs import read_packs
from chartwright.validator import BudgetError, Chart, chart_text, grade, solve, techniques
from chartwright.validator.chart import GENRES, PUBLISHED_GRADES

SIDES = (10, 15, 20)
EDITIONS = {
    "first": ("chained-block-1", "island-1"),
    "second": ("chained-block-2", "island-2"),
    "third": ("chained-block", "island"),
}
PARTS = ("solve", *EDITIONS, "workers", "cold", "motifs", "ideas", "orders", "sizes")
FREE_ROW = "* " * 10
LATTICE = ["." * 9, ".o.o.o.o."] * 4 + ["." * 9]
HEART = [".##...##.", "####.####", *["#########"] * 3, ".#######.", "..#####..", "...###...", "....#...."]
Request = tuple[str, int, str, str, dict[str, Any]]
"""A genre, a side, a grade, and an order in words and as arguments."""
MOTIFS: list[Request] = [
    (genre, 10, level, f"{motif}, half-turn", {"motif": motif, "symmetry": "half-turn"})
    for genre, motifs, levels in (
        ("island", ("pair", "bar", "corner", "square"), PUBLISHED_GRADES),
        ("island", ("slant", "stair", "gap"), ("hard",)),
        ("chained-block", ("slant", "stair", "gap"), ("hard",)),
    )
    for motif in motifs
    for level in levels
]
IDEAS: list[Request] = [
    (genre, 10, idea.level, f"needs {idea.name}:8", {"needs": f"{idea.name}:8"})
    for genre in GENRES
    for idea in techniques(genre)
    if idea.level in ("medium", "hard")
]
ORDERS: list[Request] = [
    ("chained-block", 10, "hard", "only 3s and 4s", {"numbers": (3, 4)}),
    ("chained-block", 9, "medium", "only 3s and 5s", {"numbers": (3, 5)}),
    ("chained-block", 9, "hard", "two `?`", {"unknowns": 2}),
    ("chained-block", 10, "medium", "an 11 in a corner", {"layout": ["11" + FREE_ROW[1:], *[FREE_ROW] * 9]}),
    ("chained-block", 10, "hard", "quarter-turn", {"symmetry": "quarter-turn"}),
    ("island", 9, "hard", "clues on a lattice of 16", {"layout": LATTICE}),
    (
        "island",
        10,
        "hard",
        "2, 0, 2, 7 in a row",
        {"layout": [*[FREE_ROW] * 4, "* 2 * 0 * 2 * 7 * *", *[FREE_ROW] * 5]},
    ),
    ("island", 10, "expert", "both mirrors", {"symmetry": "both-mirrors"}),
    ("island", 8, "medium", "only 2s, 3s and 4s", {"numbers": (2, 3, 4)}),
    ("island", 9, "hard", "a solid heart", {"picture": HEART}),
]


@dataclass(frozen=True)
class Run:
    wall: float
    cpu: float
    folder: Path

    def packs(self) -> list[Path]:
        return sorted((self.folder / "packs").glob("*.json"))


def cpu_of(work: Callable[..., object], *arguments: object) -> float:
    start = time.process_time()
    work(*arguments)
    return time.process_time() - start


def baseline_seconds(chart: Chart) -> float:
    start = time.process_time()
    if count_answers(chart) != 1:
        raise SystemExit(f"The baseline does not find exactly one answer to {chart}.")
    return time.process_time() - start


def check_seconds() -> float:
    entries = [entry for pack in read_packs(EDITIONS["second"], steps=False) for entry in pack.entries]
    return mean(baseline_seconds(entry.chart) for entry in entries if entry.chart.width == 10)


def build(folder: Path, *options: str, cache: Path | None = None) -> Run:
    return Run(*timed_command("build", "--out", str(folder), *options, cache=cache), folder)


def timed_command(*arguments: str, cache: Path | None) -> tuple[float, float]:
    """The real command's seconds, and its CPU time with its workers'."""
    environment = os.environ | ({"CHARTWRIGHT_CACHE": str(cache)} if cache else {})
    # Libraries are to load from bytecode, as they do after an ordinary install.
    environment.pop("PYTHONDONTWRITEBYTECODE", None)
    command = [sys.executable, "-m", "chartwright.cli", *arguments]
    before = os.times()
    subprocess.run(command, check=True, env=environment, capture_output=True)
    after = os.times()
    cpu = after.children_user + after.children_system - before.children_user - before.children_system
    return after.elapsed - before.elapsed, cpu


def solving() -> Iterator[str]:
    for pack in read_packs(EDITIONS["first"]):
        charts = [entry.chart for entry in pack.entries if entry.chart.width == 10]
        ours, theirs = zip(*((cpu_of(solve, chart), baseline_seconds(chart)) for chart in charts), strict=True)
        yield (
            f"solve, {len(charts)} {pack.title} charts at 10×10: median {median(ours) * 1000:.2f} ms, "
            f"baseline {median(theirs) * 1000:.1f} ms, {median(theirs) / median(ours):.0f} times as fast "
            f"({sum(theirs) / sum(ours):.0f} by the totals)"
        )


def building(scratch: Path, edition: str, seeds: range, *, with_one_worker: bool) -> Iterator[str]:
    """A machine's speed drifts, so each seed's runs follow each other directly, and the ratios' medians are given."""
    build(scratch / "warm-up", *EDITIONS["first"], "--sample")
    cpu_ratios, speed_ups = [], []
    for seed in seeds:
        two = build(scratch / f"{edition}-two-{seed}", *EDITIONS[edition], "--seed", str(seed), "--jobs", "2")
        charts = [entry.chart for pack in read_packs(two.packs(), steps=False) for entry in pack.entries]
        baseline = sum(map(baseline_seconds, charts))
        cpu_ratios.append(two.cpu / baseline)
        yield (
            f"seed {seed}, {len(charts)} charts, two workers: {two.wall:.0f} s, {two.cpu:.0f} s of CPU; "
            f"baseline's check {baseline:.1f} s; {cpu_ratios[-1]:.1f} times its CPU"
        )
        if with_one_worker:
            one = build(scratch / f"{edition}-one-{seed}", *EDITIONS[edition], "--seed", str(seed), "--jobs", "1")
            if [path.read_bytes() for path in one.packs()] != [path.read_bytes() for path in two.packs()]:
                raise SystemExit(f"One worker and two made different packs from seed {seed}.")
            speed_ups.append(one.wall / two.wall)
            yield f"seed {seed}, one worker: {one.wall:.0f} s; two are {speed_ups[-1]:.2f} times as fast"
    largest = resource.getrusage(resource.RUSAGE_CHILDREN).ru_maxrss / (2**20 if sys.platform == "darwin" else 2**10)
    yield f"{edition} edition: median {median(cpu_ratios):.1f} times the baseline; largest process {largest:.0f} MB"
    if speed_ups:
        yield f"workers: two are a median {median(speed_ups):.2f} times as fast as one"


def cold_starts(scratch: Path, seeds: range, check: float) -> Iterator[str]:
    """From start to finish, each with an empty cache. A newcomer gives no seed, and so gets seed 1."""
    for options in (["--plain"], []):
        command = ["generate", "island", "--size", "6x6", *options]
        default, *waits = (
            timed_command(*command, "--seed", str(seed), cache=Path(tempfile.mkdtemp(dir=scratch)))[0] / check
            for seed in (1, *seeds)
        )
        yield f"{' '.join(command)}: {default:.0f} checks; others' median {median(waits):.0f}, most {max(waits):.0f}"
    first, again = (build(scratch / name, "--sample", cache=scratch / "cache") for name in ("first", "again"))
    yield f"build --sample: {first.wall / check:.0f} checks ({first.wall:.0f} s), then {again.wall / check:.0f}"


def orders(requests: Sequence[Request], seeds: range, check: float, *, show: bool) -> Iterator[str]:
    yield "| Order | Median checks | Longest |"
    for genre, side, level, words, order in requests:
        compile_search(genre, side, side)
        costs, failures = [], 0
        for seed in seeds:
            start = time.process_time()
            try:
                charts = generate(genre, size=(side, side), grade=level, seed=seed, **order)
            except BudgetError:
                charts, failures = [], failures + 1
            costs.append((time.process_time() - start) / check)
            for chart in charts:
                if grade(chart, time_limit=600).grade != level:
                    raise SystemExit(f"{chart} is not a {level} chart.")
                if show:
                    yield chart_text(chart)
        longest = f"{max(costs):.0f}" + f" ({failures} of {len(costs)} not made)" * bool(failures)
        yield f"| {GENRES[genre].title} {side}×{side} {level}, {words} | {median(costs):.0f} | {longest} |"


def measure(parts: Sequence[str], seeds: range, scratch: Path, *, show: bool) -> Iterator[str]:
    warnings.simplefilter("ignore")  # Notes of floors that give way.
    for genre in GENRES:
        compile_search(genre, 10, 10, print)
    if "solve" in parts:
        yield from solving()
    for edition in EDITIONS:
        with_one_worker = edition == "first" and "workers" in parts
        if edition in parts or with_one_worker:
            yield from building(scratch, edition, seeds, with_one_worker=with_one_worker)
    check = check_seconds()
    yield f"a check is {check * 1000:.1f} ms"
    if "cold" in parts:
        yield from cold_starts(scratch, seeds, check)
    sizes = [(*chart, "plain", {"plain": True}) for chart in product(GENRES, SIDES, PUBLISHED_GRADES)]
    for part, requests in (("motifs", MOTIFS), ("ideas", IDEAS), ("orders", ORDERS), ("sizes", sizes)):
        if part in parts:
            yield from orders(requests, seeds, check, show=show)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("parts", nargs="*", help=f"any of {', '.join(PARTS)}; by default all")
    parser.add_argument("--seed", type=int, default=4, help="the first; the published recipes have 1 to 3")
    parser.add_argument("--rounds", type=int, default=3, help="seeds for each build, order and size")
    parser.add_argument("--show", action="store_true", help="print a chart of each order")
    parser.add_argument("--keep", type=Path, help="a folder for the builds, which are otherwise thrown away")
    options = parser.parse_args()
    if unknown := set(options.parts) - set(PARTS):
        parser.error(f"unknown part {unknown.pop()}")
    with tempfile.TemporaryDirectory() as scratch:
        seeds = range(options.seed, options.seed + options.rounds)
        for line in measure(options.parts or PARTS, seeds, options.keep or Path(scratch), show=options.show):
            print(line, flush=True)


if __name__ == "__main__":
    main()
