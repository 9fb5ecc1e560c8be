"""An editor's decisions about a pack, and the rule by which they merge."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field

from ..format.words import Words


@dataclass(frozen=True)
class Addition:
    chart: str
    shelf: str
    pack: str | None = None
    replaces: str | None = None
    """A rejected chart whose place it takes, so that no fresh one is made."""


@dataclass(frozen=True)
class Curation:
    """Every chart here is named by its fingerprint."""

    starred: tuple[str, ...] = ()
    rejected: tuple[str, ...] = ()
    added: tuple[Addition, ...] = ()
    names: Mapping[str, str] = field(default_factory=dict)
    order: tuple[str, ...] = ()
    titles: Mapping[str, str] = field(default_factory=dict)
    """By a pack's name, or by `pack/shelf`."""
    shelf_order: tuple[str, ...] = ()
    """Each is `pack/shelf`."""
    authors: Mapping[str, str] = field(default_factory=dict)
    notes: Mapping[str, str] = field(default_factory=dict)
    introductions: Mapping[str, str] = field(default_factory=dict)
    """Keyed as the titles are."""
    identity: str = ""
    """Of the pack that the decisions belong to. Without one, they are for whichever pack they are given to."""

    def words_for(self, chart: str) -> Words:
        tables = {"name": self.names, "author": self.authors, "note": self.notes}
        return {key: table[chart] for key, table in tables.items() if chart in table}


def merged(earlier: Curation, later: Curation) -> Curation:
    """The decisions of both, and the later one's where they differ. The report is held to the same cases."""
    wanted = {*later.starred, *(addition.chart for addition in later.added)}
    refused = set(later.rejected)
    added = list(earlier.added)
    for addition in later.added:
        added = [*(other for other in added if not _is_moved_by(other, addition)), addition]
    return Curation(
        starred=tuple(dict.fromkeys([*(chart for chart in earlier.starred if chart not in refused), *later.starred])),
        rejected=tuple(dict.fromkeys([*(chart for chart in earlier.rejected if chart not in wanted), *later.rejected])),
        added=tuple(added),
        names={**earlier.names, **later.names},
        order=_merged_order(earlier.order, later.order),
        titles={**earlier.titles, **later.titles},
        shelf_order=_merged_order(earlier.shelf_order, later.shelf_order),
        authors={**earlier.authors, **later.authors},
        notes={**earlier.notes, **later.notes},
        introductions={**earlier.introductions, **later.introductions},
        identity=earlier.identity,
    )


def _is_moved_by(earlier: Addition, later: Addition) -> bool:
    """An addition that names no pack is meant for any."""
    packs = {addition.pack.casefold() for addition in (earlier, later) if addition.pack}
    return earlier.chart == later.chart and len(packs) < 2


def _merged_order(earlier: Sequence[str], later: Sequence[str]) -> tuple[str, ...]:
    """What both list takes the later order, in the places that it held. What is new stays before its follower."""
    shared = set(earlier).intersection(later)
    waiting = iter(later)
    order = []
    for item in earlier:
        if item not in shared:
            order.append(item)
            continue
        for moved in waiting:
            order.append(moved)
            if moved in shared:
                break
    return (*order, *waiting)
