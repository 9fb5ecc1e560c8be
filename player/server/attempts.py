"""Starting and finishing attempts, and which of them rank."""

import secrets
import sys
import time
from collections.abc import Callable
from functools import partial
from sqlite3 import Connection

from . import rankings
from .bodies import Answered, Finished, PageClock

START_DEADLINE = 5000
FINISH_DEADLINE = 15_000
"""The most milliseconds by which each request can be late, and so by which a client can correct the server's time."""


def steady_clock() -> Callable[[], int]:
    """Milliseconds since 1970, so that an attempt outlasts a restart. Setting the system clock does not move it."""
    # Except on Windows, `monotonic` stands still while the machine sleeps, which would be free thinking time.
    name = {"linux": "CLOCK_BOOTTIME", "darwin": "CLOCK_MONOTONIC"}.get(sys.platform)
    steady = partial(time.clock_gettime_ns, getattr(time, name)) if name else time.monotonic_ns
    origin = time.time_ns() - steady()
    return lambda: (origin + steady()) // 1_000_000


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


def finish(database: Connection, id: str, now: int, answered: Answered) -> Finished:
    """Close an attempt whose answer has been checked. The first finish stands."""
    fingerprint, practice, started, milliseconds, verdict = database.execute(
        "SELECT fingerprint, practice, started, milliseconds, verdict FROM attempts WHERE id = ?", (id,)
    ).fetchone()
    if verdict is None:
        timed, aided = _true_time(now - started, answered.clock), answered.aided
        untimed = answered.local_only or timed is None
        verdict = "practice" if practice else "aided" if aided else "local-only" if untimed else "ranked"
        milliseconds = max(now - started, 0) if timed is None else timed
        database.execute(
            "UPDATE attempts SET milliseconds = ?, aided = ?, verdict = ? WHERE id = ?",
            (milliseconds, aided, verdict, id),
        )
        if verdict == "ranked":
            rankings.count(database, fingerprint, milliseconds, +1)
    return Finished(
        milliseconds=milliseconds, ranked=verdict == "ranked", reason=None if verdict == "ranked" else verdict
    )


def _true_time(gap: int, clock: PageClock | None) -> int | None:
    """The page's time, as far as the gap between the two requests bears it out. None if that cannot be known."""
    # The clock can have gone back only between two runs of the server.
    if gap < 0:
        return None
    if clock is None:
        return gap
    # The start arrived before it was acknowledged, so a longer time is that of a page whose clock was put forward.
    solved = min(clock.solved, gap + min(clock.acknowledged, START_DEADLINE))
    return solved if gap - solved <= FINISH_DEADLINE else None
