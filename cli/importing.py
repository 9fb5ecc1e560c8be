"""The command that makes a pack of other people's charts."""

from contextlib import suppress
from dataclasses import replace
from pathlib import Path

import typer

from chartwright.packs import Entry, Pack, read_pack, write_pack
from chartwright.packs.format import PACK_FILE
from chartwright.packs.importing import UNREADABLE, empty_pack, judge_sources, shelve
from chartwright.packs.recipe import default_floors
from chartwright.storage import check_file, has_content, kept_note, updating
from chartwright.validator import InputError
from chartwright.validator.chart import spoken_list
from chartwright.validator.notations import placed

from .app import examples
from .options import CHARTS, GRID_GENRE, TIME_LIMIT, flag, option
from .printing import counted, show, tell, warn

_MOST_NAMED = 10


@examples(
    "chartwright import links.txt --out guests.json",
    "chartwright import more.csv --out guests.json --add",
    "chartwright import a.csv b.csv --genre island",
)
def import_command(
    charts: list[str] = CHARTS,
    out: Path = option("FILE", "The pack to write. It is named after the file.", Path("imported.json")),
    genre: str | None = GRID_GENRE,
    time_limit: float = TIME_LIMIT,
    add: bool = flag("--add", "Add to the pack in --out, and do not replace it."),
) -> None:
    """Make a graded pack from other people's charts.

    Reads links, grids and packs. A spreadsheet's CSV needs a column of links, and its name (or title), author and note
    columns are kept.

    Lists each chart that is left out, with its line and the reason. A chart that misses the published packs' quality
    floors is kept, with a note.
    """
    name = _starting_pack(out, _earlier_pack(out), add=add).name
    judged = judge_sources(charts, name, genre, time_limit, tell)
    with updating(out):
        # Another import may have finished meanwhile.
        earlier = _earlier_pack(out)
        start = _starting_pack(out, earlier, add=add)
        imported = shelve(judged, start)
        had = {entry.chart for entry in start.entries}
        kept = [entry for entry in imported.pack.entries if entry.chart not in had]
        backup = write_pack(imported.pack, out) if kept else None
    for chart in imported.left_out:
        tell(placed(chart.place, f"left out ({chart.reason}): {chart.detail}"))
    if earlier and backup:
        _note_dropped(earlier, imported.pack, out)
        tell(kept_note([backup]))
    for entry in kept:
        _note_missed_floors(entry)
    if kept:
        total = f", which now has {len(had) + len(kept)}" if had else ""
        show(f"Imported {len(kept)} of {counted(len(judged), 'chart')} into {out}{total}.")
    else:
        tell(f"No chart could be imported, so {out} was not written.")
    if any(chart.reason == UNREADABLE for chart in imported.left_out):
        raise typer.Exit(2)
    if not kept:
        raise typer.Exit(1)


def _earlier_pack(out: Path) -> Pack | None:
    check_file(out, PACK_FILE)
    if not has_content(out):
        return None
    with suppress(InputError):
        if (pack := read_pack(out)).recipe is None:
            return pack
    raise InputError(f"{out} is not an imported pack, and is left as it is. Move it, or choose another --out.")


def _starting_pack(out: Path, earlier: Pack | None, *, add: bool) -> Pack:
    """A pack that is imported afresh under the same name is still that pack, and keeps its decisions."""
    if earlier and add:
        return earlier
    empty = empty_pack(out.stem)
    return replace(empty, identity=earlier.identity) if earlier and earlier.name == empty.name else empty


def _note_dropped(earlier: Pack, pack: Pack, out: Path) -> None:
    staying = {entry.chart for entry in pack.entries}
    if names := [entry.name or entry.id for entry in earlier.entries if entry.chart not in staying]:
        more = [f"{len(names) - _MOST_NAMED} more"] if len(names) > _MOST_NAMED else []
        warn(
            f"this drops {counted(len(names), 'chart')} from {out}: {spoken_list(names[:_MOST_NAMED] + more)}. "
            "With --add, an import keeps the pack's charts. To have these back, import the earlier file with --add."
        )


def _note_missed_floors(entry: Entry) -> None:
    from chartwright.generator.quality import missed_floors

    chart = entry.chart
    floors = default_floors(chart.genre, chart.width, chart.height, entry.grade)
    if missed := missed_floors(chart, entry.grading, floors):
        tell(f"Note: {entry.id} misses {counted(len(missed), 'floor')}. {' '.join(floor.text for floor in missed)}")
