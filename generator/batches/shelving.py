"""From recipes to packs."""

from collections.abc import Iterator, Sequence
from collections.abc import Set as AbstractSet
from dataclasses import replace

from chartwright.packs import Pack, Shelf
from chartwright.packs.judging import Likeness
from chartwright.packs.recipe import Recipe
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
    filling = batch.fill(planned_slots(recipes, batch), avoided)
    filling.require_full()
    return [_pack(recipe, filling) for recipe in recipes]


def _pack(recipe: Recipe, filling: Filling) -> Pack:
    shelves = []
    for shelf in recipe.shelves:
        slots = [slot for slot in filling.entries if slot.recipe is recipe and slot.shelf is shelf]
        entries = sorted((filling.entries[slot] for slot in slots), key=rank)
        work = total_work(filling.work[slot] for slot in slots)
        shelves.append(Shelf(shelf.name, shelf.title, tuple(entries), work, shelf.introduction))
    pack = Pack(recipe.name, recipe.title, tuple(shelves), recipe=recipe.table, made_with=made_with())
    return replace(pack, introduction=recipe.introduction)
