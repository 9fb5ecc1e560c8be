"""Charts from text in any notation: a list of links, pzprv3 files, or a text grid."""

import re
import reprlib
import warnings
from collections.abc import Callable, Iterable, Iterator, Mapping
from dataclasses import dataclass, field
from functools import partial
from itertools import islice

from chartwright.storage import InputError

from ..chart.chart import Chart
from .finding import find_links, looks_like_link
from .grids import read_grid
from .links import MAX_LINK_LENGTH, read_found_link, read_link, rejoined
from .pzprv3 import HEADER, read_pzprv3
from .typed import Line, LineError, has_word, numbered_lines, plain, quoted, shortened, title_note

_COMMENT = re.compile(r'(?:^\s*"?|[\s,;])#')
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
    words: Mapping[str, str] = field(default_factory=dict, hash=False)
    """The name, author and note that came with it, from a spreadsheet or a pack."""


def read_chart(text: str, *, genre: str | None = None) -> Chart:
    """The chart in a link, a pzprv3 file's text, or a text grid. `genre` is for a grid that does not name its own."""
    if not isinstance(text, str):
        raise InputError(f"give the text of a link, a pzprv3 file or a grid, not {reprlib.repr(text)}.")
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
    if any(_link_lines(text[: header.start()] if header and "\n" in text.strip() else text)):
        yield from _link_list(rejoined(text), source, warn)
    elif header:
        yield from _pzprv3_files(text, source)
    else:
        yield _reading(source, None, partial(read_grid, text, genre, partial(_note, warn, source)))


def read_argument(text: str, *, genre: str | None, warn: Callable[[str], None]) -> Iterable[Reading] | None:
    """The charts that a command's argument spells out, or None if it can only be the name of something."""
    if "\n" in text:
        return read_charts(text, "the argument", genre=genre, warn=warn)
    if not looks_like_link(text):
        return None
    place = shortened(text)
    return [_reading(place, None, partial(read_link, text, lambda note: warn(placed(place, note))))]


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
    if "pzprv3" in line.partition("#")[0].lower():
        return line
    for mark in islice(_COMMENT.finditer(line), _MAX_TITLES):
        before, after = line[: mark.start()], line[mark.end() :]
        # As in "Chart #3: LINK", a # on the way to the link starts no comment.
        if not _TOKEN.search(before) or not after[:1].strip() or looks_like_link(before) or not looks_like_link(after):
            return before
    return line


def _link_lines(text: str) -> Iterator[Line]:
    if any(mark in text for mark in "/%&"):
        yield from (line for line in numbered_lines(text) if looks_like_link(_uncommented(line.text[:MAX_LINK_LENGTH])))


def _link_list(text: str, source: str, warn: Callable[[str], None]) -> Iterator[Reading]:
    titles_left = _MAX_TITLES
    # Words among the links of a list may be a damaged link. Round a single link, they are a message.
    is_message = len(text) <= MAX_LINK_LENGTH and len(list(islice(_link_lines(text), 2))) == 1
    for number, whole_line in numbered_lines(text):
        if len(whole_line) > MAX_LINK_LENGTH:
            error = f"the line is longer than any link: the limit is {MAX_LINK_LENGTH:,} characters."
            yield Reading(_place(source, number), error=error)
            continue
        line = _uncommented(whole_line)
        if not _TOKEN.search(line):
            continue
        if titles_left and not looks_like_link(line) and has_word(line):
            titles_left -= 1
            _note(warn, source, number, title_note(line))
        elif is_message and not looks_like_link(line):
            _note(warn, source, number, f"{quoted(line.strip())} holds no link, and is passed over.")
        else:
            titles_left = 0
            yield from read_links(line, source, number, warn)


def read_links(text: str, source: str, line: int, warn: Callable[[str], None]) -> Iterator[Reading]:
    """Each link in one line or cell of the source, or else what is wrong with it."""
    note = partial(_note, warn, source, line)
    reads = [partial(read_found_link, found, note) for found in find_links(text)]
    for read in reads or [partial(read_link, text.strip(), note)]:
        yield _reading(source, line, read)


def _pzprv3_files(text: str, source: str) -> Iterator[Reading]:
    """Several files may have been joined end to end."""
    starts = [header.start() for header in HEADER.finditer(text)]
    line = 1 + text.count("\n", 0, starts[0])
    for start, end in zip(starts, [*starts[1:], len(text)], strict=True):
        yield _reading(source, line if len(starts) > 1 else None, partial(read_pzprv3, text[start:end], line))
        line += text.count("\n", start, end)
