"""Choosing charts from packs, and giving each its running number."""

import difflib
from collections.abc import Collection, Sequence
from dataclasses import dataclass, replace

from chartwright.packs import Entry, Pack, Shelf
from chartwright.storage import listed
from chartwright.validator import Chart, InputError
from chartwright.validator.chart import GRADES, spoken_list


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


def size_name(chart: Chart) -> str:
    return f"{chart.width}×{chart.height}"


def select(
    packs: Sequence[Pack], *, shelves: Collection[str] = (), grades: Collection[str] = (), ids: Collection[str] = ()
) -> list[Placed]:
    """The charts that pass every filter given, in the packs' own order."""
    shelves, grades, ids = (list(map(str, listed(names))) for names in (shelves, grades, ids))
    known_shelves = [shelf for pack in packs for shelf in pack.shelves]
    _refuse_unknown("shelf", shelves, [name for shelf in known_shelves for name in (shelf.name, shelf.title)])
    _refuse_unknown("grade", grades, GRADES)
    _refuse_unknown("chart id", ids, [entry.id for pack in packs for entry in pack.entries])
    wanted_shelves, wanted_grades, wanted_ids = (
        {name.casefold() for name in names} for names in (shelves, grades, ids)
    )

    chosen: list[Placed] = []
    for pack in packs:
        for shelf in pack.shelves:
            if shelves and wanted_shelves.isdisjoint((shelf.name.casefold(), shelf.title.casefold())):
                continue
            for place, entry in enumerate(shelf.entries, 1):
                if (not grades or entry.grade in wanted_grades) and (not ids or entry.id.casefold() in wanted_ids):
                    chosen.append(Placed(len(chosen) + 1, pack, shelf, place, entry))
    return chosen


def in_order_of(ids: Collection[str], charts: Sequence[Placed]) -> list[Placed]:
    """The charts, numbered afresh. An id that is given twice keeps its first place."""
    places = {name: place for place, name in enumerate(dict.fromkeys(str(each).casefold() for each in listed(ids)))}
    ordered = sorted(charts, key=lambda placed: places[placed.entry.id.casefold()])
    return [replace(placed, number=number) for number, placed in enumerate(ordered, 1)]


def _refuse_unknown(kind: str, names: Collection[str], known: Sequence[str]) -> None:
    folded = {name.casefold(): name for name in known}
    for name in names:
        if name.casefold() not in folded:
            near = difflib.get_close_matches(name.casefold(), folded, n=3)
            choices = spoken_list((repr(folded[match]) for match in near or list(folded)[:8] or [""]), "or")
            raise InputError(f"there is no {kind} {name!r} in these packs." + (f" Try {choices}." if folded else ""))
