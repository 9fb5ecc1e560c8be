"""A CSV of figures, one row for each chart."""

import csv
import io
from collections.abc import Sequence

from chartwright.packs.doors.words import FIGURES, as_cell
from chartwright.validator import link

from ..selection import Placed

# These follow `answer`, so that a script finds every other column in the same place as ever.
_WORD_COLUMNS = ("author", "note", "shelf_introduction", "pack_introduction")


def figures_csv(charts: Sequence[Placed], *, answers: bool) -> str:
    text = io.StringIO()
    writer = csv.writer(text)
    writer.writerow(FIGURES + (("answer",) if answers else ()) + _WORD_COLUMNS)
    for placed in charts:
        answer = ["/".join(placed.entry.answer)] if answers else []
        words = placed.entry.author, placed.entry.note, placed.shelf.introduction, placed.pack.introduction
        writer.writerow([*_row(placed), *answer, *map(as_cell, words)])
    # Excel takes a file without a byte-order mark for the local code page. ASCII needs none, and is easier to script.
    return text.getvalue() if text.getvalue().isascii() else "\ufeff" + text.getvalue()


def _row(placed: Placed) -> list[object]:
    entry, chart = placed.entry, placed.entry.chart
    return [
        placed.number,
        *map(as_cell, (entry.id, entry.name or "", placed.pack.name, placed.shelf.name)),
        chart.genre,
        chart.width,
        chart.height,
        entry.grade,
        entry.effort,
        len(chart.clues),
        sum(row.count("#") for row in entry.answer),
        len(entry.steps),
        sum(step.level == entry.grade for step in entry.steps),
        as_cell(" ".join(dict.fromkeys(step.technique for step in entry.steps))),
        link(chart),
    ]
