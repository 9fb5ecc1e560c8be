"""The first pass's check that no answer looks too like another."""

from collections import defaultdict
from collections.abc import Hashable, Iterable
from dataclasses import dataclass, field

import numpy as np

from chartwright.packs import Entry
from chartwright.packs.first_pass import ALIKE_ANYWHERE, ALIKE_NEARBY, NEARBY, Views, likeness_to, views_of
from chartwright.validator.chart import GRADES


@dataclass(eq=False)
class Look:
    """A chart that is, or may come to be, on a shelf."""

    shelf: Hashable
    rank: tuple[int, float]
    index: int | None
    """Its slot's. None if it is in the pack already."""
    alike: dict["Look", float] = field(default_factory=dict)
    """Those that it resembles enough to matter."""


class Gallery:
    """Every answer so far of one pack and size. Each pair is compared once, however often slots are settled."""

    def __init__(self) -> None:
        self._looks: list[Look] = []
        self._rows: Views | None = None

    def add(self, entry: Entry, shelf: Hashable, index: int | None) -> Look:
        look, views = Look(shelf, rank(entry), index), views_of(entry.answer)
        self._rows = views[:1] if self._rows is None else np.vstack([self._rows, views[:1]])
        values = likeness_to(views, self._rows[:-1])
        for place in np.flatnonzero(values >= ALIKE_NEARBY):
            other = self._looks[place]
            look.alike[other] = other.alike[look] = values[place]
        self._looks.append(look)
        return look


class Shelved:
    """The charts that have been taken, in slot order."""

    def __init__(self, standing: Iterable[Look]) -> None:
        self._shelves: defaultdict[Hashable, dict[Look, int]] = defaultdict(dict)
        for look in standing:
            self.add(look)

    def add(self, look: Look) -> None:
        shelf = self._shelves[look.shelf]
        shelf[look] = len(shelf)

    def has_lookalike(self, look: Look) -> bool:
        return any(
            value >= ALIKE_ANYWHERE or (other.shelf == look.shelf and self._between(look, other) < NEARBY)
            for other, value in look.alike.items()
            if other in self._shelves[other.shelf]
        )

    def _between(self, new: Look, old: Look) -> int:
        """The charts that part the two whatever the counts: a grade's slot is in the pack if a later one of it is."""
        shelf = self._shelves[new.shelf]
        low, high = sorted([(new.rank, len(shelf)), (old.rank, shelf[old])])
        return sum(
            look.index is None
            or look.rank[0] == new.rank[0]
            or (look.rank[0] == old.rank[0] and old.index is not None and look.index < old.index)
            for look, place in shelf.items()
            if low < (look.rank, place) < high
        )


def rank(entry: Entry) -> tuple[int, float]:
    """Shelves rise in this."""
    return GRADES.index(entry.grade), entry.effort
