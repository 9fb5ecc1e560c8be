"""An operator's removals. They are safe while the server runs, and show at once."""

from collections.abc import Iterable, Iterator
from contextlib import closing, contextmanager
from pathlib import Path
from sqlite3 import Connection
from typing import NamedTuple

from chartwright.validator.errors import InputError

from ..database import DATABASE_NAME, open_for_writing, reading
from . import rankings


class ListedEntry(NamedTuple):
    number: int
    chart: str
    """The chart's id when it was played."""
    milliseconds: int
    player: int
    name: str | None


def list_entries(data: Path, *, chart: str | None = None, name: str = "") -> list[ListedEntry]:
    """Ranked entries by chart and time: those of one chart if it is given, whose names contain `name`."""
    with reading(_existing(data)) as database:
        if database is None:
            return []
        rows = database.execute(
            "SELECT attempts.number, chart, milliseconds, player, name FROM attempts "
            "JOIN players ON players.number = player WHERE verdict = 'ranked' AND chart = coalesce(?, chart) "
            "ORDER BY chart, milliseconds",
            (chart,),
        )
        return [entry for entry in map(ListedEntry._make, rows) if name.casefold() in (entry.name or "").casefold()]


def remove(data: Path, *, entries: Iterable[int] = (), names: Iterable[int] = ()) -> None:
    """Take entries out of their rankings, and the names off players, by their numbers. All or none are removed."""
    with _transaction(data) as database:
        for entry in set(entries):
            _remove_entry(database, entry)
        for player in names:
            changed = database.execute("UPDATE players SET name = NULL, name_removed = 1 WHERE number = ?", (player,))
            if not changed.rowcount:
                raise InputError(f"there is no player {player}. Nothing was removed.")


def _remove_entry(database: Connection, entry: int) -> None:
    found = database.execute(
        "SELECT fingerprint, milliseconds FROM attempts WHERE number = ? AND verdict = 'ranked'", (entry,)
    ).fetchone()
    if found is None:
        raise InputError(f"there is no entry {entry} in any ranking. Nothing was removed.")
    # The attempt stays, so that the player's next one is still not their first.
    database.execute("UPDATE attempts SET verdict = 'removed' WHERE number = ?", (entry,))
    rankings.count(database, found[0], found[1], -1)


@contextmanager
def _transaction(data: Path) -> Iterator[Connection]:
    with closing(open_for_writing(_existing(data))) as database, database:
        database.execute("BEGIN IMMEDIATE")
        yield database


def _existing(data: Path) -> Path:
    if not (data / DATABASE_NAME).is_file():
        raise InputError(f"{data}: there is no database here. Give --data the folder that `chartwright play` uses.")
    return data / DATABASE_NAME
