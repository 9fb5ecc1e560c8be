"""pzprv3, the file format of puzz.link's editor."""

import re
from collections.abc import Iterator
from itertools import islice

from chartwright.storage import InputError

from ..chart.chart import Chart, Clue, check_size
from ..chart.genres import GENRES, genre_named
from ..chart.squares import Answer, square_name
from .look import LOOKS
from .typed import LineError, numbered_lines, quoted

HEADER = re.compile(
    r'^([ \t"]{0,80}v:[^/\n]{0,40}[/\s]{1,80})?[ \t"]{0,80}pzprv3(\.\d)?(?![^\s/,;"])',
    re.IGNORECASE | re.MULTILINE,
)
_TOKEN = re.compile(r'[^\s,;"]+')
_NUMBER = re.compile(r"[0-9]{1,9}")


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
    """The chart in a text that starts with the header. Marks, and whatever follows the clues, are passed over."""
    lines = _lines(text, first_line)

    def take(wanted: str) -> tuple[int, list[str]]:
        line, tokens = next(lines, (0, []))
        if not tokens:
            raise InputError(f"the pzprv3 file ends before {wanted}. Was it cut short?")
        if tokens[0].lower().startswith("v:"):
            raise LineError(line, "the file is marked as a variant (v:), which has other rules.")
        return line, tokens

    def side(name: str) -> int:
        line, tokens = take(f"the number of {name}")
        if not _NUMBER.fullmatch(typed := " ".join(tokens)):
            raise LineError(line, f"expected the number of {name}, not {quoted(typed)}.")
        return int(typed)

    take("its header")
    line, words = take("the genre")
    try:
        genre = genre_named(" ".join(words))
    except InputError as error:
        raise LineError(line, str(error)) from None
    height, width = side("rows"), side("columns")
    check_size(width, height)
    clues = []
    for row in range(height):
        line, tokens = take(f"row {row + 1} of {height}")
        if len(tokens) != width:
            raise LineError(line, f"row {row + 1} has {len(tokens)} squares, but the file gives {width} columns.")
        for column, token in enumerate(tokens):
            if token in ("-", "?") or _NUMBER.fullmatch(token):
                clues.append(Clue((row, column), int(token) if token.isdigit() else None))
            elif token not in (".", "#", "+"):
                place = square_name((row, column))
                raise LineError(line, f"{place} is {quoted(token)}, but must be a number or one of - . # +")
            # Where marks have a grid of their own, one among the clues means that a row of clues is missing.
            elif token != "." and LOOKS[genre.name].pzprv3_marks_apart:
                raise LineError(line, f"there is a mark in row {row + 1} of the clues. Is a row missing?")
    return Chart(genre.name, width, height, tuple(clues))


def _lines(text: str, first_line: int) -> Iterator[tuple[int, list[str]]]:
    """The tokens of each line that has any, with its number in the file. A `/` ends a line too."""
    for number, line in numbered_lines(text):
        for part in re.finditer("[^/]+", line):
            if tokens := [token[0] for token in islice(_TOKEN.finditer(part[0]), 1000)]:
                yield first_line + number - 1, tokens
