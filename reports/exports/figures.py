"""A CSV of figures, one row for each chart."""

import csv
import io
import unicodedata
from collections.abc import Sequence

from chartwright.validator import link

from ..selection import Placed

COLUMNS = (
    *("number", "id", "name", "pack", "shelf", "genre", "width", "height", "grade", "effort"),
    *("clues", "filled", "steps", "steps_at_grade", "techniques", "link"),
)
_FORMULA_STARTS = ("=", "+", "-", "@")


def figures_csv(charts: Sequence[Placed], *, answers: bool) -> str:
    text = io.StringIO()
    writer = csv.writer(text)
    writer.writerow(COLUMNS + (("answer",) if answers else ()))
    for placed in charts:
        writer.writerow(_row(placed) + (["/".join(placed.entry.answer)] if answers else []))
    # Excel takes a file without a byte-order mark for the local code page. ASCII needs none, and is easier to script.
    return text.getvalue() if text.getvalue().isascii() else "\ufeff" + text.getvalue()


def _row(placed: Placed) -> list[object]:
    entry, chart = placed.entry, placed.entry.chart
    return [
        placed.number,
        *map(_as_text, (entry.id, entry.name or "", placed.pack.name, placed.shelf.name)),
        chart.genre,
        chart.width,
        chart.height,
        entry.grade,
        entry.effort,
        len(chart.clues),
        sum(row.count("#") for row in entry.answer),
        len(entry.steps),
        sum(step.level == entry.grade for step in entry.steps),
        _as_text(" ".join(dict.fromkeys(step.technique for step in entry.steps))),
        link(chart),
    ]


def _as_text(field: str) -> str:
    """A leading apostrophe keeps a spreadsheet from running the field as a formula."""
    # Some spreadsheets take the full-width signs for the plain ones.
    start = unicodedata.normalize("NFKC", field).lstrip()
    return f"'{field}" if start.startswith(_FORMULA_STARTS) or field.startswith(("\t", "\r")) else field
