"""A chart's ranking. Equal times share a place.

Counting every faster entry would slow down as a ranking grows, so the `bands` table keeps a count for each narrow band
of times. A place is the sum of the faster bands, plus a count within one band.
"""

from sqlite3 import Connection
from typing import NamedTuple

_BAND_BITS = 7
"""Times in one band agree in this many leading bits: 64 bands to each doubling."""


class RankedTime(NamedTuple):
    place: int
    player: int
    name: str | None
    milliseconds: int


def count(database: Connection, fingerprint: str, milliseconds: int, change: int) -> None:
    """Call this whenever an entry joins or leaves a ranking."""
    database.execute(
        "INSERT INTO bands VALUES (?, ?, ?) "
        "ON CONFLICT (fingerprint, fastest) DO UPDATE SET entries = entries + excluded.entries",
        (fingerprint, _band(milliseconds), change),
    )


def total(database: Connection, fingerprint: str) -> int:
    return int(database.execute("SELECT total(entries) FROM bands WHERE fingerprint = ?", (fingerprint,)).fetchone()[0])


def leaders(database: Connection, fingerprint: str, limit: int) -> list[RankedTime]:
    rows = database.execute(
        "SELECT player, name, milliseconds FROM attempts JOIN players ON players.number = player "
        "WHERE fingerprint = ? AND verdict = 'ranked' ORDER BY milliseconds, attempts.number LIMIT ?",
        (fingerprint, limit),
    )
    places: dict[int, int] = {}
    return [
        RankedTime(places.setdefault(milliseconds, position), player, name, milliseconds)
        for position, (player, name, milliseconds) in enumerate(rows, 1)
    ]


def standing(database: Connection, fingerprint: str, player: int) -> RankedTime | None:
    found = database.execute(
        "SELECT name, milliseconds FROM attempts INDEXED BY attempts_of_player JOIN players ON players.number = player "
        "WHERE player = ? AND fingerprint = ? AND verdict = 'ranked'",
        (player, fingerprint),
    ).fetchone()
    if found is None:
        return None
    name, milliseconds = found
    (faster,) = database.execute(
        "SELECT (SELECT total(entries) FROM bands WHERE fingerprint = :chart AND fastest < :band) + "
        "(SELECT count(*) FROM attempts WHERE fingerprint = :chart AND verdict = 'ranked' "
        " AND milliseconds >= :band AND milliseconds < :time)",
        {"chart": fingerprint, "band": _band(milliseconds), "time": milliseconds},
    ).fetchone()
    return RankedTime(int(faster) + 1, player, name, milliseconds)


def standings_of(database: Connection, player: int) -> dict[str, RankedTime]:
    """By fingerprint."""
    charts = database.execute("SELECT DISTINCT fingerprint FROM attempts WHERE player = ?", (player,)).fetchall()
    return {fingerprint: found for (fingerprint,) in charts if (found := standing(database, fingerprint, player))}


def _band(milliseconds: int) -> int:
    """The fastest time of the band that holds this one."""
    dropped = max(milliseconds.bit_length() - _BAND_BITS, 0)
    return milliseconds >> dropped << dropped
