"""Keeps each order's outcome on disk, so that no finished work is done twice.

An outcome is the file `<digest of the provenance>/<digest of the order>.json`. Other versions of Chartwright
write to other folders, so a file here that is not as this version wrote it is damaged.
"""

import hashlib
import json
import shutil
from contextlib import suppress
from dataclasses import asdict
from pathlib import Path

from pydantic import BaseModel, ValidationError

from chartwright.storage import write_atomically
from chartwright.validator import Chart, InputError

from ..order import Order, Outcome
from ..provenance import provenance

CHECKPOINT_VERSION = 2


class Saved(BaseModel):
    version: int
    outcome: Outcome
    checksum: str | None = None
    """Of the order and its outcome. Version 1 has none."""


class Checkpoint:
    def __init__(self, root: Path) -> None:
        self._folder = root / _digest(provenance())
        self._folder.mkdir(parents=True, exist_ok=True)

    def load(self, order: Order) -> Outcome | None:
        """None if the file is absent or damaged, since the outcome can be made again."""
        try:
            saved = Saved.model_validate_json(self._path(order).read_bytes())
        except (OSError, ValidationError):
            return None
        return saved.outcome if saved == _with_checksum(order, saved.outcome) else None

    def save(self, order: Order, outcome: Outcome) -> None:
        write_atomically(self._path(order), _with_checksum(order, outcome).model_dump_json())

    def charts_of_other_versions(self) -> list[Chart]:
        """They cannot fill this version's slots, but they are sound charts."""
        charts = []
        for path in sorted(self._folder.parent.glob("*/*.json")):
            if path.parent != self._folder:
                with suppress(OSError, ValidationError, InputError):
                    charts.append(Saved.model_validate_json(path.read_bytes()).outcome.chart)
        return [chart for chart in charts if chart]

    def drop_other_versions(self) -> None:
        for folder in self._folder.parent.iterdir():
            if folder != self._folder:
                shutil.rmtree(folder, ignore_errors=True)

    def _path(self, order: Order) -> Path:
        return self._folder / f"{_digest(asdict(order))}.json"


def _with_checksum(order: Order, outcome: Outcome) -> Saved:
    saved = Saved(version=CHECKPOINT_VERSION, outcome=outcome)
    saved.checksum = _digest([asdict(order), saved.model_dump_json()])
    return saved


def _digest(value: object) -> str:
    return hashlib.sha256(json.dumps(value, sort_keys=True).encode()).hexdigest()[:24]
