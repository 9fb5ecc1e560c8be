"""A chart's ranking. Equal times share a place.

Counting every faster entry would slow down as a ranking grows, so the `bands` table keeps a count for each narrow band
of times. A place is the sum of the faster bands, plus a count within one band.
"""

from sqlite3 import Connection

from .bodies import Place, Ranking, RankingEntry
from .names import shown

_BAND_BITS = 7
"""Times in one band agree in this many leading bits: 64 bands to each doubling."""


def count(database: Connection, fingerprint: str, milliseconds: int, change: int) -> None:
    """Call this whenever an entry joins or leaves a ranking."""
    database.execute(
        "INSERT INTO bands VALUES (?, ?, ?) "
        "ON CONFLICT (fingerprint, fastest) DO UPDATE SET entries = entries + excluded.entries",
        (fingerprint, _band(milliseconds), change),
    )


def ranking(database: Connection, fingerprint: str, limit: int, reader: int | None) -> Ranking:
    rows = database.execute(
        "SELECT player, name, milliseconds FROM attempts JOIN players ON players.number = player "
        "WHERE fingerprint = ? AND verdict = 'ranked' ORDER BY milliseconds, attempts.number LIMIT ?",
        (fingerprint, limit),
    )
    places: dict[int, int] = {}
    entries = [
        RankingEntry(place=places.setdefault(time, position), name=shown(name), milliseconds=time, own=player == reader)
        for position, (player, name, time) in enumerate(rows, 1)
    ]
    own = None
    for name, time in database.execute(
        "SELECT name, milliseconds FROM attempts INDEXED BY attempts_of_player JOIN players ON players.number = player "
        "WHERE player = ? AND fingerprint = ? AND verdict = 'ranked'",
        (reader, fingerprint),
    ):
        own = RankingEntry(place=_place(database, fingerprint, time), name=shown(name), milliseconds=time, own=True)
    return Ranking(entries=entries, total=_total(database, fingerprint), own=own)


def places_of(database: Connection, player: int) -> list[Place]:
    query = "SELECT fingerprint, milliseconds FROM attempts WHERE player = ? AND verdict = 'ranked'"
    return [
        Place(fingerprint=chart, place=_place(database, chart, time), total=_total(database, chart), milliseconds=time)
        for chart, time in database.execute(query, (player,)).fetchall()
    ]


def _total(database: Connection, fingerprint: str) -> int:
    return int(database.execute("SELECT total(entries) FROM bands WHERE fingerprint = ?", (fingerprint,)).fetchone()[0])


def _place(database: Connection, fingerprint: str, milliseconds: int) -> int:
    (faster,) = database.execute(
        "SELECT (SELECT total(entries) FROM bands WHERE fingerprint = :chart AND fastest < :band) + "
        "(SELECT count(*) FROM attempts WHERE fingerprint = :chart AND verdict = 'ranked' "
        " AND milliseconds >= :band AND milliseconds < :time)",
        {"chart": fingerprint, "band": _band(milliseconds), "time": milliseconds},
    ).fetchone()
    return int(faster) + 1


def _band(milliseconds: int) -> int:
    """The fastest time of the band that holds this one."""
    dropped = max(milliseconds.bit_length() - _BAND_BITS, 0)
    return milliseconds >> dropped << dropped
