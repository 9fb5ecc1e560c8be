"""Work stored while the first edition's packs were still named `chained-block` and `island`."""

from collections.abc import Collection, Iterable, Iterator
from dataclasses import replace
from functools import cache

from chartwright.validator.notations import fingerprint

from ..format.pack import Pack
from ..format.reading import FIRST_EDITION, read_pack
from .curation import Curation

FORMER_NAMES = {name: former for former, name in FIRST_EDITION.items()}


@cache
def first_edition_ids(name: str) -> dict[str, str]:
    """The ids of one of its packs, by fingerprint."""
    return {fingerprint(entry.chart): entry.id for entry in read_pack(name, steps=False).entries}


def in_first_edition(fingerprints: Collection[str]) -> Iterator[tuple[str, int]]:
    """Each of its packs that holds some of these charts, and how many."""
    for name in FORMER_NAMES if fingerprints else ():
        if count := sum(chart in first_edition_ids(name) for chart in fingerprints):
            yield name, count


def present_id(chart_id: str, chart: str) -> str:
    """An id as it was stored with the fingerprint `chart`, unless the second edition has taken it since."""
    for former, name in FIRST_EDITION.items():
        moved = name + chart_id.removeprefix(former)
        if chart_id.startswith(f"{former}-") and first_edition_ids(name).get(chart) == moved:
            return moved
    return chart_id


def under_former_name(pack: Pack) -> Pack:
    """One of its packs with the name and ids that it was released with."""
    former = FORMER_NAMES[pack.name]
    shelves = tuple(
        replace(shelf, entries=tuple(replace(one, id=former + one.id.removeprefix(pack.name)) for one in shelf.entries))
        for shelf in pack.shelves
    )
    return replace(pack, name=former, shelves=shelves, recipe={**(pack.recipe or {}), "name": former})


def readdressed(curation: Curation, pack_names: Iterable[str]) -> Curation:
    """What it says of `island` is meant for `island-1`, if that is among the packs and `island` is not."""
    names = {name.casefold() for name in pack_names}
    moved = {former: name for former, name in FIRST_EDITION.items() if name in names and former not in names}

    def label(text: str) -> str:
        pack, slash, shelf = text.partition("/")
        return moved.get(pack.casefold(), pack) + slash + shelf

    return replace(
        curation,
        added=tuple(replace(added, pack=added.pack and label(added.pack)) for added in curation.added),
        titles={label(place): title for place, title in curation.titles.items()},
        introductions={label(place): text for place, text in curation.introductions.items()},
        shelf_order=tuple(map(label, curation.shelf_order)),
    )
