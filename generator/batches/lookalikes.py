"""The first pass's check that no answer looks too like another."""

from collections.abc import Sequence
from typing import NamedTuple

import numpy as np

from chartwright.packs import Entry
from chartwright.packs.first_pass import ALIKE_ANYWHERE, ALIKE_NEARBY, NEARBY, Views, likeness_to, views_of
from chartwright.validator.chart import GRADES


class Look(NamedTuple):
    """A chart that is, or may come to be, on a shelf."""

    views: Views
    rank: tuple[int, float]
    shelf: str
    slot: int | None
    """Its index. None if the chart is in the pack already."""


def look_of(entry: Entry, shelf: str, slot: int | None = None) -> Look:
    return Look(views_of(entry.answer), rank(entry), shelf, slot)


def rank(entry: Entry) -> tuple[int, float]:
    """Shelves rise in this."""
    return GRADES.index(entry.grade), entry.effort


def has_lookalike(look: Look, taken: Sequence[Look]) -> bool:
    """`taken` are the charts of its pack and size so far, in slot order."""
    values = likeness_to(look.views, np.array([other.views[0] for other in taken])) if taken else ()
    return any(
        value >= ALIKE_ANYWHERE or (taken[place].shelf == look.shelf and _between(look, taken, place) < NEARBY)
        for place, value in enumerate(values)
        if value >= ALIKE_NEARBY
    )


def _between(new: Look, taken: Sequence[Look], place: int) -> int:
    """The charts that part the two whatever the counts: a grade's slot is in the pack if a later one of it is."""
    old = taken[place]
    low, high = sorted([(new.rank, len(taken)), (old.rank, place)])
    return sum(
        look.slot is None
        or look.rank[0] == new.rank[0]
        or (look.rank[0] == old.rank[0] and old.slot is not None and look.slot < old.slot)
        for at, look in enumerate(taken)
        if look.shelf == new.shelf and low < (look.rank, at) < high
    )
