"""The routes of curation. Each answers with the desk as it now stands."""

import io
from collections.abc import AsyncIterator
from typing import Annotated

from fastapi import APIRouter, Body, Depends, Request

from chartwright.generator.slots import slots_of
from chartwright.packs import Entry
from chartwright.packs.curation import Addition, curation_from_text
from chartwright.packs.recipe import recipe_from_table
from chartwright.validator.files import read_stream
from chartwright.validator.notations.documents import Document
from chartwright.validator.notations.links import fingerprint, read_link

from . import decisions
from .desk import Desk, OpenPack

Text = Annotated[str, Body(embed=True)]
Flag = Annotated[bool, Body(embed=True)]


async def _locked_desk(request: Request) -> AsyncIterator[Desk]:
    desk: Desk = request.app.state.desk
    async with desk.lock:
        yield desk


def _fingerprint(chart: Text) -> str:
    return fingerprint(read_link(chart))


AtDesk = Annotated[Desk, Depends(_locked_desk)]
Fingerprint = Annotated[str, Depends(_fingerprint)]

router = APIRouter(prefix="/api/pack")


@router.get("")
async def look(desk: AtDesk) -> Document:
    return _desk_json(desk)


@router.post("/resume")
async def resume(desk: AtDesk) -> Document:
    await desk.resume()
    return _desk_json(desk)


@router.post("/open")
async def open_pack(desk: AtDesk, source: Text) -> Document:
    await desk.open(source)
    return _desk_json(desk)


@router.post("/reopen")
async def reopen(desk: AtDesk) -> Document:
    await desk.reopen()
    return _desk_json(desk)


@router.post("/start")
async def start(desk: AtDesk, title: Text) -> Document:
    await desk.start(title)
    return _desk_json(desk)


@router.post("/star")
async def star(desk: AtDesk, chart: Fingerprint, starred: Flag) -> Document:
    await desk.decide(decisions.starring(desk.current.curation, chart, starred))
    return _desk_json(desk)


@router.post("/reject")
async def reject(desk: AtDesk, chart: Fingerprint, rejected: Flag) -> Document:
    await desk.decide(decisions.rejecting(desk.current.curation, chart, rejected))
    return _desk_json(desk)


@router.post("/name")
async def name(desk: AtDesk, chart: Fingerprint, name: Text) -> Document:
    await desk.decide(decisions.naming(desk.current.curation, chart, name))
    return _desk_json(desk)


@router.post("/move")
async def move(desk: AtDesk, chart: Fingerprint, place: Annotated[int, Body()]) -> Document:
    await desk.decide(decisions.moving(desk.current.curation, desk.current.shelf_of(chart), chart, place))
    return _desk_json(desk)


@router.post("/add")
async def add(
    desk: AtDesk, chart: Fingerprint, shelf: Annotated[str, Body(pattern=r"\S")], name: Text = ""
) -> Document:
    curation = decisions.adding(desk.current.curation, Addition(chart, shelf.strip(), desk.current.pack.name))
    await desk.decide(decisions.naming(curation, chart, name) if name.strip() else curation)
    return _desk_json(desk)


@router.post("/take-in")
async def take_in(desk: AtDesk, request: Request, name: str) -> Document:
    newer = curation_from_text(read_stream(io.BytesIO(await request.body()), name), name)
    await desk.decide(decisions.merging(desk.current.curation, newer))
    return _desk_json(desk)


@router.post("/undo")
async def undo(desk: AtDesk) -> Document:
    desk.undo()
    return _desk_json(desk)


@router.post("/save")
async def save(desk: AtDesk) -> Document:
    kept = await desk.save()
    return _desk_json(desk) | {"kept": kept}


@router.post("/export")
async def export(desk: AtDesk) -> Document:
    page = await desk.export()
    return _desk_json(desk) | {"site": page}


def _desk_json(desk: Desk) -> Document:
    return {"sources": desk.sources(), "pack": desk.opened and _pack_json(desk.opened)}


def _pack_json(opened: OpenPack) -> Document:
    pack, curation = opened.pack, opened.curation
    slots = {slot.id for slot in slots_of(recipe_from_table(pack.recipe))} if pack.recipe else set()
    starred = set(curation.starred)
    known = {fingerprint(entry.chart) for entry in opened.original.entries}
    known.update(added.chart for added in curation.added if added.pack == pack.name)

    def entry_json(entry: Entry) -> Document:
        return {
            "id": entry.id,
            "chart": (chart := fingerprint(entry.chart)),
            "name": entry.name,
            "answer": "".join(entry.answer),
            "grade": entry.grade,
            "effort": entry.effort,
            "steps": len(entry.steps),
            "starred": chart in starred,
            "hasSlot": entry.id in slots,
        }

    return {
        "name": pack.name,
        "title": pack.title,
        "source": opened.source,
        "target": opened.target,
        "hasRecipe": pack.recipe is not None,
        "saved": opened.saved == pack,
        "canUndo": bool(opened.history),
        "shelves": [
            {"name": shelf.name, "title": shelf.title, "charts": [entry_json(entry) for entry in shelf.entries]}
            for shelf in pack.shelves
        ],
        "rejected": [chart for chart in curation.rejected if chart in known],
    }
