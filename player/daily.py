"""A calendar's charts, day by day. Whatever is exported or served is made from what `Daily.until` lets through."""

from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass, replace
from datetime import UTC, date, datetime, timedelta
from pathlib import Path

from chartwright.packs import Entry, Pack, Shelf
from chartwright.packs.calendar import Booking, read_calendar
from chartwright.packs.format import LESSONS, released_name
from chartwright.validator import InputError
from chartwright.validator.chart import answer_images, chart_images

_EARLIEST_ZONE = timedelta(hours=14)


@dataclass(frozen=True)
class Daily:
    lessons: tuple[Pack, ...]
    days: tuple[Shelf, ...]
    """In order, each named by its ISO date. The packs' shelves stay behind: their words may tell what is to come."""

    def until(self, last: date) -> "Daily":
        coming = [entry for day in self.days if day.name > last.isoformat() for entry in day.entries]
        lessons = tuple(_without(pack, coming) for pack in self.lessons)
        return Daily(lessons, tuple(day for day in self.days if day.name <= last.isoformat()))

    @property
    def entries(self) -> list[Entry]:
        shelves = [shelf for pack in self.lessons for shelf in pack.shelves]
        return [entry for shelf in (*shelves, *self.days) for entry in shelf.entries]


def _without(pack: Pack, coming: Sequence[Entry]) -> Pack:
    """A dated chart waits for its day even if it is a lesson too, and so does a turned or mirrored copy of it."""
    secrets = {part for entry in coming for part in (entry.chart, entry.answer)}

    def may_show(entry: Entry) -> bool:
        return secrets.isdisjoint([*chart_images(entry.chart), *answer_images(entry.answer)])

    shelves = (replace(shelf, entries=tuple(filter(may_show, shelf.entries))) for shelf in pack.shelves)
    return replace(pack, shelves=tuple(shelves))


def read_daily(packs: Sequence[Pack], calendar: Path) -> Daily:
    return daily_of(read_calendar(calendar, packs).bookings, packs, calendar)


def daily_of(bookings: Sequence[Booking], packs: Sequence[Pack], calendar: Path) -> Daily:
    by_day = defaultdict(list)
    for booking in bookings:
        if booking.entry is None:
            raise InputError(
                f"{calendar}, line {booking.line}: the chart for {booking.day} is in none of these packs. "
                "Give every pack that the calendar draws on; `chartwright import` makes one from links. "
                f"A pack named {LESSONS} is never drawn on."
            )
        by_day[booking.day.isoformat()].append(booking.entry)
    if not by_day:
        raise InputError(f"{calendar}: the calendar has no days. `chartwright schedule` fills it.")
    days = tuple(Shelf(day, day, tuple(entries)) for day, entries in sorted(by_day.items()))
    return Daily(tuple(pack for pack in packs if released_name(pack.name) == LESSONS), days)


def latest_day() -> date:
    """The last day to have begun anywhere on Earth."""
    return (_now() + _EARLIEST_ZONE).date()


def _now() -> datetime:
    return datetime.now(UTC)
