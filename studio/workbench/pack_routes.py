"""The routes of curation. Each answers with the desk as it now stands."""

from collections.abc import AsyncIterator, Awaitable, Callable
from functools import wraps
from typing import Annotated, Any

from fastapi import APIRouter, Body, Depends, Request

from chartwright.generator.batches.slots import slots_of
from chartwright.packs import Entry
from chartwright.packs.curation import Addition, curation_from_text
from chartwright.packs.recipe import recipe_of
from chartwright.validator.notations.documents import Document
from chartwright.validator.notations.links import fingerprint, read_link

from . import decisions
from .bodies import FileText, Flag, Text
from .desk import Desk, OpenPack

Change = Callable[..., Awaitable[Document | None]]


async def _locked_desk(request: Request) -> AsyncIterator[Desk]:
    desk: Desk = request.app.state.desk
    async with desk.lock:
        yield desk


def _fingerprint(chart: Text) -> str:
    return fingerprint(read_link(chart))


AtDesk = Annotated[Desk, Depends(_locked_desk)]
Fingerprint = Annotated[str, Depends(_fingerprint)]

router = APIRouter(prefix="/api/pack")


def _changes_desk(path: str) -> Callable[[Change], Change]:
    """A POST route that makes its change, then answers with the desk and with any fields that the change returns."""

    def register(change: Change) -> Change:
        @router.post(path, response_model=Document)
        @wraps(change)
        async def route(desk: Desk, **arguments: Any) -> Document:
            fields = await change(desk, **arguments)
            return _desk_json(desk) | (fields or {})

        return change

    return register


@router.get("")
async def look(desk: AtDesk) -> Document:
    return _desk_json(desk)


@_changes_desk("/resume")
async def resume(desk: AtDesk) -> None:
    await desk.resume()


@_changes_desk("/open")
async def open_pack(desk: AtDesk, source: Text) -> None:
    await desk.open(source)


@_changes_desk("/reopen")
async def reopen(desk: AtDesk) -> None:
    await desk.reopen()


@_changes_desk("/start")
async def start(desk: AtDesk, title: Text) -> None:
    await desk.start(title)


@_changes_desk("/star")
async def star(desk: AtDesk, chart: Fingerprint, starred: Flag) -> None:
    await desk.decide(decisions.starring(desk.current.curation, chart, starred))


@_changes_desk("/reject")
async def reject(desk: AtDesk, chart: Fingerprint, rejected: Flag) -> None:
    await desk.decide(decisions.rejecting(desk.current.curation, chart, rejected))


@_changes_desk("/name")
async def name(desk: AtDesk, chart: Fingerprint, name: Text) -> None:
    await desk.decide(decisions.naming(desk.current.curation, chart, name))


@_changes_desk("/move")
async def move(desk: AtDesk, chart: Fingerprint, place: Annotated[int, Body()]) -> None:
    await desk.decide(decisions.moving(desk.current.curation, desk.current.shelf_of(chart), chart, place))


@_changes_desk("/add")
async def add(desk: AtDesk, chart: Fingerprint, shelf: Annotated[str, Body(pattern=r"\S")], name: Text = "") -> None:
    curation = decisions.adding(desk.current.curation, Addition(chart, shelf.strip(), desk.current.pack.name))
    await desk.decide(decisions.naming(curation, chart, name) if name.strip() else curation)


@_changes_desk("/take-in")
async def take_in(desk: AtDesk, text: FileText, name: str) -> None:
    await desk.decide(decisions.merging(desk.current.curation, curation_from_text(text, name)))


@_changes_desk("/undo")
async def undo(desk: AtDesk) -> None:
    desk.undo()


@_changes_desk("/save")
async def save(desk: AtDesk) -> Document:
    return {"kept": await desk.save()}


@_changes_desk("/export")
async def export(desk: AtDesk) -> Document:
    return {"site": await desk.export()}


def _desk_json(desk: Desk) -> Document:
    return {"sources": desk.sources(), "pack": desk.opened and _pack_json(desk.opened)}


def _pack_json(opened: OpenPack) -> Document:
    pack, curation = opened.pack, opened.curation
    slots = {slot.id for slot in slots_of(recipe)} if (recipe := recipe_of(pack)) else set()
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
