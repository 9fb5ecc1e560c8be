"""A slot is one place on a shelf. It decides the orders that are tried for that place."""

import hashlib
import math
from collections.abc import Hashable, Iterable, Iterator
from dataclasses import dataclass, replace
from fractions import Fraction
from functools import cached_property
from itertools import groupby

from chartwright.packs import Entry
from chartwright.packs.recipe import QUOTAS, Floors, Plan, Recipe, ShelfRecipe, needed_steps
from chartwright.validator.chart import Grade

from ..order import Order
from ..quality import measured

Band = tuple[float, float]
"""The least effort and the most."""
BUDGETS = 10


@dataclass(frozen=True, eq=False)
class Slot:
    recipe: Recipe
    shelf: ShelfRecipe
    grade: Grade
    index: int
    replacing: str | None = None
    """The fingerprint of a chart rejected from this slot. Each gives the slot a new run of seeds."""
    efforts: Band | None = None
    """What a first pass allows."""
    is_pilot: bool = False
    """It has seeds of its own, and its chart is only measured."""
    run: int = 1
    """How many slots it stands for: itself and those that follow it. A million take too long to list."""

    @property
    def plan(self) -> Plan:
        return self.shelf.plan_at(self.grade, self.index)

    @property
    def period(self) -> int:
        """The number of themes that come round in turn."""
        return len(self.shelf.plans[self.grade])

    @property
    def best_of(self) -> int:
        """So many fit charts are made side by side, and the slot gets the first of the highest `merit`."""
        return 1 if self.is_pilot else self.plan.theme.best_of or 1

    @property
    def charts(self) -> int:
        """How many fit charts it takes to fill its whole run."""
        firsts = (replace(self, index=self.index + step) for step in range(self.period))
        return sum(first.best_of * len(range(step, self.run, self.period)) for step, first in enumerate(firsts))

    def merit(self, entry: Entry) -> float:
        if self.plan.theme.prefer == "sparse":
            return -len(entry.chart.clues)
        if self.plan.theme.prefer == "flow":
            return -measured(entry.chart, entry.answer, entry.grading)["max_jumps"]
        needs = needed_steps(self.plan.theme)
        return sum(step.technique in needs if needs else step.level == self.grade for step in entry.steps)

    @cached_property
    def undesigned(self) -> "Slot | None":
        """What stands in for it, if it gets no chart in a design that nobody asked for."""
        plain = self.shelf.plain
        return replace(self, shelf=replace(self.shelf, plans={self.grade: [plain]}, plain=None)) if plain else None

    @property
    def id(self) -> str:
        return f"{self.recipe.name}-{self.shelf.name}-{self.grade}-{self.index + 1}"

    @property
    def shelf_label(self) -> str:
        return f"{self.recipe.name}/{self.shelf.name}"

    @property
    def group(self) -> Hashable:
        """Slots of one shelf and grade stand or fall together."""
        return self.shelf_label, self.grade

    @property
    def family(self) -> Hashable:
        """A first pass compares the answers of one pack, genre and size, however it is turned."""
        return self.recipe.name, self.shelf.genre, tuple(sorted((self.shelf.width, self.shelf.height)))

    @property
    def is_surplus(self) -> bool:
        """Its chart is not for the pack, so it is no failure to find none."""
        return self.is_pilot or self.index >= self.shelf.counts[self.grade]

    @property
    def budgets(self) -> int:
        """A grade's first slot gives up early, so that an unreachable request ends soon. The rest are just unlucky."""
        return 2 if self.shelf.plain else BUDGETS if self.index else 3

    def order(self, turn: int) -> Order:
        """The order for this slot's first turn (0), or a later one. Counts and the pack's name play no part."""
        recipe, shelf = self.recipe, self.shelf
        series = "pilot" if self.is_pilot else self.replacing
        parts = (recipe.seed, shelf.genre, shelf.name, self.grade, self.index, series, turn)
        seed = int.from_bytes(hashlib.sha256(repr(parts).encode()).digest()[:8]) >> 1
        # Each theme meets the quotas by itself, or a quota of a half would fall wholly on one of two themes.
        floors = settle_quotas(self.plan.floors, self.index // self.period)
        if self.efforts:
            low, high = self.efforts
            most = high if floors.max_effort is None else min(high, floors.max_effort)
            floors = replace(floors, min_effort=max(low, floors.min_effort), max_effort=most)
        theme = self.plan.theme.of_one_chart()
        return Order(shelf.genre, shelf.width, shelf.height, self.grade, floors, seed, theme, self.plan.soft)


def slots_of(recipe: Recipe) -> list[Slot]:
    return list(in_slot_order(first_slots(recipe)))


def in_slot_order(runs: Iterable[Slot]) -> Iterator[Slot]:
    """Every slot of the runs, a recipe's low indices first: a sample's charts then stay when the counts are raised."""
    for _, of_recipe in groupby(runs, lambda slot: slot.recipe.name):
        firsts, step = list(of_recipe), 0
        while firsts := [first for first in firsts if step < first.run]:
            yield from (replace(first, index=first.index + step, run=1) if first.run > 1 else first for first in firsts)
            step += 1


def first_slots(recipe: Recipe) -> list[Slot]:
    """One for each shelf and grade, which stands for all of its slots."""
    return [Slot(recipe, shelf, grade, 0, run=n) for shelf in recipe.shelves for grade, n in shelf.counts.items()]


def settle_quotas(floors: Floors, index: int) -> Floors:
    """Ask for a trait at just those indices where the charts so far would otherwise fall short of its quota."""
    for key in QUOTAS:
        quota = Fraction(str(getattr(floors, key)))
        share = math.ceil(quota * (index + 1)) - math.ceil(quota * index)
        floors = replace(floors, **{key: float(share)})  # type: ignore[arg-type]
    return floors
