"""Measures solving and building beside the clingo baseline, in one run. Needs a Unix and the `test` extra.

.venv/bin/python scripts/benchmark.py [solve] [build] [workers] [sample] [sizes] [--seed N] [--rounds N]
"""

import argparse
import os
import resource
import subprocess
import sys
import tempfile
import time
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, replace
from pathlib import Path
from statistics import mean, median

from baseline import count_answers

from chartwright.generator.order import Order
from chartwright.generator.search.making import make_chart
from chartwright.packs import read_packs
from chartwright.packs.recipe import default_floors
from chartwright.validator import Chart, solve
from chartwright.validator.deduction import compile_kernel
from chartwright.validator.genres import GENRES
from chartwright.validator.results import PUBLISHED_GRADES

SIZES = ((6, 6), (10, 10), (14, 7), (12, 12), (15, 15), (20, 20))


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
    for pack in read_packs([]):
        charts = [entry.chart for entry in pack.entries if entry.chart.width == 10]
        ours, theirs = zip(*((cpu_of(solve, chart), baseline_seconds(chart)) for chart in charts), strict=True)
        yield (
            f"solve, {len(charts)} {pack.title} charts at 10×10: median {median(ours) * 1000:.2f} ms, "
            f"baseline {median(theirs) * 1000:.1f} ms, {median(theirs) / median(ours):.0f} times as fast "
            f"({sum(theirs) / sum(ours):.0f} by the totals)"
        )


def building(scratch: Path, seeds: range, *, with_one_worker: bool) -> Iterator[str]:
    """A machine's speed drifts, so each seed's runs follow each other directly, and the ratios' medians are given."""
    build(scratch / "warm-up", "--sample")
    cpu_ratios, speed_ups = [], []
    for seed in seeds:
        two = build(scratch / f"two-{seed}", "--seed", str(seed), "--jobs", "2")
        charts = [entry.chart for pack in read_packs(two.packs(), steps=False) for entry in pack.entries]
        baseline = sum(map(baseline_seconds, charts))
        cpu_ratios.append(two.cpu / baseline)
        yield (
            f"seed {seed}, {len(charts)} charts, two workers: {two.wall:.0f} s, {two.cpu:.0f} s of CPU; "
            f"baseline's check {baseline:.1f} s; {cpu_ratios[-1]:.1f} times its CPU"
        )
        if with_one_worker:
            one = build(scratch / f"one-{seed}", "--seed", str(seed), "--jobs", "1")
            if [path.read_bytes() for path in one.packs()] != [path.read_bytes() for path in two.packs()]:
                raise SystemExit(f"One worker and two made different packs from seed {seed}.")
            speed_ups.append(one.wall / two.wall)
            yield f"seed {seed}, one worker: {one.wall:.0f} s; two are {speed_ups[-1]:.2f} times as fast"
    largest = resource.getrusage(resource.RUSAGE_CHILDREN).ru_maxrss / (2**20 if sys.platform == "darwin" else 2**10)
    yield f"build: median {median(cpu_ratios):.1f} times the baseline's CPU; largest process {largest:.0f} MB"
    if speed_ups:
        yield f"workers: two are a median {median(speed_ups):.2f} times as fast as one"


def sample(scratch: Path) -> Iterator[str]:
    first, again = (build(scratch / name, "--sample", cache=scratch / "cache") for name in ("first", "again"))
    yield f"sample: {first.wall:.0f} s the first time, compiling included, and {again.wall:.0f} s after that"


def sizes(seed: int, count: int, shapes: Sequence[tuple[int, int]] = SIZES) -> Iterator[str]:
    yield f"| Mean CPU seconds a chart | {' | '.join(PUBLISHED_GRADES)} |"
    for genre in GENRES.values():
        for width, height in shapes:
            compile_kernel(genre.name, width, height)
            cells = []
            for grade in PUBLISHED_GRADES:
                order = Order(genre.name, width, height, grade, default_floors(genre.name, width, height, grade), seed)
                seconds, failures = [], 0
                for index in range(count):
                    start = time.process_time()
                    failures += make_chart(replace(order, seed=seed + index)).chart is None
                    seconds.append(time.process_time() - start)
                rounded = float(f"{mean(seconds):.2g}")
                cells.append(f"{rounded:g}" + (f" ({failures} of {len(seconds)} not made)" if failures else ""))
            yield f"| {genre.title} {width}×{height} | {' | '.join(cells)} |"


def measure(parts: Sequence[str], seed: int, rounds: int, scratch: Path) -> Iterator[str]:
    for genre in GENRES:
        compile_kernel(genre, 10, 10, print)
    if "solve" in parts:
        yield from solving()
    if "build" in parts or "workers" in parts:
        yield from building(scratch, range(seed, seed + rounds), with_one_worker="workers" in parts)
    if "sample" in parts:
        yield from sample(scratch)
    if "sizes" in parts:
        yield from sizes(seed, rounds)


def main() -> None:
    every_part = ["solve", "build", "workers", "sample", "sizes"]
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("parts", nargs="*", help=f"any of {', '.join(every_part)}; by default all")
    parser.add_argument("--seed", type=int, default=2, help="the published packs have seed 1")
    parser.add_argument("--rounds", type=int, default=3, help="seeds for each build and each size")
    options = parser.parse_args()
    if unknown := set(options.parts) - set(every_part):
        parser.error(f"unknown part {unknown.pop()}")
    with tempfile.TemporaryDirectory() as scratch:
        for line in measure(options.parts or every_part, options.seed, options.rounds, Path(scratch)):
            print(line, flush=True)


if __name__ == "__main__":
    main()
