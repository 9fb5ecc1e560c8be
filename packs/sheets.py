"""A spreadsheet of charts, saved as CSV: a header, a column of links, and columns of words."""

import unicodedata
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, replace
from itertools import islice

from chartwright.validator.doors.notations import (
    MAX_LINK_LENGTH,
    Reading,
    looks_like_link,
    plain,
    quoted,
    read_links,
)
from chartwright.validator.doors.values import column_name, spoken_list

from .csv_rows import SEPARATORS, Row, read_rows
from .words import CHART_WORDS

_MAX_ROWS_ABOVE = 20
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


@dataclass(frozen=True)
class _Columns:
    header: Row
    words: dict[str, int]
    links: list[int]


def read_sheet(text: str, source: str, warn: Callable[[str], None], dropped: Callable[[str], None]) -> list[Reading]:
    """Each chart with its words. There are none unless a header names some word, and a column under it has links.

    `dropped` hears of the columns that are not read.
    """
    top = text[: _MAX_ROWS_ABOVE * 1000]
    headers = [(header, separator) for separator in SEPARATORS if (header := _header(top, separator))]
    if not headers:
        _note_missing_header(text, source, dropped)
        return []
    header, separator = max(headers, key=lambda found: _likelihood(found[0]))
    rows = [row for row in read_rows(text, separator) if row.line > header.line and not _is_comment(row)]
    words = _word_columns(header)
    links = _link_columns(header, words, rows)
    # An open quotation mark may have swallowed every link.
    if not links and not (rows and rows[-1].fault):
        return []
    columns = _Columns(header, words, links)
    # Two files may have been joined end to end.
    rows = [row for row in rows if row.headings != header.headings]
    filled = {column for row in rows for column, cell in enumerate(row.cells[: len(header.cells)]) if cell.strip()}
    if tuple(header.cells[: len(FIGURES)]) == FIGURES:
        filled = {column for column in filled if header.cells[column] not in (*FIGURES, "answer")}
    if links and (unread := sorted(filled - {*words.values(), *links})):
        names = [quoted(header.at(at).strip()) if header.at(at).strip() else column_name(at) for at in unread]
        dropped(f"{source}, line {header.line}: {_passed_over(names)}.")
    return [reading for row in rows for reading in _readings(row, columns, source, warn)]


def _header(top: str, separator: str) -> Row | None:
    """Titles may stand above it, even such as "Author, A guest", but no link."""
    candidates = []
    for row in islice(read_rows(top, separator), _MAX_ROWS_ABOVE):
        if any(map(_has_link, row.cells)):
            break
        if len(row.cells) > 1 and _word_columns(row):
            candidates.append(row)
    return max(reversed(candidates), key=_likelihood, default=None)


def _likelihood(header: Row) -> int:
    return len(_word_columns(header)) + any(heading in _LINK_HEADINGS for heading in header.headings)


def _word_columns(header: Row) -> dict[str, int]:
    headings = header.headings
    found = {key: [headings.index(name) for name in names if name in headings] for key, names in _HEADINGS.items()}
    return {key: columns[0] for key, columns in found.items() if columns}


def _link_columns(header: Row, words: dict[str, int], rows: Sequence[Row]) -> list[int]:
    """Those that are called so, or else all that hold a link. A link in a note is only a remark."""
    others = [column for column in range(len(header.cells)) if column not in words.values()]
    linking = [column for column in others if any(_has_link(row.at(column)) for row in rows)]
    return [column for column in linking if header.headings[column] in _LINK_HEADINGS] or linking


def _note_missing_header(text: str, source: str, dropped: Callable[[str], None]) -> None:
    """The text is read as a list of links, which has no place for whatever stands beside them."""
    for separator in SEPARATORS:
        examples: dict[int, str] = {}
        comments = []
        for row in read_rows(text, separator) if separator in text else ():
            if len(row.cells) > 1 and not _is_comment(row) and any(map(_is_only_a_link, row.cells)):
                words = {at: cell.strip() for at, cell in enumerate(row.cells) if cell.strip() and not _has_link(cell)}
                examples = words | examples
                comments += [row.line] * row.at(0).startswith("# ")
        if examples:
            names = [f"{column_name(at)} ({quoted(example)})" for at, example in sorted(examples.items())]
            dropped(
                f"{source} has no header that names a column title, author or note, so {_passed_over(names)}. "
                "To keep those, put a row such as Title,Author,Link at the top."
            )
            for line in comments:
                dropped(f"{source}, line {line}: with no header, a row that starts with # is passed over as a comment.")
            return


def _is_only_a_link(cell: str) -> bool:
    return len(cell.split()) == 1 and _has_link(cell)


def _passed_over(columns: Sequence[str]) -> str:
    were = "the column {} is" if len(columns) == 1 else "the columns {} are"
    return f"{were.format(spoken_list(columns))} passed over"


def _readings(row: Row, columns: _Columns, source: str, warn: Callable[[str], None]) -> Iterator[Reading]:
    links = [cell for column in columns.links if (cell := plain(row.at(column)).strip())]
    if fault := row.fault or _fault(row, columns.header, links):
        yield Reading(f"{source}, line {row.line}", error=fault)
        return
    cells = {key: unicodedata.normalize("NFC", row.at(column)) for key, column in columns.words.items()}
    words = {key: CHART_WORDS[key](_from_cell(cell)) for key, cell in cells.items()}
    for cell in [cell for cell in links if _has_link(cell)] or links[:1]:
        yield from (replace(reading, words=words) for reading in read_links(cell, source, row.line, warn))


def _fault(row: Row, header: Row, links: Sequence[str]) -> str | None:
    if any(cell.strip() for cell in row.cells[len(header.cells) :]):
        return (
            f"the row has more cells than the header on line {header.line}. "
            "Put quotation marks round a text that holds the separator."
        )
    if any(len(cell) > MAX_LINK_LENGTH for cell in links):
        return f"the link is longer than the limit of {MAX_LINK_LENGTH:,} characters."
    return None if links else "the row has nothing in the column of links."


def _has_link(cell: str) -> bool:
    return looks_like_link(cell[:MAX_LINK_LENGTH])


def _is_comment(row: Row) -> bool:
    """As in a list of links. But "#3" is a chart's number, and "# 1 Reef" beside a link is its title."""
    first = row.at(0).strip()
    if _has_link(first):
        return first.startswith("#")
    return first.startswith("# ") and not any(map(_has_link, row.cells))
