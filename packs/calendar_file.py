"""The calendar: a CSV that dates charts, and that an editor may change in a spreadsheet."""

import csv
import io
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from datetime import date
from pathlib import Path

from chartwright.validator import Chart, InputError, link
from chartwright.validator.doors.files import Kind, is_stream, read_text, write_file
from chartwright.validator.doors.notations import looks_like_link, plain, quoted, read_whole_link
from chartwright.validator.doors.values import chart_key

from .dates import DateColumn
from .pack import Entry, Pack
from .typed_table import errors_at

LESSONS = "lessons"
"""The name of the pack that is never scheduled and never withheld."""

_COLUMNS = ("date", "chart")
_VERSION_COLUMN = "calendar_version"
"""A calendar without it is at version 1, the only one so far."""
_SEPARATORS = ",;\t|"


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
    header, rows = _table(read_text(path), path)
    names = list(map(_column_name, header))
    for name in _COLUMNS:
        if names.count(name) > 1:
            raise InputError(f"{path}: two columns are called {name}. Rename one.")
    if _VERSION_COLUMN in names:
        versions = {cells[names.index(_VERSION_COLUMN)].strip() for _, cells in rows} - {"", "1"}
        if versions:
            raise InputError(
                f"{path}: it has version {quoted(max(versions))}. Upgrade Chartwright, which reads only 1."
            )
    date_at, chart_at = map(names.index, _COLUMNS)
    own = [at for at, name in enumerate(names) if name not in _COLUMNS and (name or any(row[at] for _, row in rows))]
    dates = DateColumn(cells[date_at] for _, cells in rows)
    entries = datable_entries(packs)
    by_id = {entry.id.casefold(): entry for entry in entries}
    by_chart = {entry.chart: entry for entry in reversed(entries)}
    first_lines: dict[str, int] = {}
    bookings = []
    for line, cells in rows:
        with errors_at(f"{path}, line {line}"):
            if not cells[date_at].strip():
                raise InputError("the row has no date. Give it one, or delete it.")
            day, named = dates.read(cells[date_at]), plain(cells[chart_at]).strip()
            entry = by_id.get(named.casefold())
            chart = entry.chart if entry else _linked_chart(named, day)
            if (first := first_lines.setdefault(chart_key(chart), line)) != line:
                raise InputError(f"the chart is on line {first} already, perhaps turned or mirrored. Replace one.")
        bookings.append(Booking(day, chart, entry or by_chart.get(chart), line, tuple(cells[at] for at in own)))
    return Calendar(tuple(bookings), tuple(header[at] for at in own))


def calendar_so_far(path: Path, packs: Sequence[Pack]) -> Calendar:
    """As `read_calendar`, for one that is about to be written and may not have been begun."""
    begun = not is_stream(path) and path.is_file() and path.stat().st_size
    return read_calendar(path, packs) if begun else Calendar()


def write_calendar(calendar: Calendar, path: Path, earlier: Calendar) -> Path | None:
    """In place of `earlier`, as read from there. Returns where that is kept, if its file had another form."""
    as_we_wrote_it = not is_stream(path) and path.is_file() and path.read_bytes() == _text(earlier).encode()
    # Reading it has shown that it is a calendar.
    kind = Kind("a calendar", lambda _: True, always_kept=not as_we_wrote_it)
    return write_file(path, kind, _text(calendar))


def _text(calendar: Calendar) -> str:
    text = io.StringIO()
    writer = csv.writer(text, lineterminator="\n")
    writer.writerow(_COLUMNS + calendar.own_columns)
    for booking in sorted(calendar.bookings, key=lambda booking: booking.day):
        writer.writerow([booking.day, link(booking.chart), *(booking.remarks or [""] * len(calendar.own_columns))])
    # Excel takes a file for UTF-8 only by its byte-order mark.
    return text.getvalue() if text.getvalue().isascii() else f"\ufeff{text.getvalue()}"


def _column_name(cell: str) -> str:
    return plain(cell).strip().casefold()


def _table(text: str, path: Path) -> tuple[list[str], list[tuple[int, list[str]]]]:
    """The header, and the rows below it with their lines, all of one length. Titles above it are passed over."""
    lines = io.StringIO(text).readlines()
    for above, line in enumerate(lines):
        for separator in _SEPARATORS:
            if set(_COLUMNS) <= {_column_name(cell).strip('"') for cell in line.split(separator)}:
                (_, header), *rows = _rows(lines[above:], separator, above, path)
                if set(_COLUMNS) <= set(map(_column_name, header)):
                    return header, rows
    raise InputError(f"{path} is not a calendar: no row names the columns date and chart. It is left as it is.")


def _rows(lines: list[str], separator: str, above: int, path: Path) -> list[tuple[int, list[str]]]:
    reader = csv.reader(lines, delimiter=separator, skipinitialspace=True, strict=True)
    rows, line = [], above + 1
    try:
        for cells in reader:
            if "".join(cells).strip().strip("`"):
                rows.append((line, cells))
            line = above + reader.line_num + 1
    except csv.Error as error:
        raise InputError(f"{path}, line {line}: this is not CSV ({error}). Is a quotation mark astray?") from None
    width = max(len(cells) for _, cells in rows)
    return [(line, cells + [""] * (width - len(cells))) for line, cells in rows]


def _linked_chart(text: str, day: date) -> Chart:
    if not text:
        raise InputError(f"{day} has no chart. Give it a link or an id, or delete the row.")
    if not looks_like_link(text):
        raise InputError(f"{quoted(text)} is neither a link nor an id in these packs. Is its pack missing?")
    return read_whole_link(text)
