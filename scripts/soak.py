"""Makes many charts from fresh seeds, in rounds, and checks that nothing goes wrong or grows with time.

A round is the published recipes with a new seed, filled by the same workers as the rounds before it and avoiding all
their charts. Each chart passes the three judges as it is made, and `verify` then judges it again from its clues.
Exits 1 if the judges ever disagree or a repeat gets through.
"""

import argparse
import secrets
import sys
import time
from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import dataclass

import psutil

from chartwright.generator.batches import Batch, Progress, Slot, open_workers, slots_of, total_work, usable_cores
from chartwright.packs import Entry, Pack, Shelf, verify
from chartwright.packs.judging import Likeness, likenesses
from chartwright.packs.recipe import Recipe, read_recipes
from chartwright.validator import link
from chartwright.validator.chart import answer_images, chart_images

HEADER = "round  charts  CPU s/chart  parent MB  worker MB  unmade  remade  disagreements  repeats"


@dataclass(frozen=True)
class Round:
    charts: int
    cpu_seconds: float
    parent_megabytes: float
    worker_megabytes: float
    unmade: int
    """A design with few values has only a handful of small charts, so later rounds run out of them."""
    remade: int
    """Charts that repeated an earlier one, and were rightly made again."""
    disagreements: int
    repeats: int

    def row(self, number: int) -> str:
        return (
            f"{number:5}  {self.charts:6}  {self.cpu_seconds / self.charts:11.3f}  {self.parent_megabytes:9.0f}  "
            f"{self.worker_megabytes:9.0f}  {self.unmade:6}  {self.remade:6}  {self.disagreements:13}  {self.repeats:7}"
        )


def rounds_of_slots(recipes: Sequence[Recipe], count: int, seed: int) -> Iterator[list[Slot]]:
    while count > 0:
        slots = [slot for recipe in recipes for slot in slots_of(recipe.changed(seed=seed))]
        # A last, short round keeps the mix of shelves.
        slots.sort(key=lambda slot: slot.index / slot.shelf.counts[slot.grade])
        yield slots[:count]
        count -= len(slots)
        seed += 1


def cpu_seconds() -> float:
    return time.process_time() + float(sum(sum(child.cpu_times()[:2]) for child in psutil.Process().children()))


def count_repeats(entries: Sequence[Entry], seen: set[object]) -> int:
    """Compares all eight positions afresh, so as not to trust the keys that the batch itself goes by."""
    repeats = 0
    for entry in entries:
        repeats += not seen.isdisjoint([*map(link, chart_images(entry.chart)), *answer_images(entry.answer)])
        seen.update((link(entry.chart), entry.answer))
    return repeats


def soak(recipes: Sequence[Recipe], count: int, seed: int, jobs: int) -> Iterator[Round]:
    progress = Progress(shown=False)
    avoided: set[Likeness] = set()
    seen: set[object] = set()
    with open_workers(jobs, lambda message: print(message, file=sys.stderr)) as workers:
        batch = Batch(workers, progress)
        # Starting the workers and compiling belong to no round.
        batch.fill([slot for recipe in recipes for slot in slots_of(recipe.sample())])
        for slots in rounds_of_slots(recipes, count, seed):
            start = cpu_seconds()
            filling = batch.fill(slots, avoided)
            spent = cpu_seconds() - start
            # Only a round that has earlier charts to avoid may run out.
            if not avoided:
                filling.require_full()
            entries = tuple(filling.entries.values())
            avoided.update(*map(likenesses, entries))
            faults = verify([Pack("soak", "Soak", (Shelf("all", "All", entries),))]).faults
            for fault in faults:
                print(f"seed {slots[0].recipe.seed}, {fault.id}: {fault.text}", file=sys.stderr)
            dropped = Counter(total_work(filling.work.values()).dropped)
            parent = psutil.Process()
            yield Round(
                charts=len(entries),
                cpu_seconds=spent,
                parent_megabytes=parent.memory_info().rss / 2**20,
                worker_megabytes=max(each.memory_info().rss for each in parent.children() or [parent]) / 2**20,
                unmade=len(slots) - len(entries),
                remade=dropped["repeat"] + dropped["already used"],
                disagreements=dropped["judges disagree"] + len({fault.id for fault in faults}),
                repeats=count_repeats(entries, seen),
            )


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("recipes", nargs="*", metavar="RECIPE", help="default: the published recipes")
    parser.add_argument("--count", type=int, default=6480, help="charts in all (default: %(default)s)")
    parser.add_argument("--seed", type=int, default=secrets.randbelow(10**9), help="of round 1 (default: a fresh one)")
    parser.add_argument("--jobs", type=int, default=usable_cores())
    options = parser.parse_args()
    if options.count < 1:
        parser.error("--count must be 1 or more")
    print(f"{options.count} charts from seed {options.seed} on, with {options.jobs} jobs\n{HEADER}", flush=True)
    rounds = []
    for done in soak(read_recipes(options.recipes), options.count, options.seed, options.jobs):
        rounds.append(done)
        print(done.row(len(rounds)), flush=True)
    charts = sum(done.charts for done in rounds)
    disagreements = sum(done.disagreements for done in rounds)
    repeats = sum(done.repeats for done in rounds)
    cpu = sum(done.cpu_seconds for done in rounds) / charts
    print(f"{charts} charts, {cpu:.3f} CPU s a chart, {disagreements} disagreements, {repeats} repeats")
    return 1 if disagreements or repeats else 0


if __name__ == "__main__":
    sys.exit(main())
