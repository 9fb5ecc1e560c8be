"""The files that testers send, and why any other file is not one."""

import json
import os
from pathlib import Path

from pydantic import BaseModel, ValidationError

from chartwright.storage import read_text
from chartwright.validator import InputError

from .record import Record

FORMAT = "chartwright-playtest"
VERSION = 1
_PROGRESS_FORMAT = "chartwright-progress"
_ARCHIVES = {".7z", ".bz2", ".gz", ".rar", ".tar", ".tgz", ".xz", ".zip"}
_CURE = "Ask the tester to send it again, or move it out of the folder."


class _File(BaseModel):
    attempts: list[Record]


def files_under(folder: Path) -> list[Path]:
    """With the folders that were not entered, so that nothing goes unmentioned."""
    found: list[Path] = []
    for parent, folders, files in os.walk(folder, onerror=lambda error: found.append(Path(error.filename))):
        found.extend(Path(parent, name) for name in files)
        found.extend(Path(parent, name) for name in folders if Path(parent, name).is_symlink())
    return sorted(found)


def file_records(path: Path) -> list[Record] | str:
    """Of a file that is no tester's, it says what that is instead."""
    if reason := _reason_not_to_open(path):
        return reason
    try:
        document = json.loads(read_text(path, "the .json file that the tester saved"))
    except InputError:
        raise
    except (ValueError, RecursionError) as error:
        raise InputError(f"{path}: the file is damaged or cut short ({error}). {_CURE}") from None
    kind = document.get("format") if isinstance(document, dict) else None
    if kind == _PROGRESS_FORMAT:
        return "a progress export holds no playtests. Ask the tester to use Save playtest file"
    if kind != FORMAT:
        return "JSON of another kind"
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


def _reason_not_to_open(path: Path) -> str | None:
    name = path.name.lower()
    if path.is_dir():
        return "a link to a folder is not followed" if path.is_symlink() else "the folder cannot be read"
    if not path.is_file():
        return "a broken link, or no ordinary file"
    # macOS leaves a hidden "._x.json" in archives.
    if name.startswith("."):
        return "hidden"
    if path.suffix.lower() in _ARCHIVES:
        return "an archive is not opened. Unpack it into the folder"
    if ".sqlite" in name:
        return "only the database at the top of the folder is read"
    # Phones save "x.json" as "x.json.txt".
    return None if ".json" in name else "a tester's file has .json in its name"
