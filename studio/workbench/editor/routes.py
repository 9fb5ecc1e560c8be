"""The routes of the editor."""

import json
from collections.abc import AsyncGenerator
from contextlib import aclosing
from dataclasses import asdict
from functools import partial
from typing import Annotated, Literal

from fastapi import APIRouter, Body, Depends, Request
from fastapi.responses import StreamingResponse

from chartwright.packs.messages import errors_at
from chartwright.packs.recipe import FLOORS, layout_marks
from chartwright.reports.exports import penpa_link
from chartwright.validator import ChartwrightError, InputError, techniques
from chartwright.validator.chart import GENRES, MAX_CLUE, check_size, genre_named, square_name
from chartwright.validator.notations import (
    Document,
    chart_json,
    placed,
    read_answer,
    read_charts,
    read_layout,
    read_link,
    read_picture,
)

from ..bodies import OptionalText, Text, check_texts, uploaded_text
from ..jobs import BoardSize, Job
from ..pool import Pool
from ..refusals import Reply, for_the_page
from .drafts import Draft, Drafts, Side
from .offers import offers
from .orders import check_order
from .verdicts import verdict

ChartFile = Annotated[str, Depends(uploaded_text("a pzprv3 file, a text grid or a link, or paste the cells"))]
PictureFile = Annotated[str, Depends(uploaded_text("a grid of #, . and ?, typed in a text editor"))]
LayoutFile = Annotated[str, Depends(uploaded_text("a grid of text: paste the cells, or save them as CSV"))]

router = APIRouter(prefix="/api", dependencies=[Depends(check_texts)])


@router.get("/techniques")
async def ladders() -> Document:
    return {genre: [asdict(technique) for technique in techniques(genre)] for genre in GENRES}


@router.get("/drafts")
async def list_drafts(request: Request) -> Reply:
    return Reply(_drafts(request).listing())


@router.post("/drafts/save")
async def save_draft(
    request: Request, draft: Draft, id: OptionalText = None, revision: OptionalText = None
) -> Document:
    return _drafts(request).save(draft, id, revision)


@router.post("/drafts/delete")
async def delete_draft(request: Request, id: Text, revision: Text) -> Document:
    _drafts(request).delete(id, revision)
    return {}


@router.post("/read/chart")
async def read_chart(text: ChartFile, name: str, genre: str) -> Document:
    """Pasted text or a file, in any notation. `genre` is for a grid that does not name its own."""
    notes: list[str] = []
    readings = read_charts(text, name, genre=genre, warn=notes.append)
    first = next(readings)
    if first.chart is None:
        raise InputError(placed(first.place, str(first.error)))
    if next(readings, None):
        notes.append(f"{name} holds several charts. This is the first.")
    return chart_json(first.chart) | {"notes": notes}


@router.post("/read/picture")
async def picture(text: PictureFile, name: str) -> Document:
    with errors_at(name):
        rows = read_picture(text)
        check_size(len(rows[0]), len(rows))
    return {"rows": rows}


@router.post("/read/layout")
async def layout(text: LayoutFile, name: str, genre: str) -> Document:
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


@router.get("/floors")
async def floor_meanings(genre: str) -> Document:
    return {key: floor.meaning for key, floor in FLOORS.items() if floor.genre in (None, genre_named(genre).name)}


@router.post("/order")
def order(draft: Annotated[Draft, Body(embed=True)]) -> Document:
    return check_order(draft)


@router.post("/prepare")
async def prepare(
    request: Request, genre: Text, width: Annotated[Side, Body()], height: Annotated[Side, Body()]
) -> Document:
    """A board has been opened, so its first verdict is about to be asked for."""
    request.app.state.pool.prepare(BoardSize(genre_named(genre).name, width, height))
    return {}


@router.post("/verdict")
async def give_verdict(request: Request, link: Text) -> StreamingResponse:
    chart = read_link(link)
    return _stream(request.app.state.pool, partial(verdict, chart), BoardSize(chart.genre, chart.width, chart.height))


@router.post("/penpa")
def penpa(link: Text, answer: Text, title: Text) -> Document:
    chart = read_link(link)
    return {"link": penpa_link(chart, read_answer(answer, chart), title)}


@router.post("/offers")
async def make_offers(
    request: Request,
    draft: Draft,
    grade: Annotated[Literal["easy", "medium", "hard", "expert"] | None, Body()] = None,
    seed: Annotated[int, Body(ge=0)] = 0,
) -> StreamingResponse:
    size = BoardSize(draft.genre, draft.width, draft.height)
    return _stream(request.app.state.pool, partial(offers, draft, grade, seed), size)


def _drafts(request: Request) -> Drafts:
    drafts: Drafts = request.app.state.drafts
    return drafts


def _stream(pool: Pool, job: Job, size: BoardSize) -> StreamingResponse:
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
