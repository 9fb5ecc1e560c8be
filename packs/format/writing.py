"""The pack file: JSON with one step to a line, so that it reads well in a diff."""

import json
from collections.abc import Iterable, Iterator, Mapping
from functools import cache
from pathlib import Path
from typing import Any

from chartwright.storage import FileKind, as_path, write_file
from chartwright.validator import Step, link
from chartwright.validator.chart import square_name
from chartwright.validator.notations import StepFormat

from .pack import Entry, Pack, Shelf, check_name, pack_argument, words_of

FORMAT = "chartwright-pack"
VERSION = 3
# Even a damaged pack may hold the only copy of some charts.
PACK_FILE = FileKind("a pack", may_replace=lambda _: True)

_json = json.JSONEncoder(ensure_ascii=False, allow_nan=False, check_circular=False, separators=(",", ":")).encode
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
    return _layout(document, "") + "\n"


class _OneLine(str):
    """JSON that is already written out."""


def _shelf_json(shelf: Shelf) -> dict[str, Any]:
    return {
        "name": shelf.name,
        "title": shelf.title,
        **_introduction(shelf),
        "work": {"tried": shelf.work.tried, "dropped": shelf.work.dropped},
        "charts": [_entry_json(entry) | {"steps": list(_step_lines(entry.steps))} for entry in shelf.entries],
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
    }


def _step_lines(steps: Iterable[Step]) -> Iterator[_OneLine]:
    for step in steps:
        yield _OneLine(_json(_STEPS.json(step)))


def _layout(value: object, indent: str) -> str:
    """As `json.dumps` with an indent of one, which cannot keep a step on one line."""
    inner = indent + " "
    if isinstance(value, _OneLine):
        return value
    if isinstance(value, Mapping) and value:
        items = (f"{inner}{_layout(str(key), '')}: {_layout(item, inner)}" for key, item in value.items())
        return "{\n" + ",\n".join(items) + f"\n{indent}}}"
    if isinstance(value, list | tuple) and value:
        return "[\n" + ",\n".join(inner + _layout(item, inner) for item in value) + f"\n{indent}]"
    return "{}" if isinstance(value, Mapping) else _json(value)
