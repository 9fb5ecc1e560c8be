"""Every attempt in a data folder, each counted once."""

import json
from collections.abc import Iterator
from pathlib import Path
from sqlite3 import Connection

from pydantic import BaseModel, ValidationError

from chartwright.validator.errors import InputError
from chartwright.validator.files import read_text

from ..database import DATABASE_NAME, reading
from .attempt import Attempt
from .record import Record

FORMAT = "chartwright-playtest"
VERSION = 1
_CURE = "Ask the tester to send it again, or move it out of the folder."


class _File(BaseModel):
    attempts: list[Record]


def read_playtests(data_dir: Path | str) -> dict[str, tuple[Attempt, ...]]:
    """The attempts at each chart, by its fingerprint, from the folder's database and every tester's file under it.

    Of an attempt that arrived several times, the latest revision counts. Nothing is written.
    """
    folder = Path(data_dir)
    if not folder.is_dir():
        raise InputError(f"{folder}: there is no such folder. Give the one that holds the database or testers' files.")
    records = [record for path in _candidate_files(folder) for record in _file_records(path)]
    attempts: dict[str, Attempt] = {}
    with reading(folder / DATABASE_NAME) as database:
        if database is not None:
            records.extend(_database_records(database, folder / DATABASE_NAME))
            attempts = {attempt.id: attempt for attempt in _unrecorded_attempts(database)}
    latest = {record.key: record for record in sorted(records, key=lambda record: record.revision)}
    attempts.update((key, record.attempt()) for key, record in latest.items())
    by_chart: dict[str, list[Attempt]] = {}
    for key in sorted(attempts):
        by_chart.setdefault(attempts[key].fingerprint, []).append(attempts[key])
    return {fingerprint: tuple(found) for fingerprint, found in by_chart.items()}


def _candidate_files(folder: Path) -> Iterator[Path]:
    for path in sorted(folder.rglob("*")):
        # Phones save "x.json" as "x.json.txt", and macOS leaves a hidden "._x.json" in archives.
        if ".json" in path.name.lower() and not path.name.startswith(".") and path.is_file():
            yield path


def _file_records(path: Path) -> list[Record]:
    """Nothing, for JSON of another kind, such as a pack."""
    try:
        document = json.loads(read_text(path))
    except InputError:
        raise
    except (ValueError, RecursionError) as error:
        raise InputError(f"{path}: the file is damaged or cut short ({error}). {_CURE}") from None
    if not isinstance(document, dict) or document.get("format") != FORMAT:
        return []
    version = document.get("version")
    if isinstance(version, int) and version > VERSION:
        raise InputError(
            f"{path}: the playtest file is version {version}, newer than this Chartwright's {VERSION}. "
            "Upgrade Chartwright to read it."
        )
    if version != VERSION:
        raise InputError(f"{path}: the playtest file's version is missing or damaged. {_CURE}")
    try:
        return _File.model_validate(document).attempts
    except ValidationError as error:
        first = error.errors()[0]
        place = ".".join(map(str, first["loc"]))
        raise InputError(f"{path}, {place}: the playtest file is damaged ({first['msg']}). {_CURE}") from None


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
