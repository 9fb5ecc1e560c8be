"""Keeps each order's outcome on disk, so that no finished work is done twice.

An outcome is the file `<digest of the provenance>/<digest of the order>.json`. The names alone decide what is reused.
"""

import hashlib
import json
import shutil
from dataclasses import asdict
from pathlib import Path

from pydantic import BaseModel, ValidationError

from chartwright.validator.errors import InputError
from chartwright.validator.files import write_atomically

from .order import Order, Outcome
from .provenance import provenance

CHECKPOINT_VERSION = 1


class _Versioned(BaseModel):
    version: int


class _Saved(_Versioned):
    outcome: Outcome


class Checkpoint:
    def __init__(self, root: Path) -> None:
        self._folder = root / _digest(provenance())
        self._folder.mkdir(parents=True, exist_ok=True)

    def load(self, order: Order) -> Outcome | None:
        return read_outcome(self._path(order))

    def save(self, order: Order, outcome: Outcome) -> None:
        write_atomically(self._path(order), _Saved(version=CHECKPOINT_VERSION, outcome=outcome).model_dump_json())

    def drop_other_versions(self) -> None:
        for folder in self._folder.parent.iterdir():
            if folder != self._folder:
                shutil.rmtree(folder, ignore_errors=True)

    def _path(self, order: Order) -> Path:
        return self._folder / f"{_digest(asdict(order))}.json"


def read_outcome(path: Path) -> Outcome | None:
    """None if the file is absent or damaged, since the outcome can be made again."""
    try:
        data = path.read_bytes()
        if _Versioned.model_validate_json(data).version > CHECKPOINT_VERSION:
            raise InputError(f"{path} is from a newer Chartwright. Upgrade, or build into another folder.")
        return _Saved.model_validate_json(data).outcome
    except (FileNotFoundError, ValidationError):
        return None


def _digest(value: object) -> str:
    return hashlib.sha256(json.dumps(value, sort_keys=True).encode()).hexdigest()[:24]
