"""pzprv3, the file format of puzz.link's editor."""

import re
from collections.abc import Iterator

from chartwright.storage import InputError

from ..chart.chart import Chart, Clue, check_size
from ..chart.genres import GENRES, genre_named
from ..chart.squares import Answer, square_name
from .look import LOOKS
from .typed import LineError, plain, quoted

HEADER = re.compile(
    r'^(?P<variant>[ \t"]{0,80}v:[^/\n]{0,40}[/\s]{1,80})?[ \t"]{0,80}pzprv3(\.\d)?(?![^\s/,;"])',
    re.IGNORECASE | re.MULTILINE,
)
_VARIANT = "the file is marked as a variant (v:), which has other rules."

_LINE_OR_END = re.compile(r"[^\n/]+|\n")
_SEPARATORS = re.compile(r'[\s,;"]+')
_NUMBER = re.compile(r"[0-9]{1,9}")
_MARKS = (".", "#", "+")

Tokens = tuple[int, list[str]]
"""A line's number and its tokens."""


def chart_pzprv3(chart: Chart, answer: Answer | None = None) -> str:
    """The text of a pzprv3 file, with the answer marked if one is given."""
    genre = GENRES[chart.genre]
    clues = [["."] * chart.width for _ in range(chart.height)]
    marks = [list(row.replace(".", "+")) for row in answer] if answer else [row.copy() for row in clues]
    separate = LOOKS[genre.name].pzprv3_marks_apart
    for (row, column), number in chart.clues:
        clues[row][column] = "-" if number is None else str(number)
        marks[row][column] = "." if separate else clues[row][column]
    rows = ["".join(f"{token} " for token in row) for row in (clues + marks if separate else marks)]
    return "\n".join(["pzprv3", genre.link_name, str(chart.height), str(chart.width), *rows, ""])


def read_pzprv3(text: str, first_line: int = 1) -> Chart:
    """The chart in a pzprv3 file. Marks, and whatever follows the clues, are passed over."""
    text = plain(text)
    header = HEADER.match(text.lstrip())
    if not header:
        raise InputError("a pzprv3 file starts with the line pzprv3.")
    if header["variant"]:
        raise LineError(first_line, _VARIANT)
    lines = _lines(text, first_line)
    next(lines)
    line, words = _next_line(lines, "the genre")
    try:
        genre = genre_named(" ".join(words))
    except InputError as error:
        raise LineError(line, str(error)) from None
    height, width = _read_side(lines, "rows"), _read_side(lines, "columns")
    check_size(width, height)
    clues = []
    for row in range(height):
        line, tokens = _next_line(lines, f"row {row + 1} of {height}")
        if len(tokens) != width:
            raise LineError(line, f"row {row + 1} has {len(tokens)} squares, but the file gives {width} columns.")
        for column, token in enumerate(tokens):
            if token in ("-", "?"):
                clues.append(Clue((row, column), None))
            elif _NUMBER.fullmatch(token):
                clues.append(Clue((row, column), int(token)))
            elif token not in _MARKS:
                place = square_name((row, column))
                raise LineError(line, f"{place} is {quoted(token)}, but must be a number or one of - . # +")
            # Where marks have a grid of their own, one among the clues means that a row of clues is missing.
            elif token != "." and LOOKS[genre.name].pzprv3_marks_apart:
                raise LineError(line, f"there is a mark in row {row + 1} of the clues. Is a row missing?")
    return Chart(genre.name, width, height, tuple(clues))


def _lines(text: str, number: int) -> Iterator[Tokens]:
    """The tokens of each line that has any, with its number in the file. A `/` ends a line too."""
    for match in _LINE_OR_END.finditer(text):
        if match[0] == "\n":
            number += 1
        elif tokens := [token for token in _SEPARATORS.split(match[0], maxsplit=1000) if token]:
            yield number, tokens


def _next_line(lines: Iterator[Tokens], wanted: str) -> Tokens:
    line = next(lines, None)
    if line is None:
        raise InputError(f"the pzprv3 file ends before {wanted}. Was it cut short?")
    return line


def _read_side(lines: Iterator[Tokens], side: str) -> int:
    line, tokens = _next_line(lines, f"the number of {side}")
    if tokens[0].lower().startswith("v:"):
        raise LineError(line, _VARIANT)
    if len(tokens) != 1 or not _NUMBER.fullmatch(tokens[0]):
        raise LineError(line, f"expected the number of {side}, not {quoted(' '.join(tokens))}.")
    return int(tokens[0])
