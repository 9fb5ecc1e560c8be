"""A booklet's cover, with its contents."""

from collections.abc import Sequence

from .lettering import breaks_anywhere
from .page import Section
from .pen import SOFT, Pen

_MOST_TITLE_LINES = 3
_MOST_SMALL_TITLE_LINES = 5
_SMALLEST_TYPE = 4.5


def draw_cover(pen: Pen, title: str, subtitle: str, author: str, sections: Sequence[Section]) -> list[str]:
    """Returns any warning."""
    body, em = pen.paper.body, pen.paper.em
    lines, size = title_lines(pen, title)
    y = body.top + 0.12 * body.height
    for line in lines:
        y += 1.2 * size
        pen.text(line, body.left, y, size, "bold", fit=body.width)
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
        pen.text(str(section.page), body.right, y, size, "bold", align="right")
    if size >= _SMALLEST_TYPE:
        return []
    return [f"the contents are in type of {size:.1f} points, too small to read. Try fewer shelves, or a larger page."]


def title_lines(pen: Pen, title: str) -> tuple[list[str], float]:
    """In the largest type that fits. If none does, the last line has all the rest."""
    width, size = pen.paper.body.width, 3.6 * pen.paper.em
    words = [] if breaks_anywhere(title) else title.split()
    while True:
        lines = pen.wrap(title, size, width, "bold")
        if len(lines) <= _MOST_TITLE_LINES and all(pen.measure(word, size, "bold") <= width for word in words):
            return lines, size
        if size <= 1.4 * pen.paper.em:
            last = min(len(lines), _MOST_SMALL_TITLE_LINES) - 1
            return [*lines[:last], " ".join(lines[last:])], size
        size *= 0.9
