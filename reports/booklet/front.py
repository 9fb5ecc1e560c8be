"""The cover with its contents, and a genre's page of rules."""

from collections.abc import Sequence
from typing import NamedTuple

from chartwright.validator import read_chart
from chartwright.validator.doors.values import GENRES

from .board import draw_board
from .options import MM
from .pen import SOFT, Pen
from .primer import PRIMERS

_MOST_TITLE_LINES = 3
_MOST_SMALL_TITLE_LINES = 5
_SMALLEST_TYPE = 4.5
_SMALLEST_EXAMPLE_SQUARE = 2 * MM


class Section(NamedTuple):
    title: str
    numbers: str
    """The running numbers of its charts, such as "25–48"."""
    page: int


def draw_cover(pen: Pen, title: str, subtitle: str, author: str, sections: Sequence[Section]) -> list[str]:
    """Returns any warning."""
    body, em = pen.paper.body, pen.paper.em
    lines, size = _title_lines(pen, title)
    y = body.top + 0.12 * body.height
    for line in lines:
        y += 1.2 * size
        pen.text(line, body.left, y, size, bold=True, fit=body.width)
    y += 1.8 * em
    pen.lines([(body.left, y, body.right, y)], 0.25 * em)
    pen.text(subtitle, body.left, y + 2.6 * em, 1.4 * em, grey=SOFT, fit=body.width)
    pen.text(author, body.left, y + 5.2 * em, 1.4 * em, fit=body.width)

    # The contents stand on the foot of the page, and close up if there are many shelves.
    leading = min(2.3 * em, (body.bottom - y - 8 * em) / (len(sections) + 1))
    size = min(1.1 * em, 0.62 * leading)
    y = body.bottom - (len(sections) + 0.5) * leading
    numbers_right = body.right - 5.5 * em
    pen.text("Charts", numbers_right, y, 0.8 * size, grey=SOFT, align="right")
    pen.text("Page", body.right, y, 0.8 * size, grey=SOFT, align="right")
    for section in sections:
        pen.lines([(body.left, y + 0.33 * leading, body.right, y + 0.33 * leading)], 0.3, 0.6)
        y += leading
        pen.text(section.title, body.left, y, size, fit=body.width - 14 * em)
        pen.text(section.numbers, numbers_right, y, size, grey=SOFT, align="right")
        pen.text(str(section.page), body.right, y, size, bold=True, align="right")
    if size >= _SMALLEST_TYPE:
        return []
    return [f"the contents are in type of {size:.1f} points, too small to read. Try fewer shelves, or a larger page."]


def _title_lines(pen: Pen, title: str) -> tuple[list[str], float]:
    """In the largest type that fits. If none does, the last line has all the rest."""
    width, size = pen.paper.body.width, 3.6 * pen.paper.em
    while True:
        lines = pen.wrap(" ".join(title.split()), size, width, bold=True)
        if len(lines) <= _MOST_TITLE_LINES and all(pen.measure(line, size, bold=True) <= width for line in lines):
            return lines, size
        if size <= 1.4 * pen.paper.em:
            last = min(len(lines), _MOST_SMALL_TITLE_LINES) - 1
            return [*lines[:last], " ".join(lines[last:])], size
        size *= 0.9


def draw_rules(pen: Pen, genre: str, *, has_unknown_clues: bool) -> None:
    body, primer = pen.paper.body, PRIMERS[genre]
    size: float = 1.15 * pen.paper.em * min(1.0, body.height / (52 * pen.paper.em)) ** 0.6
    leading = 1.45 * size

    def paragraph(text: str, y: float, *, indent: float = 0.0, bold: bool = False) -> float:
        for line in pen.wrap(text, size, body.width - indent, bold=bold):
            y += leading
            pen.text(line, body.left + indent, y, size, bold=bold)
        return y + 0.55 * leading

    y = body.top + 2.2 * size
    pen.text(GENRES[genre].title, body.left, y, 2.2 * size, bold=True)
    y = paragraph(primer.goal, y + leading, bold=True)
    unknown = ("A ? is a number whose value is not given.",) if has_unknown_clues else ()
    for number, rule in enumerate(primer.rules + unknown, 1):
        pen.text(str(number), body.left, y + leading, size, bold=True)
        y = paragraph(rule, y, indent=1.8 * size)
    y = paragraph(f"Every chart has one answer, which reasoning alone will find. {primer.tip}", y) + 2 * leading

    example, gap = read_chart(primer.example), 3 * size
    square = min(13 * MM, (body.width - gap) / 2 / example.width, (body.bottom - y - 2 * leading) / example.height)
    if square < _SMALLEST_EXAMPLE_SQUARE:
        return
    answer_left = body.left + square * example.width + gap
    for caption, answer, left in (
        ("Example", None, body.left),
        ("Answer", tuple(primer.example_answer.split("/")), answer_left),
    ):
        pen.text(caption, left, y - 0.6 * size, size, bold=True)
        draw_board(pen, example, answer, left, y, square)
    y += square * example.height + 1.3 * leading
    pen.text(primer.example_note, body.left, y, 0.9 * size, grey=SOFT, fit=body.width)
