"""Small recipes, and makers that stand in for the search where a test is about what surrounds it."""

import os
import time
import tomllib
from pathlib import Path
from random import Random

from chartwright.generator.batches import Batch, Progress, fill_packs, open_workers
from chartwright.generator.order import Outcome
from chartwright.packs.format import Work
from chartwright.packs.recipe.recipe import read_recipe, recipe_from_table
from chartwright.validator import Chart, Grading, Step
from chartwright.validator.chart import Assumption, answer_images, chart_images


def recipe_text(name="pack", seed=1, **shelves):
    """An Island recipe of 6×6 shelves, each given as its counts."""
    lines = [f'name = "{name}"', 'genre = "island"', f"seed = {seed}"]
    for shelf, counts in shelves.items():
        lines += ["[[shelves]]", f'name = "{shelf}"', 'size = "6x6"']
        lines += [f"counts.{grade} = {count}" for grade, count in counts.items()]
    return "\n".join(lines) + "\n"


def small_recipe(name="pack", seed=1, **shelves):
    return recipe_from_table(tomllib.loads(recipe_text(name, seed, **shelves)))


def worded_recipe():
    """The first shelf of the version 2 sample. The other has a first pass, which these makers cannot meet."""
    guests = read_recipe(Path(__file__).parents[1] / "formats" / "recipe-v2.toml")
    return guests.changed(shelves=guests.table["shelves"][:1])


def numbered(order, number):
    """An outcome that differs for each number, turned and mirrored as the seed says. It is not a sound puzzle."""
    chart = Chart(order.genre, 6, 6, (((0, 1), number),))
    bits = f"{number:012b}".translate(str.maketrans("01", ".#"))
    answer = ("#####.", "######", bits[:6], bits[6:], "......", "......")
    position = order.seed // 1000 % 8
    inner = Step("zero", "easy", "Then this.", (), ((1, 1),), ((0, 1),))
    step = Step("what-if", "expert", "Suppose that.", ((0, 0),), (), (), 1.5, Assumption((), ((0, 0),)), (inner,))
    grading = Grading(1, list(answer_images(answer))[position], None, order.grade, number / 10, (step,))
    return Outcome(list(chart_images(chart))[position], grading, Work({"layouts": 1}, {"stalls": 2}))


def varied(order, notify):
    return numbered(order, order.seed % 4093)


def one_of_forty(order, notify):
    time.sleep(order.seed % 3 / 1000)
    return numbered(order, order.seed % 40)


def never_hard(order, notify):
    if order.grade == "hard":
        return Outcome(None, None, Work({"layouts": 50}, {"too easy": 7}))
    return varied(order, notify)


def unlucky(order, notify):
    return Outcome(None, None, Work({"layouts": 50})) if order.seed % 7 == 0 else varied(order, notify)


def dying_once(order, notify):
    try:
        Path(os.environ["DEATH_FILE"]).touch(exist_ok=False)
    except FileExistsError:
        return varied(order, notify)
    os._exit(9)


def dying_always(order, notify):
    os._exit(9)


def faulty(order, notify):
    print("noise on standard output")
    notify("About to fail.")
    raise ZeroDivisionError("a fault in the search")


def endless(order, notify):
    notify(str(os.getpid()))
    while True:
        time.sleep(1)


class Counting:
    def __init__(self, maker):
        self.maker, self.orders = maker, []

    def __call__(self, order, notify):
        self.orders.append(order)
        return self.maker(order, notify)


class Shuffling:
    """Workers that finish in any order."""

    def __init__(self, jobs, maker):
        self.room, self.maker, self.orders, self.stream, self.busy = jobs, maker, [], Random(jobs), []

    def start(self, order):
        self.orders.append(order)

    def next_finished(self):
        self.busy.append(len(self.orders))
        order = self.orders.pop(self.stream.randrange(len(self.orders)))
        return order, self.maker(order, print)


def filled(recipe, maker=varied, *, jobs=1, checkpoint=None, avoided=frozenset(), scheduler=None):
    progress = Progress(shown=True)
    with open_workers(jobs, progress.say, scheduler, maker) as workers:
        return fill_packs([recipe], Batch(workers, progress, checkpoint), avoided)[0]


def charts_by_id(pack):
    return {entry.id: entry.chart for entry in pack.entries}


def wait_until(condition, seconds=300):
    deadline = time.monotonic() + seconds
    while not (found := condition()):
        assert time.monotonic() < deadline, "waited too long"
        time.sleep(0.02)
    return found


def has_ended(process):
    """Of a psutil process. An orphan stays a zombie where nothing reaps it, as in a container."""
    import psutil

    try:
        return process.status() == psutil.STATUS_ZOMBIE
    except psutil.NoSuchProcess:
        return True
