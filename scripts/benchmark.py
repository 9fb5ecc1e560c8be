"""Measures solving and building beside the clingo baseline, in one run. Needs a Unix and the `test` extra.

.venv/bin/python scripts/benchmark.py [solve] [build] [workers] [sample] [sizes] [--seed N]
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

from chartwright.generator.making import make_chart
from chartwright.generator.order import Order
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


def building(run: Run) -> Iterator[str]:
    charts = [entry.chart for pack in read_packs(run.packs()) for entry in pack.entries]
    baseline = sum(map(baseline_seconds, charts))
    largest = resource.getrusage(resource.RUSAGE_CHILDREN).ru_maxrss / (2**20 if sys.platform == "darwin" else 2**10)
    yield (
        f"build, {len(charts)} charts, two workers: {run.wall:.0f} s, {run.cpu:.0f} s of CPU, "
        f"baseline's check {baseline:.1f} s, {run.cpu / baseline:.1f} times its CPU; largest process {largest:.0f} MB"
    )


def workers(two: Run, one: Run) -> Iterator[str]:
    same = [path.read_bytes() for path in one.packs()] == [path.read_bytes() for path in two.packs()]
    yield f"one worker: {one.wall:.0f} s; two are {one.wall / two.wall:.2f} times as fast; same packs: {same}"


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
                for index in range(count if width * height < 200 else 1):
                    start = time.process_time()
                    failures += make_chart(replace(order, seed=seed + index)).chart is None
                    seconds.append(time.process_time() - start)
                cells.append(f"{mean(seconds):.2g}" + (f" ({failures} of {len(seconds)} not made)" if failures else ""))
            yield f"| {genre.title} {width}×{height} | {' | '.join(cells)} |"


def measure(parts: Sequence[str], seed: int, scratch: Path) -> Iterator[str]:
    for genre in GENRES:
        compile_kernel(genre, 10, 10, print)
    if "solve" in parts:
        yield from solving()
    if "build" in parts or "workers" in parts:
        two = build(scratch / "two", "--seed", str(seed), "--jobs", "2")
        yield from building(two)
        if "workers" in parts:
            yield from workers(two, build(scratch / "one", "--seed", str(seed), "--jobs", "1"))
    if "sample" in parts:
        yield from sample(scratch)
    if "sizes" in parts:
        yield from sizes(seed, count=3)


def main() -> None:
    every_part = ["solve", "build", "workers", "sample", "sizes"]
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("parts", nargs="*", help=f"any of {', '.join(every_part)}; by default all")
    parser.add_argument("--seed", type=int, default=2, help="the published packs have seed 1")
    options = parser.parse_args()
    if unknown := set(options.parts) - set(every_part):
        parser.error(f"unknown part {unknown.pop()}")
    with tempfile.TemporaryDirectory() as scratch:
        for line in measure(options.parts or every_part, options.seed, Path(scratch)):
            print(line, flush=True)


if __name__ == "__main__":
    main()
