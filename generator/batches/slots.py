"""A slot is one place on a shelf. It decides the orders that are tried for that place."""

import hashlib
import math
from collections import Counter
from collections.abc import Hashable
from dataclasses import dataclass, replace
from fractions import Fraction

from chartwright.packs.doors.recipes import QUOTAS, Floors, Recipe, ShelfRecipe
from chartwright.validator.doors.values import Grade

from ..order import Order

Band = tuple[float, float]
"""The least effort and the most."""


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
    def is_surplus(self) -> bool:
        """Its chart is not for the pack, so it is no failure to find none."""
        return self.is_pilot or self.index >= self.shelf.counts[self.grade]

    def order(self, turn: int) -> Order:
        """The order for this slot's first turn (0), or a later one. Counts and the pack's name play no part."""
        recipe, shelf = self.recipe, self.shelf
        parts = (
            recipe.seed,
            shelf.genre,
            shelf.name,
            self.grade,
            self.index,
            "pilot" if self.is_pilot else self.replacing,
            turn,
        )
        seed = int.from_bytes(hashlib.sha256(repr(parts).encode()).digest()[:8]) >> 1
        planned = shelf.theme_at(self.index)
        # Each theme meets the quotas by itself, or a quota of a half would fall wholly on one of two themes.
        settled = planned.settled[self.grade]
        floors = settle_quotas(settled.floors, self.index // len(shelf.themes))
        if self.efforts:
            low, high = self.efforts
            most = high if floors.max_effort is None else min(high, floors.max_effort)
            floors = replace(floors, min_effort=max(low, floors.min_effort), max_effort=most)
        return Order(shelf.genre, shelf.width, shelf.height, self.grade, floors, seed, planned.theme, settled.soft)


def slots_of(recipe: Recipe, *, surplus: bool = False) -> list[Slot]:
    """In slot order, which puts low indices first: a sample's charts then stay when the counts are raised.

    In a first pass, the charts of one size judge each other. With the `surplus`, all its grades reach the highest
    count, so that raising one count puts no new slot before an old one.
    """
    highest = Counter[Hashable]()
    for shelf in recipe.shelves:
        if surplus and shelf.first_pass:
            highest[kind_of(shelf)] = max(highest[kind_of(shelf)], *shelf.counts.values())
    slots = (
        Slot(recipe, shelf, grade, index)
        for shelf in recipe.shelves
        for grade, count in shelf.counts.items()
        for index in range(max(count, highest[kind_of(shelf)]))
    )
    return sorted(slots, key=lambda slot: slot.index)


def kind_of(shelf: ShelfRecipe) -> tuple[str, tuple[int, int]]:
    """Its genre and its sides, the shorter first."""
    return shelf.genre, (min(shelf.width, shelf.height), max(shelf.width, shelf.height))


def settle_quotas(floors: Floors, index: int) -> Floors:
    """Ask for a trait at just those indices where the charts so far would otherwise fall short of its quota."""
    for key in QUOTAS:
        quota = Fraction(str(getattr(floors, key)))
        share = math.ceil(quota * (index + 1)) - math.ceil(quota * index)
        floors = replace(floors, **{key: float(share)})  # type: ignore[arg-type]
    return floors
