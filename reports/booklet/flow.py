"""Text that runs on from column to column and from page to page.

Platypus decides where each item goes. The drawing comes later, once every page has its number and its side.
"""

import io
from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import dataclass
from functools import partial
from itertools import groupby

from reportlab.pdfgen.canvas import Canvas
from reportlab.platypus import BaseDocTemplate, Flowable, Frame, PageTemplate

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


@dataclass(eq=False)
class FlowItem(Flowable):
    """A line, or anything else that is not split between pages."""

    height: float
    paint: Callable[[Pen, float, float], None] = lambda pen, left, top: None
    """From a left and a top."""
    chart: Placed | None = None

    def drawOn(self, canvas: Canvas, x: float, y: float, _sW: float = 0) -> None:  # noqa: N802, N803
        self.page, self.left, self.above_foot = canvas.getPageNumber(), x, y + self.height

    def wrap(self, aW: float, aH: float) -> tuple[float, float]:  # noqa: N803
        return aW, self.height


def paragraph(
    pen: Pen, text: str, size: float, width: float, style: Style = "regular", *, indent: float = 0.0, label: str = ""
) -> list[FlowItem]:
    """Its first and last lines are never alone on a page. A `label` hangs before it, as in a list."""
    leading, from_right, hang = _LEADING * size, starts_right_to_left(text), 1.4 * size if label else 0.0

    def draw(index: int, line: str, pen: Pen, left: float, top: float) -> None:
        x, baseline = left + (width if from_right else indent + hang), top + 0.72 * leading
        if label and not index:
            pen.text(label, left + indent, baseline, size, "italic")
        pen.text(line, x, baseline, size, style, align="right" if from_right else "left", right_to_left=from_right)

    lines = pen.wrap(text, size, width - indent - hang, style)
    items = [FlowItem(leading, partial(draw, *line)) for line in enumerate(lines)]
    if len(items) > 1:
        items[0].keepWithNext = items[-2].keepWithNext = True
    return items


def prose(pen: Pen, paragraphs: Iterable[str]) -> Iterator[FlowItem]:
    size = TEXT_SIZE * pen.paper.em
    for text in paragraphs:
        if items := paragraph(pen, text, size, pen.paper.body.width):
            items[-1].spaceAfter = 0.8 * size
            yield from items


def heading(pen: Pen, text: str, chart: Placed | None = None) -> list[FlowItem]:
    items = [FlowItem(0.0, chart=chart), *paragraph(pen, text, TEXT_SIZE * pen.paper.em, pen.paper.body.width, "bold")]
    items[0].spaceBefore = 1.7 * pen.paper.em
    return kept_with_next(items)


def kept_with_next(items: list[FlowItem]) -> list[FlowItem]:
    for item in items:
        item.keepWithNext = True
    return items


def large_title(paper: Paper, title: str, subtitle: str = "", *, drop: float = 0.07) -> FlowItem:
    """The title of a part, lowered by `drop` of the page."""
    em, width = paper.em, paper.body.width
    baseline = drop * paper.body.height + 2.6 * em

    def draw(pen: Pen, left: float, top: float) -> None:
        centre, y = left + width / 2, top + baseline
        pen.text(title, centre, y, 2.6 * em, align="centre", fit=width)
        pen.lines([(centre - 2 * em, y + 1.6 * em, centre + 2 * em, y + 1.6 * em)], 0.8)
        pen.text(subtitle, centre, y + 4 * em, TEXT_SIZE * em, "italic", grey=SOFT, align="centre", fit=width)

    return FlowItem(baseline + (7 if subtitle else 4.5) * em, draw)


def column_width(paper: Paper, columns: int) -> float:
    return (paper.body.width - (columns - 1) * _COLUMN_GAP * paper.em) / columns


def flowed(paper: Paper, title: FlowItem, items: Iterable[FlowItem], *, columns: int = 1) -> list[Page]:
    """The title spans the columns of the first page."""
    width, story = column_width(paper, columns), list(items)

    def template(name: str, height: float) -> PageTemplate:
        lefts = (column * (width + _COLUMN_GAP * paper.em) for column in range(columns))
        frames = [Frame(left, 0, width, height, 0, 0, 0, 0) for left in lefts]
        return PageTemplate(name, frames, autoNextPageTemplate="later")

    def draw(page: Sequence[FlowItem], pen: Pen) -> None:
        for item in page:
            item.paint(pen, pen.paper.body.left + item.left, pen.paper.body.bottom - item.above_foot)

    templates = [template("first", paper.body.height - title.height), template("later", paper.body.height)]
    BaseDocTemplate(io.BytesIO(), pageTemplates=templates).build(list(story))
    title.page, title.left, title.above_foot = 1, 0.0, paper.body.height
    pages = (list(page) for _, page in groupby([title, *story], lambda item: item.page))
    return [
        Page(partial(draw, page), [item.chart for item in page if item.chart], opens=title in page) for page in pages
    ]


def draw_stack(pen: Pen, items: Iterable[FlowItem], left: float, top: float) -> None:
    for item in items:
        item.paint(pen, left, top)
        top += item.height
