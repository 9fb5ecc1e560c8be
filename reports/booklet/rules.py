"""A genre's page of rules."""

from chartwright.validator import read_chart
from chartwright.validator.chart import GENRES

from ..fonts import Style
from .board import draw_board
from .options import MM
from .pen import SOFT, Pen
from .primer import PRIMERS

_SMALLEST_EXAMPLE_SQUARE = 2 * MM


def draw_rules(pen: Pen, genre: str, *, has_unknown_clues: bool) -> None:
    body, primer = pen.paper.body, PRIMERS[genre]
    size: float = 1.15 * pen.paper.em * min(1.0, body.height / (52 * pen.paper.em)) ** 0.6
    leading = 1.45 * size

    def paragraph(text: str, y: float, *, indent: float = 0.0, style: Style = "regular") -> float:
        for line in pen.wrap(text, size, body.width - indent, style):
            y += leading
            pen.text(line, body.left + indent, y, size, style)
        return y + 0.55 * leading

    y = body.top + 2.2 * size
    pen.text(GENRES[genre].title, body.left, y, 2.2 * size, "regular" if pen.paper.is_bound else "bold")
    y = paragraph(primer.goal, y + leading, style="bold")
    unknown = ("A ? is a number whose value is not given.",) if has_unknown_clues else ()
    for number, rule in enumerate(primer.rules + unknown, 1):
        pen.text(str(number), body.left, y + leading, size, "bold")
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
        pen.text(caption, left, y - 0.6 * size, size, "bold")
        draw_board(pen, example, answer, left, y, square)
    y += square * example.height + 1.3 * leading
    pen.text(primer.example_note, body.left, y, 0.9 * size, grey=SOFT, fit=body.width)
