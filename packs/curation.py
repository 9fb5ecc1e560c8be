"""The curation file: an editor's decisions about charts. docs/curation.md describes the format."""

import json
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field, fields
from pathlib import Path

from chartwright.validator import InputError
from chartwright.validator.doors.files import FileKind, read_text, write_file
from chartwright.validator.doors.notations import fingerprint, read_whole_link

from .typed_table import TypedTable, errors_at, one_line
from .words import LONGEST_LINE, LONGEST_TEXT, Words, check_length, in_paragraphs

CURATION_FORMAT = "chartwright-curation"
CURATION_VERSION = 3
_CURATION_FILE = FileKind(
    "a curation file", lambda old: f'"{CURATION_FORMAT}"'.encode() in old.replace(b"\0", b""), is_kept=False
)


@dataclass(frozen=True)
class Addition:
    chart: str
    shelf: str
    pack: str | None = None
    replaces: str | None = None
    """A rejected chart whose place it takes, so that no fresh one is made."""


@dataclass(frozen=True)
class Curation:
    """Every chart here is named by its fingerprint."""

    starred: tuple[str, ...] = ()
    rejected: tuple[str, ...] = ()
    added: tuple[Addition, ...] = ()
    names: Mapping[str, str] = field(default_factory=dict)
    order: tuple[str, ...] = ()
    titles: Mapping[str, str] = field(default_factory=dict)
    """By a pack's name, or by `pack/shelf`."""
    shelf_order: tuple[str, ...] = ()
    """Each is `pack/shelf`."""
    authors: Mapping[str, str] = field(default_factory=dict)
    notes: Mapping[str, str] = field(default_factory=dict)
    introductions: Mapping[str, str] = field(default_factory=dict)
    """Keyed as the titles are."""
    identity: str = ""
    """Of the pack that the decisions belong to. Without one, they are for whichever pack they are given to."""

    def words_for(self, chart: str) -> Words:
        tables = {"name": self.names, "author": self.authors, "note": self.notes}
        return {key: table[chart] for key, table in tables.items() if chart in table}


def merged(earlier: Curation, later: Curation) -> Curation:
    """The decisions of both, and the later one's where they differ. reports/web/curation.js has the same rule."""
    wanted = {*later.starred, *(addition.chart for addition in later.added)}
    refused = set(later.rejected)
    added = list(earlier.added)
    for addition in later.added:
        added = [*(other for other in added if not _is_moved_by(other, addition)), addition]
    return Curation(
        starred=tuple(dict.fromkeys([*(chart for chart in earlier.starred if chart not in refused), *later.starred])),
        rejected=tuple(dict.fromkeys([*(chart for chart in earlier.rejected if chart not in wanted), *later.rejected])),
        added=tuple(added),
        names={**earlier.names, **later.names},
        order=_merged_order(earlier.order, later.order),
        titles={**earlier.titles, **later.titles},
        shelf_order=_merged_order(earlier.shelf_order, later.shelf_order),
        authors={**earlier.authors, **later.authors},
        notes={**earlier.notes, **later.notes},
        introductions={**earlier.introductions, **later.introductions},
        identity=earlier.identity,
    )


def _is_moved_by(earlier: Addition, later: Addition) -> bool:
    """An addition that names no pack is meant for any."""
    packs = {addition.pack.casefold() for addition in (earlier, later) if addition.pack}
    return earlier.chart == later.chart and len(packs) < 2


def _merged_order(earlier: Sequence[str], later: Sequence[str]) -> tuple[str, ...]:
    """What both list takes the later order, in the places that it held. What is new stays before its follower."""
    shared = set(earlier).intersection(later)
    waiting = iter(later)
    order = []
    for item in earlier:
        if item not in shared:
            order.append(item)
            continue
        for moved in waiting:
            order.append(moved)
            if moved in shared:
                break
    return (*order, *waiting)


def read_curations(path: str | Path, *, limited: bool = True) -> list[Curation]:
    """The decisions about each of the file's packs. Unless `limited`, words may be of any length."""
    text = read_text(Path(path), "the curation.json that the report or the studio saved")
    return curations_from_text(text, str(path), limited=limited)


def write_curation(curation: Curation, path: str | Path, others: Sequence[Curation] = ()) -> None:
    """`others` are the decisions about other packs that the file is to hold."""
    document = curation_table(curation) | ({"packs": list(map(_decisions_table, others))} if others else {})
    write_file(Path(path), _CURATION_FILE, json.dumps(document, ensure_ascii=False, indent=2) + "\n")


