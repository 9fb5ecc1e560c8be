"""From recipes to packs."""

from collections.abc import Iterator, Sequence
from collections.abc import Set as AbstractSet

from chartwright.packs import Pack, Shelf
from chartwright.packs.judging import Likeness
from chartwright.packs.recipe import Recipe, ShelfRecipe
from chartwright.validator import InputError

from ..provenance import made_with
from .batch import Batch
from .first_pass import planned_slots
from .lookalikes import rank
from .settling import Filling, total_work
from .slots import first_slots


def check_recipes(recipes: Sequence[Recipe]) -> None:
    """Refuse recipes that cannot be built together."""
    names: set[str] = set()
    ids: set[str] = set()
    for recipe in recipes:
        if recipe.name.casefold() in names:
            raise InputError(f"two recipes are named {recipe.name}. Give each its own name.")
        names.add(recipe.name.casefold())
        for slot in first_slots(recipe):
            if slot.id in ids:
                raise InputError(f"two shelves would both give the id {slot.id}. Rename a pack or a shelf.")
            ids.add(slot.id)


def theme_notes(recipes: Sequence[Recipe]) -> Iterator[str]:
    """The floors and the parts of themes that give way."""
    for recipe in recipes:
        for slot in first_slots(recipe):
            for number, plan in enumerate(slot.shelf.plans[slot.grade], 1):
                place = f"{slot.shelf_label}, {slot.grade}" + (f", theme {number}" if slot.period > 1 else "")
                yield from (f"{place}: {note}" for note in plan.notes)


def fill_packs(recipes: Sequence[Recipe], batch: Batch, avoided: AbstractSet[Likeness] = frozenset()) -> list[Pack]:
    filling, packs = batch.fill(planned_slots(recipes, batch), avoided), []
    filling.require_full()
    for recipe in recipes:
        name, title, words = recipe.name, recipe.title, recipe.introduction
        shelves = tuple(_filled(shelf, filling) for shelf in recipe.shelves)
        packs.append(Pack(name, title, shelves, recipe=recipe.table, made_with=made_with(), introduction=words))
    return packs


def _filled(shelf: ShelfRecipe, filling: Filling) -> Shelf:
    slots = [slot for slot in filling.entries if slot.shelf is shelf]
    entries = tuple(sorted((filling.entries[slot] for slot in slots), key=rank))
    return Shelf(shelf.name, shelf.title, entries, total_work(filling.work[slot] for slot in slots), shelf.introduction)
