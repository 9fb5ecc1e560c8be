"""Measures solving and building beside the clingo baseline, in one run. Needs a Unix and the `test` extra.

.venv/bin/python scripts/benchmark.py [solve] [first] [second] [workers] [sample] [orders] [sizes] [--rounds N]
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
from dataclasses import dataclass, replace
from pathlib import Path
from statistics import mean, median
from typing import Any

from baseline import count_answers

from chartwright.generator import generate
from chartwright.generator.order import Order
from chartwright.generator.search import compile_search, make_chart
from chartwright.packs import read_packs
from chartwright.packs.recipe import default_floors
from chartwright.validator import Chart, chart_text, grade, prove, solve
from chartwright.validator.chart import GENRES, PUBLISHED_GRADES

SIZES = ((6, 6), (10, 10), (15, 15), (20, 20))
EDITIONS = {"first": ("chained-block-1", "island-1"), "second": ("chained-block-2", "island-2")}
FREE_ROW = "* " * 10
LATTICE = ["." * 9, ".o.o.o.o."] * 4 + ["." * 9]
HEART = [".##...##.", "####.####", *["#########"] * 3, ".#######.", "..#####..", "...###...", "....#...."]
ORDERS: list[tuple[str, int, str, str, dict[str, Any]]] = [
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


def build(folder: Path, *options: str, cache: Path | None = None) -> Run:
    """The real command. Its CPU time includes its workers'."""
    environment = os.environ | ({"CHARTWRIGHT_CACHE": str(cache)} if cache else {})
    # Libraries are to load from bytecode, as they do after an ordinary install.
    environment.pop("PYTHONDONTWRITEBYTECODE", None)
    command = [sys.executable, "-m", "chartwright.cli", "build", "--out", str(folder), *options]
    before = os.times()
    subprocess.run(command, check=True, env=environment, capture_output=True)
    after = os.times()
    cpu = after.children_user + after.children_system - before.children_user - before.children_system
    return Run(after.elapsed - before.elapsed, cpu, folder)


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


def sample(scratch: Path) -> Iterator[str]:
    first, again = (build(scratch / name, "--sample", cache=scratch / "cache") for name in ("first", "again"))
    yield f"sample: {first.wall:.0f} s the first time, compiling included, and {again.wall:.0f} s after that"


def orders(seeds: range, *, show: bool) -> Iterator[str]:
    yield "| Order | Median CPU seconds | Longest |"
    warnings.simplefilter("ignore")  # Notes of floors that give way.
    for genre, side, level, words, order in ORDERS:
        seconds = []
        for seed in seeds:
            start = time.process_time()
            (chart,) = generate(genre, size=(side, side), grade=level, seed=seed, **order)
            seconds.append(time.process_time() - start)
            if (grade(chart).grade, prove(chart).answers) != (level, 1):
                raise SystemExit(f"{chart} is not a sound {level} chart.")
        yield f"| {GENRES[genre].title} {side}×{side} {level}, {words} | {median(seconds):.1f} | {max(seconds):.1f} |"
        if show:
            yield chart_text(chart)


def sizes(seed: int, count: int, shapes: Sequence[tuple[int, int]] = SIZES) -> Iterator[str]:
    yield f"| Mean CPU seconds a chart | {' | '.join(PUBLISHED_GRADES)} |"
    for genre in GENRES.values():
        for width, height in shapes:
            compile_search(genre.name, width, height)
            cells = []
            for level in PUBLISHED_GRADES:
                floors = default_floors(genre.name, width, height, level)
                order = Order(genre.name, width, height, level, floors, seed)
                seconds, failures = [], 0
                for index in range(count):
                    start = time.process_time()
                    failures += make_chart(replace(order, seed=seed + index)).chart is None
                    seconds.append(time.process_time() - start)
                rounded = float(f"{mean(seconds):.2g}")
                cells.append(f"{rounded:g}" + (f" ({failures} of {len(seconds)} not made)" if failures else ""))
            yield f"| {genre.title} {width}×{height} | {' | '.join(cells)} |"


def measure(parts: Sequence[str], seeds: range, scratch: Path, *, show: bool) -> Iterator[str]:
    for genre in GENRES:
        compile_search(genre, 10, 10, print)
    if "solve" in parts:
        yield from solving()
    if "first" in parts or "workers" in parts:
        yield from building(scratch, "first", seeds, with_one_worker="workers" in parts)
    if "second" in parts:
        yield from building(scratch, "second", seeds, with_one_worker=False)
    if "sample" in parts:
        yield from sample(scratch)
    if "orders" in parts:
        yield from orders(seeds, show=show)
    if "sizes" in parts:
        yield from sizes(seeds.start, len(seeds))


def main() -> None:
    every_part = ["solve", "first", "second", "workers", "sample", "orders", "sizes"]
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("parts", nargs="*", help=f"any of {', '.join(every_part)}; by default all")
    parser.add_argument("--seed", type=int, default=3, help="the first; the published recipes have 1 and 2")
    parser.add_argument("--rounds", type=int, default=3, help="seeds for each build, order and size")
    parser.add_argument("--show", action="store_true", help="print a chart of each order")
    parser.add_argument("--keep", type=Path, help="a folder for the builds, which are otherwise thrown away")
    options = parser.parse_args()
    if unknown := set(options.parts) - set(every_part):
        parser.error(f"unknown part {unknown.pop()}")
    with tempfile.TemporaryDirectory() as scratch:
        seeds = range(options.seed, options.seed + options.rounds)
        for line in measure(options.parts or every_part, seeds, options.keep or Path(scratch), show=options.show):
            print(line, flush=True)


if __name__ == "__main__":
    main()
