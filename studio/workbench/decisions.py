"""What each of an editor's decisions adds to a curation file."""

from collections.abc import Sequence
from dataclasses import replace

from chartwright.packs.curation import Addition, Curation
from chartwright.packs.pack import Pack, Shelf
from chartwright.validator.notations.links import fingerprint


def starring(curation: Curation, chart: str, starred: bool) -> Curation:
    return replace(curation, starred=_without(curation.starred, [chart]) + (chart,) * starred)


def rejecting(curation: Curation, chart: str, rejected: bool) -> Curation:
    return replace(curation, rejected=_without(curation.rejected, [chart]) + (chart,) * rejected)


def naming(curation: Curation, chart: str, name: str) -> Curation:
    return replace(curation, names={**curation.names, chart: name.strip()})


def adding(curation: Curation, addition: Addition) -> Curation:
    others = (added for added in curation.added if added.chart != addition.chart or added.pack != addition.pack)
    return replace(rejecting(curation, addition.chart, False), added=(*others, addition))


def moving(curation: Curation, shelf: Shelf, chart: str, place: int) -> Curation:
    """`place` counts from 0."""
    charts = list(_without(_charts(shelf), [chart]))
    charts.insert(max(0, place), chart)
    return _listing(curation, charts)


def merging(curation: Curation, newer: Curation) -> Curation:
    """Both files' decisions. Where they differ, the newer one's."""
    for addition in newer.added:
        curation = adding(curation, addition)
    return replace(
        _listing(curation, newer.order),
        starred=tuple(dict.fromkeys((*curation.starred, *newer.starred))),
        rejected=tuple(dict.fromkeys((*curation.rejected, *newer.rejected))),
        names={**curation.names, **newer.names},
    )


def with_orders_of(curation: Curation, pack: Pack) -> Curation:
    """Each shelf that the editor has ordered is listed whole, so that a rebuild puts its newer charts in place too."""
    for charts in map(_charts, pack.shelves):
        ordered = set(curation.order).intersection(charts)
        if 0 < len(ordered) < len(charts):
            curation = _listing(curation, charts)
    return curation


def _listing(curation: Curation, charts: Sequence[str]) -> Curation:
    return replace(curation, order=(*_without(curation.order, charts), *charts))


def _charts(shelf: Shelf) -> list[str]:
    return [fingerprint(entry.chart) for entry in shelf.entries]


def _without(charts: Sequence[str], gone: Sequence[str]) -> tuple[str, ...]:
    leaving = set(gone)
    return tuple(chart for chart in charts if chart not in leaving)
