"""The section of hints: each chart's key steps, in words and a small picture."""

from collections.abc import Iterator, Sequence
from string import ascii_lowercase

from chartwright.packs import Entry
from chartwright.validator import Step

from ..selection import Placed
from .board import draw_coordinates, draw_marks
from .flow import FlowItem, column_width, flowed, kept_with_next, large_title, paragraph
from .layout import Box
from .options import MM
from .page import Page
from .pen import Pen

_SQUARE = 3.4 * MM
_NARROWEST_TEXT = 17
"""In ems, with the coordinates and the gap: what two columns must leave beside a picture."""
_MOST_INNER_STEPS = 8
"""A longer what-if is left to the reader, who is told where it starts and how it ends."""
_HOW_TO_READ = (
    "These are the steps at which a solver is most likely to be stuck. Each picture shows the board just before its "
    "step, with frames on the squares that the step decides. A dot marks a square that is known to stay white. "
    "Squares are named by column and row, so C4 is the third square of the fourth row."
)


def key_steps(entry: Entry) -> list[int]:
    """Their places in the solve: the first step of the chart's level, and those of that level that cost most."""
    at_level = [index for index, step in enumerate(entry.steps) if step.level == entry.grade]
    # An easy chart's last steps may fill in many squares, but nobody is stuck there.
    later = [index for index in at_level[1:] if entry.grade != "easy" or index < 2 / 3 * len(entry.steps)]
    costliest = sorted(later, key=lambda index: -entry.steps[index].effort)
    return sorted(at_level[:1] + costliest[: 1 if entry.grade in ("easy", "medium") else 2])


def hint_pages(pen: Pen, charts: Sequence[Placed]) -> list[Page]:
    paper = pen.paper
    widest = _SQUARE * max(placed.entry.chart.width for placed in charts)
    columns = 2 if column_width(paper, 2) - widest >= _NARROWEST_TEXT * paper.em else 1
    width = column_width(paper, columns)
    items = paragraph(pen, _HOW_TO_READ, paper.em, width, "italic")
    items[-1].spaceAfter = 1.5 * paper.em
    for placed in charts:
        for count, index in enumerate(key_steps(placed.entry)):
            heading = f"{placed.number}, later" if count else f"{placed.number} {placed.entry.name or ''}"
            items += _step_items(pen, placed, index, heading, width)
    return flowed(paper, large_title(paper, "Hints"), items, columns=columns)


def _step_items(pen: Pen, placed: Placed, index: int, heading: str, width: float) -> list[FlowItem]:
    """The picture and the lines beside it, kept on one page."""
    entry = placed.entry
    chart, step, em = entry.chart, entry.steps[index], pen.paper.em
    lettering, size = 1.2 * em, 0.95 * em
    square = min(_SQUARE, (0.5 * width - lettering) / chart.width, 0.5 * pen.paper.body.height / chart.height)
    height, indent = lettering + square * chart.height, lettering + square * chart.width + 1.4 * em

    def draw_picture(pen: Pen, left: float, top: float) -> None:
        board = Box(left + lettering, top + lettering, square * chart.width, square * chart.height)
        earlier = entry.steps[:index]
        filled = {each for done in earlier for each in done.filled}
        draw_marks(pen, chart, filled, {each for done in earlier for each in done.empty}, board)
        draw_coordinates(pen, chart, board.left, board.top, square, 0.7 * em)
        for row, column in (*step.filled, *step.empty):
            left, top = board.left + (column + 0.14) * square, board.top + (row + 0.14) * square
            pen.frame(Box(left, top, 0.72 * square, 0.72 * square), 0.12 * square)

    items = [
        FlowItem(lettering - 0.4 * size, draw_picture, chart=placed),
        *paragraph(pen, heading, size, width, "bold", indent=indent),
        *paragraph(pen, step.text, size, width, indent=indent),
    ]
    for label, text in _working(step):
        items += paragraph(pen, text, size, width, indent=indent, label=label)
    beside_picture = FlowItem(max(0.0, height - sum(item.height for item in items)))
    beside_picture.spaceAfter = 0.9 * em
    return [*kept_with_next(items), beside_picture]


def _working(step: Step) -> Iterator[tuple[str, str]]:
    """The steps inside a what-if, and the cases, each with its label."""
    if len(step.refutation) <= _MOST_INNER_STEPS:
        for letter, inner in zip(ascii_lowercase, step.refutation, strict=False):
            yield f"{letter}.", inner.text
        for case in step.cases:
            yield "–", case.text
