"""What each of an editor's decisions adds to a curation file."""

from collections.abc import Mapping, Sequence
from dataclasses import replace
from itertools import chain, count
from typing import Any

from chartwright.packs import Entry, Pack, Shelf
from chartwright.packs.curation import Addition, Curation, merged
from chartwright.packs.format import CHART_WORDS, LONGEST_LINE, in_paragraphs, words_of
from chartwright.validator.notations import fingerprint


def starring(curation: Curation, chart: str, starred: bool) -> Curation:
    return replace(curation, starred=_without(curation.starred, [chart]) + (chart,) * starred)


def rejecting(curation: Curation, chart: str, rejected: bool) -> Curation:
    """Versions of one chart repeat each other, so bringing one back rejects the others."""
    first = first_version(curation, chart)
    versions = [first, *(added.chart for added in curation.added if added.replaces == first)]
    leaving = (chart,) if rejected else _without(versions, [chart])
    return replace(curation, rejected=_without(curation.rejected, [chart, *leaving]) + leaving)


def first_version(curation: Curation, chart: str) -> str:
    """The chart whose place this one has taken, or else itself."""
    return next((added.replaces for added in curation.added if added.chart == chart and added.replaces), chart)


def wording(curation: Curation, chart: str, words: Mapping[str, str | None]) -> Curation:
    """By their keys in `CHART_WORDS`. One that is None stays as it is."""
    tables: dict[str, Any] = {
        f"{key}s": {chart: CHART_WORDS[key](text)} for key, text in words.items() if text is not None
    }
    return merged(curation, Curation(**tables))


def introducing(curation: Curation, pack: Pack, shelf: Shelf | None, text: str) -> Curation:
    return merged(curation, Curation(introductions={_label(pack, shelf) if shelf else pack.name: in_paragraphs(text)}))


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


def new_shelf(curation: Curation, pack: Pack, shelves: Sequence[Shelf], title: str) -> tuple[str, Curation]:
    """Its name, which no shelf has had under another title, and the decisions with its title."""
    labels = (*(_label(pack, shelf) for shelf in shelves), *curation.titles, *curation.introductions)
    taken = {label.casefold() for label in labels}
    names = chain([title], (f"{title[: LONGEST_LINE // 2]}-{number}" for number in count(2)))
    name = next(name for name in names if f"{pack.name}/{name}".casefold() not in taken)
    return name, titling(curation, pack, Shelf(name, title, ()), title)


def moving(curation: Curation, shelf: Shelf, chart: str, place: int) -> Curation:
    """`place` counts from 0."""
    charts = list(_without(_charts(shelf), [chart]))
    charts.insert(max(0, place), chart)
    return _listing(curation, charts)


def titling(curation: Curation, pack: Pack, shelf: Shelf | None, title: str) -> Curation:
    return merged(curation, Curation(titles={_label(pack, shelf) if shelf else pack.name: title}))


def moving_shelf(curation: Curation, pack: Pack, shelf: Shelf, place: int) -> Curation:
    """`place` counts from 0."""
    labels = [_label(pack, other) for other in pack.shelves if other is not shelf]
    labels.insert(max(0, place), _label(pack, shelf))
    return merged(curation, Curation(shelf_order=tuple(labels)))


def keeping_shelves_in_order(curation: Curation, original: Pack, pack: Pack) -> Curation:
    """Shelves made in the studio come in the order of the added charts, which moving one of those would upset."""
    if len({shelf.name for shelf in pack.shelves} - {shelf.name for shelf in original.shelves}) < 2:
        return curation
    listed = merged(Curation(shelf_order=tuple(_label(pack, shelf) for shelf in pack.shelves)), curation)
    return replace(curation, shelf_order=listed.shelf_order)


def with_orders_of(curation: Curation, pack: Pack) -> Curation:
    """Each shelf that the editor has ordered is listed whole, so that a rebuild puts its newer charts in place too."""
    for charts in map(_charts, pack.shelves):
        ordered = set(curation.order).intersection(charts)
        if 0 < len(ordered) < len(charts):
            curation = _listing(curation, charts)
    return curation


def _listing(curation: Curation, charts: Sequence[str]) -> Curation:
    return replace(curation, order=(*_without(curation.order, charts), *charts))


def _label(pack: Pack, shelf: Shelf) -> str:
    return f"{pack.name}/{shelf.name}"


def _charts(shelf: Shelf) -> list[str]:
    return [fingerprint(entry.chart) for entry in shelf.entries]


def _without(charts: Sequence[str], gone: Sequence[str]) -> tuple[str, ...]:
    leaving = set(gone)
    return tuple(chart for chart in charts if chart not in leaving)
