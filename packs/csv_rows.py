"""The rows of a CSV file, with their lines."""

import csv
import io
from collections.abc import Iterator
from typing import NamedTuple

from chartwright.validator.doors.notations import plain

SEPARATORS = ",;\t|"


class Row(NamedTuple):
    line: int
    cells: list[str]
    fault: str | None = None

    def at(self, column: int) -> str:
        return self.cells[column] if column < len(self.cells) else ""

    @property
    def headings(self) -> list[str]:
        return [plain(cell).strip(" \t\n:*").casefold() for cell in self.cells]


def read_rows(text: str, separator: str) -> Iterator[Row]:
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
            yield Row(line, [], f"{cause}{extent}. {cure}")
        else:
            if any(plain(cell).strip().strip("`") for cell in cells):
                yield Row(line, cells)
