"""The pack file: JSON with one step to a line, so that it reads well in a diff."""

import json
import re
from functools import cache
from pathlib import Path
from typing import Any
from uuid import uuid4

from chartwright.storage import FileKind, as_path, write_file
from chartwright.validator import link
from chartwright.validator.chart import square_name
from chartwright.validator.notations import StepFormat

from .pack import Entry, Pack, Shelf, check_name, pack_argument, words_of

FORMAT = "chartwright-pack"
VERSION = 3
# Even a damaged pack may hold the only copy of some charts.
PACK_FILE = FileKind("a pack", may_replace=lambda _: True)

_json = json.JSONEncoder(ensure_ascii=False, allow_nan=False, check_circular=False, separators=(",", ":")).encode
_STEP = uuid4().hex
"""Holds a step's place while the rest is indented."""
_square_name = cache(square_name)
_STEPS = StepFormat(
    lambda squares: " ".join(map(_square_name, squares)),
    leaves_out=(),
    sparse=True,
    first=("technique", "level", "filled", "empty", "because", "effort"),
)


def write_pack(pack: Pack, path: Path | str) -> Path | None:
    """Write the pack's file, atomically. A different file already there is kept as `NAME.N.bak`, which is returned."""
    return write_file(as_path(path, "path"), PACK_FILE, pack_text(pack_argument(pack, "pack")))


def pack_text(pack: Pack) -> str:
    check_name(pack.name, "the pack's name")
    check_name(pack.identity, "the pack's identity")
    document = {
        "format": FORMAT,
        "version": VERSION,
        "identity": pack.identity,
        "name": pack.name,
        "title": pack.title,
        **_introduction(pack),
        "ladder": pack.ladder,
        "made_with": pack.made_with,
        "recipe": pack.recipe,
        "shelves": [_shelf_json(shelf) for shelf in pack.shelves],
    }
    steps = (_json(_STEPS.json(step)) for entry in pack.entries for step in entry.steps)
    indented = json.dumps(document, ensure_ascii=False, allow_nan=False, indent=1, default=dict)
    return re.sub(f'"{_STEP}"', lambda _: next(steps), indented) + "\n"


def _shelf_json(shelf: Shelf) -> dict[str, Any]:
    return {
        "name": shelf.name,
        "title": shelf.title,
        **_introduction(shelf),
        "work": {"tried": shelf.work.tried, "dropped": shelf.work.dropped},
        "charts": list(map(_entry_json, shelf.entries)),
    }


def _introduction(owner: Pack | Shelf) -> dict[str, str]:
    return {"introduction": owner.introduction} if owner.introduction else {}


def _entry_json(entry: Entry) -> dict[str, Any]:
    check_name(entry.id, "a chart's id")
    return {
        "id": entry.id,
        **words_of(entry),
        "link": link(entry.chart),
        "grade": entry.grade,
        "effort": entry.effort,
        "answer": entry.answer,
        "steps": [_STEP] * len(entry.steps),
    }
