"""`chartwright list`."""

from chartwright.packs import Entry, Pack, Shelf, read_packs
from chartwright.packs.format import CHART_WORDS, words_of
from chartwright.validator import link
from chartwright.validator.notations import Document, chart_json, grading_json

from ..options import Json, Packs
from ..printing import counted, show, show_json

EXAMPLES = ("chartwright list island", "chartwright list out/packs/island.json --json")


def command(packs: Packs = None, json: Json = False) -> None:
    """List the charts of packs, shelf by shelf."""
    for pack in read_packs(packs, steps=False):
        for shelf in pack.shelves:
            if json:
                for entry in shelf.entries:
                    show_json(_document(pack, shelf, entry))
            else:
                show(_table(pack, shelf))


def _document(pack: Pack, shelf: Shelf, entry: Entry) -> Document:
    return {
        "pack": pack.name,
        "shelf": shelf.name,
        "id": entry.id,
        **dict.fromkeys(CHART_WORDS),
        **words_of(entry),
        **chart_json(entry.chart),
        **grading_json(entry.grading),
    }


def _table(pack: Pack, shelf: Shelf) -> str:
    lines = [f"{pack.title}: {shelf.title} ({counted(len(shelf.entries), 'chart')})"]
    id_width = max((len(entry.id) for entry in shelf.entries), default=0)
    for entry in shelf.entries:
        size = f"{entry.chart.width}×{entry.chart.height}"
        line = f"  {entry.id:{id_width}}  {size:>5}  {entry.grade:7}  {entry.effort:6.1f}  {link(entry.chart)}"
        lines.append(f"{line}  {entry.name}" if entry.name else line)
    return "\n".join(lines) + "\n"
