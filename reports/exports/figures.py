"""A CSV of figures, one row for each chart."""

from collections.abc import Sequence

from chartwright.packs.csv_rows import csv_text
from chartwright.packs.importing import FIGURES, as_cell
from chartwright.validator import link

from ..selection import Placed

# These follow `answer`, so that a script finds every other column in the same place as ever.
_WORD_COLUMNS = ("author", "note", "shelf_introduction", "pack_introduction")


def figures_csv(charts: Sequence[Placed], *, answers: bool) -> str:
    header = FIGURES + (("answer",) if answers else ()) + _WORD_COLUMNS
    return csv_text([header, *(_row(placed, answers) for placed in charts)], "\r\n")


def _row(placed: Placed, answers: bool) -> list[object]:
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
        *(["/".join(entry.answer)] if answers else []),
        *map(as_cell, (entry.author, entry.note, placed.shelf.introduction, placed.pack.introduction)),
    ]
