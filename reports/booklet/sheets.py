"""Pages of charts and of answers: how many fit, and what stands above and under each."""

from collections.abc import Sequence
from functools import partial
from typing import NamedTuple

from chartwright.packs.format import paragraphs
from chartwright.validator.chart import GENRES

from ..selection import Placed, grouped
from .board import board_at, draw_board, draw_coordinates
from .flow import Page
from .lettering import Span
from .options import PER_PAGE
from .paper import MM, Box
from .pen import MORE_ROOM, SOFT, Pen

_GRIDS = {1: (1, 1), 2: (1, 2), 4: (2, 2), 6: (2, 3), 12: (3, 4), 20: (4, 5)}
"""Columns and rows on an upright page, by the number of charts."""
_PENCIL_SQUARE, _BOUND_PENCIL_SQUARE, _CRAMPED_SQUARE, _LARGEST_SQUARE = 8 * MM, 8.5 * MM, 5 * MM, 16 * MM
_ANSWER_SQUARE, _LARGEST_ANSWER_SQUARE = 3.6 * MM, 6 * MM
_MOST_NOTE_LINES = 4
_SEE_NOTES: Span = ("regular", "See the notes at the back.")
# In ems.
_CAPTION, _NARROWEST_CAPTION, _CREDIT_SIZE, _CREDIT_LEADING = 1.9, 16, 0.85, 1.25


class Setting(NamedTuple):
    """How all the boards of one size are set in a chapter."""

    per_page: int
    square: float
    credits: dict[Placed, list[Span]]
    """The lines under each board."""


class Sheets:
    def __init__(
        self, pen: Pen, *, answers: bool, per_page: int | None = None, coordinates: bool = False, genre: bool = False
    ) -> None:
        """`genre` names each chart's."""
        self._pen, self._answers, self._per_page, self._names_genre = pen, answers, per_page, genre
        self._gap = (1.2 if answers else 2.2) * pen.paper.em
        self._lettering = 1.4 * pen.paper.em if coordinates else 0.0
        self.long_notes: list[Placed] = []
        """The charts whose notes have no room under them, and go at the back."""

    def pages(self, charts: Sequence[Placed]) -> list[Page]:
        """Where sizes mix, a page has the grid of the one that needs most room."""
        settings = {size: self._best(alike, len(charts)) for size, alike in grouped(charts, lambda at: at.size).items()}
        self.long_notes += [placed for placed in charts if _SEE_NOTES in settings[placed.size].credits[placed]]
        pages: list[list[Placed]] = [[]]
        for placed in charts:
            if any(len(pages[-1]) >= settings[each.size].per_page for each in (*pages[-1], placed)):
                pages.append([])
            pages[-1].append(placed)
        return [Page(partial(self._draw, page, settings), page) for page in pages]

    def _best(self, alike: Sequence[Placed], total: int) -> Setting:
        """As many to a page as leave squares large enough, but a chapter of a few spreads out to fill its page."""
        pencil = _BOUND_PENCIL_SQUARE if self._pen.paper.is_bound else _PENCIL_SQUARE
        counts, least = (tuple(_GRIDS), _ANSWER_SQUARE) if self._answers else (PER_PAGE, pencil)
        enough = next((count for count in counts if count >= total), counts[-1])
        for count in [self._per_page] if self._per_page else reversed(counts[: counts.index(enough) + 1]):
            if (setting := self._setting(alike, count)).square >= least:
                break
        if setting.square < _CRAMPED_SQUARE and not self._answers:
            example = f"{setting.square / MM:.1f} mm at {alike[0].size}"
            self._pen.warn(f"squares of {{}} are tight for a pencil. {MORE_ROOM}", example)
        return setting

    def _setting(self, alike: Sequence[Placed], count: int) -> Setting:
        (_, width, height), chart = self._grid(count), alike[0].entry.chart
        credits = {placed: [] if self._answers else self._credits(placed, width, height) for placed in alike}
        height -= max(map(self._height_of_words, credits.values()))
        largest = _LARGEST_ANSWER_SQUARE if self._answers else _LARGEST_SQUARE
        square = min((width - self._lettering) / chart.width, height / chart.height, largest)
        return Setting(count, max(square, 1.0), credits)

    def _grid(self, count: int) -> tuple[int, float, float]:
        """Its columns, and a cell's width and height."""
        paper, body, gap = self._pen.paper, self._pen.paper.body, self._gap
        columns, rows = _GRIDS[count] if paper.height >= paper.width else _GRIDS[count][::-1]
        return columns, (body.width + gap) / columns - gap, (body.height + gap) / rows - gap

    def _height_of_words(self, credits: Sequence[Span]) -> float:
        """A board's caption, coordinates and credits."""
        ems = _CAPTION + (0.5 + _CREDIT_LEADING * len(credits) if credits else 0)
        return ems * self._pen.paper.em + self._lettering

    def _credits(self, placed: Placed, cell_width: float, cell_height: float) -> list[Span]:
        size, width = _CREDIT_SIZE * self._pen.paper.em, min(cell_width - self._lettering, 36 * self._pen.paper.em)
        lines = [line for text in paragraphs(placed.entry.note) for line in self._pen.plain_lines(text, size, width)]
        fits = len(lines) <= min(_MOST_NOTE_LINES, cell_height / (6 * size))
        note: list[Span] = [("regular", line) for line in lines] if fits else [_SEE_NOTES]
        return [("italic", f"by {placed.entry.author}"), *note] if placed.entry.author else note

    def _draw(self, charts: Sequence[Placed], settings: dict[str, Setting], pen: Pen) -> None:
        """Charts are centred, and share out the height that is to spare. Answers run on from the top left."""

        def height_of(placed: Placed) -> float:
            setting = settings[placed.size]
            return self._height_of_words(setting.credits[placed]) + setting.square * placed.entry.chart.height

        (columns, width, _), body = self._grid(min(settings[placed.size].per_page for placed in charts)), pen.paper.body
        rows = [charts[start : start + columns] for start in range(0, len(charts), columns)]
        heights = [max(map(height_of, row)) for row in rows]
        spare = body.height - sum(heights)
        between = self._gap if self._answers else max(self._gap, spare / (len(rows) + 1))
        top = body.top + (0.0 if self._answers else 0.42 * (spare - between * (len(rows) - 1)))
        for row, height in zip(rows, heights, strict=True):
            for column, placed in enumerate(row):
                left = body.left + (column + (0 if self._answers else (columns - len(row)) / 2)) * (width + self._gap)
                self._draw_chart(pen, placed, settings[placed.size], Box(left, top, width, height))
            top += height + between

    def _draw_chart(self, pen: Pen, placed: Placed, setting: Setting, cell: Box) -> None:
        chart, em = placed.entry.chart, pen.paper.em
        left = max(cell.centre - setting.square * chart.width / 2, cell.left + self._lettering)
        board = board_at(chart, left, cell.top + _CAPTION * em + self._lettering, setting.square)
        draw_board(pen, chart, placed.entry.answer if self._answers else None, board)
        if self._lettering:
            draw_coordinates(pen, chart, board)
        self._draw_caption(pen, placed, board, cell)
        for index, (style, line) in enumerate(setting.credits[placed]):
            baseline, width = board.bottom + (1.4 + _CREDIT_LEADING * index) * em, cell.width - self._lettering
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
