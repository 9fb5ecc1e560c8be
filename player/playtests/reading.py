"""Every attempt in a data folder, each counted once, and an account of the files that they came from."""

from collections.abc import Iterator
from pathlib import Path
from sqlite3 import Connection

from pydantic import ValidationError

from chartwright.storage import as_path
from chartwright.validator import InputError

from ..database import DATABASE_NAME, reading
from .attempt import Attempt
from .files import file_records, files_under
from .record import Record

Survey = dict[Path, list[Record] | str]
"""The records that each file holds, of which some may be in another too, or why it was not read."""


def read_playtests(data_dir: Path | str) -> dict[str, tuple[Attempt, ...]]:
    """The attempts at each chart, by its fingerprint, from the folder's database and every tester's file under it.

    Of an attempt that arrived several times, the latest revision counts. Nothing is written.
    """
    return by_chart(survey(as_path(data_dir, "data_dir")))


def survey(folder: Path) -> Survey:
    if not folder.is_dir():
        problem = "this is a file, not a folder" if folder.exists() else "there is no such folder"
        raise InputError(f"{folder}: {problem}. Give the one that holds the database or testers' files.")
    own = folder / DATABASE_NAME
    with reading(own) as database:
        found: Survey = {own: list(_database_records(database, own))} if database else {}
    others = (path for path in files_under(folder) if path not in (own, Path(f"{own}-wal"), Path(f"{own}-shm")))
    return found | {path: file_records(path) for path in others}


def by_chart(found: Survey) -> dict[str, tuple[Attempt, ...]]:
    records = (record for held in found.values() if isinstance(held, list) for record in held)
    latest: dict[str, Record] = {}
    for record in sorted(records, key=lambda record: (record.key, record.revision)):
        latest[record.key] = latest.get(record.key, record).merged(record)
    attempts: dict[str, list[Attempt]] = {}
    for record in latest.values():
        attempts.setdefault(record.fingerprint, []).append(record.attempt())
    return {fingerprint: tuple(each) for fingerprint, each in attempts.items()}


def _database_records(database: Connection, path: Path) -> Iterator[Record]:
    for key, text in database.execute("SELECT key, record FROM playtests"):
        try:
            yield Record.model_validate_json(text)
        except ValidationError:
            raise InputError(f"{path}: the playtest {key} is damaged. Restore the database from a backup.") from None
    # Other clients' attempts. The player gives each a key, and sends its record unless the tester declines.
    for id, player, fingerprint, milliseconds, aided, practice in database.execute(
        "SELECT id, player, fingerprint, milliseconds, aided, practice FROM attempts "
        "WHERE key IS NULL AND verdict IS NOT 'removed'"
    ):
        known = {"key": id, "tester": f"player-{player}", "fingerprint": fingerprint, "milliseconds": milliseconds or 0}
        known |= {"solved": milliseconds is not None, "aided": bool(aided), "practice": bool(practice)}
        yield Record.model_construct(revision=0, device="unknown", moves=[], **known)
