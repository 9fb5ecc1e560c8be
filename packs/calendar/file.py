"""The calendar: a CSV that dates charts, and that an editor may change in a spreadsheet."""

import re
from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass, replace
from datetime import date
from itertools import islice
from pathlib import Path

from chartwright.storage import FileKind, has_content, read_text, write_file
from chartwright.validator import Chart, InputError, link
from chartwright.validator.chart import GENRES, chart_key
from chartwright.validator.notations import looks_like_link, plain, quoted, read_whole_link

from ..csv_rows import CsvRow, csv_text, read_csv
from ..format.editions import LESSONS, earlier_editions, released_id, released_name
from ..format.pack import Entry, Pack
from ..format.reading import read_pack
from ..messages import errors_at
from .dates import orders_in, read_date

_MAX_ROWS = 20_000
_MAX_OWN_COLUMNS = 100
# Reading it shows whether it is a calendar.
CALENDAR_FILE = FileKind("a calendar", lambda _: True)
_COLUMNS = ("date", "chart")
_ABOUT = ("about", "about the chart")
"""The heading of the column that describes each chart, and the one that it takes if the editor has an `about`."""
_DESCRIPTION = re.compile(rf"({'|'.join(genre.title for genre in GENRES.values())}) [0-9]+x[0-9]+, [a-z]+(: |$)")
_VERSION_COLUMN = "calendar_version"
"""A calendar without it is at version 1, the only one so far."""


@dataclass(frozen=True)
class Booking:
    """A chart on its day."""

    day: date
    chart: Chart
    entry: Entry | None
    """None if it is in none of the packs that the calendar was read with."""
    line: int = 0
    remarks: tuple[str, ...] = ()
    """What the editor's own columns hold."""
    about: str = ""
    """What stands in place of the chart's description, if the editor has typed over that."""


@dataclass(frozen=True)
class Calendar:
    bookings: tuple[Booking, ...] = ()
    own_columns: tuple[str, ...] = ()


def datable_entries(packs: Iterable[Pack]) -> list[Entry]:
    return [entry for pack in packs if released_name(pack.name) != LESSONS for entry in pack.entries]


def read_calendar(path: Path, packs: Sequence[Pack]) -> Calendar:
    """The packs, and their earlier editions, give ids their charts and links their entries."""
    text = read_text(path, "the calendar as CSV, which a spreadsheet can save")
    table = read_csv(text, lambda row: set(_COLUMNS) <= set(row.headings))
    if (header := next(table, None)) is None:
        raise InputError(
            f"{path} is not a calendar: no row at its top names the columns date and chart. It is left as it is."
        )
    rows = list(islice(table, _MAX_ROWS + 1))
    check_rows(len(rows), path)
    (date_at, chart_at), about_at = map(header.headings.index, _COLUMNS), _about_column(header, rows)
    used = {at for row in (header, *rows) for at, cell in enumerate(row.cells) if cell}
    own = sorted(used - {date_at, chart_at, about_at})
    with errors_at(str(path)):
        _check_columns(header, rows, len(own))
    orders = orders_in(row.at(date_at) for row in rows)
    find, descriptions = _entry_finder(packs), set(map(describe, datable_entries(packs)))
    first_lines: dict[str, int] = {}
    bookings = []
    for row in rows:
        with errors_at(f"{path}, line {row.line}"):
            if not row.at(date_at).strip():
                raise InputError(row.fault or "the row has no date. Give it one, or delete it.")
            day, named = read_date(row.at(date_at), orders), plain(row.at(chart_at)).strip()
            entry = None if looks_like_link(named) else find(named.casefold())
            chart = entry.chart if entry else _linked_chart(named, day)
            if (first := first_lines.setdefault(chart_key(chart), row.line)) != row.line:
                raise InputError(f"the chart is on line {first} already, perhaps turned or mirrored. Replace one.")
        entry, about = entry or find(chart), "" if about_at is None else row.at(about_at)
        typed = "" if entry and about in descriptions else about
        bookings.append(Booking(day, chart, entry, row.line, tuple(map(row.at, own)), typed))
    return Calendar(tuple(bookings), tuple(map(header.at, own)))


