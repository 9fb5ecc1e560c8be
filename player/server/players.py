"""Players: a token and perhaps a name, with no account."""

import hashlib
import secrets
from sqlite3 import Connection


def register(database: Connection, name: str | None) -> str:
    """A new player's token. Only its hash is kept."""
    token = secrets.token_urlsafe(32)
    database.execute("INSERT INTO players (token_hash, name) VALUES (?, ?)", (_hash(token), name))
    return token


def player_with(database: Connection, token: str) -> int | None:
    found = database.execute("SELECT number FROM players WHERE token_hash = ?", (_hash(token),)).fetchone()
    return None if found is None else int(found[0])


def profile(database: Connection, player: int) -> tuple[str | None, bool]:
    """The name, and whether an operator has removed it."""
    name, removed = database.execute("SELECT name, name_removed FROM players WHERE number = ?", (player,)).fetchone()
    return name, bool(removed)


def rename(database: Connection, player: int, name: str | None) -> bool:
    """False for a player whose name an operator has removed."""
    changed = database.execute("UPDATE players SET name = ? WHERE number = ? AND NOT name_removed", (name, player))
    return changed.rowcount == 1


def _hash(token: str) -> bytes:
    # A token is 256 random bits, so neither a salt nor a slow hash would add anything.
    return hashlib.sha256(token.encode()).digest()
