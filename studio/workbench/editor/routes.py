"""The routes of the editor."""

import json
from collections.abc import AsyncGenerator
from contextlib import aclosing
from functools import partial

from fastapi import APIRouter, Request
from fastapi.responses import StreamingResponse
from pydantic import NonNegativeInt

from chartwright.packs.messages import errors_at
from chartwright.packs.recipe import layout_marks, read_grade
from chartwright.reports.exports import penpa_link
from chartwright.validator import ChartwrightError, InputError, link
from chartwright.validator.chart import MAX_CLUE, check_size, genre_named, square_name
from chartwright.validator.notations import (
    Document,
    placed,
    read_answer,
    read_charts,
    read_layout,
    read_link,
    read_picture,
)

from ..bodies import Line, Prose, Sent, uploaded
from ..pool import BoardSize, Job, JobPool
from ..refusals import Reply, for_the_page
from .drafts import StudioDraft
from .offers import offers
from .orders import check_order
from .verdicts import verdict

router = APIRouter(prefix="/api")


@router.get("/drafts")
async def list_drafts(request: Request) -> Reply:
    return Reply(request.app.state.drafts.listing())


@router.post("/drafts/save")
async def save_draft(
    request: Request, draft: StudioDraft, id: Sent[Line | None] = None, revision: Sent[Line | None] = None
) -> Reply:
    return Reply(request.app.state.drafts.save(draft, id, revision))


@router.post("/drafts/delete")
async def delete_draft(request: Request, id: Sent[Line], revision: Sent[Line]) -> None:
    request.app.state.drafts.delete(id, revision)


@router.post("/read/chart")
async def read_chart(request: Request, name: str, genre: str) -> Document:
    """Pasted text or a file, in any notation. `genre` is for a grid that does not name its own."""
    text = await uploaded(request, name, "a pzprv3 file, a text grid or a link, or paste the cells")
    notes: list[str] = []
    readings = read_charts(text, name, genre=genre, warn=notes.append)
    first = next(readings)
    if first.chart is None:
        raise InputError(placed(first.place, str(first.error)))
    if next(readings, None):
        notes.append(f"{name} holds several charts. This is the first.")
    return {"link": link(first.chart), "notes": notes}


@router.post("/read/picture")
async def picture(request: Request, name: str) -> Document:
    text = await uploaded(request, name, "a grid of #, . and ?, typed in a text editor")
    with errors_at(name):
        rows = read_picture(text)
        check_size(len(rows[0]), len(rows))
    return {"rows": rows}


@router.post("/read/layout")
async def layout(request: Request, name: str, genre: str) -> Document:
    text = await uploaded(request, name, "a grid of text: paste the cells, or save them as CSV")
    least = genre_named(genre).smallest_clue
    with errors_at(name):
        rows = read_layout(text)
        check_size(len(rows[0].split()), len(rows))
        for square, mark in layout_marks(rows).items():
            if mark.isdecimal() and not least <= int(mark) <= MAX_CLUE:
                raise InputError(
                    f"{square_name(square)} is {mark}, but clues run from {least} to {MAX_CLUE}. "
                    "For a clue of any value, write the letter o."
                )
    return {"rows": rows}


@router.post("/order")
def order(draft: Sent[StudioDraft]) -> Document:
    return check_order(draft)


@router.post("/prepare")
async def prepare(request: Request, draft: Sent[StudioDraft]) -> None:
    """A board has been opened, so its first verdict is about to be asked for."""
    request.app.state.pool.prepare(draft.size)


@router.post("/verdict")
async def give_verdict(request: Request, link: Sent[Prose]) -> StreamingResponse:
    chart = read_link(link)
    return _stream(request.app.state.pool, partial(verdict, chart), (chart.genre, chart.width, chart.height))


@router.post("/penpa")
def penpa(link: Sent[Prose], answer: Sent[Prose], title: Sent[Line]) -> Document:
    chart = read_link(link)
    return {"link": penpa_link(chart, read_answer(answer, chart), title)}


@router.post("/offers")
async def make_offers(
    request: Request, draft: StudioDraft, grade: Sent[Line] = "", seed: Sent[NonNegativeInt] = 0
) -> StreamingResponse:
    job = partial(offers, draft, read_grade(grade) if grade else None, seed)
    return _stream(request.app.state.pool, job, draft.size)


def _stream(pool: JobPool, job: Job, size: BoardSize) -> StreamingResponse:
    """One JSON object a line. When the page hangs up, the job is dropped."""

    async def lines() -> AsyncGenerator[str, None]:
        try:
            async with aclosing(pool.run(job, size)) as pieces:
                async for piece in pieces:
                    yield json.dumps(piece) + "\n"
        except ChartwrightError as error:
            yield json.dumps({"error": for_the_page(error)}) + "\n"
        except Exception as error:
            yield json.dumps({"error": f"a fault in Chartwright itself: {error!r}. Please report it."}) + "\n"

    return StreamingResponse(lines(), media_type="application/x-ndjson")
