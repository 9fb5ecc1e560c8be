"""A pack as it now stands, with which each route of curation answers."""

from chartwright.packs import Entry, Shelf
from chartwright.reports.pacing import shelf_pace
from chartwright.validator.notations import Document, fingerprint

from ...additions import with_room
from ...belonging import meant_for
from ...curating import arranged, with_shelves
from ...replacing import slots_by_chart
from ..refusals import Reply
from .open_pack import OpenPack


def reply(opened: OpenPack | None, **fields: object) -> Reply:
    return Reply({"pack": opened and _pack_json(opened), **fields})


def _pack_json(opened: OpenPack) -> Document:
    pack, curation, record = opened.pack, opened.curation, opened.record
    slots, starred, added = slots_by_chart(pack), set(curation.starred), meant_for(pack, curation).added
    all_shelves = arranged(with_shelves(pack), curation).shelves
    # A file of an earlier release may hold other packs' rejections. A fingerprint starts with the genre and size.
    charts = [*(fingerprint(entry.chart) for entry in opened.original.entries), *(each.chart for each in added)]
    boards = {chart.rpartition("/")[0] for chart in charts}

    def entry_json(entry: Entry) -> Document:
        return {
            "id": entry.id,
            "chart": (chart := fingerprint(entry.chart)),
            "name": entry.name,
            "author": entry.author,
            "note": entry.note,
            "answer": "".join(entry.answer),
            "grade": entry.grade,
            "effort": entry.effort,
            "steps": len(entry.steps),
            "pace": opened.pace(entry),
            "starred": chart in starred,
            "hasSlot": chart in slots,
        }

    def shelf_json(shelf: Shelf) -> Document:
        heading = {"name": shelf.name, "title": shelf.title, "introduction": shelf.introduction}
        pace = shelf_pace(list(map(opened.pace, shelf.entries)))._asdict()
        return heading | {"charts": list(map(entry_json, shelf.entries)), "pace": pace}

    return {
        "id": record.id,
        "title": pack.title,
        "introduction": pack.introduction,
        "target": record.target,
        "curationFile": record.curation_file,
        "siteName": record.stem,
        "hasRecipe": pack.recipe is not None,
        "saved": opened.saved == pack,
        "revision": opened.revisions[record.curation_file],
        "shelfless": len(added) - len(with_room(added, pack)),
        "canUndo": bool(opened.history),
        "shelves": list(map(shelf_json, pack.shelves)),
        "emptyShelves": [shelf_json(shelf) for shelf in all_shelves if not shelf.entries],
        "rejected": [chart for chart in curation.rejected if chart.rpartition("/")[0] in boards],
    }
