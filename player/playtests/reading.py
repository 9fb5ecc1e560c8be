"""Every attempt in a data folder, each counted once, and an account of the files that they came from."""

from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path
from sqlite3 import Connection

from pydantic import ValidationError

from chartwright.storage import as_path
from chartwright.validator import InputError

from ..database import DATABASE_NAME, reading
from .attempt import Attempt
from .files import file_records, files_under
from .record import Record


@dataclass(frozen=True)
class Survey:
    attempts: dict[str, Attempt]
    """By id."""
    read: dict[Path, int]
    """How many attempts each file held, of which some may be in another too."""
    skipped: dict[Path, str]
    """Why each other file was not read."""

    def by_chart(self) -> dict[str, tuple[Attempt, ...]]:
        by_chart: dict[str, list[Attempt]] = {}
        for _, attempt in sorted(self.attempts.items()):
            by_chart.setdefault(attempt.fingerprint, []).append(attempt)
        return {fingerprint: tuple(found) for fingerprint, found in by_chart.items()}


def read_playtests(data_dir: Path | str) -> dict[str, tuple[Attempt, ...]]:
    """The attempts at each chart, by its fingerprint, from the folder's database and every tester's file under it.

    Of an attempt that arrived several times, the latest revision counts. Nothing is written.
    """
    return survey(as_path(data_dir, "data_dir")).by_chart()


def survey(folder: Path) -> Survey:
    if not folder.is_dir():
        problem = "this is a file, not a folder" if folder.exists() else "there is no such folder"
        raise InputError(f"{folder}: {problem}. Give the one that holds the database or testers' files.")
    found = Survey({}, {}, {})
    records: list[Record] = []
    own = folder / DATABASE_NAME
    with reading(own) as database:
        if database is not None:
            records += _database_records(database, own)
            found.attempts.update((attempt.id, attempt) for attempt in _unrecorded_attempts(database))
            found.read[own] = len(records) + len(found.attempts)
    for path in files_under(folder):
        if path in (own, Path(f"{own}-wal"), Path(f"{own}-shm")):
            continue
        if isinstance(held := file_records(path), str):
            found.skipped[path] = held
        else:
            records += held
            found.read[path] = len(held)
    latest: dict[str, Record] = {}
    for record in sorted(records, key=lambda record: record.revision):
        latest[record.key] = latest.get(record.key, record).merged(record)
    found.attempts.update((key, record.attempt()) for key, record in latest.items())
    return found


def _database_records(database: Connection, path: Path) -> Iterator[Record]:
    for key, text in database.execute("SELECT key, record FROM playtests"):
        try:
            yield Record.model_validate_json(text)
        except ValidationError:
            raise InputError(f"{path}: the playtest {key} is damaged. Restore the database from a backup.") from None


def _unrecorded_attempts(database: Connection) -> Iterator[Attempt]:
    """Those of other clients. The player gives each attempt a key, and sends its record unless the tester declines."""
    for id, player, fingerprint, milliseconds, aided, practice in database.execute(
        "SELECT id, player, fingerprint, milliseconds, aided, practice FROM attempts "
        "WHERE key IS NULL AND verdict IS NOT 'removed'"
    ):
        solved = milliseconds is not None
        yield Attempt(
            id, f"player-{player}", fingerprint, "unknown", milliseconds or 0, solved, bool(aided), bool(practice)
        )