def _entry_finder(packs: Sequence[Pack]) -> Callable[[str | Chart], Entry | None]:
    """By id or by chart. An earlier edition is read only if the packs lack one, and as fully as they were read."""
    unread = (name for pack in packs if pack.name != LESSONS for name in earlier_editions(pack.name))
    entries = datable_entries(packs)
    known: dict[str | Chart, Entry] = {
        released_id(entry.id, pack.name).casefold(): entry for pack in packs for entry in datable_entries([pack])
    }
    known |= {key: entry for entry in reversed(entries) for key in (entry.id.casefold(), entry.chart)}

    def find(wanted: str | Chart) -> Entry | None:
        while wanted not in known and (name := next(unread, None)):
            earlier = read_pack(name, steps=any(entry.steps for entry in entries)).entries
            known.update({key: entry for entry in earlier for key in (entry.id, entry.chart) if key not in known})
        return known.get(wanted)

    return find


def calendar_so_far(path: Path, packs: Sequence[Pack]) -> Calendar:
    """As `read_calendar`, for one that is about to be written and may not have been begun."""
    return read_calendar(path, packs) if has_content(path) else Calendar()


def write_calendar(calendar: Calendar, path: Path, earlier: Calendar) -> Path | None:
    """In place of `earlier`, as read from there. Returns where that is kept, if it held more or had another form."""
    text, as_read = _text(calendar), path.read_bytes() if has_content(path) else None
    is_kept = as_read != text.encode() and (as_read != _text(earlier).encode() or _typed(earlier) - _typed(calendar))
    return write_file(path, replace(CALENDAR_FILE, is_kept=bool(is_kept)), text)


def check_rows(rows: int, path: Path) -> None:
    if rows > _MAX_ROWS:
        raise InputError(
            f"{path}: a calendar may have {_MAX_ROWS:,} rows at most. Move the oldest days to another file."
        )


def describe(entry: Entry) -> str:
    """The name comes last, so a spreadsheet never takes it for a formula. With × the file would not be ASCII."""
    chart, name = entry.chart, f": {entry.name}" if entry.name else ""
    return f"{GENRES[chart.genre].title} {chart.width}x{chart.height}, {entry.grade}{name}"


def _typed(calendar: Calendar) -> set[str]:
    return {cell for booking in calendar.bookings for cell in (booking.about, *booking.remarks) if cell}


def _text(calendar: Calendar) -> str:
    own, blanks = calendar.own_columns, [""] * len(calendar.own_columns)
    rows = [
        [each.day, link(each.chart), each.about or (each.entry and describe(each.entry)), *(each.remarks or blanks)]
        for each in sorted(calendar.bookings, key=lambda booking: booking.day)
    ]
    return csv_text([[*_COLUMNS, _ABOUT[_ABOUT[0] in CsvRow(0, list(own)).headings], *own], *rows], "\n")


def _check_columns(header: CsvRow, rows: Sequence[CsvRow], own: int) -> None:
    names = header.headings
    versions = {row.at(at).strip() for at, name in enumerate(names) if name == _VERSION_COLUMN for row in rows}
    if newer := versions - {"", "1"}:
        raise InputError(f"it has format version {quoted(max(newer))}, and this Chartwright reads up to 1. Upgrade it.")
    for name in _COLUMNS:
        if names.count(name) > 1:
            raise InputError(f"two columns are called {name}. Rename one.")
    if own > _MAX_OWN_COLUMNS:
        raise InputError(f"it has {own:,} columns of your own, and the limit is {_MAX_OWN_COLUMNS}. Delete some.")


def _about_column(header: CsvRow, rows: Sequence[CsvRow]) -> int | None:
    """One with that heading is the editor's own if it holds text, but no description."""
    for at in (at for at, name in enumerate(header.headings) if name in _ABOUT):
        if not any(cells := [row.at(at) for row in rows]) or any(map(_DESCRIPTION.match, cells)):
            return at
    return None


def _linked_chart(text: str, day: date) -> Chart:
    if not text:
        raise InputError(f"{day} has no chart. Give it a link or an id, or delete the row.")
    if not looks_like_link(text):
        raise InputError(f"{quoted(text)} is neither a link nor an id in these packs. Is its pack missing?")
    return read_whole_link(text)
