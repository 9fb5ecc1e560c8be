"""The calendar: a CSV that dates charts, and that an editor may change in a spreadsheet."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, replace
from datetime import date
from itertools import islice
from pathlib import Path

from chartwright.storage import FileKind, has_content, read_text, write_file
from chartwright.validator import Chart, InputError, link
from chartwright.validator.chart import chart_key
from chartwright.validator.notations import looks_like_link, plain, quoted, read_whole_link

from ..csv_rows import CsvRow, csv_text, read_csv
from ..format.pack import Entry, Pack
from ..format.reading import LESSONS
from ..messages import errors_at
from .dates import DateColumn

_MAX_ROWS = 20_000
_MAX_OWN_COLUMNS = 100
# Reading it shows whether it is a calendar.
CALENDAR_FILE = FileKind("a calendar", lambda _: True)
_COLUMNS = ("date", "chart")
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


@dataclass(frozen=True)
class Calendar:
    bookings: tuple[Booking, ...] = ()
    own_columns: tuple[str, ...] = ()


def datable_entries(packs: Iterable[Pack]) -> list[Entry]:
    return [entry for pack in packs if pack.name != LESSONS for entry in pack.entries]


def read_calendar(path: Path, packs: Sequence[Pack]) -> Calendar:
    """The packs give ids their charts, and links their entries."""
    text = read_text(path, "the calendar as CSV, which a spreadsheet can save")
    table = read_csv(text, lambda row: set(_COLUMNS) <= set(row.headings))
    if (header := next(table, None)) is None:
        raise InputError(
            f"{path} is not a calendar: no row at its top names the columns date and chart. It is left as it is."
        )
    rows = list(islice(table, _MAX_ROWS + 1))
    with errors_at(str(path)):
        _check_length(len(rows))
        _check_columns(header, rows)
        own = _own_columns(header, rows)
    date_at, chart_at = map(header.headings.index, _COLUMNS)
    dates = DateColumn(row.at(date_at) for row in rows)
    entries = datable_entries(packs)
    by_id = {entry.id.casefold(): entry for entry in entries}
    by_chart = {entry.chart: entry for entry in reversed(entries)}
    first_lines: dict[str, int] = {}
    bookings = []
    for row in rows:
        with errors_at(f"{path}, line {row.line}"):
            if not row.at(date_at).strip():
                raise InputError(row.fault or "the row has no date. Give it one, or delete it.")
            day, named = dates.read(row.at(date_at)), plain(row.at(chart_at)).strip()
            entry = by_id.get(named.casefold())
            chart = entry.chart if entry else _linked_chart(named, day)
            if (first := first_lines.setdefault(chart_key(chart), row.line)) != row.line:
                raise InputError(f"the chart is on line {first} already, perhaps turned or mirrored. Replace one.")
        bookings.append(Booking(day, chart, entry or by_chart.get(chart), row.line, tuple(map(row.at, own))))
    return Calendar(tuple(bookings), tuple(map(header.at, own)))


def calendar_so_far(path: Path, packs: Sequence[Pack]) -> Calendar:
    """As `read_calendar`, for one that is about to be written and may not have been begun."""
    return read_calendar(path, packs) if has_content(path) else Calendar()


def write_calendar(calendar: Calendar, path: Path, earlier: Calendar) -> Path | None:
    """In place of `earlier`, as read from there. Returns where that is kept, if its file had another form."""
    as_we_wrote_it = has_content(path) and path.read_bytes() == _text(earlier).encode()
    with errors_at(str(path)):
        _check_length(len(calendar.bookings))
    return write_file(path, replace(CALENDAR_FILE, is_kept=not as_we_wrote_it), _text(calendar))


def _check_length(rows: int) -> None:
    if rows > _MAX_ROWS:
        raise InputError(f"a calendar may have {_MAX_ROWS:,} rows at most. Move the oldest days to another file.")


def _text(calendar: Calendar) -> str:
    blanks = [""] * len(calendar.own_columns)
    bookings = sorted(calendar.bookings, key=lambda booking: booking.day)
    rows = [[booking.day, link(booking.chart), *(booking.remarks or blanks)] for booking in bookings]
    return csv_text([_COLUMNS + calendar.own_columns, *rows], "\n")


def _check_columns(header: CsvRow, rows: Sequence[CsvRow]) -> None:
    names = header.headings
    versions = {row.at(at).strip() for at, name in enumerate(names) if name == _VERSION_COLUMN for row in rows}
    if newer := versions - {"", "1"}:
        raise InputError(f"it has format version {quoted(max(newer))}, and this Chartwright reads up to 1. Upgrade it.")
    for name in _COLUMNS:
        if names.count(name) > 1:
            raise InputError(f"two columns are called {name}. Rename one.")


def _own_columns(header: CsvRow, rows: Sequence[CsvRow]) -> list[int]:
    used = {at for row in (header, *rows) for at, cell in enumerate(row.cells) if cell}
    own = sorted(used - set(map(header.headings.index, _COLUMNS)))
    if len(own) > _MAX_OWN_COLUMNS:
        raise InputError(f"it has {len(own):,} columns of your own, and the limit is {_MAX_OWN_COLUMNS}. Delete some.")
    return own


def _linked_chart(text: str, day: date) -> Chart:
    if not text:
        raise InputError(f"{day} has no chart. Give it a link or an id, or delete the row.")
    if not looks_like_link(text):
        raise InputError(f"{quoted(text)} is neither a link nor an id in these packs. Is its pack missing?")
    return read_whole_link(text)
