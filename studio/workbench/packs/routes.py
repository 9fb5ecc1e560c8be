"""The routes of curation. Each acts on the pack whose id is the query's `pack`."""

from collections.abc import AsyncIterator
from dataclasses import replace
from typing import Annotated

from fastapi import APIRouter, Depends, Request

from chartwright.packs import Shelf
from chartwright.packs.curation import Addition, Curation, curations_from_text, merged
from chartwright.validator import InputError
from chartwright.validator.notations import fingerprint, read_link

from ...additions import RepeatError, with_room
from ...belonging import gathered, meant_for, other_packs_note
from ..bodies import Flag, OptionalText, Place, Text, check_texts, uploaded_text, visible
from ..refusals import Reply
from . import decisions
from .open_pack import OpenPack
from .open_packs import OpenPacks
from .replies import reply

_NO_SHELF_NAME = "a shelf needs a name."


async def _locked_packs(request: Request) -> AsyncIterator[OpenPacks]:
    packs: OpenPacks = request.app.state.packs
    async with packs.lock:
        yield packs


Packs = Annotated[OpenPacks, Depends(_locked_packs)]


async def _shown_pack(packs: Packs, pack: str | None = None) -> OpenPack:
    if pack:
        return await packs.find(pack)
    raise InputError("no pack is open. Open one, or start a new one.")


def _fingerprint(chart: Text) -> str:
    return fingerprint(read_link(chart))


def _shelf(opened: OpenPack, name: str) -> Shelf:
    for shelf in opened.pack.shelves:
        if shelf.name == name:
            return shelf
    raise InputError("that shelf is no longer in the pack.")


def _destination(opened: OpenPack, title: str, name: str | None) -> tuple[str, Curation]:
    """The name of the shelf with this title, and the decisions that make it if it is new."""
    shelves, wanted = opened.all_shelves(), title.casefold()
    found = [shelf for shelf in shelves if shelf.name == name]
    found += [shelf for shelf in shelves if shelf.title.casefold() == wanted]
    if opened.pack.recipe is not None:
        found += [shelf for shelf in shelves if shelf.name.casefold() == wanted]
        if not found:
            raise InputError(f"there is no shelf “{title}”, and a pack with a recipe has only the recipe's shelves.")
    if found:
        return found[0].name, opened.curation
    return decisions.new_shelf(opened.curation, opened.pack, shelves, title)


Shown = Annotated[OpenPack, Depends(_shown_pack)]
Fingerprint = Annotated[str, Depends(_fingerprint)]
CurationFile = Annotated[str, Depends(uploaded_text("a curation file, such as the report saves"))]

router = APIRouter(prefix="/api/pack", dependencies=[Depends(check_texts)])


@router.get("")
async def look(packs: Packs, pack: str | None = None) -> Reply:
    return reply(packs, await packs.find(pack) if pack else None)


@router.post("/resume")
async def resume(packs: Packs, pack: str | None = None) -> Reply:
    return reply(packs, await (packs.find(pack) if pack else packs.latest()))


@router.post("/open")
async def open_pack(packs: Packs, source: Text) -> Reply:
    return reply(packs, await packs.open(source))


@router.post("/reopen")
async def reopen(packs: Packs, opened: Shown) -> Reply:
    return reply(packs, await packs.reopen(opened))


@router.post("/start")
async def start(packs: Packs, title: Text) -> Reply:
    return reply(packs, await packs.start(visible(title, "a new pack needs a title.")))


@router.post("/rename")
async def rename(packs: Packs, opened: Shown, title: Text) -> Reply:
    await opened.decide(decisions.titling(opened.curation, opened.pack, None, visible(title, "a pack needs a title.")))
    return reply(packs, opened)


@router.post("/delete")
async def delete(packs: Packs, opened: Shown) -> Reply:
    return reply(packs, None, kept=packs.delete(opened))


@router.post("/restore")
async def restore(packs: Packs, id: Text) -> Reply:
    return reply(packs, await packs.restore(id))


@router.post("/rename-shelf")
async def rename_shelf(packs: Packs, opened: Shown, shelf: Text, title: Text) -> Reply:
    renamed, title = _shelf(opened, shelf), visible(title, _NO_SHELF_NAME)
    if any(other.title.casefold() == title.casefold() for other in opened.pack.shelves if other is not renamed):
        raise InputError(f"there is already a shelf named “{title}”.")
    await opened.decide(decisions.titling(opened.curation, opened.pack, renamed, title))
    return reply(packs, opened)


@router.post("/move-shelf")
async def move_shelf(packs: Packs, opened: Shown, shelf: Text, place: Place) -> Reply:
    await opened.decide(decisions.moving_shelf(opened.curation, opened.pack, _shelf(opened, shelf), place))
    return reply(packs, opened)


