"""Fresh charts for the slots of rejected ones."""

from collections.abc import Collection, Sequence
from collections.abc import Set as AbstractSet
from dataclasses import dataclass, replace

from chartwright.generator.batches import Batch, Slot, among_peers, slots_of, total_work
from chartwright.packs import Entry, Pack
from chartwright.packs.format import Work
from chartwright.packs.judging import Likeness, likenesses
from chartwright.packs.recipe import recipe_of
from chartwright.validator.notations import fingerprint


@dataclass(frozen=True)
class Replacement:
    slot: Slot
    entry: Entry
    work: Work


def replacements(
    packs: Sequence[Pack],
    rejected: Collection[str],
    added: Collection[Entry],
    batch: Batch,
    avoided: AbstractSet[Likeness],
) -> dict[str, Replacement]:
    """For each rejected chart that has a slot, by its fingerprint.

    A replacement's seeds follow from the chart that it replaces, and it may be rejected in its turn. So a longer list
    of rejections gives the same charts, whether it is applied to the pack as built or to one already curated.
    It may be one of the `added` charts, which is how an editor moves it to another shelf, but no likeness of one.
    """
    open_slots = _rejected_slots(packs, rejected)
    taken = (
        set(avoided).union(*(likenesses(entry) for pack in packs for entry in pack.entries)) if open_slots else set()
    )
    found: dict[str, Replacement] = {}
    while open_slots:
        standing = [_standing(pack, rejected, found.values()) for pack in packs]
        filling = batch.fill(list(open_slots.values()), taken, standing)
        filling.require_full()
        for chart, slot in list(open_slots.items()):
            entry = filling.entries[slot]
            taken |= (alike := likenesses(entry))
            if any(other.chart != entry.chart and not alike.isdisjoint(likenesses(other)) for other in added):
                continue
            earlier = [found[chart].work] if chart in found else []
            work = total_work([*earlier, filling.work[slot], Work(dropped={"rejected": 1})])
            found[chart] = Replacement(slot, entry, work)
            if fingerprint(entry.chart) in rejected:
                open_slots[chart] = replace(slot, replacing=fingerprint(entry.chart))
            else:
                del open_slots[chart]
    return found


def _rejected_slots(packs: Sequence[Pack], rejected: Collection[str]) -> dict[str, Slot]:
    slots = {}
    for pack in packs:
        charts = {entry.id: chart for entry in pack.entries if (chart := fingerprint(entry.chart)) in rejected}
        if charts and (recipe := recipe_of(pack)):
            kept = _standing(pack, rejected, ())
            for slot in slots_of(recipe):
                if slot.id in charts:
                    slots[charts[slot.id]] = among_peers(replace(slot, replacing=charts[slot.id]), kept)
    return slots


def _standing(pack: Pack, rejected: Collection[str], found: Collection[Replacement]) -> Pack:
    """The charts that stay, by which a first pass judges the next replacements."""
    shelves = []
    for shelf in pack.shelves:
        new = [each.entry for each in found if each.slot.shelf_label == f"{pack.name}/{shelf.name}"]
        staying = tuple(entry for entry in (*shelf.entries, *new) if fingerprint(entry.chart) not in rejected)
        shelves.append(replace(shelf, entries=staying))
    return replace(pack, shelves=tuple(shelves))
