"""Fresh charts for the slots of rejected ones."""

from collections.abc import Collection, Sequence
from collections.abc import Set as AbstractSet
from dataclasses import replace

from chartwright.generator.batches import Batch, Slot, among_peers, rank, slots_of, total_work
from chartwright.packs import Entry, Pack, Shelf
from chartwright.packs.format import Work
from chartwright.packs.judging import Likeness, likenesses
from chartwright.packs.recipe import recipe_of
from chartwright.validator.notations import fingerprint


def refill(
    packs: Sequence[Pack],
    shelves: dict[str, Shelf],
    rejected: Collection[str],
    added: Collection[Entry],
    batch: Batch,
    avoided: AbstractSet[Likeness],
) -> dict[str, Entry]:
    """Puts replacements on the `shelves`, which hold what stays of the packs. Returns each by the chart it replaces.

    A replacement's seeds follow from the chart that it replaces, and it may be rejected in its turn. So a longer list
    of rejections gives the same charts, whether it is applied to the pack as built or to one already curated.
    It may be one of the `added` charts, which is how an editor moves it to another shelf, but no likeness of one.
    """
    open_slots = {
        chart: among_peers(replace(slot, replacing=chart), restocked(pack, shelves))
        for pack in packs
        for chart, slot in slots_by_chart(pack).items()
        if chart in rejected
    }
    if not open_slots:
        return {}
    taken = set(avoided).union(*(likenesses(entry) for pack in packs for entry in pack.entries))
    fresh = {}
    while open_slots:
        filling = batch.fill(list(open_slots.values()), taken, [restocked(pack, shelves) for pack in packs])
        filling.require_full()
        for chart, slot in list(open_slots.items()):
            entry, shelf = filling.entries[slot], shelves[slot.shelf_label]
            taken |= (alike := likenesses(entry))
            if any(other.chart != entry.chart and not alike.isdisjoint(likenesses(other)) for other in added):
                continue
            shelf = replace(shelf, work=total_work([shelf.work, filling.work[slot], Work(dropped={"rejected": 1})]))
            if fingerprint(entry.chart) in rejected:
                open_slots[chart] = replace(slot, replacing=fingerprint(entry.chart))
            else:
                fresh[chart], shelf = entry, with_entry(shelf, entry)
                del open_slots[chart]
            shelves[slot.shelf_label] = shelf
    return fresh


def slots_by_chart(pack: Pack) -> dict[str, Slot]:
    """For the charts that its recipe made."""
    charts, recipe = {entry.id: fingerprint(entry.chart) for entry in pack.entries}, recipe_of(pack)
    return {charts[slot.id]: slot for slot in slots_of(recipe) if slot.id in charts} if recipe else {}


def restocked(pack: Pack, shelves: dict[str, Shelf]) -> Pack:
    """With its own of these shelves, which go by `pack/shelf`."""
    return replace(pack, shelves=tuple(each for label, each in shelves.items() if label == f"{pack.name}/{each.name}"))


def with_entry(shelf: Shelf, entry: Entry) -> Shelf:
    """Where it keeps the shelf rising."""
    place = next((place for place, other in enumerate(shelf.entries) if rank(other) > rank(entry)), len(shelf.entries))
    return replace(shelf, entries=(*shelf.entries[:place], entry, *shelf.entries[place:]))


def without(shelf: Shelf, charts: Collection[str]) -> Shelf:
    return replace(shelf, entries=tuple(entry for entry in shelf.entries if fingerprint(entry.chart) not in charts))
