"""A paperback's cover: back, spine and front on one sheet, with bleed all round."""

from collections.abc import Sequence
from itertools import cycle, product
from zlib import crc32

from chartwright.packs import Entry
from chartwright.validator.chart import filled_squares, groups

from ..selection import Placed, size_range
from ..wording import counted
from .board import board_at, boxes, draw_clues, draw_example, draw_grid
from .flow import height_of, paragraph
from .front import Titles, draw_titles
from .guide import Course
from .lettering import Span
from .paper import INCH, SMALLEST_TYPE, Box, Paper
from .parts import genre_titles, grade_range
from .pen import WHITE, Pen
from .primer import PRIMERS

_BLEED = 0.125 * INCH
_SPINE_A_PAGE = 0.002252 * INCH
_FOLD_DRIFT = 0.0625 * INCH
_BARCODE_WIDTH, _BARCODE_HEIGHT, _BARCODE_MARGIN = 2 * INCH, 1.2 * INCH, 0.25 * INCH
_CREAM = "#fbf6ea"
_BULLET: Span = ("bold", "•")
_FEATURES = {
    "How to solve": "A guide to each idea, with worked examples",
    "First hints": "Hints in two parts: first a nudge, and then the step",
    "Answers": "All the answers at the back",
}


def drawn_cover(inside: Pen, titles: Titles, charts: Sequence[Placed], parts: Sequence[str], pages: int) -> Pen:
    """One background runs round the whole book, so that a fold that is a little out does not show."""
    spine = pages * _SPINE_A_PAGE
    back = Box(_BLEED, _BLEED, inside.paper.width, inside.paper.height)
    pen = Pen(Paper(2 * back.right + spine, back.bottom + _BLEED, gutter=0.0), inside.faces)
    front = back._replace(left=back.right + spine)
    genre = charts[0].entry.chart.genre
    pen.fill([Box(0, 0, pen.paper.width, pen.paper.height)], PRIMERS[genre].cover_inks[0])
    _draw_front(pen, titles, genre, front)
    _draw_back(pen, charts, [_FEATURES[title] for title in parts if title in _FEATURES], back)
    _draw_spine(pen, titles, Box(back.right, back.top, spine, back.height), PRIMERS[genre].cover_inks[2])
    return pen


def _draw_front(pen: Pen, titles: Titles, genre: str, front: Box) -> None:
    accent, unit = PRIMERS[genre].cover_inks[2], min(front.width, front.height / 1.5)
    text = front.band(0.085, 0.375)._replace(left=front.left + 0.1 * front.width, width=0.8 * front.width)
    y = draw_titles(pen, titles, text, 0.135 * unit, _CREAM, accent)
    foot = front.bottom - 0.075 * front.height
    pen.text(titles.author, front.centre, foot, 0.048 * unit, "bold", ink=_CREAM, align="centre", fit=text.width)

    # The art is from the course, so that it gives away no chart of the book, nor one that is yet to be published.
    entries = sorted(Course().entries(genre), key=lambda entry: crc32(f"{titles.title}{entry.id}".encode()))
    entry = max(entries, key=lambda entry: entry.chart.width * entry.chart.height)
    chart, room = entry.chart, foot - (0.04 * front.height if titles.author else 0.0) - y
    square = min(0.76 * front.width / chart.width, 0.82 * room / chart.height)
    board = board_at(chart, front.centre - square * chart.width / 2, y + (room - square * chart.height) / 2, square)
    _draw_art(pen, entry, board)


def _draw_art(pen: Pen, entry: Entry, board: Box) -> None:
    """The answer as rounded pieces. Each takes the next colour."""
    chart, side = entry.chart, board.width / entry.chart.width
    ground, grid, *inks = PRIMERS[chart.genre].cover_inks
    pen.fill([board.inset(-0.14 * side)], grid, 0.3 * side)
    draw_grid(pen, chart.width, chart.height, board, ground)
    filled = filled_squares(entry.answer)
    for piece, ink in zip(groups(filled), cycle(inks)):
        tiles = [
            Box(box.left, box.top, across * side, down * side).inset(0.06 * side)
            for (row, column), box in zip(sorted(piece), boxes(piece, chart, board), strict=True)
            for down, across in product((1, 2), repeat=2)
            if piece.issuperset(product(range(row, row + down), range(column, column + across)))
        ]
        pen.fill(tiles, ink, 0.2 * side)
    plain = boxes(filled - {clue.square for clue in chart.clues}, chart, board)
    pen.fill((box.inset(0.45 * side) for box in plain), ground, 0.05 * side)
    draw_clues(pen, chart, board, ground)


def _draw_back(pen: Pen, charts: Sequence[Placed], features: Sequence[str], back: Box) -> None:
    genre = charts[0].entry.chart.genre
    primer, text = PRIMERS[genre], back.inset(max(0.4 * INCH, 0.11 * min(back.width, back.height)))
    corner = back.inset(_BARCODE_MARGIN)
    barcode = Box(corner.right - _BARCODE_WIDTH, corner.bottom - _BARCODE_HEIGHT, _BARCODE_WIDTH, _BARCODE_HEIGHT)
    pen.fill([barcode], WHITE)

    size = max(SMALLEST_TYPE, min(back.width, back.height / 1.5) / 40)
    ems, accent = size / pen.paper.em, primer.cover_inks[2]
    offer = (
        f"{counted(len(charts), f'{genre_titles(charts)} puzzle')}, {grade_range(charts)}, on boards of "
        f"{size_range(charts)}. Each has one answer, which reasoning alone will find."
    )
    items = paragraph(pen, [("italic", primer.goal)], 1.45 * ems, width=text.width, after=1.4 * ems, ink=accent)
    items += paragraph(pen, offer, ems, width=text.width, after=ems, ink=_CREAM)
    for each in features:
        items += paragraph(pen, each, ems, indent=1.3 * size, width=text.width, label=_BULLET, after=0.3, ink=_CREAM)
    while text.top + height_of(items) > barcode.top - size:
        items.pop()
    for index, item in enumerate(items):
        item.paint(pen, text.left, text.top + height_of(items[:index]))

    # The rules' example shows what the inside looks like.
    room = barcode.top - (top := text.top + height_of(items))
    if (square := min(text.width / 15, room / 10)) >= 1.2 * SMALLEST_TYPE:
        panel = Box(text.centre - 7.5 * square, top + room / 2 - 4 * square, 15 * square, 8 * square)
        pen.fill([panel], WHITE, square / 2)
        draw_example(pen, genre, panel.inset(square))


def _draw_spine(pen: Pen, titles: Titles, spine: Box, accent: str) -> None:
    """It reads from top to bottom, and is bare if the smallest type would come too near the folds."""
    if (size := min(16.0, (spine.width - 2 * _FOLD_DRIFT) / 1.16)) < SMALLEST_TYPE:
        return
    start, end, baseline = 0.08 * spine.height, 0.92 * spine.height, pen.paper.height + 0.29 * size
    pen.canvas.saveState()
    pen.canvas.translate(spine.centre, pen.paper.height - spine.top)
    pen.canvas.rotate(-90)
    pen.text(titles.title, start, baseline, size, "bold", ink=_CREAM, fit=(0.6 if titles.author else 1) * (end - start))
    pen.text(titles.author, end, baseline, size, ink=accent, align="right", fit=0.36 * (end - start))
    pen.canvas.restoreState()
