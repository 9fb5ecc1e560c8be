"""Answers, marks and pictures: rows of `#` and `.`, one to a line or joined by `/`."""

import re
from collections.abc import Mapping

from chartwright.storage import InputError

from ..chart.chart import MAX_SIDE, Chart
from ..chart.genres import GENRES
from ..chart.squares import Answer, square_name
from .table import GridRow, read_table, refuse_stray_separators, refuse_unknown_fields
from .text import clue_text
from .typed import Line, has_word, numbered_lines, plain

_MAX_LENGTH = 2**20
_LOOKALIKES = str.maketrans("■█□·・。", "##....")
_ROWS_ON_ONE_LINE = re.compile(r"[#.?_]{2,50}(?:[ ,;\t]+[#.?_]{2,50}){1,49}")


def read_answer(text: str, chart: Chart) -> Answer:
    """An answer to `chart`. A numbered square may be written as `#` or as its number."""
    genre = GENRES[chart.genre]
    legend = f"# for {genre.filled_word} or a dot for {genre.empty_word}"
    return _read_board(text, chart, "the answer is", legend, {"#": "#", ".": ".", "": "."})


def read_marks(text: str, chart: Chart) -> tuple[str, ...]:
    """A half-solved board: as an answer, with `_` or nothing for undecided. A numbered square comes back as `#`."""
    genre = GENRES[chart.genre]
    legend = f"# for {genre.filled_word}, a dot for {genre.empty_word} or _ for undecided"
    rows = [
        list(row) for row in _read_board(text, chart, "the marks are", legend, {"#": "#", ".": ".", "_": "_", "": "_"})
    ]
    for (row, column), _ in chart.clues:
        if rows[row][column] == ".":
            name = square_name((row, column))
            raise InputError(f"the marks break a rule: the number at {name} must be {genre.filled_word}.")
        rows[row][column] = "#"
    return tuple(map("".join, rows))


def _read_board(text: str, chart: Chart, subject: str, legend: str, marks: Mapping[str, str]) -> tuple[str, ...]:
    rows = _without_padding(_rows(text), chart)
    if (len(rows[0].fields), len(rows)) != (chart.width, chart.height):
        raise InputError(f"{subject} {len(rows[0].fields)}×{len(rows)}, but the chart is {chart.width}×{chart.height}.")
    clues = {square: clue_text(number) for square, number in chart.clues}
    refuse_unknown_fields(rows, legend, lambda square, field: field in marks or field == clues.get(square))
    return tuple("".join(marks.get(field, "#") for field in row.fields) for row in rows)


def read_picture(text: str) -> tuple[str, ...]:
    """A picture for an answer to show: `#` is filled, `.` is empty and `?` is free."""
    rows = _rows(text)
    refuse_stray_separators(rows)
    refuse_unknown_fields(rows, "#, a dot, or ? for either", lambda _, field: field in ("#", ".", "", "?"))
    return tuple("".join(field or "." for field in row.fields) for row in rows)


def _without_padding(rows: list[GridRow], chart: Chart) -> list[GridRow]:
    """The chart's size tells which empty rows and columns a spreadsheet has added."""
    written = [row for row in rows if any(row.fields)]
    if len(written) == chart.height:
        rows = written
    elif any(rows[0].fields) and not any(field for row in rows[chart.height :] for field in row.fields):
        rows = rows[: chart.height]
    if not any(field for row in rows for field in row.fields[chart.width :]):
        rows = [GridRow(line, fields[: chart.width]) for line, fields in rows]
    return rows


def _rows(text: str) -> list[GridRow]:
    if len(text) > _MAX_LENGTH:
        raise InputError(f"this is far too long to be rows of at most {MAX_SIDE}×{MAX_SIDE} squares.")
    text = plain(text).translate(_LOOKALIKES)
    if _ROWS_ON_ONE_LINE.fullmatch(text.strip()):
        text = "/".join(re.findall("[#.?_]+", text))
    parted = ((number, [line] if has_word(line) else line.split("/", 100)) for number, line in numbered_lines(text))
    _, rows = read_table(Line(number, row) for number, parts in parted for row in parts)
    if not rows:
        raise InputError("there are no rows here: expected # and dots, one row to a line or rows joined by /.")
    return rows
