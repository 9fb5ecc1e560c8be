"""Starting and finishing attempts, and which of them rank."""

import secrets
from sqlite3 import Connection
from typing import Literal, NamedTuple

from . import rankings
from .bodies import PageClock, Reason

Verdict = Literal["ranked"] | Reason

START_DEADLINE = 5000
FINISH_DEADLINE = 15_000
"""The most milliseconds by which each request can be late, and so by which a client can correct the server's time."""


class Owner(NamedTuple):
    player: int
    fingerprint: str


class Finish(NamedTuple):
    milliseconds: int
    verdict: Verdict


def start(database: Connection, player: int, chart: str, fingerprint: str, key: str | None, now: int) -> str:
    """The attempt's id. Asking again, with the same key or before the finish, gives the same attempt and clock."""
    tried, same = database.execute(
        "SELECT count(*), coalesce(max(id) FILTER (WHERE key = ?), max(id) FILTER (WHERE verdict IS NULL)) "
        "FROM attempts WHERE player = ? AND fingerprint = ?",
        (key, player, fingerprint),
    ).fetchone()
    if same is not None:
        return str(same)
    id = secrets.token_hex(12)
    database.execute(
        "INSERT INTO attempts (id, player, fingerprint, chart, key, practice, started) VALUES (?, ?, ?, ?, ?, ?, ?)",
        (id, player, fingerprint, chart, key, tried > 0, now),
    )
    return id


def owner(database: Connection, id: str) -> Owner | None:
    found = database.execute("SELECT player, fingerprint FROM attempts WHERE id = ?", (id,)).fetchone()
    return None if found is None else Owner(*found)


def finish(
    database: Connection, id: str, now: int, *, aided: bool, local_only: bool, clock: PageClock | None = None
) -> Finish:
    """Close an attempt whose answer has been checked. The first finish stands."""
    fingerprint, practice, started, earlier_time, earlier_verdict = database.execute(
        "SELECT fingerprint, practice, started, milliseconds, verdict FROM attempts WHERE id = ?", (id,)
    ).fetchone()
    if earlier_verdict is not None:
        return Finish(earlier_time, earlier_verdict)
    time = _true_time(now - started, clock)
    untimed = local_only or time is None
    verdict: Verdict = "practice" if practice else "aided" if aided else "local-only" if untimed else "ranked"
    milliseconds = max(now - started, 0) if time is None else time
    database.execute(
        "UPDATE attempts SET milliseconds = ?, aided = ?, verdict = ? WHERE id = ?", (milliseconds, aided, verdict, id)
    )
    if verdict == "ranked":
        rankings.count(database, fingerprint, milliseconds, +1)
    return Finish(milliseconds, verdict)


def _true_time(gap: int, clock: PageClock | None) -> int | None:
    """The page's time, as far as the gap between the two requests bears it out. None if that cannot be known."""
    # The clock can have gone back only between two runs of the server.
    if gap < 0:
        return None
    if clock is None:
        return gap
    # The start arrived before it was acknowledged, so a longer time is that of a page whose clock was put forward.
    time = min(clock.solved, gap + min(clock.acknowledged, START_DEADLINE))
    return time if gap - time <= FINISH_DEADLINE else None
