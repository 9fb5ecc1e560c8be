"""What a site holds. A daily one is exported or served only as far as `Site.until` lets it through."""

from collections import defaultdict
from collections.abc import Callable, Sequence
from dataclasses import dataclass, field, replace
from datetime import date, datetime, timedelta, timezone
from pathlib import Path
from typing import NamedTuple

from chartwright.packs import Entry, Pack, Shelf
from chartwright.packs.calendar import Booking, read_calendar
from chartwright.packs.format import LESSONS, released_name
from chartwright.validator import InputError
from chartwright.validator.chart import answer_images, chart_images

from .identity import SiteIdentity

_EARLIEST_ZONE = timezone(timedelta(hours=14))


@dataclass(frozen=True)
class Site:
    packs: Sequence[Pack]
    """Of a daily site, only the course. Other packs' shelves stay behind: their words may tell what is to come."""
    days: Sequence[Shelf] | None = None
    """A daily site's, in order, each named by its ISO date."""
    identity: SiteIdentity = field(default_factory=SiteIdentity)
    playtests: bool | None = None
    """By default, any site but a daily one records them."""

    @property
    def records_playtests(self) -> bool:
        return self.days is None if self.playtests is None else self.playtests

    @property
    def entries(self) -> list[Entry]:
        shelves = [shelf for pack in self.packs for shelf in pack.shelves]
        return [entry for shelf in (*shelves, *(self.days or ())) for entry in shelf.entries]

    def until(self, last: date) -> "Site":
        if self.days is None:
            return self
        coming = [entry for day in self.days if day.name > last.isoformat() for entry in day.entries]
        begun = [day for day in self.days if day.name <= last.isoformat()]
        return replace(self, packs=[_without(pack, coming) for pack in self.packs], days=begun)


class SiteSource(NamedTuple):
    read: Callable[[], Site]
    watched: Sequence[Path]
    """A server reads it again when one of these changes."""


def _without(pack: Pack, coming: Sequence[Entry]) -> Pack:
    """A dated chart waits for its day even if it is a lesson too, and so does a turned or mirrored copy of it."""
    secrets = {part for entry in coming for part in (entry.chart, entry.answer)}

    def may_show(entry: Entry) -> bool:
        return secrets.isdisjoint([*chart_images(entry.chart), *answer_images(entry.answer)])

    shelves = (replace(shelf, entries=tuple(filter(may_show, shelf.entries))) for shelf in pack.shelves)
    return replace(pack, shelves=tuple(shelves))


def daily_site(packs: Sequence[Pack], calendar: Path, bookings: Sequence[Booking] = ()) -> Site:
    """With all its days. The calendar is read unless its `bookings` are given."""
    by_day = defaultdict(list)
    for booking in bookings or read_calendar(calendar, packs).bookings:
        if booking.entry is None:
            raise InputError(
                f"{calendar}, line {booking.line}: the chart for {booking.day} is in none of these packs. "
                "Give every pack that the calendar draws on; `chartwright import` makes one from links. "
                f"A pack named {LESSONS} is never drawn on."
            )
        by_day[booking.day.isoformat()].append(booking.entry)
    if not by_day:
        raise InputError(f"{calendar}: the calendar has no days. `chartwright schedule` fills it.")
    days = [Shelf(day, day, tuple(entries)) for day, entries in sorted(by_day.items())]
    return Site([pack for pack in packs if released_name(pack.name) == LESSONS], days)


def latest_day() -> date:
    """The last day to have begun anywhere on Earth."""
    return datetime.now(_EARLIEST_ZONE).date()
