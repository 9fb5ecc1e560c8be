"""Books, and what is on their pages, read back as a printer's check would."""

import io
import re
from dataclasses import dataclass, field
from typing import NamedTuple

import pytest
from pypdf import PdfReader

from chartwright.reports import Booklet, export
from chartwright.reports.booklet.paper import Box
from support.reports import mixed_pack


def book(pack=None, *, notify=pytest.fail, ids=(), order="pack", answers=None, take=None, **settings):
    """Most tests' books are too short to bind, and for their hints, so those warnings are passed over."""
    stream, booklet = io.BytesIO(), Booklet(**{"page_size": "6x9in", **settings})
    choice = {"ids": ids, "order": order, "answers": answers, "take": take}
    export(
        [pack or mixed_pack()],
        "pdf",
        stream,
        booklet=booklet,
        notify=lambda note: re.search("printer binds|the hints take", note) or notify(note),
        **choice,
    )
    return PdfReader(stream)


def texts(reader):
    return [" ".join(page.extract_text().split()) for page in reader.pages]


class Run(NamedTuple):
    text: str
    font: str
    size: float
    box: Box
    is_turned: bool


@dataclass
class Marks:
    """In points from the top left."""

    runs: list = field(default_factory=list)
    weights: set = field(default_factory=set)
    shapes: list = field(default_factory=list)
    """The bounds of each painted path, with its ink."""
    boards: list = field(default_factory=list)
    """The stroked rectangles."""


def marks_on(page):
    marks, height = Marks(), float(page.mediabox.height)
    weight, points, is_rectangle, turn = 1.0, [], False, None
    for operands, operator in page.get_contents().operations:
        numbers = [float(each) for each in operands if isinstance(each, int | float)]
        if operator == b"w":
            (weight,) = numbers
        elif operator == b"cm":
            turn = numbers[4:] if numbers[0] == 0 else None
        elif operator in (b"m", b"l", b"c"):
            points += zip(numbers[::2], numbers[1::2], strict=True)
        elif operator == b"re":
            points += [(numbers[0], numbers[1]), (numbers[0] + numbers[2], numbers[1] + numbers[3])]
            is_rectangle = True
        elif operator in (b"S", b"f", b"f*") and points:
            box = _bounds(points, height)
            if operator == b"S":
                marks.weights.add(weight)
                marks.boards += [box] * is_rectangle
            marks.shapes.append(box.inset(-weight / 2) if operator == b"S" else box)
            points, is_rectangle = [], False
        elif operator == b"Tf":
            font, size = page["/Resources"]["/Font"][operands[0]], numbers[0]
        elif operator == b"Tm":
            x, y = numbers[4:]
        elif operator == b"Tj" and (codes := operands[0].original_bytes):
            width = sum(font["/Widths"][code] for code in codes) * size / 1000
            corners = [(x, y - 0.25 * size), (x + width, y + 0.75 * size)]
            if turn:
                corners = [(turn[0] + up, turn[1] - along) for along, up in corners]
            text = "".join(chr(code) if 32 <= code < 127 else _letter(font, code) for code in codes)
            marks.runs.append(Run(text, font["/BaseFont"], size, _bounds(corners, height), bool(turn)))
            x += width
    return marks


def _letter(font, code):
    return chr(int(re.search(rf"<{code:02X}> <(\w+)>\n", font["/ToUnicode"].get_data().decode())[1], 16))


def _bounds(points, height):
    xs, ys = zip(*points, strict=True)
    return Box(min(xs), height - max(ys), max(xs) - min(xs), max(ys) - min(ys))
