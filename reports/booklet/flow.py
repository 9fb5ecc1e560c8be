"""Pages, and text that runs on from one to the next.

Platypus decides where each item goes. The drawing comes later, once every page has its number and its side.
"""

import io
from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass
from functools import partial
from itertools import groupby
from typing import NamedTuple

from reportlab.pdfgen.canvas import Canvas
from reportlab.platypus import BaseDocTemplate, Flowable, Frame, PageTemplate

from ..selection import Placed
from .lettering import Span, starts_right_to_left, wrapped
from .paper import Box, Paper
from .pen import BLACK, SOFT, Ink, Pen

TEXT_SIZE = 1.05
"""In ems."""
LEADING = 1.52


class Page(NamedTuple):
    draw: Callable[[Pen], None] = lambda pen: None
    charts: Sequence[Placed] = ()
    """Those that are on this page, or whose hints, notes or answers are."""
    opens: bool = False
    """It has a large title, and so no running head in a book."""


class BookPart(NamedTuple):
    """A run of pages with one line in the contents."""

    title: str
    pages: Sequence[Page]
    is_at_back: bool = False
    """It is looked up by a chart's number."""
    right_hand: bool = False
    """In a book, it starts on a right-hand page."""


@dataclass(eq=False)
class FlowItem(Flowable):
    """A line, or anything else that is not split between pages."""

    height: float
    paint: Callable[[Pen, float, float], None] = lambda pen, left, top: None
    """From a left and a top."""
    chart: Placed | None = None
    width: float = 0.0

    def drawOn(self, canvas: Canvas, x: float, y: float, _sW: float = 0) -> None:  # noqa: N802, N803
        self.page, self.above_foot = canvas.getPageNumber(), y + self.height


def paragraph(
    pen: Pen,
    text: str | Sequence[Span],
    ems: float = TEXT_SIZE,
    *,
    indent: float = 0.0,
    width: float | None = None,
    label: Span | None = None,
    after: float = 0.7,
    ink: Ink = BLACK,
) -> list[FlowItem]:
    """Its first and last lines are never alone on a page. A `label` hangs in the `indent`, and `after` is in ems."""
    spans: Sequence[Span] = [("regular", text)] if isinstance(text, str) else text
    size, width = ems * pen.paper.em, width or pen.paper.body.width
    from_right = starts_right_to_left("".join(words for _, words in spans))

    def draw(index: int, line: Sequence[Span], pen: Pen, left: float, top: float) -> None:
        x, baseline = left + (width - indent if from_right else indent), top + 0.72 * LEADING * size
        if label and not index:
            beside = x + (0.7 if from_right else -0.7) * size
            pen.text(label[1], beside, baseline, size, label[0], ink=ink, align="left" if from_right else "right")
        pen.spans(line, x, baseline, size, ink, from_right)

    lines = wrapped(spans, pen.faces, size, width - indent)
    items = [FlowItem(LEADING * size, partial(draw, *line)) for line in enumerate(lines)]
    if len(items) > 1:
        kept_with_next([items[0], items[-2]])
    if items:
        items[-1].spaceAfter = after * pen.paper.em
    return items


def heading(pen: Pen, text: str | Sequence[Span], ems: float = 1.25) -> list[FlowItem]:
    items = [FlowItem(0.0), *paragraph(pen, [("bold", text)] if isinstance(text, str) else text, ems, after=0.3)]
    items[0].spaceBefore = 1.6 * pen.paper.em
    return kept_with_next(items)


def kept_with_next(items: list[FlowItem]) -> list[FlowItem]:
    for item in items:
        item.keepWithNext = True
    return items


def about(chart: Placed, items: list[FlowItem]) -> list[FlowItem]:
    """So that a page of charts can name every page that these land on."""
    for item in items:
        item.chart = chart
    return items


def large_title(paper: Paper, title: str, subtitle: str = "", *, drop: float = 0.04) -> FlowItem:
    """The title of a part, lowered by `drop` of the page."""
    em, width = paper.em, paper.body.width
    baseline = drop * paper.body.height + 2.4 * em

    def draw(pen: Pen, left: float, top: float) -> None:
        centre, y = left + width / 2, top + baseline
        pen.text(title, centre, y, 2.5 * em, align="centre", fit=width)
        draw_ornament(pen, centre, y + 1.5 * em, 0.45 * em)
        pen.text(subtitle, centre, y + 3.9 * em, TEXT_SIZE * em, "italic", ink=SOFT, align="centre", fit=width)

    return FlowItem(baseline + (6 if subtitle else 4) * em, draw)


def draw_ornament(pen: Pen, centre: float, top: float, side: float, ink: Ink = SOFT) -> None:
    pen.fill((Box(centre + offset * side, top, side, side) for offset in (-2.5, -0.5, 1.5)), ink)


def flowed(paper: Paper, title: FlowItem, items: Iterable[FlowItem]) -> list[Page]:
    story = [title, *items]

    def draw(page: Sequence[FlowItem], pen: Pen) -> None:
        for item in page:
            item.paint(pen, pen.paper.body.left, pen.paper.body.bottom - item.above_foot)

    frame = Frame(0, 0, paper.body.width, paper.body.height, 0, 0, 0, 0)
    BaseDocTemplate(io.BytesIO(), pageTemplates=[PageTemplate(frames=[frame])]).build(list(story))
    pages = (list(page) for _, page in groupby(story, lambda item: item.page))
    return [
        Page(partial(draw, page), list(dict.fromkeys(item.chart for item in page if item.chart)), title in page)
        for page in pages
    ]


def height_of(items: Iterable[FlowItem]) -> float:
    return sum(item.height + item.getSpaceAfter() for item in items)
