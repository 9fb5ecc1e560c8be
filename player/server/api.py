"""The routes under /api."""

from typing import Annotated, Any, NamedTuple

from fastapi import APIRouter, Depends, HTTPException, Query, Request
from fastapi.concurrency import run_in_threadpool
from fastapi.security import HTTPBearer

from chartwright.validator import Chart, InputError, check
from chartwright.validator.notations import quoted

from ..playtests.record import Record
from . import attempts, bodies, players, rankings
from .guard import GuardedRoute
from .offer import Offer
from .store import Store

_REFUSALS = {
    401: "The token is missing or unknown.",
    403: "It is not this player's to change, or the server records no playtests.",
    404: "There is no such chart or attempt.",
    409: "The id now means another chart.",
    413: "The body is too large.",
    422: "The request is malformed, or the board breaks a rule.",
    429: "Too many requests. `Retry-After` gives the seconds to wait.",
}


class Service(NamedTuple):
    """What a route works with, as of the request's arrival."""

    store: Store
    now: int
    offer: Offer
    player: int | None

    def fingerprint_of(self, id: str, expected: str | None) -> str:
        if (found := self.offer.fingerprints.get(id)) is None:
            raise HTTPException(404, f"There is no chart {quoted(id)} on this server.")
        if expected not in (None, found):
            raise HTTPException(409, f"The id {id} now means another chart. Reload the page.")
        return found

    def chart_with(self, fingerprint: str) -> Chart:
        if fingerprint not in self.offer.charts:
            raise HTTPException(404, "That chart is not on this server.")
        return self.offer.charts[fingerprint]


async def _service(request: Request) -> Service:
    state = request.app.state
    return Service(state.store, state.clock(), await state.offers.current(wait=False), request.state.player)


async def _player(request: Request, _: Annotated[object, Depends(HTTPBearer(auto_error=False))]) -> int:
    """The guard has looked the token up already. `HTTPBearer` is here for the API's description."""
    if request.state.player is None:
        detail = "Send a token from POST /api/players as `Authorization: Bearer TOKEN`."
        raise HTTPException(401, detail, {"WWW-Authenticate": "Bearer"})
    return int(request.state.player)


def _refusals(*codes: int) -> dict[int | str, dict[str, Any]]:
    return {code: {"model": bodies.Refusal, "description": _REFUSALS[code]} for code in sorted((*codes, 429))}


Player = Annotated[int, Depends(_player)]
Served = Annotated[Service, Depends(_service)]
router = APIRouter(prefix="/api", route_class=GuardedRoute, generate_unique_id_function=lambda route: route.name)


@router.get("/health", responses=_refusals())
async def health() -> dict[str, bool]:
    """Does nothing, for a monitor to call."""
    return {"ok": True}


@router.post("/players", responses=_refusals(413, 422))
async def register_player(service: Served, body: bodies.Naming | None = None) -> bodies.Token:
    """Makes a player. The name is optional, and can be given later."""
    return bodies.Token(token=await service.store.write(players.register, body.name if body else None))


@router.get("/players/me", responses=_refusals(401))
async def read_player(service: Served, player: Player) -> bodies.Profile:
    """The name as the server has it."""
    return players.profile(service.store.reader, player)


@router.get("/players/me/places", responses=_refusals(401))
async def read_places(service: Served, player: Player) -> bodies.Places:
    """This player's place in every ranking that they are in."""
    places, is_undated = rankings.places_of(service.store.reader, player), service.offer.site.days is None
    # The database may hold a playtest of a chart whose day is still to come.
    return bodies.Places(places=[place for place in places if is_undated or place.fingerprint in service.offer.charts])


@router.put("/players/me", responses=_refusals(401, 403, 413, 422))
async def name_player(service: Served, player: Player, body: bodies.Naming) -> bodies.Naming:
    """Gives, changes or drops the name, in every ranking at once."""
    if not await service.store.write(players.rename, player, body.name):
        raise HTTPException(403, "Whoever runs this server has removed your name, so it cannot be set again.")
    await service.store.erase()
    return body


@router.post("/attempts", responses=_refusals(401, 404, 409, 413, 422))
async def start_attempt(service: Served, player: Player, body: bodies.Start) -> bodies.Started:
    """Starts the clock. Until the finish, asking again gives the same attempt; after it, a new one is practice."""
    fingerprint = service.fingerprint_of(body.chart, body.fingerprint)
    attempt = await service.store.write(attempts.start, player, body.chart, fingerprint, body.key, service.now)
    return bodies.Started(attempt=attempt)


@router.post("/attempts/{attempt}/finish", responses=_refusals(401, 403, 404, 413, 422))
async def finish_attempt(service: Served, player: Player, attempt: str, body: bodies.Answered) -> bodies.Finished:
    """Checks the board by the rules and stops the clock. A rejected board leaves the attempt open."""
    owner = service.store.reader.execute("SELECT player, fingerprint FROM attempts WHERE id = ?", (attempt,)).fetchone()
    if owner is None:
        raise HTTPException(404, "There is no such attempt.")
    if owner[0] != player:
        raise HTTPException(403, "That attempt is another player's.")
    try:
        violations = await run_in_threadpool(check, service.chart_with(owner[1]), tuple(body.answer))
    except InputError as error:
        raise HTTPException(422, f"The board does not fit: {error}") from None
    if violations:
        raise HTTPException(422, f"The board breaks a rule. {violations[0].text}")
    return await service.store.write(attempts.finish, attempt, service.now, body)


@router.get("/rankings/{chart}", responses=_refusals(404, 409, 422))
async def read_ranking(
    service: Served, chart: str, fingerprint: str | None = None, limit: Annotated[int, Query(ge=1, le=1000)] = 100
) -> bodies.Ranking:
    """The fastest first attempts that were neither aided nor local only. With a token, one's own place too."""
    return rankings.ranking(service.store.reader, service.fingerprint_of(chart, fingerprint), limit, service.player)


@router.post("/playtests", status_code=204, responses=_refusals(401, 403, 404, 413, 422))
async def keep_playtest(service: Served, player: Player, body: Record) -> None:
    """Keeps the record of an attempt, unless the same or a later revision is there.

    A revision that changes only the rating may leave its moves empty.
    """
    service.chart_with(body.fingerprint)
    if not service.offer.site.records_playtests:
        raise HTTPException(403, "This server records no playtests.")
    await service.store.write(players.keep_record, player, body)


@router.delete("/playtests", status_code=204, responses=_refusals(401))
async def withdraw_playtests(service: Served, player: Player) -> None:
    """Deletes all of this player's records. Rankings stay."""
    await service.store.write(players.withdraw_records, player)
    await service.store.erase()
