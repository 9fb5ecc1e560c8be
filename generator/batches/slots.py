"""A slot is one place on a shelf. It decides the orders that are tried for that place."""

import hashlib
import math
from dataclasses import dataclass, replace
from fractions import Fraction

from chartwright.packs.doors.recipes import QUOTAS, Floors, Recipe, ShelfRecipe
from chartwright.validator.doors.values import Grade

from ..order import Order


@dataclass(frozen=True, eq=False)
class Slot:
    recipe: Recipe
    shelf: ShelfRecipe
    grade: Grade
    index: int
    replacing: str | None = None
    """The fingerprint of a chart rejected from this slot. Each gives the slot a new run of seeds."""

    @property
    def id(self) -> str:
        return f"{self.recipe.name}-{self.shelf.name}-{self.grade}-{self.index + 1}"

    @property
    def shelf_label(self) -> str:
        return f"{self.recipe.name}/{self.shelf.name}"

    def order(self, turn: int) -> Order:
        """The order for this slot's first turn (0), or a later one. Counts and the pack's name play no part."""
        recipe, shelf = self.recipe, self.shelf
        parts = (recipe.seed, shelf.genre, shelf.name, self.grade, self.index, self.replacing, turn)
        seed = int.from_bytes(hashlib.sha256(repr(parts).encode()).digest()[:8]) >> 1
        floors = settle_quotas(shelf.floors[self.grade], self.index)
        return Order(shelf.genre, shelf.width, shelf.height, self.grade, floors, seed, shelf.theme)


def slots_of(recipe: Recipe) -> list[Slot]:
    """In slot order, which puts low indices first: a sample's charts then stay when the counts are raised."""
    slots = (
        Slot(recipe, shelf, grade, index)
        for shelf in recipe.shelves
        for grade, count in shelf.counts.items()
        for index in range(count)
    )
    return sorted(slots, key=lambda slot: slot.index)


def settle_quotas(floors: Floors, index: int) -> Floors:
    """Ask for a trait at just those indices where the charts so far would otherwise fall short of its quota."""
    for key in QUOTAS:
        quota = Fraction(str(getattr(floors, key)))
        share = math.ceil(quota * (index + 1)) - math.ceil(quota * index)
        floors = replace(floors, **{key: float(share)})  # type: ignore[arg-type]
    return floors
