"""The decisions that take more than one entry in a curation file."""

from collections.abc import Mapping, Sequence
from dataclasses import replace
from itertools import chain, count
from typing import Any

from chartwright.packs import Entry, Pack, Shelf
from chartwright.packs.curation import Addition, Curation, merged
from chartwright.packs.format import CHART_WORDS, LONGEST_LINE, one_line, words_of
from chartwright.validator import InputError
from chartwright.validator.notations import fingerprint


def rejecting(curation: Curation, chart: str, rejected: bool) -> Curation:
    """Versions of one chart repeat each other, so bringing one back rejects the others."""
    first = first_version(curation, chart)
    versions = [first, *(added.chart for added in curation.added if added.replaces == first)]
    leaving = (chart,) if rejected else _without(versions, [chart])
    return replace(curation, rejected=_without(curation.rejected, [chart, *leaving]) + leaving)


def first_version(curation: Curation, chart: str) -> str:
    """The chart whose place this one has taken, or else itself."""
    return next((added.replaces for added in curation.added if added.chart == chart and added.replaces), chart)


def wording(curation: Curation, chart: str, words: Mapping[str, str]) -> Curation:
    tables: dict[str, Any] = {f"{key}s": {chart: CHART_WORDS[key](text)} for key, text in words.items()}
    return merged(curation, Curation(**tables))


def adding(curation: Curation, addition: Addition) -> Curation:
    """A chart that is only moved still stands for the one that it replaced."""
    if (first := first_version(curation, addition.chart)) != addition.chart:
        addition = replace(addition, replaces=first)
    return merged(curation, Curation(added=(addition,)))


def replacing(curation: Curation, old: Entry, addition: Addition) -> Curation:
    """The new chart takes the old one's words, and its place if the shelf has been put in order."""
    chart, gone = addition.chart, fingerprint(old.chart)
    first = first_version(curation, gone)
    curation = adding(rejecting(curation, gone, True), replace(addition, replaces=first if first != chart else None))
    order = tuple(chart if each == gone else each for each in _without(curation.order, [chart]))
    return wording(replace(curation, order=order), chart, words_of(old))


def shelving(curation: Curation, pack: Pack, title: str) -> tuple[str, Curation]:
    """The name of the shelf with this title, and the decisions that make it if it is new."""
    if found := next((shelf for shelf in pack.shelves if shelf.title.casefold() == title.casefold()), None):
        return found.name, curation
    if pack.recipe:
        raise InputError(f"there is no shelf “{title}”, and a pack with a recipe has only the recipe's shelves.")
    # A name that a shelf has had under another title would bring that title back.
    taken = {label.casefold() for label in (*labels_of(pack), *curation.titles, *curation.introductions)}
    names = chain([title], (f"{title[: LONGEST_LINE // 2]}-{number}" for number in count(2)))
    name = next(name for name in names if f"{pack.name}/{name}".casefold() not in taken)
    return name, merged(curation, Curation(titles={f"{pack.name}/{name}": title}))


def visible(title: str) -> str:
    """As one clean line, which must have something to see."""
    if not any(letter.isprintable() and not letter.isspace() for letter in title):
        raise InputError("a title cannot be blank.")
    return one_line(title)


def with_orders_of(curation: Curation, pack: Pack) -> Curation:
    """Each shelf that the editor has ordered is listed whole, so that a rebuild puts its newer charts in place too."""
    for charts in map(charts_of, pack.shelves):
        ordered = set(curation.order).intersection(charts)
        if 0 < len(ordered) < len(charts):
            curation = merged(curation, Curation(order=charts))
    return curation


def moved(items: Sequence[str], item: str, by: int) -> tuple[str, ...]:
    others, place = _without(items, [item]), max(0, items.index(item) + by)
    return (*others[:place], item, *others[place:])


def labels_of(pack: Pack) -> tuple[str, ...]:
    return tuple(f"{pack.name}/{shelf.name}" for shelf in pack.shelves)


def charts_of(shelf: Shelf) -> tuple[str, ...]:
    return tuple(fingerprint(entry.chart) for entry in shelf.entries)


def _without(charts: Sequence[str], gone: Sequence[str]) -> tuple[str, ...]:
    leaving = set(gone)
    return tuple(chart for chart in charts if chart not in leaving)
