"""What a pack file must hold, checked before any of it is believed."""

import json
from collections.abc import Mapping
from typing import Annotated, Any, NotRequired

from pydantic import ConfigDict, Field, TypeAdapter, ValidationError, with_config
from typing_extensions import TypedDict

from chartwright.validator import InputError
from chartwright.validator.chart import Grade, ShapeState

from .writing import FORMAT, VERSION

Count = Annotated[int, Field(ge=0)]
Effort = Annotated[float, Field(ge=0)]


class StoredAssumption(TypedDict, total=False):
    filled: str
    empty: str


class StoredShape(TypedDict):
    name: str
    rows: list[Annotated[str, Field(pattern=r"^[#.]{1,8}$")]]
    state: ShapeState


class StoredFigure(TypedDict, total=False):
    counted: str
    barred: str
    fault: str
    supposed: StoredAssumption
    blocks: list[str]
    shapes: list[StoredShape]
    tallies: list[str]
    shared: str
    ways: list[str]
    premises: list["StoredCase"]
    views: list["StoredCase"]


class StoredCase(TypedDict):
    assume: NotRequired[StoredAssumption]
    text: str
    fault: NotRequired[str]
    because: NotRequired[str]
    figure: NotRequired[StoredFigure]


class StoredStep(TypedDict):
    technique: str
    level: Grade
    text: str
    filled: NotRequired[str]
    empty: NotRequired[str]
    because: NotRequired[str]
    effort: NotRequired[Effort]
    assume: NotRequired[StoredAssumption]
    refutation: NotRequired[list["StoredStep"]]
    numbers: NotRequired[str]
    cases: NotRequired[list[StoredCase]]
    figure: NotRequired[StoredFigure]


class StoredChart(TypedDict):
    id: str
    name: NotRequired[str]
    author: NotRequired[str]
    note: NotRequired[str]
    link: str
    grade: Grade
    effort: Effort
    answer: list[str]
    steps: list[StoredStep]


class StoredWork(TypedDict):
    tried: dict[str, Count]
    dropped: dict[str, Count]


class StoredShelf(TypedDict):
    name: str
    title: str
    introduction: NotRequired[str]
    work: StoredWork
    charts: list[StoredChart]


@with_config(ConfigDict(strict=True, extra="forbid", allow_inf_nan=False))
class StoredPack(TypedDict):
    """Its settings reach all that it holds."""

    format: str
    version: int
    identity: NotRequired[str]
    name: str
    title: str
    introduction: NotRequired[str]
    ladder: Count
    made_with: dict[str, str]
    recipe: dict[str, Any] | None
    shelves: list[StoredShelf]


_PACK = TypeAdapter(StoredPack)


def stored_pack(text: str, source: str) -> StoredPack:
    """The content of a pack file. Messages call the file `source`."""
    try:
        stored = _PACK.validate_json(text)
    except ValidationError as error:
        first = error.errors(include_input=False)[0]
        document = json.loads(text) if first["loc"] else {}
        # Another kind of file, or a newer pack, is not a damaged one.
        if first["type"] != "json_invalid" or not text.lstrip().startswith("{"):
            _check_version(document, source)
        place = source + _place(document, first["loc"])
        cause = {"missing": "it is missing", "extra_forbidden": "no such field"}.get(first["type"], first["msg"])
        raise InputError(f"{place}: the pack is damaged ({cause}). Restore or rebuild it.") from None
    _check_version(stored, source)
    return stored


def _check_version(document: Mapping[str, object], source: str) -> None:
    if document.get("format") != FORMAT:
        raise InputError(f"{source}: this is not a Chartwright pack. `build` and `import` make packs.")
    if isinstance(version := document.get("version"), int) and version > VERSION:
        raise InputError(f"{source}: the pack is version {version}, newer than this Chartwright reads. Upgrade it.")
    if version not in range(1, VERSION + 1):
        raise InputError(f"{source}: the pack's version is missing or damaged; it should be {VERSION}.")


def _place(document: Any, path: tuple[int | str, ...]) -> str:
    """From the nearest chart's id if there is one: ", chart a-1, steps[3].level"."""
    chart, place = "", ""
    for depth, key in enumerate(path):
        document = document[path[depth - 1]] if depth else document
        if isinstance(document, dict) and isinstance(document.get("id"), str):
            chart, place = f", chart {document['id']}", ""
        place += f"[{key}]" if isinstance(key, int) else f".{key}"
    return chart + place.replace(".", ", ", 1)
