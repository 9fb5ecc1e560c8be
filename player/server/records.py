"""Playtest records in the database."""

from sqlite3 import Connection

from ..playtests.record import Record


def keep(database: Connection, player: int, record: Record) -> None:
    """Requests may cross on the way, so only a higher revision replaces what is there."""
    database.execute(
        "INSERT INTO playtests VALUES (?, ?, ?, ?) ON CONFLICT (player, key) DO UPDATE "
        "SET revision = excluded.revision, record = excluded.record WHERE excluded.revision > revision",
        (player, record.key, record.revision, record.model_dump_json(exclude_defaults=True)),
    )


def withdraw(database: Connection, player: int) -> None:
    database.execute("DELETE FROM playtests WHERE player = ?", (player,))
