"""Work that was stored while a retired pack still had the name that it was released with."""

from collections.abc import Collection, Iterable, Iterator
from dataclasses import replace
from functools import cache

from chartwright.validator.notations import fingerprint

from ..format.editions import RETIRED, released_id, released_name
from ..format.pack import Pack
from ..format.reading import read_pack
from .curation import Curation


@cache
def retired_ids(name: str) -> dict[str, str]:
    """By fingerprint."""
    return {fingerprint(entry.chart): entry.id for entry in read_pack(name, steps=False).entries}


def in_retired_packs(fingerprints: Collection[str]) -> Iterator[tuple[str, int]]:
    """Each that holds some of these charts, and how many."""
    for name in RETIRED if fingerprints else ():
        if count := sum(chart in retired_ids(name) for chart in fingerprints):
            yield name, count


def present_id(chart_id: str, chart: str) -> str:
    """An id as it was stored with the fingerprint `chart`, unless a later edition has taken it since."""
    for name in (name for name in RETIRED if chart_id.startswith(released_name(name))):
        if released_id(moved := retired_ids(name).get(chart, ""), name) == chart_id:
            return moved
    return chart_id


def as_released(pack: Pack) -> Pack:
    """A retired pack with the name, title and ids that it had."""
    shelves = tuple(
        replace(shelf, entries=tuple(replace(one, id=released_id(one.id, pack.name)) for one in shelf.entries))
        for shelf in pack.shelves
    )
    heading = {"name": released_name(pack.name), "title": pack.title.partition(",")[0]}
    recipe = {**(pack.recipe or {}), **heading}
    return replace(pack, name=heading["name"], title=heading["title"], shelves=shelves, recipe=recipe)


def readdressed(curation: Curation, pack_names: Iterable[str]) -> Curation:
    """What it says of `island` is meant for the newest edition of that among the packs."""
    names = {name.casefold() for name in pack_names}
    moved = {released_name(name): name for name in reversed(RETIRED) if name in names}

    def label(text: str) -> str:
        pack, slash, shelf = text.partition("/")
        return (pack if pack.casefold() in names else moved.get(pack.casefold(), pack)) + slash + shelf

    return replace(
        curation,
        added=tuple(replace(added, pack=added.pack and label(added.pack)) for added in curation.added),
        titles={label(place): title for place, title in curation.titles.items()},
        introductions={label(place): text for place, text in curation.introductions.items()},
        shelf_order=tuple(map(label, curation.shelf_order)),
    )
