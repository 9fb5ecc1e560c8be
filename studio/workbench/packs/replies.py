"""A pack as it now stands, with which each route of curation answers."""

from chartwright.generator.batches import slots_of
from chartwright.packs import Entry
from chartwright.packs.recipe import recipe_of
from chartwright.reports.pacing import shelf_pace
from chartwright.validator.notations import Document, fingerprint, read_link

from ...additions import with_room
from ...belonging import meant_for
from ...curating import arranged, with_shelves
from ..refusals import Reply
from .open_pack import OpenPack


def reply(opened: OpenPack | None, **fields: object) -> Reply:
    return Reply({"pack": opened and _pack_json(opened), **fields})


def _pack_json(opened: OpenPack) -> Document:
    pack, curation = opened.pack, opened.curation
    recipe = recipe_of(pack)
    slots = {slot.id for slot in slots_of(recipe)} if recipe else set()
    starred = set(curation.starred)
    known = {fingerprint(entry.chart) for entry in opened.original.entries}
    added = meant_for(pack, curation).added
    known.update(addition.chart for addition in added)
    # A replacement that was rejected in its turn is in no pack, but it has the genre and the size of a shelf.
    boards = {(shelf.genre, shelf.width, shelf.height) for shelf in recipe.shelves} if recipe else set()
    known.update(chart for chart in curation.rejected if _board(chart) in boards)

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
            "hasSlot": entry.id in slots,
        }

    return {
        "id": opened.record.id,
        "title": pack.title,
        "introduction": pack.introduction,
        "source": opened.source,
        "target": opened.record.target,
        "curationFile": opened.record.curation_file,
        "siteName": opened.record.stem,
        "hasRecipe": pack.recipe is not None,
        "saved": opened.saved == pack,
        "revision": opened.revisions[opened.record.curation_file],
        "shelfless": len(added) - len(with_room(added, pack)),
        "canUndo": bool(opened.history),
        "shelves": [
            {
                "name": shelf.name,
                "title": shelf.title,
                "introduction": shelf.introduction,
                "charts": [entry_json(entry) for entry in shelf.entries],
                "pace": shelf_pace(list(map(opened.pace, shelf.entries)))._asdict(),
            }
            for shelf in pack.shelves
        ],
        "emptyShelves": [
            {"name": shelf.name, "title": shelf.title}
            for shelf in arranged(with_shelves(pack), curation).shelves
            if not shelf.entries
        ],
        "rejected": [chart for chart in curation.rejected if chart in known],
    }


def _board(chart: str) -> tuple[str, int, int]:
    read = read_link(chart)
    return read.genre, read.width, read.height
