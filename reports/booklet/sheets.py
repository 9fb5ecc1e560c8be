"""Pages of charts and of answers: how many fit, and what stands above and under each."""

from collections.abc import Callable, Iterable, Sequence
from fractions import Fraction
from functools import partial
from typing import NamedTuple, TypeVar

from chartwright.packs.format import paragraphs
from chartwright.validator.chart import GENRES

from ..selection import Placed, grouped
from .board import board_at, draw_board, draw_coordinates
from .flow import Page
from .lettering import Style
from .options import PER_PAGE
from .paper import MM, Box
from .pen import SOFT, Pen

_GRIDS = {1: (1, 1), 2: (1, 2), 4: (2, 2), 6: (2, 3), 12: (3, 4), 20: (4, 5)}
"""Columns and rows on an upright page, by the number of charts."""
_PENCIL_SQUARE, _BOUND_PENCIL_SQUARE, _CRAMPED_SQUARE, _LARGEST_SQUARE = 8 * MM, 8.5 * MM, 5 * MM, 16 * MM
_ANSWER_SQUARE, _LARGEST_ANSWER_SQUARE = 3.6 * MM, 6 * MM
_MOST_NOTE_LINES = 4
# In ems.
_CAPTION, _NARROWEST_CAPTION, _CREDIT_SIZE, _CREDIT_LEADING = 1.9, 16, 0.85, 1.25

Item = TypeVar("Item")


class Setting(NamedTuple):
    """How all the boards of one size are set in a chapter."""

    columns: int
    rows: int
    square: float


