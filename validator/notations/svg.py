"""A chart as an SVG picture. Colours are plain attributes, so that any renderer or page can draw it."""

from collections.abc import Collection, Iterable, Iterator, Set
from html import escape

from ..chart.chart import Chart, require_chart
from ..chart.genres import GENRES
from ..chart.squares import Answer, Square, column_name, filled_squares
from .look import LOOKS
from .text import clue_text

SQUARE = 40
"""The side of a square, in the picture's units."""

_MARGIN = 4
_LABEL_ROOM = 22
_FONTS = "'Atkinson Hyperlegible','DejaVu Sans','Helvetica Neue',Arial,sans-serif"
_NUMBER_SIZES = {1: 23, 2: 20, 3: 15, 4: 12}
_DECIDED_COLOUR = "#d1440c"
_REASON_COLOUR = "#c98a00"


def chart_svg(
    chart: Chart,
    answer: Answer | None = None,
    *,
    undecided: Collection[Square] = (),
    highlight: Collection[Square] = (),
    because: Collection[Square] = (),
    coordinates: bool = False,
    title: str | None = None,
) -> str:
    """One `<svg>` element with no ids or styles, to save as a file or to set in a page.

    To show a step, pass the marks so far as `answer` with the open squares as `undecided`; `highlight` gets a solid
    frame and `because` a dashed one. `title` is the picture's accessible name.
    """
    require_chart(chart)
    genre = GENRES[chart.genre]
    look = LOOKS[chart.genre]
    board = {(row, column) for row in range(chart.height) for column in range(chart.width)}
    numbered = {square for square, _ in chart.clues}
    decided = board.difference(undecided) if answer else set()
    filled = (filled_squares(answer or ()) & decided) | numbered
    empty = decided - filled
    width, height = chart.width * SQUARE, chart.height * SQUARE
    before = _MARGIN + (_LABEL_ROOM if coordinates else 0)
    full_width, full_height = svg_size(chart, before)
    name = escape("".join(filter(str.isprintable, title or f"{genre.title}, {chart.width}×{chart.height}")))
    grid = [f"M0 {y}h{width}" for y in range(SQUARE, height, SQUARE)]
    grid += [f"M{x} 0v{height}" for x in range(SQUARE, width, SQUARE)]
    parts = [
        f'<svg xmlns="http://www.w3.org/2000/svg" viewBox="{-before} {-before} {full_width} {full_height}" '
        f'width="{full_width}" height="{full_height}" role="img" font-family="{_FONTS}" text-anchor="middle">',
        f"<title>{name}</title>",
        f'<rect x="{-before}" y="{-before}" width="{full_width}" height="{full_height}" fill="#fff"/>',
        _area(empty, look.empty),
        _area(filled, look.filled),
        _line(grid, look.grid, 1),
        # A finished board needs no mark to tell an empty square from an open one.
        _line(_at_centres(empty, look.mark_path), look.mark, 1.6) if undecided or look.marks_answer else "",
        _line(_outline(filled, empty), look.outline, 2),
        f'<rect width="{width}" height="{height}" fill="none" stroke="{look.frame}" stroke-width="3"/>',
        _line(_frames(because), _REASON_COLOUR, 2.5, dashed=True),
        _line(_frames(highlight), _DECIDED_COLOUR, 3.5),
        f'<g fill="{look.number}" font-weight="700">{"".join(_numbers(chart))}</g>',
        f'<g fill="#59636e" font-size="13">{"".join(_coordinates(chart))}</g>' if coordinates else "",
        "</svg>",
    ]
    return "".join(parts)


def svg_size(chart: Chart, before: int = _MARGIN) -> tuple[int, int]:
    return before + chart.width * SQUARE + _MARGIN, before + chart.height * SQUARE + _MARGIN


def _area(squares: Set[Square], colour: str) -> str:
    """One path for all the squares, since separate rectangles show seams when scaled."""
    path = ""
    for row, column in sorted(squares):
        if (row, column - 1) not in squares:
            length = next(length for length in range(1, len(squares) + 1) if (row, column + length) not in squares)
            path += f"M{column * SQUARE} {row * SQUARE}h{length * SQUARE}v{SQUARE}h{-length * SQUARE}z"
    return f'<path d="{path}" fill="{colour}"/>' if path else ""


def _line(pieces: Iterable[str], colour: str, width: float, *, dashed: bool = False) -> str:
    path = "".join(pieces)
    ends = 'stroke-dasharray="5 3"' if dashed else 'stroke-linecap="round" stroke-linejoin="round"'
    return f'<path d="{path}" fill="none" stroke="{colour}" stroke-width="{width}" {ends}/>' if path else ""


def _outline(filled: Set[Square], empty: Set[Square]) -> Iterator[str]:
    for row, column in sorted(filled):
        for far in (0, 1):
            if (row - 1 + 2 * far, column) in empty:
                yield f"M{column * SQUARE} {(row + far) * SQUARE}h{SQUARE}"
            if (row, column - 1 + 2 * far) in empty:
                yield f"M{(column + far) * SQUARE} {row * SQUARE}v{SQUARE}"


def _at_centres(squares: Collection[Square], path: str) -> Iterator[str]:
    return (f"M{column * SQUARE + SQUARE // 2} {row * SQUARE + SQUARE // 2}{path}" for row, column in sorted(squares))


def _frames(squares: Collection[Square]) -> Iterator[str]:
    return (f"M{column * SQUARE + 4} {row * SQUARE + 4}h32v32h-32z" for row, column in sorted(squares))


def _numbers(chart: Chart) -> Iterator[str]:
    for (row, column), number in chart.clues:
        text = clue_text(number)
        size = _NUMBER_SIZES[len(text)]
        # Renderers disagree on `dominant-baseline`, but digits are about 0.72 em tall in every font.
        baseline = round((row + 0.5) * SQUARE + 0.36 * size)
        yield f'<text x="{column * SQUARE + SQUARE // 2}" y="{baseline}" font-size="{size}">{text}</text>'


def _coordinates(chart: Chart) -> Iterator[str]:
    for column in range(chart.width):
        yield f'<text x="{column * SQUARE + SQUARE // 2}" y="-9">{column_name(column)}</text>'
    for row in range(chart.height):
        yield f'<text x="-14" y="{row * SQUARE + SQUARE // 2 + 5}">{row + 1}</text>'
