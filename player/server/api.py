"""The routes under /api."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Annotated, Any

from fastapi import APIRouter, Depends, HTTPException, Query, Request
from fastapi.concurrency import run_in_threadpool
from fastapi.security import HTTPBearer

from chartwright.validator import Chart, InputError, check
from chartwright.validator.notations import quoted

from ..playtests.record import Record
from . import attempts, names, players, rankings, records
from .bodies import (
    Answered,
    Finished,
    Naming,
    Place,
    Places,
    Profile,
    Ranking,
    RankingEntry,
    Refusal,
    Start,
    Started,
    Token,
)
from .guard import player_of
from .offer import Offer
from .store import Store

MAX_ENTRIES = 1000

_REFUSALS = {
    401: "The token is missing or unknown.",
    403: "It is not this player's to change.",
    404: "There is no such chart or attempt.",
    409: "The id now means another chart.",
    413: "The body is too large.",
    422: "The request is malformed, or the board breaks a rule.",
    429: "Too many requests. `Retry-After` gives the seconds to wait.",
}


@dataclass(frozen=True)
class Service:
    """What the routes work with."""

    store: Store
    clock: Callable[[], int]
    offer: Callable[[], Offer]

    def fingerprint_of(self, id: str, expected: str | None) -> str:
        fingerprints = self.offer().fingerprints
        if id not in fingerprints:
            raise HTTPException(404, f"There is no chart {quoted(id)} on this server.")
        if expected not in (None, fingerprints[id]):
            raise HTTPException(409, f"The id {id} now means another chart. Reload the page.")
        return fingerprints[id]

    def chart_with(self, fingerprint: str) -> Chart:
        charts = self.offer().charts
        if fingerprint not in charts:
            raise HTTPException(404, "That chart is not on this server.")
        return charts[fingerprint]


def _service(request: Request) -> Service:
    service: Service = request.app.state.service
    return service


async def _player(request: Request, _: Annotated[object, Depends(HTTPBearer(auto_error=False))]) -> int:
    """The guard has looked the token up already. `HTTPBearer` is here for the API's description."""
    player = player_of(request)
    if player is None:
        detail = "Send a token from POST /api/players as `Authorization: Bearer TOKEN`."
        raise HTTPException(401, detail, {"WWW-Authenticate": "Bearer"})
    return player


def _refusals(*codes: int) -> dict[int | str, dict[str, Any]]:
    return {code: {"model": Refusal, "description": _REFUSALS[code]} for code in sorted((*codes, 429))}


Player = Annotated[int, Depends(_player)]
router = APIRouter(prefix="/api", generate_unique_id_function=lambda route: route.name)


@router.get("/health", responses=_refusals())
async def health() -> dict[str, bool]:
    """Does nothing, for a monitor to call."""
    return {"ok": True}


@router.post("/players", responses=_refusals(413, 422))
async def register_player(request: Request, body: Naming | None = None) -> Token:
    """Makes a player. The name is optional, and can be given later."""
    return Token(token=await _service(request).store.write(players.register, body.name if body else None))


@router.get("/players/me", responses=_refusals(401))
async def read_player(request: Request, player: Player) -> Profile:
    """The name as the server has it."""
    name, removed = players.profile(_service(request).store.reader, player)
    return Profile(name=name and names.tidy(name), name_removed=removed)


@router.get("/players/me/places", responses=_refusals(401))
async def read_places(request: Request, player: Player) -> Places:
    """This player's place in every ranking that they are in."""
    service = _service(request)
    database, offer = service.store.reader, service.offer()
    places = [
        Place(fingerprint=chart, place=own.place, total=rankings.total(database, chart), milliseconds=own.milliseconds)
        for chart, own in rankings.standings_of(database, player).items()
        # The database may hold a playtest of a chart whose day is still to come.
        if offer.days is None or chart in offer.charts
    ]
    return Places(places=places)


@router.put("/players/me", responses=_refusals(401, 403, 413, 422))
async def name_player(request: Request, player: Player, body: Naming) -> Naming:
    """Gives, changes or drops the name, in every ranking at once."""
    store = _service(request).store
    if not await store.write(players.rename, player, body.name):
        raise HTTPException(403, "Whoever runs this server has removed your name, so it cannot be set again.")
    await store.erase()
    return body


@router.post("/attempts", responses=_refusals(401, 404, 409, 413, 422))
async def start_attempt(request: Request, player: Player, body: Start) -> Started:
    """Starts the clock. Until the finish, asking again gives the same attempt; after it, a new one is practice."""
    service = _service(request)
    now = service.clock()
    fingerprint = service.fingerprint_of(body.chart, body.fingerprint)
    return Started(attempt=await service.store.write(attempts.start, player, body.chart, fingerprint, body.key, now))


@router.post("/attempts/{attempt}/finish", responses=_refusals(401, 403, 404, 413, 422))
async def finish_attempt(request: Request, player: Player, attempt: str, body: Answered) -> Finished:
    """Checks the board by the rules and stops the clock. A rejected board leaves the attempt open."""
    service = _service(request)
    now = service.clock()
    owner = attempts.owner(service.store.reader, attempt)
    if owner is None:
        raise HTTPException(404, "There is no such attempt.")
    if owner.player != player:
        raise HTTPException(403, "That attempt is another player's.")
    try:
        violations = await run_in_threadpool(check, service.chart_with(owner.fingerprint), tuple(body.answer))
    except InputError as error:
        raise HTTPException(422, f"The board does not fit: {error}") from None
    if violations:
        raise HTTPException(422, f"The board breaks a rule. {violations[0].text}")
    time, verdict = await service.store.write(
        attempts.finish, attempt, now, aided=body.aided, local_only=body.local_only, clock=body.clock
    )
    return Finished(milliseconds=time, ranked=verdict == "ranked", reason=None if verdict == "ranked" else verdict)


@router.get("/rankings/{chart}", responses=_refusals(404, 409, 422))
async def read_ranking(
    request: Request,
    chart: str,
    fingerprint: str | None = None,
    limit: Annotated[int, Query(ge=1, le=MAX_ENTRIES)] = 100,
) -> Ranking:
    """The fastest first attempts that were neither aided nor local only. With a token, one's own place too."""
    service = _service(request)
    fingerprint = service.fingerprint_of(chart, fingerprint)
    database, bearer = service.store.reader, player_of(request)

    def entry(standing: rankings.RankedTime) -> RankingEntry:
        place, player, name, milliseconds = standing
        return RankingEntry(place=place, name=names.shown(name), milliseconds=milliseconds, own=player == bearer)

    own = None if bearer is None else rankings.standing(database, fingerprint, bearer)
    return Ranking(
        entries=[entry(standing) for standing in rankings.leaders(database, fingerprint, limit)],
        total=rankings.total(database, fingerprint),
        own=entry(own) if own else None,
    )


@router.post("/playtests", status_code=204, responses=_refusals(401, 404, 413, 422))
async def keep_playtest(request: Request, player: Player, body: Record) -> None:
    """Keeps the record of an attempt, unless the same or a later revision is there.

    A revision that changes only the rating may leave its moves empty.
    """
    service = _service(request)
    service.chart_with(body.fingerprint)
    await service.store.write(records.keep, player, body)


@router.delete("/playtests", status_code=204, responses=_refusals(401))
async def withdraw_playtests(request: Request, player: Player) -> None:
    """Deletes all of this player's records. Rankings stay."""
    store = _service(request).store
    await store.write(records.withdraw, player)
    await store.erase()
