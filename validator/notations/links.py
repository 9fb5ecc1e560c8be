"""puzz.link links."""

import re
import warnings
from collections.abc import Callable
from urllib.parse import unquote

from ..chart import Chart, Clue, check_size
from ..errors import InputError
from ..genres import GENRES, genre_named
from ..squares import square_name
from .pzprv3 import read_pzprv3
from .typed import LineError, plain, quoted

SITE = "https://puzz.link/p?"
MAX_LINK_LENGTH = 100_000
"""Room for a whole 50×50 file, percent-encoded."""

_RUNS = "ghijklmnopqrstuvwxyz"
_TOKEN = re.compile(r"[g-z.]|[0-9a-f]|-[0-9a-f]{2}|\+[0-9a-f]{3}")
_MODE = re.compile(r"_(edit|play|test)$")
_SUFFIX = re.compile(r"#.*|\?\w+=.*|=$")
_SIDE = re.compile(r"[0-9]{1,9}")


def link(chart: Chart) -> str:
    """The whole link, in its standard spelling."""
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
    """The chart in a link, whole or from the genre on. `warn` hears of a link that may be cut short."""
    if len(text) > MAX_LINK_LENGTH:
        raise InputError(f"the link has {len(text):,} characters, more than any chart within the limits needs.")
    query = _query(plain(text).strip().strip("<>\"'").lower())
    if query.startswith("pzprv3"):
        try:
            return read_pzprv3(query.replace("_", " "))
        except LineError as error:
            raise InputError(error.cause) from None
    name, *fields = query.split("/")
    if not fields:
        raise InputError(f"{quoted(text)} is not a link, such as {SITE}island/6/6/h4g5g425j5m3t.")
    genre = genre_named(_MODE.sub("", name))
    if fields[0].startswith("v:"):
        raise InputError(f"the link is marked as a variant (v:), whose rules are not those of {genre.title}.")
    if fields[0].isalpha():
        del fields[0]  # Display flags, which do not change the rules.
    if len(fields) < 2 or not all(map(_SIDE.fullmatch, fields[:2])):
        raise InputError(f"the link needs a width and a height after the genre, as in {genre.link_name}/8/6/…")
    width, height = int(fields[0]), int(fields[1])
    check_size(width, height)
    clues, squares = _read_body("/".join(fields[2:]).rstrip("/"), width)
    counts = f"the link has clues for {squares} squares, but a {width}×{height} chart has {width * height}."
    if squares > width * height:
        raise InputError(f"{counts} Was the size changed?")
    chart = Chart(genre.name, width, height, clues)
    if squares < width * height:
        warn(f"{counts} It may be cut short; the rest are read as blank.")
    return chart


def read_whole_link(text: str) -> Chart:
    """As `read_link`, for a link that must name one chart exactly, so that one cut short is refused."""

    def refuse(_: str) -> None:
        raise InputError("the link is cut short, so it may name the wrong chart. Copy all of it.")

    return read_link(text, refuse)


def _query(address: str) -> str:
    """The part from the genre on, without the host, the mode, or anything that a tracker has added."""
    if "#/link/" in address:
        address = address.partition("#/link/")[2]
    elif not re.match(r"[a-z_-]+/[0-9]", address):
        address = address.partition("?")[2] or address
    parameters = [unquote(parameter).lower() for parameter in address.split("&")]
    query = next((parameter for parameter in parameters if "/" in parameter), parameters[0])
    return query if query.startswith("pzprv3") else _SUFFIX.sub("", query)


def _read_body(body: str, width: int) -> tuple[tuple[Clue, ...], int]:
    """The clues, and how many squares the body covers."""
    clues = []
    squares = position = 0
    while position < len(body):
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
