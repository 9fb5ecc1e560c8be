"""A spreadsheet of charts, saved as CSV: a header, a column of links, and columns of words."""

import re
import unicodedata
from collections.abc import Callable, Sequence
from dataclasses import replace

from chartwright.validator.chart import column_name, spoken_list
from chartwright.validator.notations import MAX_LINK_LENGTH, Reading, plain, quoted, read_links

from ..csv_rows import CsvRow, has_link, read_csv
from ..format.words import CHART_WORDS

_HEADINGS = {
    "name": ("name", "names", "title", "titles"),
    "author": ("author", "authors"),
    "note": ("note", "notes"),
}
_LINK_HEADINGS = ("link", "links", "url")
FIGURES = (
    *("number", "id", "name", "pack", "shelf", "genre", "width", "height", "grade", "effort"),
    *("clues", "filled", "steps", "steps_at_grade", "techniques", "link"),
)
"""The first columns of an exported table. An import works them out afresh, and so drops nothing."""
_FORMULA_STARTS = ("=", "+", "-", "@")


def as_cell(text: str) -> str:
    """A leading apostrophe keeps a spreadsheet from running the text as a formula. `read_sheet` takes it off."""
    return f"'{text}" if _needs_apostrophe(text) else text


def _from_cell(cell: str) -> str:
    return cell[1:] if cell.startswith("'") and _needs_apostrophe(cell[1:]) else cell


def _needs_apostrophe(text: str) -> bool:
    """Also if it only looks guarded, or reading it back would cost it an apostrophe of its own."""
    text = text.lstrip("'")
    # Some spreadsheets take the full-width signs for the plain ones.
    return unicodedata.normalize("NFKC", text).lstrip().startswith(_FORMULA_STARTS) or text.startswith(("\t", "\r"))


def read_sheet(text: str, source: str, warn: Callable[[str], None], dropped: Callable[[str], None]) -> list[Reading]:
    """Each chart with its words. There are none unless a header names some word, and a column under it has links.

    `dropped` hears of the columns that are not read.
    """
    table = read_csv(text, _fitness_as_header)
    if (header := next(table, None)) is None:
        _note_missing_header(text, source, dropped)
        return []
    # Two files may have been joined end to end.
    rows = [row for row in table if row.headings != header.headings and not _is_comment(row)]
    words = _word_columns(header)
    links = _link_columns(header, words, rows)
    # An open quotation mark may have swallowed every link.
    if not links and not (rows and rows[-1].fault):
        return []
    if links and (unread := _unread_columns(header, rows, {*words.values(), *links})):
        dropped(f"{source}, line {header.line}: columns passed over: {spoken_list(unread)}.")
    readings = []
    for row in rows:
        cells = [cell for column in links if (cell := plain(row.at(column)).strip())]
        if fault := row.fault or _fault(row, header, cells):
            readings.append(Reading(f"{source}, line {row.line}", error=fault))
            continue
        texts = {
            key: CHART_WORDS[key](_from_cell(unicodedata.normalize("NFC", row.at(at)))) for key, at in words.items()
        }
        for cell in list(filter(has_link, cells)) or cells[:1]:
            readings += [replace(reading, words=texts) for reading in read_links(cell, source, row.line, warn)]
    return readings


def _fitness_as_header(row: CsvRow) -> int:
    """A title such as "Author, A guest" fits too, but less well."""
    if len(row.cells) < 2 or has_link(*row.cells) or not (words := _word_columns(row)):
        return 0
    return len(words) + any(heading in _LINK_HEADINGS for heading in row.headings)


def _word_columns(header: CsvRow) -> dict[str, int]:
    headings = header.headings
    found = {key: [headings.index(name) for name in names if name in headings] for key, names in _HEADINGS.items()}
    return {key: columns[0] for key, columns in found.items() if columns}


def _link_columns(header: CsvRow, words: dict[str, int], rows: Sequence[CsvRow]) -> list[int]:
    """Those that are called so, or else all that hold a link. A link in a note is only a remark."""
    others = [column for column in range(len(header.cells)) if column not in words.values()]
    linking = [column for column in others if any(has_link(row.at(column)) for row in rows)]
    return [column for column in linking if header.headings[column] in _LINK_HEADINGS] or linking


def _unread_columns(header: CsvRow, rows: Sequence[CsvRow], read: set[int]) -> list[str]:
    ours = (*FIGURES, "answer") if tuple(header.cells[: len(FIGURES)]) == FIGURES else ()
    filled = {column for row in rows for column, cell in enumerate(row.cells) if cell.strip()} - read
    headings = enumerate(map(str.strip, header.cells))
    return [quoted(name) if name else column_name(at) for at, name in headings if at in filled and name not in ours]


def _note_missing_header(text: str, source: str, dropped: Callable[[str], None]) -> None:
    """The text is read as a list of links, which has no place for whatever stands beside them."""
    examples: dict[int, str] = {}
    for row in read_csv(text, lambda row: has_link(*row.cells) + _has_cell_for_link(row)):
        if _has_cell_for_link(row) and not _is_comment(row):
            words = {at: cell.strip() for at, cell in enumerate(row.cells) if cell.strip() and not has_link(cell)}
            examples = words | examples
            if row.at(0).startswith("# "):
                dropped(f"{source}, line {row.line}: with no header, a row that starts with # is passed over.")
    if names := [f"{column_name(at)} ({quoted(example)})" for at, example in sorted(examples.items())]:
        dropped(
            f"{source} has no header that names a column title, author or note, so columns are passed over: "
            f"{spoken_list(names)}. To keep those, put a row such as Title,Author,Link at the top."
        )


def _has_cell_for_link(row: CsvRow) -> bool:
    return len(row.cells) > 1 and has_link(*(cell for cell in row.cells if not re.search(r"[\s,;|]", cell.strip())))


def _fault(row: CsvRow, header: CsvRow, links: Sequence[str]) -> str | None:
    if any(cell.strip() for cell in row.cells[len(header.cells) :]):
        return (
            f"the row has more cells than the header on line {header.line}. "
            "Put quotation marks round a text that holds the separator."
        )
    if any(len(cell) > MAX_LINK_LENGTH for cell in links):
        return f"the link is longer than the limit of {MAX_LINK_LENGTH:,} characters."
    return None if links else "the row has nothing in the column of links."


def _is_comment(row: CsvRow) -> bool:
    """As in a list of links. But "#3" is a chart's number, and "# 1 Reef" beside a link is its title."""
    first = row.at(0).strip()
    return first.startswith("#") and (has_link(first) or (first.startswith("# ") and not has_link(*row.cells)))
