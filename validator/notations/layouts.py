"""Layouts: where a chart to be made has its clues."""

import re
from collections.abc import Iterator

from chartwright.storage import InputError

from ..chart.squares import square_name
from .table import NUMBER, GridRow, read_table
from .typed import Line, LineError, has_word, numbered_lines, plain, quoted

_LEGEND = "a square of a layout is a number, ?, o for any clue, a dot for no clue, or * for free"
_LOOKALIKES = str.maketrans("○◯\u3007●\u2217✱·・。", "oooo**...")
# A table knows # and _ as squares, and would take `oo` for a word.
_DISGUISED = str.maketrans("oO*", "##_")
_MARKS = {"#": "o", "o": "o", "O": "o", "_": "*", "*": "*", "?": "?", ".": ".", "": "."}
_OTHER_LETTER = re.compile(r"[^\W\d_oO]")


def read_layout(text: str) -> tuple[str, ...]:
    """Rows of marks parted by single spaces."""
    lines = list(_lines(plain(text).translate(_LOOKALIKES)))
    try:
        _, rows = read_table(lines)
    except LineError as error:
        if any(re.fullmatch(r"\s*[#_.?0-9]*[0-9]{2}[#_.?0-9]*\s*", line.text) for line in lines):
            cure = "Without spaces each digit is a square, so part the squares by spaces if a number has two digits."
            raise LineError(error.line, f"{error.cause} {cure}") from None
        raise
    if not any(field for row in rows for field in row.fields):
        raise InputError(f"there are no rows here: {_LEGEND}.")
    rows = _without_padding(rows)
    marks = tuple(" ".join(_marks(index, row)) for index, row in enumerate(rows))
    _refuse_unclear_blanks(rows)
    return marks


def _lines(text: str) -> Iterator[Line]:
    for number, line in numbered_lines(text):
        is_words = len(_OTHER_LETTER.findall(line)) > 1
        if (stray := re.search("[#_]", line)) and not (is_words and has_word(line)):
            raise LineError(number, f"the row has {quoted(stray[0])}, but {_LEGEND}.")
        if is_words:
            yield Line(number, line.replace("*", "_"))
        else:
            yield from (Line(number, row) for row in line.translate(_DISGUISED).split("/", 100))


def _without_padding(rows: list[GridRow]) -> list[GridRow]:
    """Someone who writes a dot for no clue has not left an edge empty: a spreadsheet has."""
    written = [(y, x) for y, row in enumerate(rows) for x, field in enumerate(row.fields) if field]
    (top, bottom), (left, right) = ((min(line), max(line) + 1) for line in zip(*written, strict=True))
    inner = [GridRow(line, fields[left:right]) for line, fields in rows[top:bottom]]
    if any("." in row.fields for row in inner):
        return inner
    if inner != rows and all(all(row.fields) for row in inner):
        raise LineError(
            rows[0].line,
            "a row or column at the edge is empty, which could mean no clues or a spreadsheet's padding. "
            "Put dots in it, or take it out.",
        )
    return rows


def _marks(index: int, row: GridRow) -> Iterator[str]:
    for column, field in enumerate(row.fields):
        if number := NUMBER.fullmatch(field):
            yield str(int(number[1]))
        elif field in _MARKS:
            yield _MARKS[field]
        else:
            typed = quoted(field.replace("#", "o").replace("_", "*"))
            raise LineError(row.line, f"{square_name((index, column))} is {typed}, but {_LEGEND}.")


def _refuse_unclear_blanks(rows: list[GridRow]) -> None:
    """An empty cell is no clue, as in any grid. Beside dots, or among nothing but numbers, it may well mean free."""
    used = {field for row in rows for field in row.fields}
    if "" in used and ("." in used or not used & {"#", "_"}):
        index, row = next((index, row) for index, row in enumerate(rows) if "" in row.fields)
        raise LineError(
            row.line,
            f"{square_name((index, row.fields.index('')))} is empty, which could mean no clue or a free square. "
            "Put a dot or * in each empty cell.",
        )
