"""Fresh charts for days, made as `build` makes a shelf's."""

import zlib
from collections.abc import Collection, Iterable, Mapping, Sequence
from dataclasses import replace
from datetime import date
from pathlib import Path

from chartwright.generator.batches import Batch, Checkpoint, Filling, Progress, Slot, open_workers
from chartwright.packs import Entry
from chartwright.packs.judging import likenesses
from chartwright.packs.recipe import Recipe, ShelfRecipe

from .settings import Settings, made_id


def make_days(
    wanted: Mapping[date, Sequence[ShelfRecipe | Entry]],
    in_turn: Collection[date],
    settings: Settings,
    used: Iterable[Entry],
    checkpoint: Path,
    jobs: int,
    progress: Progress,
) -> tuple[dict[date, list[Entry]], list[str]]:
    """Each day with a chart for each order that could be met, and why each other could not. None repeats one `used`."""
    # Two sites that were given no seed still differ.
    recipe = Recipe("day", settings.title, settings.seed << 32 | zlib.crc32(settings.title.encode()), (), {})
    places = {(day, place): item for day in sorted(wanted) for place, item in enumerate(wanted[day])}
    slots = {at: _slot(recipe, *at, item) for at, item in places.items() if isinstance(item, ShelfRecipe)}
    filling = Filling()
    if slots:
        for slot in slots.values():
            for note in slot.plan.notes:
                progress.warn(note)
        avoided = {likeness for entry in used for likeness in likenesses(entry)}
        with open_workers(min(jobs, sum(slot.charts for slot in slots.values())), progress.say) as workers:
            filling = Batch(workers, progress, Checkpoint(checkpoint)).fill(list(slots.values()), avoided)
    made: dict[date, list[Entry]] = {day: [] for day in wanted}
    causes, failures = iter(filling.shortfalls), []
    for (day, place), item in places.items():
        if isinstance(item, Entry):
            made[day].append(item)
        elif entry := filling.entries.get(slots[day, place]):
            made[day].append(replace(entry, id=made_id(entry.chart, day if day in in_turn else None)))
        else:
            failures.append(f"{day:%A} {day}: {next(causes).partition(': ')[2]}")
    return made, failures


def _slot(recipe: Recipe, day: date, place: int, order: ShelfRecipe) -> Slot:
    """Its index rises from day to day and from week to week, so that designs and quotas come round in turn.

    Each chart is a shelf to itself, so that one that fails takes no other with it.
    """
    (grade,), index = order.counts, place + sum(divmod(day.toordinal() - 1, 7))
    return Slot(recipe, replace(order, name=f"{day}/{place + 1}", counts={grade: index + 1}), grade, index)
