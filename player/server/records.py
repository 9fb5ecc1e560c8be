"""Playtest records in the database."""

from sqlite3 import Connection

from ..playtests.record import Record


def keep(database: Connection, player: int, record: Record) -> None:
    kept = database.execute(
        "SELECT record FROM playtests WHERE player = ? AND key = ?", (player, record.key)
    ).fetchone()
    if kept is not None:
        record = Record.model_validate_json(kept[0]).merged(record)
    database.execute(
        "REPLACE INTO playtests VALUES (?, ?, ?, ?)",
        (player, record.key, record.revision, record.model_dump_json(exclude_defaults=True)),
    )


def withdraw(database: Connection, player: int) -> None:
    database.execute("DELETE FROM playtests WHERE player = ?", (player,))
