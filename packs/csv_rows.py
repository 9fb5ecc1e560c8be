"""CSV as spreadsheets save it and open it."""

import csv
import io
from collections.abc import Callable, Iterable, Iterator
from typing import NamedTuple

from chartwright.validator.notations import MAX_LINK_LENGTH, looks_like_link, plain

_SEPARATORS = ",;\t|"
_ROOM_FOR_TITLES = 20_000


class CsvRow(NamedTuple):
    line: int
    cells: list[str]
    fault: str | None = None

    def at(self, column: int) -> str:
        return self.cells[column] if column < len(self.cells) else ""

    @property
    def headings(self) -> list[str]:
        return [plain(cell).strip(" \t\n:*").casefold() for cell in self.cells]


def has_link(*cells: str) -> bool:
    return any(looks_like_link(cell[:MAX_LINK_LENGTH]) for cell in cells)


def read_csv(text: str, fitness: Callable[[CsvRow], int]) -> Iterator[CsvRow]:
    """The rows from the one that is fittest to begin the table, or none. Titles may stand above it, but no link.

    That row tells the separator. `csv.Sniffer` cannot, where there are titles or rows of several lengths.
    """
    candidates: dict[tuple[str, ...], tuple[int, int, str]] = {}
    for separator in _SEPARATORS:
        for row in _rows(text[:_ROOM_FOR_TITLES], separator):
            candidates.setdefault(tuple(row.headings), (fitness(row), row.line, separator))
            if has_link(*row.cells):
                break
    best, line, separator = max(candidates.values(), key=lambda candidate: candidate[:2], default=(0, 0, ""))
    return (row for row in (_rows(text, separator) if best else ()) if row.line >= line)


def csv_text(rows: Iterable[Iterable[object]], line_end: str) -> str:
    text = io.StringIO()
    csv.writer(text, lineterminator=line_end).writerows(rows)
    # Excel takes a file without a byte-order mark for the local code page. ASCII needs none, and is easier to script.
    return text.getvalue() if text.getvalue().isascii() else f"\ufeff{text.getvalue()}"


def _rows(text: str, separator: str) -> Iterator[CsvRow]:
    """All but the empty ones, and the backticks that chat programs put round a table. A cell may span lines."""
    reader = csv.reader(io.StringIO(text), delimiter=separator, skipinitialspace=True, strict=True)
    while True:
        line = reader.line_num + 1
        try:
            cells = next(reader)
        except StopIteration:
            return
        except csv.Error as error:
            extent = f", as far as line {reader.line_num}" if reader.line_num > line else ""
            if "field limit" in str(error):
                cause = f"a cell is longer than the limit of {csv.field_size_limit():,} characters"
                cure = "Shorten it, or close its quotation mark."
            else:
                cause = "a quotation mark is open or out of place"
                cure = "Put such a cell in quotation marks, and double those within it."
            yield CsvRow(line, [], f"{cause}{extent}. {cure}")
        else:
            if any(plain(cell).strip().strip("`") for cell in cells):
                yield CsvRow(line, cells)
