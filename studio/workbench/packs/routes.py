"""The routes of curation. Most act on the pack whose id is the query's `pack`, and answer with it as it then stands."""

from collections.abc import AsyncIterator
from dataclasses import replace
from typing import Annotated

from fastapi import APIRouter, Depends, Request
from pydantic import AfterValidator

from chartwright.packs.curation import Addition, Curation, curations_from_text
from chartwright.packs.format import in_paragraphs
from chartwright.validator import InputError
from chartwright.validator.notations import fingerprint, read_link

from ...additions import RepeatError, with_room
from ...belonging import gathered, meant_for, other_packs_note
from ..bodies import Line, Prose, Sent, uploaded_text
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
Fingerprint = Sent[Annotated[Prose, AfterValidator(lambda link: fingerprint(read_link(link)))]]
CurationFile = Annotated[str, Depends(uploaded_text("a curation file, such as the report saves"))]

router = APIRouter(prefix="/api/pack")


@router.get("/choices")
async def choices(packs: Packs) -> Reply:
    present = [{"source": source, "title": record and record.title} for source, record in packs.choices()]
    deleted = [{"id": record.id, "title": record.title} for record in packs.register.records if record.deleted]
    return Reply({"choices": present, "deleted": deleted})


@router.post("/resume")
async def resume(packs: Packs, pack: str = "") -> Reply:
    """A new tab has no pack yet."""
    return reply(await (packs.find(pack) if pack else packs.latest()))


@router.post("/open")
async def open_pack(packs: Packs, source: Sent[str]) -> Reply:
    return reply(await packs.open(source))


@router.post("/reopen")
async def reopen(packs: Packs, opened: Shown) -> Reply:
    return reply(await packs.reopen(opened))


@router.post("/start")
async def start(packs: Packs, title: Sent[Line]) -> Reply:
    return reply(await packs.start(decisions.visible(title, "a new pack needs a title.")))


@router.post("/delete")
async def delete(packs: Packs, opened: Shown) -> Reply:
    return reply(None, kept=packs.delete(opened))


@router.post("/restore")
async def restore(packs: Packs, id: Sent[Line]) -> Reply:
    return reply(await packs.restore(id))


@router.post("/rename")
async def rename(opened: Shown, title: Sent[Line], shelf: Sent[Line | None] = None) -> Reply:
    """The pack, or one of its shelves."""
    title = decisions.visible(title, "a shelf needs a name." if shelf else "a pack needs a title.")
    if shelf and title.casefold() in (other.title.casefold() for other in opened.pack.shelves if other.name != shelf):
        raise InputError(f"there is already a shelf named “{title}”.")
    return reply(await opened.take(Curation(titles={opened.label(shelf): title})))


@router.post("/introduce")
async def introduce(opened: Shown, introduction: Sent[Prose], shelf: Sent[Line | None] = None) -> Reply:
    return reply(await opened.take(Curation(introductions={opened.label(shelf): in_paragraphs(introduction)})))


@router.post("/move-shelf")
async def move_shelf(opened: Shown, shelf: Sent[Line], place: Sent[int]) -> Reply:
    order = decisions.placed(decisions.labels_of(opened.pack), opened.label(shelf), place)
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
    given = {"name": name, "author": author, "note": note}
    return reply(await opened.decide(decisions.wording(opened.curation, chart, given)))


@router.post("/move")
async def move(opened: Shown, chart: Fingerprint, place: Sent[int]) -> Reply:
    order = decisions.placed(decisions.charts_of(opened.shelf_of(chart)), chart, place)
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
    """`shelf` is a title, and `shelf_name` tells apart two shelves that share one.

    A chart that is in the pack keeps its name, and moves if it is on another shelf. `outcome` says which it was.
    One that repeats another is refused with that one's fingerprint, which may then be given as `replacing`.
    """
    destination, curation = decisions.shelving(
        opened.curation, opened.with_all_shelves(opened.curation), shelf, shelf_name
    )
    holder, entry = opened.find(chart) or (None, None)
    outcome = "added" if holder is None else "there" if holder.name == destination else "moved"
    addition = Addition(chart, destination, opened.pack.name)
    if outcome == "added" and (old := opened.find(replacing)):
        outcome, curation = "replaced", decisions.replacing(curation, old[1], addition)
    elif outcome != "there":
        curation = decisions.adding(curation, addition)
    if name.strip() and not (entry and entry.name):
        curation = decisions.wording(curation, chart, {"name": name})
    try:
        return reply(await opened.decide(curation), outcome=outcome)
    except RepeatError as error:
        if not (twin := opened.find(error.held)):
            raise
        place = f"chart {twin[0].entries.index(twin[1]) + 1} on the shelf {twin[0].title}"
        called = f"“{twin[1].name}”, {place}" if twin[1].name else place
        refusal = f"it repeats the clues or the answer of {called}. A pack holds only one of the two: replace that one?"
        return Reply({"error": refusal, "repeats": error.held}, 400)


@router.post("/take-in")
async def take_in(opened: Shown, text: CurationFile, name: str) -> Reply:
    theirs = curations_from_text(text, name)
    own = [each for each in theirs if each.identity in ("", *opened.record.identities)]
    if not own:
        raise InputError(other_packs_note(name, (each.identity for each in theirs), opened.pack))
    ours = meant_for(opened.pack, gathered(opened.pack, own, opened.record.identities))
    ours = replace(ours, added=with_room(ours.added, opened.pack))
    return reply(await opened.take(ours), leftOut=sum(len(each.added) for each in own) - len(ours.added))


@router.post("/undo")
async def undo(opened: Shown, revision: Sent[Line | None] = None) -> Reply:
    opened.undo(revision)
    return reply(opened)


@router.post("/save")
async def save(opened: Shown) -> Reply:
    return reply(opened, kept=await opened.save())


@router.post("/export")
async def export(opened: Shown) -> Reply:
    return reply(opened, keptFiles=await opened.export(), site=opened.record.site / "index.html")
