"""puzz.link links."""

import re
import warnings
from collections.abc import Callable

from chartwright.storage import InputError

from ..chart.chart import Chart, Clue, check_size, require_chart
from ..chart.genres import GENRES, genre_named
from ..chart.squares import square_name
from .finding import find_links, why_no_link
from .pzprv3 import read_pzprv3
from .typed import LineError, quoted

SITE = "https://puzz.link/p?"
MAX_LINK_LENGTH = 100_000
"""Room for a whole 50×50 file, percent-encoded."""

_RUNS = "ghijklmnopqrstuvwxyz"
_TOKEN = re.compile(r"[g-z.]|[0-9a-f]|-[0-9a-f]{2}|\+[0-9a-f]{3}")
_PARTS = re.compile(r"([a-z-]+)[a-z_]*/(.*?)(?<=/)([0-9]+)/([0-9]+)/?(.*)")
_NO_MORE_CLUES = re.compile(r"\.+(?![.0-9a-z/])|(?![0-9a-z.]|-[0-9a-f]{2}|\+[0-9a-f]{3})")
_PIECE = re.compile(r"[0-9a-z.+-]+/?")
_WRAPPED = re.compile(
    r"([a-z]/([0-9]{1,2})/([0-9]{1,2})/)([0-9a-z.+-]*)"
    rf"((?:=? *\r?\n[> ]*{_PIECE.pattern}(?=[=>)\].,]* *(?:[\r\n]|$))){{1,40}})"
)


def link(chart: Chart) -> str:
    """The whole link, in its standard spelling."""
    require_chart(chart)
    return SITE + fingerprint(chart)


def fingerprint(chart: Chart) -> str:
    """The standard link from the genre on."""
    body = ""
    position = 0
    for (row, column), number in chart.clues:
        index = row * chart.width + column
        body += _spell_blanks(index - position) + _spell_number(number)
        position = index + 1
    body += _spell_blanks(chart.width * chart.height - position)
    # Chat programs take a final full stop for the end of the sentence.
    ending = "/" if body.endswith(".") else ""
    return f"{GENRES[chart.genre].link_name}/{chart.width}/{chart.height}/{body}{ending}"


def _spell_blanks(count: int) -> str:
    whole_runs, rest = divmod(count, len(_RUNS))
    return _RUNS[-1] * whole_runs + (_RUNS[rest - 1] if rest else "")


def _spell_number(number: int | None) -> str:
    if number is None:
        return "."
    return f"{number:x}" if number < 16 else f"-{number:02x}" if number < 256 else f"+{number:03x}"


def read_link(text: str, warn: Callable[[str], None] = warnings.warn) -> Chart:
    """The chart of the one link in `text`, however it is wrapped. `warn` hears of a link that may be cut short."""
    if len(text) > MAX_LINK_LENGTH:
        raise InputError(f"the link has {len(text):,} characters, and the limit is {MAX_LINK_LENGTH:,}.")
    found = set(find_links(rejoined(text)))
    if len(found) > 1:
        raise InputError("there is more than one chart here. Give one link at a time.")
    if found:
        return read_found_link(found.pop(), warn)
    raise InputError(why_no_link(text) or f"{quoted(text)} is not a link, such as {SITE}island/6/6/h4g5g425j5m3t.")


def rejoined(text: str) -> str:
    """With each link that mail wrapped on one line again, and every other line keeping its number.

    The lines below a link are its rest only if they hold nothing else, and fill its chart to the very last square.
    """
    return _WRAPPED.sub(_joined, text)


def _joined(match: re.Match[str]) -> str:
    start, width, height, body, below = match[1], int(match[2]), int(match[3]), match[4], match[5]
    if not _fills(body, width, height):
        for count, piece in enumerate(_PIECE.finditer(below), 1):
            if _fills(body := body + piece[0], width, height):
                return start + body + "\n" * count + below[piece.end() :]
    return match[0]


def _fills(body: str, width: int, height: int) -> bool:
    try:
        return width > 0 and _read_body(body, width, height)[1] == width * height
    except InputError:
        return False


def read_found_link(found: str, warn: Callable[[str], None]) -> Chart:
    """The chart in one result of `find_links`."""
    parts = None if found.startswith(("pzprv3", "v:")) else _PARTS.fullmatch(found)
    if parts is None:
        try:
            return read_pzprv3(found.replace("_", " "))
        except LineError as error:
            raise InputError(error.cause) from None
    genre, flags, width, height, body = genre_named(parts[1]), parts[2], int(parts[3]), int(parts[4]), parts[5]
    if "v:" in flags:
        raise InputError(f"the link is marked as a variant (v:), whose rules are not those of {genre.title}.")
    check_size(width, height)
    clues, squares = _read_body(body, width, height)
    counts = f"the link has clues for {squares} squares, but a {width}×{height} chart has {width * height}."
    if squares > width * height:
        raise InputError(f"{counts} Was the size changed?")
    if squares < width * height and body.endswith("..."):
        raise InputError("the link is cut short, and ends in an ellipsis. Copy its address, not its text.")
    chart = Chart(genre.name, width, height, clues)
    if squares < width * height:
        warn(f"{counts} It may be cut short; the rest are read as blank.")
    return chart


def read_whole_link(text: str) -> Chart:
    """As `read_link`, for a link that must name one chart exactly, so that one cut short is refused."""

    def refuse(_: str) -> None:
        raise InputError("the link is cut short, so it may name the wrong chart. Copy all of it.")

    return read_link(text, refuse)


def _read_body(body: str, width: int, height: int) -> tuple[tuple[Clue, ...], int]:
    """The clues, and how many squares the body covers. Punctuation after the last square is not part of it."""
    clues = []
    squares = position = 0
    end = len(body.removesuffix("/"))
    while position < end and not (squares >= width * height and _NO_MORE_CLUES.match(body, position)):
        match = _TOKEN.match(body, position)
        if match is None:
            place = square_name(divmod(squares, width))
            if body[position] in "-+":
                raise InputError(f"the link's number for {place} is cut short. Copy the whole link again.")
            raise InputError(f"the link has {quoted(body[position])} at {place}, which is neither a clue nor blanks.")
        token, position = match[0], match.end()
        if token in _RUNS:
            squares += _RUNS.index(token) + 1
        else:
            clues.append(Clue(divmod(squares, width), None if token == "." else int(token.lstrip("-+"), 16)))
            squares += 1
    return tuple(clues), squares
