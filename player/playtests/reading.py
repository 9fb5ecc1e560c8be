"""Every attempt in a data folder, each counted once, and an account of the files that they came from."""

import json
import os
from collections.abc import Iterator
from pathlib import Path
from sqlite3 import Connection
from typing import Literal

from pydantic import BaseModel, ValidationError

from chartwright.packs.validation import validated
from chartwright.storage import as_path, read_text
from chartwright.validator import InputError

from ..database import DATABASE_NAME, reading
from .attempt import Attempt
from .record import Record

Survey = dict[Path, list[Record] | str]
"""The records that each file holds, of which some may be in another too, or why it was not read."""

_ARCHIVES = (".7z", ".bz2", ".gz", ".rar", ".tar", ".tgz", ".xz", ".zip")


class _TesterFile(BaseModel):
    version: Literal[1]
    attempts: list[Record]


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
    for path in sorted({*folder.rglob("*")} - {own, Path(f"{own}-wal"), Path(f"{own}-shm")}):
        was_entered = path.is_dir() and not path.is_symlink() and os.access(path, os.R_OK)
        if not was_entered:
            found[path] = _reason_not_to_open(path) or file_records(path)
    return found


def by_chart(found: Survey) -> dict[str, tuple[Attempt, ...]]:
    records = (record for held in found.values() if isinstance(held, list) for record in held)
    latest: dict[str, Record] = {}
    for record in sorted(records, key=lambda record: (record.key, record.revision)):
        latest[record.key] = latest.get(record.key, record).merged(record)
    attempts: dict[str, list[Attempt]] = {}
    for record in latest.values():
        attempts.setdefault(record.fingerprint, []).append(record.attempt())
    return {fingerprint: tuple(each) for fingerprint, each in attempts.items()}


def file_records(path: Path) -> list[Record] | str:
    """Of a file that is no tester's, it says what that is instead."""
    text = read_text(path, "the .json file that the tester saved")
    try:
        document = json.loads(text)
    except (ValueError, RecursionError) as error:
        raise InputError(f"{path}: the file is damaged or cut short ({error}). Ask the tester for it again.") from None
    match document:
        case {"format": "chartwright-playtest", "version": int(version)} if version > 1:
            raise InputError(f"{path}: the file is version {version}, newer than version 1. Upgrade Chartwright.")
        case {"format": "chartwright-playtest"}:
            return validated(_TesterFile, document, f"{path} is damaged").attempts
        case {"format": "chartwright-progress"}:
            return "a progress export holds no playtests. Ask the tester to use Save playtest file"
    return "JSON of another kind"


def _reason_not_to_open(path: Path) -> str | None:
    name = path.name.lower()
    if not path.is_file():
        return "it is a link that is not followed, or cannot be read"
    if name.endswith(_ARCHIVES):
        return "an archive is not opened. Unpack it into the folder"
    # macOS leaves a hidden "._x.json" in archives, and phones save "x.json" as "x.json.txt".
    if name.startswith(".") or ".json" not in name:
        return "only the database at the top of the folder, and visible files with .json in their names, are read"
    return None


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
