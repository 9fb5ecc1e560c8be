"""The server's SQLite file: its schema, its version, and how it is opened."""

import re
import sqlite3
from collections.abc import Iterator
from contextlib import closing, contextmanager
from pathlib import Path

from chartwright.storage import writing
from chartwright.validator import InputError

DATABASE_NAME = "chartwright.sqlite3"
VERSION = 1
_APPLICATION_ID = int.from_bytes(b"ChWr")
LOCK_SECONDS = 10
"""How long another program's lock is waited for."""
_ERASE_SECONDS = 0.25

_CAUSES = {
    sqlite3.SQLITE_BUSY: "Another program has locked it, such as a database viewer with unsaved changes. Close that.",
    sqlite3.SQLITE_FULL: "The disk is full.",
    sqlite3.SQLITE_CORRUPT: "It is damaged, so restore it from a backup.",
    sqlite3.SQLITE_NOTADB: "It is damaged, so restore it from a backup.",
}

_SCHEMA = f"""
CREATE TABLE IF NOT EXISTS players (
    number INTEGER PRIMARY KEY,
    token_hash BLOB NOT NULL UNIQUE,
    name TEXT,
    name_removed INTEGER NOT NULL DEFAULT 0
);
CREATE TABLE IF NOT EXISTS attempts (
    number INTEGER PRIMARY KEY,
    id TEXT NOT NULL UNIQUE,
    player INTEGER NOT NULL REFERENCES players,
    fingerprint TEXT NOT NULL,
    chart TEXT NOT NULL,
    key TEXT,
    practice INTEGER NOT NULL,
    started INTEGER NOT NULL,
    milliseconds INTEGER,
    aided INTEGER NOT NULL DEFAULT 0,
    verdict TEXT
);
CREATE INDEX IF NOT EXISTS attempts_of_player ON attempts (player, fingerprint);
CREATE INDEX IF NOT EXISTS ranking ON attempts (fingerprint, milliseconds) WHERE verdict = 'ranked';
CREATE TABLE IF NOT EXISTS bands (
    fingerprint TEXT NOT NULL,
    fastest INTEGER NOT NULL,
    entries INTEGER NOT NULL,
    PRIMARY KEY (fingerprint, fastest)
) WITHOUT ROWID;
CREATE TABLE IF NOT EXISTS playtests (
    player INTEGER NOT NULL REFERENCES players,
    key TEXT NOT NULL,
    revision INTEGER NOT NULL,
    record TEXT NOT NULL,
    PRIMARY KEY (player, key)
);
PRAGMA application_id = {_APPLICATION_ID};
PRAGMA user_version = {VERSION};
"""


@contextmanager
def reading(path: Path) -> Iterator[sqlite3.Connection | None]:
    """A look at the database that changes nothing, or None if it holds nothing yet. A server may be running."""
    if not path.exists():
        yield None
        return
    # Without a log there is no writer, and `immutable` keeps SQLite from leaving side files of its own.
    mode = "mode=ro" if Path(f"{path}-wal").exists() else "immutable=1"
    # SQLite refuses an address with a host, so that of a Windows share goes in the path.
    address = re.sub("^file://(?!/)", "file:////", path.resolve().as_uri())
    with explained(path), closing(sqlite3.connect(f"{address}?{mode}", LOCK_SECONDS, uri=True)) as connection:
        yield connection if _has_schema(connection, path) else None


def open_for_writing(path: Path) -> sqlite3.Connection:
    """A connection in autocommit mode. The database and its folder are made if they are missing."""
    with reading(path) as existing:
        is_new = existing is None
    with writing(path.parent), explained(path):
        path.parent.mkdir(parents=True, exist_ok=True)
        connection = sqlite3.connect(path, timeout=LOCK_SECONDS, isolation_level=None, check_same_thread=False)
        connection.execute("PRAGMA journal_mode = WAL")
        # A commit is on the disk before its request is answered.
        connection.execute("PRAGMA synchronous = FULL")
        # Withdrawn records and removed names must not linger in free pages.
        connection.execute("PRAGMA secure_delete = ON")
        if is_new:
            connection.executescript(f"BEGIN IMMEDIATE; {_SCHEMA} COMMIT;")
    return connection


def wait_for_locks(connection: sqlite3.Connection, seconds: float) -> None:
    connection.execute(f"PRAGMA busy_timeout = {max(round(1000 * seconds), 0)}")


def empty_log(connection: sqlite3.Connection) -> bool:
    """Erase the old copies of deleted text from the write-ahead log. False while another program is using the log."""
    # Writers are held up meanwhile, so a caller does better to try again than to wait long.
    wait_for_locks(connection, _ERASE_SECONDS)
    (blocked, *_) = connection.execute("PRAGMA wal_checkpoint(TRUNCATE)").fetchone()
    return not blocked


def _has_schema(connection: sqlite3.Connection, path: Path) -> bool:
    application, version, tables = connection.execute(
        "SELECT *, (SELECT count(*) FROM sqlite_master) FROM pragma_application_id, pragma_user_version"
    ).fetchone()
    if version > VERSION:
        raise InputError(
            f"{path}: the database's schema is version {version}, newer than this Chartwright's {VERSION}. "
            "Upgrade Chartwright to use it. It has not been changed."
        )
    if tables and (application, version) != (_APPLICATION_ID, VERSION):
        raise InputError(f"{path}: this is not a Chartwright database. Move it away, or give --data another folder.")
    return bool(tables)


def explanation(error: sqlite3.Error) -> str:
    primary_code = getattr(error, "sqlite_errorcode", 0) & 0xFF
    cause = _CAUSES.get(primary_code, "Check its permissions, and that it is on a local disk with room.")
    return f"the database cannot be used ({error}). {cause}"


@contextmanager
def explained(path: Path) -> Iterator[None]:
    try:
        yield
    except sqlite3.Error as error:
        raise InputError(f"{path}: {explanation(error)}") from None
