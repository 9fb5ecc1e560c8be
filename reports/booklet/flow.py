"""Text that runs on from column to column and from page to page."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import dataclass, replace
from functools import partial

from ..fonts import Style
from ..selection import Placed
from .layout import Paper
from .lettering import starts_right_to_left
from .page import Page
from .pen import SOFT, Pen

TEXT_SIZE = 1.12
"""In ems."""
_LEADING = 1.55
_COLUMN_GAP = 3
"""In ems."""


@dataclass(frozen=True)
class Slug:
    """A line, or anything else that is not split between pages."""

    height: float
    draw: Callable[[Pen, float, float], None] | None = None
    """From a left and a top. None for a space, which is dropped at the top of a column."""
    keep: bool = False
    """With the next."""
    chart: Placed | None = None


def text_slugs(
    pen: Pen, text: str, size: float, width: float, style: Style = "regular", *, indent: float = 0.0
) -> list[Slug]:
    """One paragraph, whose first and last lines are never alone on a page."""
    leading, from_right = _LEADING * size, starts_right_to_left(text)

    def draw(line: str, pen: Pen, left: float, top: float) -> None:
        x = left + (width if from_right else indent)
        baseline = top + 0.72 * leading
        pen.text(line, x, baseline, size, style, align="right" if from_right else "left", right_to_left=from_right)

    lines = pen.wrap(text, size, width - indent, style)
    kept = {0, len(lines) - 2} if len(lines) > 1 else set()
    return [Slug(leading, partial(draw, line), keep=index in kept) for index, line in enumerate(lines)]


def prose_slugs(pen: Pen, paragraphs: Iterable[str]) -> Iterator[Slug]:
    size = TEXT_SIZE * pen.paper.em
    for paragraph in paragraphs:
        yield from text_slugs(pen, paragraph, size, pen.paper.body.width)
        yield Slug(0.8 * size)


def heading_slugs(pen: Pen, text: str, width: float, chart: Placed | None = None) -> list[Slug]:
    em = pen.paper.em
    lines = text_slugs(pen, text, TEXT_SIZE * em, width, "bold")
    return [Slug(0.8 * em), *(replace(line, keep=True, chart=None if at else chart) for at, line in enumerate(lines))]


def title_slug(paper: Paper, title: str, subtitle: str = "", *, drop: float = 0.07) -> Slug:
    """The large title of a part, sunk by `drop` of the page."""
    em, width = paper.em, paper.body.width
    baseline = drop * paper.body.height + 2.6 * em

    def draw(pen: Pen, left: float, top: float) -> None:
        centre, y = left + width / 2, top + baseline
        pen.text(title, centre, y, 2.6 * em, align="centre", fit=width)
        pen.lines([(centre - 2 * em, y + 1.6 * em, centre + 2 * em, y + 1.6 * em)], 0.8)
        pen.text(subtitle, centre, y + 4 * em, TEXT_SIZE * em, "italic", grey=SOFT, align="centre", fit=width)

    return Slug(baseline + (7 if subtitle else 4.5) * em, draw)


def column_width(paper: Paper, columns: int) -> float:
    return (paper.body.width - (columns - 1) * _COLUMN_GAP * paper.em) / columns


def flowed(paper: Paper, title: Slug, slugs: Iterable[Slug], *, columns: int = 1) -> list[Page]:
    """The title spans the columns of the first page."""
    filled: list[list[Slug]] = [[]]
    room = paper.body.height - title.height
    for group in _kept_together(list(slugs), room):
        height = sum(slug.height for slug in group)
        if height > room and group[0].draw:
            filled.append([])
            room = paper.body.height - (title.height if len(filled) <= columns else 0.0)
        if filled[-1] or group[0].draw:
            filled[-1] += group
            room -= height

    def draw(page: Sequence[Sequence[Slug]], above: Slug, pen: Pen) -> None:
        body = pen.paper.body
        draw_slugs(pen, [above], body.left, body.top)
        for index, column in enumerate(page):
            left = body.left + index * (column_width(paper, columns) + _COLUMN_GAP * paper.em)
            draw_slugs(pen, column, left, body.top + above.height)

    pages = []
    for start in range(0, len(filled), columns):
        page = filled[start : start + columns]
        charts = [slug.chart for column in page for slug in column if slug.chart]
        pages.append(Page(partial(draw, page, Slug(0.0) if start else title), charts, opens=not start))
    return pages


def draw_slugs(pen: Pen, slugs: Iterable[Slug], left: float, top: float) -> None:
    for slug in slugs:
        if slug.draw:
            slug.draw(pen, left, top)
        top += slug.height


def _kept_together(slugs: list[Slug], tallest: float) -> Iterator[list[Slug]]:
    group: list[Slug] = []
    for slug in slugs:
        if group and sum(each.height for each in group) + slug.height > tallest:
            yield group
            group = []
        group.append(slug)
        if not slug.keep:
            yield group
            group = []
    if group:
        yield group
