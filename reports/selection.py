"""Charts in their places: choosing them, numbering them and grouping them."""

import difflib
from collections import Counter
from collections.abc import Callable, Collection, Hashable, Iterable, Iterator, Sequence
from dataclasses import dataclass, replace
from typing import TypeVar

from chartwright.packs import Entry, Pack, Shelf
from chartwright.packs.format import leading_ideas
from chartwright.packs.recipe import design_of
from chartwright.packs.validation import whole_argument
from chartwright.storage import listed
from chartwright.validator import InputError
from chartwright.validator.chart import GRADES, Grade, spoken_list

Item = TypeVar("Item")
Key = TypeVar("Key", bound=Hashable)


@dataclass(frozen=True, eq=False)
class Placed:
    """A chart in its place. Compared by identity, so that it is cheap as a key."""

    number: int
    """The running number, from 1, among the charts chosen."""
    pack: Pack
    shelf: Shelf
    place: int
    """On its shelf, from 1."""
    entry: Entry

    @property
    def size(self) -> str:
        return f"{self.entry.chart.width}×{self.entry.chart.height}"

    @property
    def area(self) -> int:
        return self.entry.chart.width * self.entry.chart.height


def size_range(charts: Sequence[Placed]) -> str:
    rising = sorted(charts, key=lambda placed: (placed.area, placed.entry.chart.width))
    return " to ".join(dict.fromkeys((rising[0].size, rising[-1].size)))


def numbered(charts: Iterable[Placed]) -> list[Placed]:
    return [replace(placed, number=number) for number, placed in enumerate(charts, 1)]


def select(
    packs: Sequence[Pack], *, shelves: Collection[str] = (), grades: Collection[str] = (), ids: Collection[str] = ()
) -> list[Placed]:
    """The charts that pass every filter given, in the packs' own order."""
    every_shelf = [shelf for pack in packs for shelf in pack.shelves]
    shelves = _known("shelf", shelves, [name for shelf in every_shelf for name in (shelf.name, shelf.title)])
    grades = _known("grade", grades, GRADES)
    ids = _known("chart id", ids, [entry.id for pack in packs for entry in pack.entries])
    return numbered(
        Placed(0, pack, shelf, place, entry)
        for pack in packs
        for shelf in pack.shelves
        if not shelves or shelves & {shelf.name.casefold(), shelf.title.casefold()}
        for place, entry in enumerate(shelf.entries, 1)
        if (not grades or entry.grade in grades) and (not ids or entry.id.casefold() in ids)
    )


def in_order_of(ids: Collection[str], charts: Sequence[Placed]) -> list[Placed]:
    """The charts, numbered afresh. An id that is given twice keeps its first place."""
    places = {name: place for place, name in enumerate(dict.fromkeys(str(each).casefold() for each in listed(ids)))}
    return numbered(sorted(charts, key=lambda placed: places[placed.entry.id.casefold()]))


def _known(kind: str, given: Collection[str], known: Sequence[str]) -> set[str]:
    """The names given, in folded case. An unknown one is refused."""
    names, folded = list(map(str, listed(given))), {name.casefold(): name for name in known}
    for name in names:
        if name.casefold() not in folded:
            near = difflib.get_close_matches(name.casefold(), folded, n=3)
            choices = spoken_list((repr(folded[match]) for match in near or list(folded)[:8] or [""]), "or")
            raise InputError(f"there is no {kind} {name!r} in these packs." + (f" Try {choices}." if folded else ""))
    return {name.casefold() for name in names}


def taken(charts: Sequence[Placed], count: int) -> list[Placed]:
    """A few that stand for many: evenly over the grades and sizes, and rising by grade, size and effort."""
    count = whole_argument(count, f"--take, of {len(charts):,} charts,", 1, len(charts))
    kinds = grouped(sorted(charts, key=lambda placed: (_kind(placed), placed.entry.effort)), _kind)
    shares: Counter[object] = Counter()  # By kind, by grade and by board.
    for _ in range(count):
        unspent = (kind for kind, alike in kinds.items() if shares[kind] < len(alike))
        kind = min(unspent, key=lambda kind: (shares[kind[0]], shares[kind], shares[kind[1:]]))
        shares.update((kind, kind[0], kind[1:]))
    return numbered(placed for kind, alike in kinds.items() for placed in _varied(alike, shares[kind]))


def _kind(placed: Placed) -> tuple[int, int, int, str]:
    return GRADES.index(placed.entry.grade), placed.area, placed.entry.chart.width, placed.entry.chart.genre


def _varied(rising: Sequence[Placed], count: int) -> Iterator[Placed]:
    """One from each band of effort: that whose design and idea have come least so far. Any design beats none."""
    seen: Counter[str | None] = Counter({None: 1})
    for band in range(count):
        members = rising[band * len(rising) // count : (band + 1) * len(rising) // count]
        traits = {at: (design_of(at.entry.chart), leading_ideas(at.entry.steps, at.entry.grade)) for at in members}
        repeats = {
            placed: seen[design] + sum(seen[idea] / len(ideas) for idea in ideas)
            for placed, (design, ideas) in traits.items()
        }
        yield (best := min(members, key=repeats.__getitem__))
        seen.update((traits[best][0], *traits[best][1]))


def grouped(items: Iterable[Item], key: Callable[[Item], Key]) -> dict[Key, list[Item]]:
    groups: dict[Key, list[Item]] = {}
    for item in items:
        groups.setdefault(key(item), []).append(item)
    return groups


def by_pack(charts: Iterable[Placed]) -> list[list[Placed]]:
    return list(grouped(charts, lambda placed: id(placed.pack)).values())


def by_shelf(charts: Iterable[Placed]) -> list[list[Placed]]:
    return list(grouped(charts, lambda placed: (id(placed.pack), id(placed.shelf))).values())


def by_genre(charts: Iterable[Placed]) -> dict[str, list[Placed]]:
    return grouped(charts, lambda placed: placed.entry.chart.genre)


def by_size(charts: Iterable[Placed]) -> list[list[Placed]]:
    """By genre and size: effort grows with the board, so only these charts' efforts can be compared."""
    return list(grouped(charts, lambda placed: (placed.entry.chart.genre, placed.size)).values())


def by_grade(charts: Iterable[Placed]) -> dict[Grade, list[Placed]]:
    """Easiest first."""
    groups = grouped(charts, lambda placed: placed.entry.grade)
    return {grade: groups[grade] for grade in GRADES if grade in groups}
