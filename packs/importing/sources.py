"""Charts and answers from wherever a command's argument points: a link, a published id, a file, standard input."""

import json
import os
import sys
import warnings
from collections.abc import Callable, Iterable, Iterator
from functools import cache
from pathlib import Path

from chartwright.storage import as_path, read_stream, read_text
from chartwright.validator import Chart, InputError
from chartwright.validator.chart import Answer
from chartwright.validator.notations import (
    LineError,
    Reading,
    has_word,
    placed,
    plain,
    quoted,
    read_argument,
    read_charts,
    read_link,
)

from ..format.editions import PUBLISHED_NAMES
from ..format.pack import words_of
from ..format.reading import pack_from_text, pack_path, stored_text
from ..format.words import Words
from ..format.writing import FORMAT
from .sheets import read_sheet

Warn = Callable[[str], None]


def read_sources(
    sources: Iterable[str | Path | Chart],
    *,
    genre: str | None = None,
    warn: Warn = warnings.warn,
    dropped: Warn = lambda _: None,
) -> Iterator[Reading]:
    """Every chart that the sources hold, in order. One that cannot be read does not stop the others.

    `dropped` hears of a spreadsheet's columns that are not read, which matters only where words are kept.
    """
    for source in sources:
        try:
            yield from _read_source(source, genre, warn, dropped)
        except InputError as error:
            yield Reading("", error=str(error))


def one_reading(source: str | Path | Chart, genre: str | None, warn: Warn) -> tuple[Chart, Words]:
    """The only chart that the source holds, and the words that came with it."""
    readings = read_sources([source], genre=genre, warn=warn)
    first = next(readings, None)
    if first and first.chart is None:
        raise InputError(placed(first.place, str(first.error)))
    if first is None or first.chart is None or next(readings, None):
        raise InputError(f"{source} must hold just one chart. Give the link of the one that you mean.")
    return first.chart, first.words


def read_board_source(source: str, chart: Chart, read: Callable[[str, Chart], Answer], what: str) -> Answer:
    """An ANSWER or MARKS argument: rows joined by `/`, a file, or `-` for standard input."""
    # Rows of dots, such as "../..", are also the name of a folder.
    if source == "-" or has_word(source) or (os.path.exists(source) and not Path(source).is_dir()):  # noqa: PTH110
        name, text = _named_text(source, "the board's rows as plain text, or as a spreadsheet saved as CSV")
    else:
        name, text = what, source
    try:
        return read(text, chart)
    except LineError as error:
        place = f"{name}, line {error.line}" if "\n" in text else name
        raise InputError(placed(place, error.cause)) from None
    except InputError as error:
        raise InputError(str(error) if text is source else f"{name}: {error}") from None


def _read_source(source: str | Path | Chart, genre: str | None, warn: Warn, dropped: Warn) -> Iterable[Reading]:
    if isinstance(source, Chart):
        return [Reading("", source)]
    if not isinstance(source, str):
        source = as_path(source, "a source that is neither text nor a Chart")
    # Unlike Path.exists, this is simply false for a link that is too long to be a file's name.
    if source == "-" or isinstance(source, Path) or os.path.exists(source):  # noqa: PTH110
        name, text = _named_text(
            source, "a list of links, a grid, a pzprv3 file, a pack, or a spreadsheet saved as CSV"
        )
        if text.lstrip().startswith("{") and f'"{FORMAT}"' in text:
            entries = pack_from_text(text, name, steps=False).entries
            return [Reading(f"{name}, chart {entry.id}", entry.chart, words=words_of(entry)) for entry in entries]
        return read_sheet(text, name, warn, dropped) or read_charts(text, name, genre=genre, warn=warn)
    text = plain(source).strip()
    # An id of island-1 starts with "island-" too.
    pack = max((name for name in PUBLISHED_NAMES if text.casefold().startswith(f"{name}-")), key=len, default=None)
    if pack and (link := _published_links(pack_path(pack)).get(text.casefold())):
        return [Reading(text, read_link(link))]
    if readings := read_argument(text, genre=genre, warn=warn):
        return readings
    raise InputError(
        f"{quoted(source)} is not a puzz.link link, a published id or a file. `chartwright list` shows the ids."
    )


def _named_text(source: str | Path, wanted: str) -> tuple[str, str]:
    if source == "-":
        return "standard input", read_stream(sys.stdin.buffer, "standard input", wanted)
    return str(source), read_text(source, wanted)


@cache
def _published_links(path: Path) -> dict[str, str]:
    """By id. Reading the pack in full, with its steps, would take several times as long."""
    shelves = json.loads(stored_text(path))["shelves"]
    return {chart["id"].casefold(): chart["link"] for shelf in shelves for chart in shelf["charts"]}
