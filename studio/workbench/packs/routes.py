"""The routes of curation. Most act on the pack whose id is the query's `pack`, and answer with it as it then stands."""

from collections.abc import AsyncIterator
from dataclasses import replace
from typing import Annotated

from fastapi import APIRouter, Depends, Request
from pydantic import AfterValidator

from chartwright.packs.curation import Addition, Curation, curations_from_text, merged
from chartwright.packs.format import in_paragraphs
from chartwright.validator import InputError
from chartwright.validator.notations import fingerprint, read_link

from ...additions import with_room
from ...belonging import gathered, meant_for, other_packs_note
from ...record import revision_of
from ..bodies import Line, Prose, Sent, uploaded
from ..refusals import Reply
from . import decisions
from .open_pack import OpenPack
from .open_packs import OpenPacks
from .replies import reply


async def _locked_packs(request: Request) -> AsyncIterator[OpenPacks]:
    async with request.app.state.packs.lock:
        yield request.app.state.packs


Packs = Annotated[OpenPacks, Depends(_locked_packs)]


async def _shown_pack(packs: Packs, pack: str) -> OpenPack:
    return await packs.find(pack)


Shown = Annotated[OpenPack, Depends(_shown_pack)]
Title = Annotated[Line, AfterValidator(decisions.visible)]
Fingerprint = Sent[Annotated[Prose, AfterValidator(lambda link: fingerprint(read_link(link)))]]

router = APIRouter(prefix="/api/pack")


@router.get("/choices")
async def choices(packs: Packs) -> Reply:
    """Each pack once, by its first source."""
    present: dict[str, object] = {}
    for source, record in packs.choices().items():
        present.setdefault(record.id if record else source, {"source": source, "title": record and record.title})
    deleted = [{"id": record.id, "title": record.title} for record in packs.register.records if record.deleted]
    return Reply({"choices": list(present.values()), "deleted": deleted})


@router.post("/resume")
async def resume(packs: Packs, pack: str = "") -> Reply:
    """A new tab has no pack yet."""
    return reply(await (packs.find(pack) if pack else packs.latest()))


@router.post("/open")
async def open_pack(packs: Packs, source: Sent[str]) -> Reply:
    return reply(await packs.open(source))


@router.post("/reopen")
async def reopen(packs: Packs, opened: Shown) -> Reply:
    """From the saved file, if that is what has changed."""
    record = opened.record
    has_changed = revision_of(record.target) not in (opened.revisions.get(record.target), None)
    return reply(await (packs.open(str(record.target)) if has_changed else packs.reopen(record)))


@router.post("/start")
async def start(packs: Packs, title: Sent[Title]) -> Reply:
    return reply(await packs.start(title))


@router.post("/delete")
async def delete(packs: Packs, opened: Shown) -> Reply:
    packs.register.delete(opened.record)
    return reply(None, kept=opened.record.deleted_folder)


@router.post("/restore")
async def restore(packs: Packs, id: Sent[Line]) -> Reply:
    if (record := packs.record(id)).deleted:
        packs.register.restore(record)
    return reply(await packs.reopen(record))


@router.post("/heading")
async def heading(
    opened: Shown, shelf: Sent[Line] = "", title: Sent[Title | None] = None, introduction: Sent[Prose | None] = None
) -> Reply:
    """Of the pack, or of one of its shelves."""
    label, others = opened.label(shelf), (other for other in opened.pack.shelves if other.name != shelf)
    if shelf and title and any(other.title.casefold() == title.casefold() for other in others):
        raise InputError(f"there is already a shelf named “{title}”.")
    introductions = {} if introduction is None else {label: in_paragraphs(introduction)}
    return reply(await opened.take(Curation(titles={label: title} if title else {}, introductions=introductions)))


@router.post("/move-shelf")
async def move_shelf(opened: Shown, shelf: Sent[Line], by: Sent[int]) -> Reply:
    order = decisions.moved(decisions.labels_of(opened.pack), opened.label(shelf), by)
    return reply(await opened.take(Curation(shelf_order=order)))


@router.post("/star")
async def star(opened: Shown, chart: Fingerprint, starred: Sent[bool]) -> Reply:
    others = tuple(each for each in opened.curation.starred if each != chart)
    return reply(await opened.decide(replace(opened.curation, starred=others + (chart,) * starred)))


@router.post("/reject")
async def reject(opened: Shown, chart: Fingerprint, rejected: Sent[bool]) -> Reply:
    return reply(await opened.decide(decisions.rejecting(opened.curation, chart, rejected)))


@router.post("/words")
async def words(
    opened: Shown,
    chart: Fingerprint,
    name: Sent[Line | None] = None,
    author: Sent[Line | None] = None,
    note: Sent[Prose | None] = None,
) -> Reply:
    # Words for a chart that another tab has rejected would vanish unseen.
    opened.shelf_of(chart)
    given = {key: text for key, text in {"name": name, "author": author, "note": note}.items() if text is not None}
    return reply(await opened.decide(decisions.wording(opened.curation, chart, given)))


@router.post("/move")
async def move(opened: Shown, chart: Fingerprint, by: Sent[int]) -> Reply:
    order = decisions.moved(decisions.charts_of(opened.shelf_of(chart)), chart, by)
    return reply(await opened.take(Curation(order=order)))


@router.post("/add")
async def add(
    opened: Shown,
    chart: Fingerprint,
    shelf: Sent[Line],
    name: Sent[Line] = "",
    shelf_name: Sent[Line] = "",
    replacing: Sent[Prose] = "",
) -> Reply:
    """To the shelf `shelf_name`, or else the one with the title `shelf`. A chart that is on another shelf moves.

    One that repeats another is refused with that one's fingerprint, which may then be given as `replacing`.
    """
    curation, found = opened.curation, opened.find(chart)
    if not shelf_name:
        shelf_name, curation = decisions.shelving(curation, opened.with_all_shelves(curation), decisions.visible(shelf))
    addition = Addition(chart, shelf_name, opened.pack.name)
    if not found and (old := opened.find(replacing)):
        curation = decisions.replacing(curation, old[1], addition)
    elif not found or found[0].name != shelf_name:
        # Unlisted, shelves that were made here come in the order of the added charts, which a move would upset.
        pinned = Curation(shelf_order=() if opened.pack.recipe else decisions.labels_of(opened.pack))
        curation = decisions.adding(merged(curation, pinned), addition)
    return reply(await opened.decide(decisions.wording(curation, chart, {"name": name} if name.strip() else {})))


@router.post("/take-in")
async def take_in(opened: Shown, request: Request, name: str) -> Reply:
    theirs = curations_from_text(await uploaded(request, name, "a curation file, such as the report saves"), name)
    own = [each for each in theirs if each.identity in ("", *opened.record.identities)]
    if not own:
        raise InputError(other_packs_note(name, (each.identity for each in theirs), opened.pack))
    ours = meant_for(opened.pack, gathered(opened.pack, own, opened.record.identities))
    ours = replace(ours, added=with_room(ours.added, opened.pack))
    return reply(await opened.take(ours), leftOut=sum(len(each.added) for each in own) - len(ours.added))


@router.post("/undo")
async def undo(opened: Shown, revision: str | None = None) -> Reply:
    opened.undo(revision)
    return reply(opened)


@router.post("/save")
async def save(opened: Shown) -> Reply:
    return reply(opened, kept=await opened.save())


@router.post("/export")
async def export(opened: Shown) -> Reply:
    return reply(opened, kept=await opened.export(), site=opened.record.site / "index.html")
