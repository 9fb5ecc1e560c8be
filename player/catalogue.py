"""Packs as the page reads them: a small catalogue, and the answers and steps in files that load on demand."""

import hashlib
import json
from collections.abc import Sequence
from dataclasses import dataclass
from itertools import groupby

from chartwright.packs import Entry, Pack, Shelf
from chartwright.packs.format import paragraphs
from chartwright.validator.chart import GENRES
from chartwright.validator.judges import summaries
from chartwright.validator.notations import Document, StepFormat, fingerprint

from .course import former_charts, taught_by_shelf

CHARTS_PER_FILE = 4
"""Few enough that the first screen stays within 400 kB with the longest steps."""
MONTHS_IN_PAGE = 3
"""So that the first screen does not grow with the archive."""


@dataclass(frozen=True)
class Catalogue:
    packs: list[Document]
    files: dict[str, str]
    """Solutions by fingerprint, or a year's earlier days, as JSON. Each is named by its digest, so none is stale."""
    summaries: dict[str, dict[str, str]]
    """What each technique is, by genre and name."""
    days: list[Document] | None
    """A daily site's latest days, listed as shelves are."""
    earlier_days: list[str]
    """The files that list its other days."""


def catalogue_of(packs: Sequence[Pack], days: Sequence[Shelf] | None = None) -> Catalogue:
    """Empty shelves and packs are left out."""
    files: dict[str, str] = {}
    listed = [
        {"name": pack.name, "title": pack.title, **_prose("introduction", pack.introduction), "shelves": shelves}
        for pack in packs
        if (shelves := _list_shelves(pack, files))
    ]
    # Each day has a file of its own, so a new day renames none that an open page still needs.
    dated = [_list_shelf(day, files) for day in days or ()]
    months = sorted({day["name"][:7] for day in dated})[-MONTHS_IN_PAGE:]
    latest = None if days is None else [day for day in dated if day["name"][:7] in months]
    years = groupby((day for day in dated if day["name"][:7] not in months), lambda day: day["name"][:4])
    earlier = [_add_file(list(year), files) for _, year in years]
    genres = {entry.chart.genre for pack in packs for entry in pack.entries} if days is None else GENRES.keys()
    return Catalogue(listed, files, {genre: summaries(genre) for genre in sorted(genres)}, latest, earlier)


def digest(text: str) -> str:
    return hashlib.sha256(text.encode("utf-8")).hexdigest()[:16]


def _list_shelves(pack: Pack, files: dict[str, str]) -> list[Document]:
    taught = taught_by_shelf(pack)
    lessons = {
        each.name: {"teaches": taught[each.name], "formerly": former_charts(each)} for each in pack.shelves if taught
    }
    return [_list_shelf(shelf, files) | lessons.get(shelf.name, {}) for shelf in pack.shelves if shelf.entries]


def _list_shelf(shelf: Shelf, files: dict[str, str]) -> Document:
    """The shelf's listing. Its files are added to `files`."""
    charts = []
    for start in range(0, len(shelf.entries), CHARTS_PER_FILE):
        entries = shelf.entries[start : start + CHARTS_PER_FILE]
        name = _add_file({fingerprint(entry.chart): _solution(entry) for entry in entries}, files)
        charts += [_listing(entry, name) for entry in entries]
    return {"name": shelf.name, "title": shelf.title, **_prose("introduction", shelf.introduction), "charts": charts}


def _add_file(data: object, files: dict[str, str]) -> str:
    text = json.dumps(data, separators=(",", ":"), check_circular=False)
    files[name := digest(text)] = text
    return name


def _listing(entry: Entry, steps_file: str) -> list[str | None]:
    author = [entry.author] if entry.author else []
    return [entry.id, fingerprint(entry.chart), entry.grade, steps_file, entry.name, *author]


def _prose(key: str, text: str) -> Document:
    return {key: "\n\n".join(parts)} if (parts := paragraphs(text)) else {}


def _solution(entry: Entry) -> Document:
    width = entry.chart.width
    steps = StepFormat(lambda area: [row * width + column for row, column in area], sparse=True)
    return {
        "answer": "".join(entry.answer),
        "steps": [steps.json(step) for step in entry.steps],
        **_prose("note", entry.note),
    }