@router.post("/star")
async def star(packs: Packs, opened: Shown, chart: Fingerprint, starred: Flag) -> Reply:
    await opened.decide(decisions.starring(opened.curation, chart, starred))
    return reply(packs, opened)


@router.post("/reject")
async def reject(packs: Packs, opened: Shown, chart: Fingerprint, rejected: Flag) -> Reply:
    await opened.decide(decisions.rejecting(opened.curation, chart, rejected))
    return reply(packs, opened)


@router.post("/name")
async def name(packs: Packs, opened: Shown, chart: Fingerprint, name: Text) -> Reply:
    await opened.decide(decisions.wording(opened.curation, chart, {"name": name}))
    return reply(packs, opened)


@router.post("/words")
async def words(
    packs: Packs, opened: Shown, chart: Fingerprint, author: OptionalText = None, note: OptionalText = None
) -> Reply:
    """A word that is left out stays as it is."""
    # Words for a chart that another tab has rejected would vanish unseen.
    opened.shelf_of(chart)
    await opened.decide(decisions.wording(opened.curation, chart, {"author": author, "note": note}))
    return reply(packs, opened)


@router.post("/introduce")
async def introduce(packs: Packs, opened: Shown, introduction: Text, shelf: OptionalText = None) -> Reply:
    """The pack, or one of its shelves."""
    owner = None if shelf is None else _shelf(opened, shelf)
    await opened.decide(decisions.introducing(opened.curation, opened.pack, owner, introduction))
    return reply(packs, opened)


@router.post("/move")
async def move(packs: Packs, opened: Shown, chart: Fingerprint, place: Place) -> Reply:
    await opened.decide(decisions.moving(opened.curation, opened.shelf_of(chart), chart, place))
    return reply(packs, opened)


@router.post("/add")
async def add(
    packs: Packs,
    opened: Shown,
    chart: Fingerprint,
    shelf: Text,
    name: Text = "",
    shelf_name: OptionalText = None,
    replacing: OptionalText = None,
) -> Reply:
    """`shelf` is a title, and `shelf_name` tells apart two shelves that share one.

    A chart that is in the pack keeps its name, and moves if it is on another shelf. `outcome` says which it was.
    One that repeats another is refused with that one's fingerprint, which may then be given as `replacing`.
    """
    destination, curation = _destination(opened, visible(shelf, _NO_SHELF_NAME), shelf_name)
    holder, entry = opened.find(chart) or (None, None)
    outcome = "added" if holder is None else "there" if holder.name == destination else "moved"
    addition = Addition(chart, destination, opened.pack.name)
    if outcome == "added" and (old := opened.find(replacing or "")):
        outcome, curation = "replaced", decisions.replacing(curation, old[1], addition)
    elif outcome != "there":
        curation = decisions.adding(curation, addition)
    if name.strip() and not (entry and entry.name):
        curation = decisions.wording(curation, chart, {"name": name})
    try:
        if curation != opened.curation:
            await opened.decide(curation)
    except RepeatError as error:
        if not (twin := opened.find(error.held)):
            raise
        place = f"chart {twin[0].entries.index(twin[1]) + 1} on the shelf {twin[0].title}"
        called = f"“{twin[1].name}”, {place}" if twin[1].name else place
        refusal = f"it repeats the clues or the answer of {called}. A pack holds only one of the two: replace that one?"
        return Reply({"error": refusal, "repeats": error.held}, 400)
    return reply(packs, opened, outcome=outcome)


@router.post("/take-in")
async def take_in(packs: Packs, opened: Shown, text: CurationFile, name: str) -> Reply:
    theirs = curations_from_text(text, name)
    own = [each for each in theirs if each.identity in ("", *opened.record.identities)]
    if not own:
        raise InputError(other_packs_note(name, (each.identity for each in theirs), opened.pack))
    ours = meant_for(opened.pack, gathered(opened.pack, own, opened.record.identities))
    ours = replace(ours, added=with_room(ours.added, opened.pack))
    await opened.decide(merged(opened.curation, ours))
    return reply(packs, opened, leftOut=sum(len(each.added) for each in own) - len(ours.added))


@router.post("/undo")
async def undo(packs: Packs, opened: Shown, revision: OptionalText = None) -> Reply:
    opened.undo(revision)
    return reply(packs, opened)


@router.post("/save")
async def save(packs: Packs, opened: Shown) -> Reply:
    kept = await opened.save()
    return reply(packs, opened, kept=kept)


@router.post("/export")
async def export(packs: Packs, opened: Shown) -> Reply:
    site, kept = await opened.export()
    return reply(packs, opened, site=site, keptFiles=kept)
