"""The command that makes a pack of other people's charts."""

from contextlib import suppress
from dataclasses import replace
from pathlib import Path

import typer

from chartwright.packs import Pack, read_pack, write_pack
from chartwright.packs.format import PACK_FILE
from chartwright.packs.importing import UNREADABLE, empty_pack, judge_sources, shelve
from chartwright.storage import check_file, has_content, kept_note, updating
from chartwright.validator import InputError
from chartwright.validator.chart import spoken_list
from chartwright.validator.notations import placed

from .app import examples
from .options import CHARTS, GRID_GENRE, TIME_LIMIT, flag, option
from .printing import counted, show, tell, warn
from .verdicts import missed_defaults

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
    _, start = _earlier_and_start(out, add=add)
    judged = judge_sources(charts, start.name, genre, time_limit, tell)
    with updating(out):
        # Another import may have finished meanwhile.
        earlier, start = _earlier_and_start(out, add=add)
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
        if missed := missed_defaults(entry.chart, entry.grading):
            tell(f"Note: {entry.id} misses {counted(len(missed), 'floor')}. {' '.join(missed.values())}")
    if kept:
        total = f", which now has {len(had) + len(kept)}" if had else ""
        show(f"Imported {len(kept)} of {counted(len(judged), 'chart')} into {out}{total}.")
    else:
        tell(f"No chart could be imported, so {out} was not written.")
    raise typer.Exit(2 if any(chart.reason == UNREADABLE for chart in imported.left_out) else 0 if kept else 1)


def _earlier_and_start(out: Path, *, add: bool) -> tuple[Pack | None, Pack]:
    """A pack that is imported afresh under the same name is still that pack, and keeps its decisions."""
    check_file(out, PACK_FILE)
    empty = empty_pack(out.stem)
    if not has_content(out):
        return None, empty
    with suppress(InputError):
        if (earlier := read_pack(out)).recipe is None:
            afresh = replace(empty, identity=earlier.identity) if earlier.name == empty.name else empty
            return earlier, earlier if add else afresh
    raise InputError(f"{out} is not an imported pack, and is left as it is. Move it, or choose another --out.")


def _note_dropped(earlier: Pack, pack: Pack, out: Path) -> None:
    staying = {entry.chart for entry in pack.entries}
    if names := [entry.name or entry.id for entry in earlier.entries if entry.chart not in staying]:
        more = [f"{len(names) - _MOST_NAMED} more"] if len(names) > _MOST_NAMED else []
        warn(
            f"this drops {counted(len(names), 'chart')} from {out}: {spoken_list(names[:_MOST_NAMED] + more)}. "
            "With --add, an import keeps the pack's charts. To have these back, import the earlier file with --add."
        )
