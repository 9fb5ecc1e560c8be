"""Rows of squares as people type them or paste them from a spreadsheet."""

import re
from collections.abc import Callable, Iterable
from typing import NamedTuple

from ..chart.chart import MAX_SIDE
from ..chart.squares import Square, column_name, square_name
from .typed import Line, LineError, has_word, quoted

NUMBER = re.compile(r"([0-9]{1,9})(\.0+)?")
"""Spreadsheets and data frames write whole numbers as 3.0 in a column that has blanks."""
_MAX_LINE_LENGTH = 2000
_MAX_TITLES = 10
_ANY_SEPARATOR = re.compile(r"[\s,;|]+")
_SQUARE = re.compile(r"[0-9]+(\.0+)?|[.?#_]")
_RUN_TOGETHER = re.compile(r"(?=.*[.?#_])\S{2,}")
_DECIMAL = re.compile(r"[0-9]+\.0+")


class GridRow(NamedTuple):
    line: int
    fields: list[str]
    """One for each square. An empty field is an empty string."""


def read_table(lines: Iterable[Line]) -> tuple[list[Line], list[GridRow]]:
    """The titles above the rows, and the rows: all of one length, without column letters or row numbers.

    Blank lines, and the backticks that chat programs put round a grid, are passed over.
    """
    titles: list[Line] = []
    body: list[Line] = []
    for line in lines:
        if not line.text.strip(" `") or (len(body) > MAX_SIDE and not line.text.strip()):
            continue
        if len(line.text) > _MAX_LINE_LENGTH or len(body) > MAX_SIDE:
            raise _too_large(line.number)
        if not body and len(titles) < _MAX_TITLES and _is_title(line.text):
            titles.append(line)
        else:
            body.append(line)
    rows = _without_labels(_split(body))
    _check_shape(rows)
    return titles, rows


def _too_large(line: int) -> LineError:
    return LineError(line, f"the grid is outside the limits, 1×1 to {MAX_SIDE}×{MAX_SIDE}.")


def _is_title(text: str) -> bool:
    """Words, unless they lie among squares: that is a row with a mistake in it, which must not be passed over."""
    if not has_word(text) or _is_column_letters(_ANY_SEPARATOR.split(text)):
        return False
    fields = [_unquoted(field) for field in re.split(r"[\t,;|]", text)]
    words = text.removeprefix("#").split()
    among_squares = len(fields) > 2 and (not fields[0] or any(map(_SQUARE.fullmatch, fields)))
    typed_row = 2 * sum(bool(_SQUARE.fullmatch(word)) for word in words) > len(words) + 1
    run_together = len(words) == 1 and len(re.findall("[.#?_]", text)) > 1
    return not (among_squares or typed_row or run_together)


def _unquoted(field: str) -> str:
    return field.strip().strip('"').strip()


def _split(body: list[Line]) -> list[GridRow]:
    """Not by `csv`: no square holds a separator, and a spreadsheet may put a whole row in one pair of quotes."""
    separator = next((mark for mark in ";,|" if any(mark in line.text for line in body)), "\t")
    rows = [GridRow(line.number, [_unquoted(field) for field in line.text.split(separator)]) for line in body]
    if separator != "\t":
        rows = [row for row, line in zip(rows, body, strict=True) if line.text.strip()]
    elif any(" " in field for row in rows for field in row.fields):
        return [GridRow(line.number, list(map(_unquoted, line.text.split()))) for line in body if line.text.strip()]
    written = [GridRow(row.line, [field for field in row.fields if field]) for row in rows if any(row.fields)]
    one_column = all(len(row.fields) == 1 for row in rows)
    if all(len(row.fields) == 1 for row in written) and any(
        _RUN_TOGETHER.fullmatch(field) and (one_column or not _DECIMAL.fullmatch(field)) for _, (field,) in written
    ):
        return [GridRow(line, list(field)) for line, (field,) in written]
    return rows


def _is_column_letters(fields: list[str]) -> bool:
    letters = [field.upper() for field in fields if field]
    return bool(letters) and letters == [column_name(column) for column in range(len(letters))]


def _without_labels(rows: list[GridRow]) -> list[GridRow]:
    """Row numbers could be clues, so they are dropped only when column letters show that they are not."""
    if len(rows) < 2 or not _is_column_letters(rows[0].fields):
        return rows
    width = sum(map(bool, rows[0].fields))
    if any(len(row.fields) != width + 1 for row in rows[1:]):
        return rows[1:]
    for number, (line, fields) in enumerate(rows[1:], 1):
        if fields[0] != str(number):
            raise LineError(line, f"the row is longer than the column letters, but does not start with {number}.")
    return [GridRow(line, fields[1:]) for line, fields in rows[1:]]


def _check_shape(rows: list[GridRow]) -> None:
    for index, row in enumerate(rows):
        if index == MAX_SIDE or len(row.fields) > MAX_SIDE:
            raise _too_large(row.line)
        if len(row.fields) != len(rows[0].fields):
            raise LineError(
                row.line,
                f"this row is {len(row.fields)} wide, but the one on line {rows[0].line} is "
                f"{len(rows[0].fields)}. Give every row all its squares, with a dot for each blank.",
            )


def refuse_unknown_fields(rows: list[GridRow], legend: str, is_known: Callable[[Square, str], object]) -> None:
    for row, (line, fields) in enumerate(rows):
        for column, field in enumerate(fields):
            if not is_known((row, column), field):
                raise LineError(line, f"{square_name((row, column))} is {quoted(field)}, but a square is {legend}.")


def refuse_stray_separators(rows: list[GridRow]) -> None:
    """Where every other blank is a dot, an empty first or last column is as likely to be a slip."""
    written = [row.fields for row in rows if any(row.fields)]
    dots_for_blanks = any("." in fields for fields in written) and all(all(fields[1:-1]) for fields in written)
    for edge, name in ((0, "starts"), (-1, "ends")):
        if dots_for_blanks and not any(fields[edge] for fields in written):
            raise LineError(
                rows[0].line,
                f"every row {name} with a separator, which may or may not stand for a column of blanks. "
                "Take it out, or put a dot in that column.",
            )