class Sheets:
    def __init__(
        self, pen: Pen, *, answers: bool, per_page: int | None = None, coordinates: bool = False, genre: bool = False
    ) -> None:
        """`genre` names each chart's."""
        self._pen, self._answers, self._per_page, self._names_genre = pen, answers, per_page, genre
        self._gap = (1.2 if answers else 2.2) * pen.paper.em
        self._lettering = 1.4 * pen.paper.em if coordinates else 0.0
        self._settings: dict[Placed, Setting] = {}

    def pages(self, charts: Sequence[Placed]) -> list[Page]:
        """A chart takes its size's share of a row, and a row its share of a page, so sizes may mix on both."""
        sizes = grouped(charts, lambda placed: placed.size).values()
        # Small answers keep to the columns of larger ones.
        most = min(len(charts), 12) if len(sizes) > 1 else len(charts)
        for alike in sizes:
            self._settings |= dict.fromkeys(alike, self._best_setting(alike, most))
        rows = _packed(charts, lambda placed: self._settings[placed].columns)
        pages = _packed(rows, lambda row: min(self._settings[placed].rows for placed in row))
        return [Page(partial(self._draw, page), [placed for row in page for placed in row]) for page in pages]

    def long_notes(self) -> list[Placed]:
        """The charts whose notes have no room under them, and go at the back."""
        noted = (placed for placed, its in self._settings.items() if placed.entry.note and not self._note(placed, its))
        return sorted(noted, key=lambda placed: placed.number)

    def warnings(self) -> list[str]:
        placed, setting = min(self._settings.items(), key=lambda each: each[1].square)
        warning = (
            f"chart {placed.number} ({placed.size}) has squares of {setting.square / MM:.1f} mm, "
            "which is tight for a pencil. Try fewer charts to a page, or a larger page."
        )
        return [warning] if setting.square < _CRAMPED_SQUARE else []

    def _best_setting(self, alike: Sequence[Placed], most: int) -> Setting:
        """As many to a page as leave squares large enough, but a chapter of a few spreads out to fill its page."""
        if self._per_page:
            return self._setting(alike, self._per_page)
        pencil = _BOUND_PENCIL_SQUARE if self._pen.paper.is_bound else _PENCIL_SQUARE
        counts, least = (tuple(_GRIDS), _ANSWER_SQUARE) if self._answers else (PER_PAGE, pencil)
        enough = next((count for count in counts if count >= most), counts[-1])
        settings = [self._setting(alike, count) for count in counts if count <= enough]
        return next((setting for setting in reversed(settings) if setting.square >= least), settings[0])

    def _setting(self, alike: Sequence[Placed], count: int) -> Setting:
        paper, chart = self._pen.paper, alike[0].entry.chart
        grid = Setting(*(_GRIDS[count] if paper.height >= paper.width else _GRIDS[count][::-1]), square=0.0)
        width, height = self._cell(grid)
        height -= max(self._height(placed, grid) for placed in alike)
        largest = _LARGEST_ANSWER_SQUARE if self._answers else _LARGEST_SQUARE
        square = min((width - self._lettering) / chart.width, height / chart.height, largest)
        return grid._replace(square=max(square, 1.0))

    def _cell(self, setting: Setting) -> tuple[float, float]:
        body, gap = self._pen.paper.body, self._gap
        return (body.width + gap) / setting.columns - gap, (body.height + gap) / setting.rows - gap

    def _height(self, placed: Placed, setting: Setting) -> float:
        """With its caption, coordinates and credits."""
        credits = len(self._credits(placed, setting))
        ems = _CAPTION + (credits and 0.5 + _CREDIT_LEADING * credits)
        return ems * self._pen.paper.em + self._lettering + setting.square * placed.entry.chart.height

    def _credit_width(self, setting: Setting) -> float:
        return min(self._cell(setting)[0] - self._lettering, 36 * self._pen.paper.em)

    def _note(self, placed: Placed, setting: Setting) -> list[str]:
        """Its lines, or none if there are too many."""
        size, width = _CREDIT_SIZE * self._pen.paper.em, self._credit_width(setting)
        lines = [line for text in paragraphs(placed.entry.note) for line in self._pen.plain_lines(text, size, width)]
        return lines if len(lines) <= min(_MOST_NOTE_LINES, self._cell(setting)[1] / (6 * size)) else []

    def _credits(self, placed: Placed, setting: Setting) -> list[tuple[str, Style]]:
        lines: list[tuple[str, Style]] = [(f"by {placed.entry.author}", "italic")] if placed.entry.author else []
        if placed.entry.note:
            lines += [(line, "regular") for line in self._note(placed, setting) or ["See the notes at the back."]]
        return [] if self._answers else lines

    def _draw(self, rows: Sequence[Sequence[Placed]], pen: Pen) -> None:
        """Charts are centred, and share out the height that is to spare. Answers run on from the top left."""
        body = pen.paper.body
        heights = [max(self._height(placed, self._settings[placed]) for placed in row) for row in rows]
        spare = body.height - sum(heights)
        between = self._gap if self._answers else max(self._gap, spare / (len(rows) + 1))
        top = body.top + (0.0 if self._answers else 0.42 * (spare - between * (len(rows) - 1)))
        for row, height in zip(rows, heights, strict=True):
            widths = [self._cell(self._settings[placed])[0] for placed in row]
            left = body.left if self._answers else body.centre - (sum(widths) + self._gap * (len(row) - 1)) / 2
            for placed, width in zip(row, widths, strict=True):
                self._draw_chart(pen, placed, Box(left, top, width, height))
                left += width + self._gap
            top += height + between

    def _draw_chart(self, pen: Pen, placed: Placed, cell: Box) -> None:
        chart, setting, em = placed.entry.chart, self._settings[placed], pen.paper.em
        left = max(cell.centre - setting.square * chart.width / 2, cell.left + self._lettering)
        board = board_at(chart, left, cell.top + _CAPTION * em + self._lettering, setting.square)
        draw_board(pen, chart, placed.entry.answer if self._answers else None, board)
        if self._lettering:
            draw_coordinates(pen, chart, board)
        self._draw_caption(pen, placed, board, cell)
        for index, (line, style) in enumerate(self._credits(placed, setting)):
            baseline, width = board.bottom + (1.4 + _CREDIT_LEADING * index) * em, self._credit_width(setting)
            pen.text(line, board.centre, baseline, _CREDIT_SIZE * em, style, align="centre", fit=width)

    def _draw_caption(self, pen: Pen, placed: Placed, board: Box, cell: Box) -> None:
        em, entry = pen.paper.em, placed.entry
        baseline, size = cell.top + (_CAPTION - 0.6) * em, (0.9 if self._answers else 1.4) * em
        pen.text(str(placed.number), board.left, baseline, size, "bold")
        if self._answers:
            return
        start = board.left + pen.measure(str(placed.number), size, "bold") + 0.7 * em
        grade = f"{GENRES[entry.chart.genre].title} · {entry.grade}" if self._names_genre else entry.grade
        # A narrow chart's caption, or one with a long name, may use the rest of its cell.
        wanted = start + pen.measure(entry.name or "", em) + em + pen.measure(grade, 0.85 * em, "italic")
        right = min(cell.right, max(board.left + max(board.width, _NARROWEST_CAPTION * em), wanted))
        grade_width = min(pen.measure(grade, 0.85 * em, "italic"), right - start)
        if entry.name:
            pen.text(entry.name, start, baseline, em, fit=max(em, right - grade_width - em - start))
        pen.text(grade, right, baseline, 0.85 * em, "italic", ink=SOFT, align="right", fit=grade_width)


def _packed(items: Iterable[Item], how_many_fit: Callable[[Item], int]) -> list[list[Item]]:
    """In order, and in runs that each fill no more than the whole."""
    runs: list[list[Item]] = []
    used = Fraction(1)
    for item in items:
        if (used := used + (share := Fraction(1, how_many_fit(item)))) > 1:
            runs.append([])
            used = share
        runs[-1].append(item)
    return runs
