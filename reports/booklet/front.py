"""The front matter: title, imprint and contents. A lone chart needs none, and has its title on its own page."""

from collections.abc import Sequence
from functools import partial
from typing import NamedTuple

from chartwright.packs.format import in_paragraphs

from ..selection import Placed
from ..wording import number_range
from .board import board_at, draw_board, draw_example
from .flow import TEXT_SIZE, BookPart, FlowItem, Page, draw_ornament, flowed, height_of, large_title, paragraph
from .guide import rule_items
from .lettering import BREAKS_ANYWHERE, Style
from .paper import MM, Box
from .pen import BLACK, SOFT, Ink, Pen
from .prose import plain_items

_MOST_TITLE_LINES = 3


class Titles(NamedTuple):
    title: str
    subtitle: str
    author: str
    copyright: str


def draw_titles(pen: Pen, titles: Titles, box: Box, size: float, ink: Ink = BLACK, accent: Ink = SOFT) -> float:
    """The title in type of up to `size`, and the subtitle, centred from the top of the box. Returns where they end."""

    def draw(text: str, y: float, size: float, height: float, style: Style, ink: Ink) -> float:
        """In the largest type that fits. If none does, the last line has all the rest."""
        words = [] if BREAKS_ANYWHERE.search(text) else text.split()
        while True:
            lines = pen.plain_lines(text, size, box.width, style)
            most = max(1, min(_MOST_TITLE_LINES, int(height / (1.25 * size))))
            is_whole = all(pen.measure(word, size, style) <= box.width for word in words)
            if size <= pen.paper.em or (is_whole and len(lines) <= most and 1.25 * size <= height):
                break
            size *= 0.93
        for line in filter(None, (*lines[: most - 1], " ".join(lines[most - 1 :]))):
            y += 1.25 * size
            pen.text(line, box.centre, y - 0.25 * size, size, style, ink=ink, align="centre", fit=box.width)
        return y

    y = draw(titles.title, box.top, size, 0.64 * box.height, "bold", ink)
    draw_ornament(pen, box.centre, y + 0.07 * box.height, 0.025 * box.height, accent)
    return draw(titles.subtitle, y + 0.16 * box.height, 0.36 * size, 0.2 * box.height, "italic", accent)


def title_page(titles: Titles, genre: str) -> Page:
    def draw(pen: Pen) -> None:
        body, em = pen.paper.body, pen.paper.em
        draw_titles(pen, titles, body.band(0.1, 0.46), 3.6 * em)
        draw_example(pen, genre, body.band(0.54, 0.76), solved=[True])
        pen.text(titles.author, body.centre, body.top + 0.92 * body.height, 1.6 * em, align="centre", fit=body.width)

    return Page(draw)


def imprint_pages(pen: Pen, titles: Titles, imprint: str) -> list[Page]:
    """Small type on the foot of the page, or from its top if there is more than a page of it."""
    lines = in_paragraphs(imprint).splitlines() or list(filter(None, (titles.title, titles.author)))
    if titles.copyright and titles.copyright not in lines:
        lines += ["", titles.copyright]
    items = [item for line in lines for item in paragraph(pen, line, 0.9, after=0) or [FlowItem(pen.paper.em)]]
    above = pen.paper.body.height - height_of(items) - 1  # A point is left over, lest rounding start another page.
    return flowed(pen.paper, FlowItem(max(0.0, above)), items)


def contents_pages(pen: Pen, titles: Titles, parts: Sequence[BookPart], starts: Sequence[int]) -> list[Page]:
    """A booklet's stand under its title, on its cover. `starts` is not read until they are drawn."""
    em, body = pen.paper.em, pen.paper.body
    size, inset = TEXT_SIZE * em, max(0.0, body.width - 34 * em) / 2

    def draw_line(index: int, part: BookPart, pen: Pen, left: float, top: float) -> None:
        left, right, baseline = left + inset, left + body.width - inset, top + 1.5 * size
        numbers = [] if part.is_at_back else [placed.number for page in part.pages for placed in page.charts]
        puzzles = f"puzzle{'s' if len(numbers) > 1 else ''} {number_range(numbers)}" if numbers else ""
        room = right - left - pen.measure(puzzles, 0.9 * em, "italic") - 5 * em
        pen.text(part.title, left, baseline, size, "bold" if numbers else "regular", fit=room)
        pen.text(puzzles, right - 4 * em, baseline, 0.9 * em, "italic", ink=SOFT, align="right")
        pen.text(str(starts[index]), right, baseline, size, align="right")
        pen.lines([(left, top + 2.3 * size, right, top + 2.3 * size)], 0.3, 0.8)

    def draw_cover(pen: Pen, left: float, top: float) -> None:
        y = draw_titles(pen, titles, body.band(0.08, 0.4), 3.6 * em)
        pen.text(titles.author, left + body.width / 2, y + 2.6 * em, 1.4 * em, align="centre", fit=body.width)

    title = large_title(pen.paper, "Contents") if pen.paper.is_bound else FlowItem(0.55 * body.height, draw_cover)
    return flowed(pen.paper, title, [FlowItem(2.3 * size, partial(draw_line, *line)) for line in enumerate(parts)])


def lone_chart_pages(pen: Pen, titles: Titles, placed: Placed) -> list[Page]:
    """Its title, its rules, and its board as large as they leave room for."""
    entry, chart, em, body = placed.entry, placed.entry.chart, pen.paper.em, pen.paper.body
    subtitle = " · ".join(filter(None, (titles.subtitle, titles.author and f"by {titles.author}")))
    title = large_title(pen.paper, titles.title, subtitle, drop=0)
    items = [*rule_items(pen, chart.genre, [placed]), FlowItem(em), *plain_items(pen, entry.note)]
    room = body.height - height_of([title, *items]) - 2 * em
    height = room if room > 0.4 * body.height else body.height - 2 * em
    square = min(20 * MM, body.width / chart.width, height / chart.height)

    def draw(pen: Pen, left: float, top: float) -> None:
        draw_board(pen, chart, None, board_at(chart, left + (body.width - square * chart.width) / 2, top + em, square))

    return flowed(pen.paper, title, [*items, FlowItem(square * chart.height + em, draw)])
