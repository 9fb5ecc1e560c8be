"""The curation file, as people type it.

schema.json declares it for this reader and the report's. Each key of an `addition` names one of what it is `about`.
Each of the `decisions` lists those, or else gives each a `word`, which may be `needed` or have `paragraphs`.
"""

import json
from collections.abc import Sequence
from itertools import product
from pathlib import Path
from typing import Annotated, Any

from pydantic import AfterValidator, BeforeValidator, create_model

from chartwright.storage import FileKind, read_text, write_file
from chartwright.validator.notations import fingerprint, read_whole_link

from ..format.words import check_length, in_paragraphs, one_line
from ..validation import Line, Table, Text, json_table, must_be, validated, whole_number
from .curation import Addition, Curation

_SCHEMA = json.loads(Path(__file__).with_name("schema.json").read_bytes())
_RULES = _SCHEMA["decisions"]
CURATION_FORMAT: str = _SCHEMA["format"]
CURATION_VERSION: int = _SCHEMA["version"]
_CURATION_FILE = FileKind("a curation file", lambda old: f'"{CURATION_FORMAT}"'.encode() in old.replace(b"\0", b""))

_Chart = Annotated[Line, AfterValidator(lambda link: fingerprint(read_whole_link(link)))]


def _owner(rule: dict[str, Any]) -> Any:
    return _Chart if rule["about"] == "charts" else Line


def _field(rule: dict[str, Any]) -> Any:
    owner: Any = _owner(rule)
    if "word" not in rule:
        as_list = BeforeValidator(lambda value: [value] if isinstance(value, str) else value)
        without_repeats = AfterValidator(lambda items: tuple(dict.fromkeys(items)))
        return Annotated[list[owner], as_list, without_repeats, must_be("a list of texts in quotes")], ()
    tidy = AfterValidator(in_paragraphs if rule.get("paragraphs") else one_line)
    word: Any = Line if rule.get("needed") else Annotated[Text, tidy]
    return Annotated[dict[owner, word], must_be(f"a table from {rule['about']} to {rule['word']}s in quotes")], {}


_addition_fields: dict[str, Any] = {
    key: _owner(rule) if rule.get("needed") else (_owner(rule) | None, None)
    for key, rule in _SCHEMA["addition"].items()
}
_TypedAddition: Any = create_model("_TypedAddition", __base__=Table, **_addition_fields)
_Decisions: Any = create_model(
    "_Decisions",
    __base__=Table,
    identity=Line,
    added=(list[_TypedAddition], []),
    **{key: _field(rule) for key, rule in _RULES.items()},
)


class _TypedFile(_Decisions, frozen=True):  # type: ignore[misc, call-arg, unused-ignore]
    newest_version = CURATION_VERSION
    format: str
    version: Annotated[int, whole_number(1, CURATION_VERSION)] = 1
    identity: Line = ""
    packs: list[_Decisions] = []  # noqa: RUF012


def read_curations(path: str | Path, *, limited: bool = True) -> list[Curation]:
    """The decisions about each of the file's packs. Unless `limited`, words may be of any length."""
    text = read_text(Path(path), "the curation.json that the report or the studio saved")
    return curations_from_text(text, str(path), limited=limited)


def curations_from_text(text: str, source: str, *, limited: bool = True) -> list[Curation]:
    file = validated(_TypedFile, json_table(text, source, CURATION_FORMAT, "a curation file"), source)
    first, *others = map(_curation, [file, *file.packs])
    curations = others if others and first == Curation() else [first, *others]
    for curation, (key, rule) in product(curations if limited else (), _RULES.items()):
        for owner, words in getattr(curation, key).items() if "word" in rule else ():
            check_length(words, rule["longest"], f"{source}, {key}, {owner}: it")
    return curations


def _curation(typed: Any) -> Curation:
    added = tuple(Addition(**vars(addition)) for addition in typed.added)
    return Curation(identity=typed.identity, added=added, **{key: getattr(typed, key) for key in _RULES})


def write_curation(curation: Curation, path: str | Path, others: Sequence[Curation] = ()) -> None:
    """`others` are the decisions about other packs that the file is to hold."""
    document = curation_table(curation) | ({"packs": list(map(_decisions_table, others))} if others else {})
    write_file(Path(path), _CURATION_FILE, json.dumps(document, ensure_ascii=False, indent=2) + "\n")


def curation_table(curation: Curation) -> dict[str, object]:
    """The JSON object that the file holds."""
    return {"format": CURATION_FORMAT, "version": CURATION_VERSION, **_decisions_table(curation)}


def _decisions_table(curation: Curation) -> dict[str, object]:
    added = [{key: value for key, value in vars(addition).items() if value} for addition in curation.added]
    table = {"identity": "", **vars(curation), "added": added}
    return {key: value for key, value in table.items() if value != ""}
