"""Penpa+ links, in the format of its version 3.2: a drawing to solve on, and the squares to shade for its check."""

import base64
import json
import re
import zlib
from itertools import pairwise, product

from chartwright.packs.format import one_line
from chartwright.validator import Chart, link
from chartwright.validator.chart import GENRES, Answer, Square, filled_squares
from chartwright.validator.notations import clue_text

from ..booklet.primer import PRIMERS

SITE = "https://swaroopg92.github.io/penpa-edit/#m=solve&p="

_PIXELS = 38
_SHADED, _BLACK, _WHITE = 1, 1, 4
# Penpa+ expects every layer of a drawing to be there.
_LISTS = ("thermo", "arrows", "direction", "squareframe", "polygon", "killercages", "nobulbthermo")
_TABLES = ("numberS", "symbol", "line", "lineE", "wall", "cage", "deletelineE")


def penpa_link(chart: Chart, answer: Answer, title: str | None = None, author: str = "") -> str:
    """The solver shades what is dark in the booklet. The link holds the answer, and has puzz.link as its source."""
    primer, genre = PRIMERS[chart.genre], GENRES[chart.genre]
    cells = {square: _cell(chart, square) for square in product(range(chart.height), range(chart.width))}
    shades_filled = primer.filled_grey < primer.empty_grey
    given = {square for square, _ in chart.clues} if shades_filled else set()
    shaded = filled_squares(answer) - given if shades_filled else cells.keys() - filled_squares(answer)
    ink = _WHITE if shades_filled else _BLACK
    drawing = {
        "surface": {cells[square]: _SHADED for square in sorted(given)},
        "number": {cells[square]: [clue_text(number), ink, "1"] for square, number in chart.clues},
    }
    rules = "%2D".join(map(_escaped, (f"{genre.title}. {primer.goal}", *primer.rules)))
    words = [f"Title: {_escaped(title or genre.title)}", f"Author: {_escaped(author)}", link(chart), rules]
    lines = {
        0: ",".join(map(str, [*_geometry(chart), *words, "OFF", "false"])),
        1: _json([0, 0, 0, 0]),  # No margins.
        2: '["1","2","1"]~"surface"~["",1]',  # A plain grid, with the shading tool in hand.
        3: _json(drawing | {name: [] for name in _LISTS} | {name: {} for name in _TABLES}),
        5: _json([cell - last for last, cell in pairwise([0, *cells.values()])]),
        7: _json({"sol_surface": True}),
        10: _json([3, 2, 4]),
        17: _json([genre.title.lower()]),  # With no tag, Penpa+ guesses the genre from the title.
    }
    # Penpa+ shortens its own words to z and a letter, so a real z is zZ.
    puzzle = "\n".join(lines.get(number, "") for number in range(19)).replace("z", "zZ")
    check = _json([sorted(str(cells[square]) for square in shaded), [], [], [], [], []])
    return f"{SITE}{_packed(puzzle)}&a={_packed(check)}"


def _cell(chart: Chart, square: Square) -> int:
    """Cells are numbered in reading order, on a board with two more on every side."""
    return (square[0] + 2) * (chart.width + 4) + square[1] + 2


def _geometry(chart: Chart) -> list[object]:
    """After the cells are numbered their corners, lower sides and right sides. One of these points is the middle."""
    width, height = chart.width, chart.height
    series = {(1, 1): 0, (0, 0): 1, (1, 0): 2, (0, 1): 3}[width % 2, height % 2]
    middle = series * (width + 4) * (height + 4) + _cell(chart, ((height - 1) // 2, (width - 1) // 2))
    canvas = (width + 1) * _PIXELS, (height + 1) * _PIXELS
    return ["square", width, height, _PIXELS, 0, 1, 1, *canvas, middle, middle, 0, 0, 0, 0]


def _escaped(text: str) -> str:
    """It is shown as HTML, once %2C has become a comma and, in the rules, %2D a line break, %2E & and %2F =."""
    return re.sub(r"<|&(?=[#\w])|%(?=2[C-F])", lambda mark: f"&#{ord(mark[0])};", one_line(text)).replace(",", "%2C")


def _json(value: object) -> str:
    """The check compares texts, so this is spelled as JavaScript spells it."""
    return json.dumps(value, separators=(",", ":"))


def _packed(text: str) -> str:
    return base64.b64encode(zlib.compress(text.encode(), wbits=-15)).decode()
