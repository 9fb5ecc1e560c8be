"""Players: a token, perhaps a name and some playtest records, with no account."""

import hashlib
import secrets
from sqlite3 import Connection

from ..playtests.record import Record
from .bodies import Profile
from .names import tidy


def register(database: Connection, name: str | None) -> str:
    """A new player's token. Only its hash is kept."""
    token = secrets.token_urlsafe(32)
    database.execute("INSERT INTO players (token_hash, name) VALUES (?, ?)", (_hash(token), name))
    return token


def player_with(database: Connection, token: str) -> int | None:
    found = database.execute("SELECT number FROM players WHERE token_hash = ?", (_hash(token),)).fetchone()
    return None if found is None else int(found[0])


def profile(database: Connection, player: int) -> Profile:
    name, removed = database.execute("SELECT name, name_removed FROM players WHERE number = ?", (player,)).fetchone()
    return Profile(name=name and tidy(name), name_removed=removed)


def rename(database: Connection, player: int, name: str | None) -> bool:
    """False for a player whose name an operator has removed."""
    changed = database.execute("UPDATE players SET name = ? WHERE number = ? AND NOT name_removed", (name, player))
    return changed.rowcount == 1


def keep_record(database: Connection, player: int, record: Record) -> None:
    for (kept,) in database.execute("SELECT record FROM playtests WHERE player = ? AND key = ?", (player, record.key)):
        record = Record.model_validate_json(kept).merged(record)
    database.execute(
        "REPLACE INTO playtests VALUES (?, ?, ?, ?)",
        (player, record.key, record.revision, record.model_dump_json(exclude_defaults=True)),
    )


def withdraw_records(database: Connection, player: int) -> None:
    database.execute("DELETE FROM playtests WHERE player = ?", (player,))


def _hash(token: str) -> bytes:
    # A token is 256 random bits, so neither a salt nor a slow hash would add anything.
    return hashlib.sha256(token.encode()).digest()
