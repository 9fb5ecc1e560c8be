"""The commands that show and judge packs."""

from pathlib import Path

import typer

from chartwright.packs import Pack, Shelf, read_packs, verify
from chartwright.packs.format import CHART_WORDS, words_of
from chartwright.packs.judging import VERIFY_TIME_LIMIT
from chartwright.storage import kept_note
from chartwright.validator import link
from chartwright.validator.notations import chart_json, grading_json

from .app import examples
from .options import JSON, PACKS, option, time_limit_option
from .printing import counted, show, tell


@examples("chartwright list island", "chartwright list out/packs/island.json --json")
def list_command(packs: list[str] | None = PACKS, json: bool = JSON) -> None:
    """List the charts of packs, shelf by shelf."""
    for pack in read_packs(packs, steps=False):
        for shelf in pack.shelves:
            if json:
                for entry in shelf.entries:
                    place = {"pack": pack.name, "shelf": shelf.name, "id": entry.id, **dict.fromkeys(CHART_WORDS)}
                    show(place | words_of(entry) | chart_json(entry.chart) | grading_json(entry.grading))
            else:
                show(_table(pack, shelf))


def _table(pack: Pack, shelf: Shelf) -> str:
    lines = [f"{pack.title}: {shelf.title} ({counted(len(shelf.entries), 'chart')})"]
    id_width = max((len(entry.id) for entry in shelf.entries), default=0)
    for entry in shelf.entries:
        size = f"{entry.chart.width}×{entry.chart.height}"
        line = f"  {entry.id:{id_width}}  {size:>5}  {entry.grade:7}  {entry.effort:6.1f}  {link(entry.chart)}"
        lines.append(f"{line}  {entry.name}" if entry.name else line)
    return "\n".join(lines) + "\n"


@examples("chartwright verify", "chartwright verify week1/packs/island.json week2/packs/week2-island.json")
def verify_command(packs: list[str] | None = PACKS, time_limit: float = time_limit_option(VERIFY_TIME_LIMIT)) -> None:
    """Prove and regrade packs from their clues alone.

    The rule checker, deduction and CP-SAT must all agree with what is stored, and no chart, answer or id may be
    repeated, within a pack or across them. Exits with 1 otherwise.
    """
    verification = verify(packs or (), time_limit=time_limit, notify=tell)
    for note in verification.notes:
        show(f"Note: {note.id}: {note.text}")
    for fault in verification.faults:
        show(f"{fault.id}: {fault.text}")
    charts = counted(verification.charts, "chart")
    if verification.passed:
        show(f"Verified {charts}: all three judges agree, and nothing is repeated.")
        return
    show(f"Failed: faults in {len({(fault.pack, fault.id) for fault in verification.faults})} of {charts}.")
    raise typer.Exit(1)


@examples(
    "chartwright report",
    "chartwright report out/packs/island.json --out review",
    "chartwright report --data chartwright-data",
)
def report_command(
    packs: list[str] | None = PACKS,
    out: Path = option("DIR", "Gets index.html, and a player beside it.", Path("chartwright-report")),
    data: Path | None = option("DIR", "Add the playtests in this folder: the data of `play`, and testers' files."),
) -> None:
    """Write the designer's report: a verdict, statistics, the charts to look at first, and a replay of every solve."""
    from chartwright.reports import write_report

    chosen = read_packs(packs)
    if kept := write_report(chosen, out, data=data, notify=tell):
        tell(kept_note(kept))
    count = sum(len(shelf.entries) for pack in chosen for shelf in pack.shelves)
    tell(f"Wrote the report on {counted(count, 'chart')}. Open {out / 'index.html'}")
