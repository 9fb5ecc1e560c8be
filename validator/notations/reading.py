"""Charts from text in any notation: a list of links, pzprv3 files, or a text grid."""

import re
import warnings
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from functools import partial
from itertools import islice

from ..chart import Chart
from ..errors import InputError
from ..genres import GENRES
from .grids import read_grid
from .links import MAX_LINK_LENGTH, read_link
from .pzprv3 import HEADER, read_pzprv3
from .typed import LineError, has_word, numbered_lines, plain, title_note

_NAMES = "|".join(["pzprv3(?:\\.\\d)?", *(name for genre in GENRES.values() for name in (genre.name, genre.link_name))])
_OUR_LINK = re.compile(rf"(?:{_NAMES})(?:_[a-z]{{4}})?(?:/|%2f)", re.IGNORECASE)
_ANY_LINK = re.compile(r"[a-z]/(?:[a-z]{1,9}:?/)?[0-9]{1,9}/[0-9]|/p(?:\.html)?\?|puzz\.link/", re.IGNORECASE)
_COMMENT = re.compile(r'(?:^"?|[\s,;])#.*')
_TOKEN = re.compile(r"""[^\s,;|"'`<>()\[\]]+""")
_MAX_TITLES = 10


@dataclass(frozen=True)
class Reading:
    """One chart of the input, or the reason that it could not be read."""

    place: str
    """Such as "week3.txt, line 4"."""
    chart: Chart | None = None
    error: str | None = None
    """Without the place."""


def read_chart(text: str, *, genre: str | None = None) -> Chart:
    """The chart in a link, a pzprv3 file's text, or a text grid. `genre` is for a grid that does not name its own."""
    first, *others = islice(read_charts(text, "", genre=genre), 2)
    if first.chart is None:
        raise InputError(placed(first.place if "\n" in text.strip() else "", str(first.error)))
    if others:
        raise InputError(placed(others[0].place, others[0].error or "there is more than one chart here."))
    return first.chart


def read_charts(
    text: str, source: str, *, genre: str | None = None, warn: Callable[[str], None] = warnings.warn
) -> Iterator[Reading]:
    """Each chart in `text`, in order: always at least one reading. Messages call the text `source`."""
    text = plain(text)
    header = HEADER.search(text)
    if _has_link(text[: header.start()] if header else text):
        yield from _link_list(text, source, warn)
    elif header:
        yield from _pzprv3_files(text, source)
    else:
        yield _reading(source, None, partial(read_grid, text, genre, partial(_note, warn, source)))


def looks_like_link(text: str) -> bool:
    """Whether the text is meant as a link, of our genres or another, sound or damaged."""
    return bool(_OUR_LINK.search(text) or _ANY_LINK.search(text))


def placed(place: str, message: str) -> str:
    return f"{place}: {message}" if place else message


def _place(source: str, line: int | None) -> str:
    return source if line is None else f"{source}, line {line}".removeprefix(", ")


def _reading(source: str, line: int | None, read: Callable[[], Chart]) -> Reading:
    try:
        return Reading(_place(source, line), read())
    except LineError as error:
        return Reading(_place(source, error.line), error=error.cause)
    except InputError as error:
        return Reading(_place(source, line), error=str(error))


def _note(warn: Callable[[str], None], source: str, line: int, message: str) -> None:
    warn(placed(_place(source, line), message))


def _uncommented(line: str) -> str:
    # In a whole file inside a link, # is a mark.
    return line if "pzprv3" in line.partition("#")[0].lower() else _COMMENT.sub("", line, count=1)


def _has_link(text: str) -> bool:
    if not any(mark in text for mark in "/%"):
        return False
    return any(looks_like_link(_uncommented(line[:MAX_LINK_LENGTH])) for _, line in numbered_lines(text))


def _link_list(text: str, source: str, warn: Callable[[str], None]) -> Iterator[Reading]:
    titles_left = _MAX_TITLES
    for number, whole_line in numbered_lines(text):
        if len(whole_line) > MAX_LINK_LENGTH:
            yield Reading(_place(source, number), error="the line is longer than any link within the limits.")
            continue
        line = _uncommented(whole_line)
        if not _TOKEN.search(line):
            continue
        if titles_left and not looks_like_link(line) and has_word(line):
            titles_left -= 1
            _note(warn, source, number, title_note(line))
            continue
        titles_left = 0
        for link in _links_on(line):
            yield _reading(source, number, partial(read_link, link, partial(_note, warn, source, number)))


def _links_on(line: str) -> list[str]:
    """The links among a line's other words or columns. With none, the line itself, for the reader to refuse."""
    tokens = _TOKEN.findall(line)
    links = [token for token in tokens if _OUR_LINK.search(token)] or list(filter(looks_like_link, tokens))
    if any("pzprv3" in link.lower() and "%" not in link for link in links):
        return [line[line.index(links[0]) :]]  # A whole file, whose spaces are its own.
    return links or [line.strip()]


def _pzprv3_files(text: str, source: str) -> Iterator[Reading]:
    """Several files may have been joined end to end."""
    starts = [header.start() for header in HEADER.finditer(text)]
    line = 1 + text.count("\n", 0, starts[0])
    for start, end in zip(starts, [*starts[1:], len(text)], strict=True):
        yield _reading(source, line if len(starts) > 1 else None, partial(read_pzprv3, text[start:end], line))
        line += text.count("\n", start, end)
