"""Filling a calendar's days from packs."""

import re
from collections import defaultdict, deque
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from datetime import date, timedelta
from pathlib import Path

from chartwright.storage import check_file, updating
from chartwright.validator import InputError
from chartwright.validator.chart import GENRES, GRADES, Grade, chart_key
from chartwright.validator.notations import plain, quoted

from ..format.pack import Entry, Pack
from ..judging.repeats import likenesses
from ..messages import suggestion
from .dates import YEARS
from .file import CALENDAR_FILE, Booking, Calendar, calendar_so_far, check_rows, datable_entries, write_calendar

MAX_DAYS = 10_000

_Stock = dict[tuple[str, Grade], deque[Entry]]


@dataclass(frozen=True)
class Scheduled:
    added: list[date]
    left: Mapping[Grade, int]
    """How many more days of each grade the packs could fill."""
    kept: Path | None
    """Where the earlier file is, if it was not in the form that is written."""


def read_week(text: str) -> list[Grade]:
    names = re.findall(r"[^\s,;]+", plain(text).casefold())
    for name in names:
        if name not in GRADES:
            raise InputError(f"unknown grade {quoted(name)}. {suggestion(name, GRADES)}")
    if len(names) != 7:
        raise InputError(f"give seven grades with commas between them, Monday's first, and not {len(names)}.")
    return [grade for name in names for grade in GRADES if grade == name]


def schedule(packs: Sequence[Pack], out: Path, *, start: date | None, days: int, week: Sequence[Grade]) -> Scheduled:
    """Give each empty day one chart of each genre, in the packs' order. `week` begins on Monday.

    Without a `start`, it goes on from the calendar's last day, or from today if that is later.
    """
    entries = datable_entries(packs)
    genres = [genre for genre in GENRES if any(entry.chart.genre == genre for entry in entries)]
    if not genres:
        raise InputError("these packs have no charts to schedule. Lessons are never scheduled.")
    check_file(out, CALENDAR_FILE)
    with updating(out):
        earlier = calendar_so_far(out, packs)
        filled = {booking.day for booking in earlier.bookings}
        start = start or max([date.today(), *(day + timedelta(1) for day in filled)])
        added = [day for later in range(days) if (day := start + timedelta(later)) not in filled]
        stock = _stock(entries, earlier)
        bookings = [_book(day, genre, week[day.weekday()], stock) for day in added for genre in genres]
        check_rows(len(earlier.bookings) + len(bookings), out)
        kept = write_calendar(replace(earlier, bookings=(*earlier.bookings, *bookings)), out, earlier)
    grades = [grade for grade in GRADES if grade in week or any(entry.grade == grade for entry in entries)]
    return Scheduled(added, {grade: min(len(stock[genre, grade]) for genre in genres) for grade in grades}, kept)


def _book(day: date, genre: str, grade: Grade, stock: _Stock) -> Booking:
    if day.year not in YEARS:
        raise InputError(f"a calendar ends with the year {YEARS[-1]}, so nothing was scheduled. Ask for fewer --days.")
    if not stock[genre, grade]:
        raise InputError(
            f"the packs have no {grade} {GENRES[genre].title} chart left for {day:%A} {day}, so nothing was "
            "scheduled. Add a pack, change --week, or ask for fewer --days."
        )
    entry = stock[genre, grade].popleft()
    return Booking(day, entry.chart, entry)


def _stock(entries: Sequence[Entry], calendar: Calendar) -> _Stock:
    """By genre and grade, the charts that repeat neither the calendar's nor each other."""
    taken = {
        likeness
        for booking in calendar.bookings
        for likeness in (likenesses(booking.entry) if booking.entry else [chart_key(booking.chart)])
    }
    stock: _Stock = defaultdict(deque)
    for entry in entries:
        if taken.isdisjoint(own := likenesses(entry)):
            taken |= own
            stock[entry.chart.genre, entry.grade].append(entry)
    return stock
