"""The slots of a recipe that asks for the editor's first pass.

Each grade of a size gets a band of efforts, fixed before any of its slots is filled, and the search aims for it.
Bands are too narrow for a chart to be far from typical, and do not meet.
"""

import math
from collections import Counter, defaultdict
from collections.abc import Hashable, Iterable, Mapping, Sequence
from dataclasses import replace
from itertools import pairwise
from statistics import median

from chartwright.packs import Pack
from chartwright.packs.first_pass import FAR_FROM_TYPICAL, FEWEST_PEERS
from chartwright.packs.recipe import Recipe
from chartwright.validator.chart import GRADES, Grade

from .batch import Batch
from .slots import Band, Slot, first_slots, slots_of

PILOTS = 5
"""Charts made only to learn a grade's typical effort. By their median, no one unlucky chart can set the band."""
LEAST_RISE = 1.15
"""From the middle of one grade's band to the next."""
_HALF_WIDTH = math.sqrt(0.99 * FAR_FROM_TYPICAL)
_GAP = 0.01


def planned_slots(recipes: Sequence[Recipe], batch: Batch) -> list[Slot]:
    """The first slots, with their bands.

    The charts of one size judge each other, so all its grades run to the highest count. Raising one count then puts no
    new slot before an old one.
    """
    slots = [slot for recipe in recipes for slot in first_slots(recipe)]
    firsts = [slot for slot in slots if slot.shelf.first_pass]
    pilots = [replace(slot, is_pilot=True, run=PILOTS) for slot in firsts if _stated_band(slot) is None]
    found = batch.fill(pilots).entries if pilots else {}

    highest = Counter[Hashable]()
    stated: defaultdict[Hashable, defaultdict[Grade, list[Band]]] = defaultdict(lambda: defaultdict(list))
    for slot in firsts:
        highest[slot.family] = max(highest[slot.family], slot.run)
        efforts = [entry.effort for pilot, entry in found.items() if pilot.group == slot.group]
        if band := _stated_band(slot) or (_around(median(efforts)) if efforts else None):
            stated[_size(slot)][slot.grade].append(band)
    bands = {size: _apart({grade: _pooled(each) for grade, each in grades.items()}) for size, grades in stated.items()}
    banded = {slot: bands.get(_size(slot), {}).get(slot.grade) for slot in firsts}
    return [replace(slot, efforts=banded.get(slot), run=max(slot.run, highest[slot.family])) for slot in slots]


def among_peers(slot: Slot, pack: Pack) -> Slot:
    """For a replacement: its band is that of the charts which the first pass has let into this pack."""
    if not slot.shelf.first_pass:
        return slot
    peers = (each for each in slots_of(slot.recipe) if (_size(each), each.grade) == (_size(slot), slot.grade))
    ids = {each.id for each in peers if each.shelf.first_pass}
    efforts = [entry.effort for entry in pack.entries if entry.id in ids]
    return replace(slot, efforts=(min(efforts), max(efforts))) if len(efforts) >= FEWEST_PEERS - 1 else slot


def _size(slot: Slot) -> Hashable:
    return slot.recipe.name, slot.shelf.genre, slot.shelf.width, slot.shelf.height


def _stated_band(slot: Slot) -> Band | None:
    floors = slot.shelf.floors[slot.grade]
    return (floors.min_effort, floors.max_effort) if floors.min_effort and floors.max_effort else None


def _around(middle: float) -> Band:
    return middle / _HALF_WIDTH, middle * _HALF_WIDTH


def _middle(band: Band) -> float:
    return math.sqrt(band[0] * band[1])


def _pooled(bands: Iterable[Band]) -> Band:
    """One for all the shelves of a size, narrowed about its middle if need be."""
    lows, highs = zip(*bands, strict=True)
    low, high = _around(_middle((min(lows), max(highs))))
    return max(low, min(lows)), min(high, max(highs))


def _apart(bands: Mapping[Grade, Band]) -> dict[Grade, Band]:
    """Where two overlap, each gives up its half of the overlap."""
    rising = {grade: bands[grade] for grade in GRADES if grade in bands}
    for easier, harder in pairwise(rising):
        least = LEAST_RISE * _middle(rising[easier])
        if _middle(rising[harder]) < least and rising[harder][0] <= rising[easier][1]:
            rising[harder] = _around(least)
        (low, top), (bottom, high) = rising[easier], rising[harder]
        if bottom <= top:
            cut = _middle((max(bottom, low), min(top, high)))
            rising[easier], rising[harder] = (low, cut), (cut + _GAP, high)
    return rising