def curations_from_text(text: str, source: str, *, limited: bool = True) -> list[Curation]:
    try:
        document = json.loads(text)
    except json.JSONDecodeError as error:
        raise InputError(
            f"{source}, line {error.lineno}: this is not JSON ({error.msg}). Is a comma or a quote missing or spare?"
        ) from None
    except (RecursionError, ValueError):
        raise InputError(f"{source}: this is not a curation file.") from None
    table = TypedTable(document, source)
    if table.values.get("format") != CURATION_FORMAT:
        table.refuse(f'this is not a curation file, which starts with "format": "{CURATION_FORMAT}".')
    table.check_version(CURATION_VERSION)
    keys = [key.name for key in fields(Curation)]
    table.allow_only(("format", "version", "packs", *keys))
    tables = [table] if "packs" not in table or table.values.keys() & keys else []
    for number, item in enumerate(table.items("packs"), 1):
        tables.append(TypedTable(item, f"{source}, packs, item {number}"))
        tables[-1].allow_only(keys)
        tables[-1].text("identity")
    curations = list(map(_curation, tables)) or [Curation()]
    for curation in curations if limited else ():
        _check_lengths(curation, source)
    return curations


def _check_lengths(curation: Curation, source: str) -> None:
    for key in ("names", "authors", "titles", "notes", "introductions"):
        for owner, text in getattr(curation, key).items():
            longest = LONGEST_TEXT if key in ("notes", "introductions") else LONGEST_LINE
            check_length(text, longest, f"{source}, {key}, {owner}: it")
    for number, addition in enumerate(curation.added, 1):
        check_length(addition.shelf, LONGEST_LINE, f"{source}, added, item {number}: shelf")


def _curation(table: TypedTable) -> Curation:
    return Curation(
        starred=_fingerprints(table, "starred"),
        rejected=_fingerprints(table, "rejected"),
        added=tuple(
            _addition(TypedTable(item, f"{table.place}, added, item {number}"))
            for number, item in enumerate(table.items("added"), 1)
        ),
        names=_chart_texts(table, "names", "titles", one_line),
        order=_fingerprints(table, "order"),
        titles=_titles(table),
        shelf_order=tuple(dict.fromkeys(table.texts("shelf_order"))),
        authors=_chart_texts(table, "authors", "names", one_line),
        notes=_chart_texts(table, "notes", "texts", in_paragraphs),
        introductions={
            place.strip(): in_paragraphs(text)
            for place, text in _texts(table, "introductions", "packs and shelves to texts").items()
        },
        identity=table.text("identity") if "identity" in table else "",
    )


def curation_table(curation: Curation) -> dict[str, object]:
    """The JSON object that the file holds."""
    return {"format": CURATION_FORMAT, "version": CURATION_VERSION, **_decisions_table(curation)}


def _decisions_table(curation: Curation) -> dict[str, object]:
    added = [{key: value for key, value in vars(addition).items() if value} for addition in curation.added]
    table = {"identity": "", **vars(curation), "added": added}
    return {key: value for key, value in table.items() if value != ""}


def _fingerprint(link: str, place: str) -> str:
    with errors_at(place):
        return fingerprint(read_whole_link(link))


def _fingerprints(table: TypedTable, key: str) -> tuple[str, ...]:
    links = enumerate(table.texts(key), 1)
    return tuple(dict.fromkeys(_fingerprint(link, f"{table.place}, {key}, item {number}") for number, link in links))


def _addition(table: TypedTable) -> Addition:
    table.allow_only(("chart", "pack", "shelf", "replaces"))
    pack = None if table.values.get("pack") is None else table.text("pack")
    replaces = _fingerprint(table.text("replaces"), table.place) if "replaces" in table else None
    return Addition(_fingerprint(table.text("chart"), table.place), table.text("shelf"), pack, replaces)


def _titles(table: TypedTable) -> dict[str, str]:
    titles = _texts(table, "titles", "packs and shelves to titles")
    if not all(map(one_line, titles.values())):
        table.refuse_value("titles", "a table from packs and shelves to titles in quotes")
    return {place.strip(): one_line(title) for place, title in titles.items()}


def _chart_texts(table: TypedTable, key: str, what: str, tidy: Callable[[str], str]) -> dict[str, str]:
    texts = _texts(table, key, f"charts to {what}")
    return {_fingerprint(link, f"{table.place}, {key}, {link}"): tidy(text) for link, text in texts.items()}


def _texts(table: TypedTable, key: str, from_and_to: str) -> Mapping[str, str]:
    texts = table.values.get(key, {})
    if not isinstance(texts, Mapping) or not all(isinstance(text, str) for text in texts.values()):
        table.refuse_value(key, f"a table from {from_and_to} in quotes")
    return texts
