"""An operator's removals. They are safe while the server runs, and show at once."""

import time
from collections.abc import Iterable
from contextlib import closing
from pathlib import Path
from sqlite3 import Connection

from chartwright.packs.curation import present_id
from chartwright.validator import InputError

from ..database import DATABASE_NAME, LOCK_SECONDS, empty_log, explained, open_for_writing, reading
from . import rankings
from .names import matches, shown

_PAUSE_SECONDS = 0.25
_UNNAME = "UPDATE players SET name = NULL, name_removed = 1 WHERE number = ?"

ListedEntry = tuple[int | None, str | None, int | None, int, str]
"""An entry's number, chart and milliseconds, which are None for a player who ranks nowhere, then the player's number
and name. The chart's id is the one that it was played under or, in an earlier edition, the one that it has now."""


def list_entries(data: Path, *, chart: str | None = None, name: str = "") -> list[ListedEntry]:
    """Ranked entries by chart and time. A `name` keeps those that contain it, and adds such players with no entry."""
    query = (
        "SELECT attempts.number, chart, fingerprint, milliseconds, players.number, name FROM players "
        "LEFT JOIN attempts ON player = players.number AND verdict = 'ranked' "
        "WHERE chart NOT NULL OR (? AND name NOT NULL) ORDER BY chart IS NULL, chart, fingerprint, milliseconds"
    )
    with reading(_existing(data)) as database:
        rows = database.execute(query, (bool(name),)).fetchall() if database else []
    return [
        (number, now, milliseconds, player, shown(called))
        for number, played, fingerprint, milliseconds, player, called in rows
        if chart in (None, played, now := played and present_id(played, fingerprint)) and matches(called, name)
    ]


def remove(data: Path, *, entries: Iterable[int] = (), names: Iterable[int] = ()) -> None:
    """Take entries out of their rankings, and the names off players, by their numbers. All or none are removed."""
    path, players = _existing(data), list(names)
    with explained(path), closing(open_for_writing(path)) as database:
        with database:
            database.execute("BEGIN IMMEDIATE")
            for entry in set(entries):
                _remove_entry(database, entry)
            for player in players:
                if not database.execute(_UNNAME, (player,)).rowcount:
                    raise InputError(f"there is no player {player}. Nothing was removed.")
        deadline = time.monotonic() + LOCK_SECONDS
        while players and not empty_log(database):
            if time.monotonic() > deadline:
                raise InputError(
                    f"the removals are made, but another program is reading the database, so the names are still in "
                    f"{path}-wal. Close that program, and repeat --remove-name."
                )
            time.sleep(_PAUSE_SECONDS)


def _remove_entry(database: Connection, entry: int) -> None:
    found = database.execute(
        "SELECT fingerprint, milliseconds FROM attempts WHERE number = ? AND verdict = 'ranked'", (entry,)
    ).fetchone()
    if found is None:
        raise InputError(f"there is no entry {entry} in any ranking. Nothing was removed.")
    # The attempt stays, so that the player's next one is still not their first.
    database.execute("UPDATE attempts SET verdict = 'removed' WHERE number = ?", (entry,))
    rankings.count(database, found[0], found[1], -1)


def _existing(data: Path) -> Path:
    if not (data / DATABASE_NAME).is_file():
        raise InputError(f"{data}: there is no database here. Give --data the folder that `chartwright play` uses.")
    return data / DATABASE_NAME
