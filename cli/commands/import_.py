"""`chartwright import`."""

from dataclasses import replace
from io import BytesIO
from pathlib import Path
from typing import Annotated

import typer

from chartwright.packs import Entry, import_charts, write_pack
from chartwright.packs.doors.files import PACK_FILE, pack_from_text
from chartwright.packs.doors.policies import UNREADABLE
from chartwright.packs.doors.recipes import default_floors
from chartwright.validator import InputError
from chartwright.validator.doors.files import check_file, kept_note, read_stream
from chartwright.validator.doors.notations import placed
from chartwright.validator.doors.values import DEFAULT_TIME_LIMIT

from ..options import Charts, GridGenre, TimeLimit
from ..printing import counted, show, tell

EXAMPLES = ("chartwright import links.txt --out guests.json", "chartwright import a.csv b.csv --genre island")


def command(
    charts: Charts,
    out: Annotated[Path, typer.Option(metavar="FILE", help="The pack to write. It is named after the file.")] = Path(
        "imported.json"
    ),
    genre: GridGenre = None,
    time_limit: TimeLimit = DEFAULT_TIME_LIMIT,
) -> None:
    """Make a graded pack from other people's charts.

    Reads links, grids and packs. A spreadsheet's CSV needs a column of links, and its name (or title), author and note
    columns are kept.

    Lists each chart that is left out, with its line and the reason. A chart that misses the published packs' quality
    floors is kept, with a note.
    """
    check_file(out, replace(PACK_FILE, name="an imported pack", may_replace=_is_imported))
    imported = import_charts(charts, title=out.stem, genre=genre, time_limit=time_limit, notify=tell)
    for chart in imported.left_out:
        tell(placed(chart.place, f"left out ({chart.reason}): {chart.detail}"))
    kept = list(imported.pack.entries)
    if kept:
        if earlier := write_pack(imported.pack, out):
            tell(kept_note([earlier]))
        for entry in kept:
            _note_missed_floors(entry)
        show(f"Imported {len(kept)} of {counted(len(kept) + len(imported.left_out), 'chart')} into {out}.")
    else:
        tell(f"No chart could be imported, so {out} was not written.")
    if any(chart.reason == UNREADABLE for chart in imported.left_out):
        raise typer.Exit(2)
    if not kept:
        raise typer.Exit(1)


def _note_missed_floors(entry: Entry) -> None:
    from chartwright.generator.doors.charts import missed_floors

    chart = entry.chart
    floors = default_floors(chart.genre, chart.width, chart.height, entry.grade)
    if missed := missed_floors(chart, entry.grading, floors):
        tell(f"Note: {entry.id} misses {counted(len(missed), 'floor')}. {' '.join(floor.text for floor in missed)}")


def _is_imported(content: bytes) -> bool:
    try:
        return pack_from_text(read_stream(BytesIO(content), "--out"), "--out", steps=False).recipe is None
    except InputError:
        return False
