"""Pages of charts and of answers: how many fit, and what stands above and under each."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import partial
from itertools import groupby

from chartwright.packs.format import paragraphs
from chartwright.validator.chart import GENRES

from ..fonts import Style
from ..grouping import by_shelf, grouped
from ..selection import Placed, size_name
from .board import draw_board, draw_coordinates
from .flow import FlowItem, draw_stack
from .layout import GRIDS, Box
from .options import MM, PER_PAGE
from .page import Page
from .pen import SOFT, Pen

_PENCIL_SQUARE = 8 * MM
_CRAMPED_SQUARE = 5 * MM
_LARGEST_SQUARE = 16 * MM
_ANSWER_SQUARE = 3.4 * MM
_LARGEST_ANSWER_SQUARE = 6 * MM
_MOST_NOTE_LINES = 4
_NARROWEST_CAPTION = 16
"""In ems."""


@dataclass(frozen=True)
class Sheet:
    charts: Sequence[Placed]
    capacity: int
    answers: bool


class Sheets:
    def __init__(self, pen: Pen, *, per_page: int | None, coordinates: bool, name_genre: bool) -> None:
        self._pen = pen
        self._per_page = per_page
        self._name_genre = name_genre
        self._coordinates = coordinates
        self._tightest: tuple[float, Placed] | None = None
        self.long_notes: list[Placed] = []
        """The charts so far whose notes have no room under them, and go at the back."""

    def chart_pages(self, charts: Sequence[Placed]) -> list[Page]:
        sheets = list(self._filled(charts, answers=False))
        for sheet in sheets:
            for placed in sheet.charts:
                if placed.entry.note and not self._note(placed, sheet.capacity):
                    self.long_notes.append(placed)
                square = self._square(sheet, placed)
                if self._tightest is None or square < self._tightest[0]:
                    self._tightest = square, placed
        return [Page(partial(self._draw, sheet), sheet.charts) for sheet in sheets]

    def answer_pages(self, charts: Sequence[Placed]) -> list[Page]:
        """Answers run on from shelf to shelf, except where a shelf's size needs another grid."""
        runs = [charts]
        if not self._pen.paper.is_bound:
            alike = groupby(by_shelf(charts), key=lambda shelf: self._capacity(shelf, answers=True))
            runs = [[placed for shelf in shelves for placed in shelf] for _, shelves in alike]
        sheets = (sheet for run in runs for sheet in self._filled(run, answers=True))
        return [Page(partial(self._draw, sheet), sheet.charts) for sheet in sheets]

    def warnings(self) -> list[str]:
        if self._tightest is None or self._tightest[0] >= _CRAMPED_SQUARE:
            return []
        square, placed = self._tightest
        return [
            f"chart {placed.number} ({size_name(placed.entry.chart)}) has squares of {square / MM:.1f} mm, "
            "which is tight for a pencil. Try fewer charts to a page, or a larger page."
        ]

    def _filled(self, charts: Sequence[Placed], *, answers: bool) -> Iterator[Sheet]:
        """A booklet has one grid for the run. A book, whose order may mix sizes, has one for each size."""
        alike = grouped(charts, lambda placed: self._pen.paper.is_bound and size_name(placed.entry.chart)).values()
        most: dict[Placed, int] = {}
        for group in alike:
            most |= dict.fromkeys(group, self._capacity(group, answers=answers))
        if self._pen.paper.is_bound and not (answers or self._per_page):
            # A shelf of a few charts spreads out to fill its page.
            enough = min((count for count in PER_PAGE if count >= len(charts)), default=max(PER_PAGE))
            most = {placed: min(count, enough) for placed, count in most.items()}
        start = 0
        while start < len(charts):
            capacity = max(
                count for count in GRIDS if all(count <= most[each] for each in charts[start : start + count])
            )
            yield Sheet(charts[start : start + capacity], capacity, answers)
            start += capacity

    def _capacity(self, charts: Sequence[Placed], *, answers: bool) -> int:
        if self._per_page and not answers:
            return self._per_page
        counts, least = (tuple(GRIDS), _ANSWER_SQUARE) if answers else (PER_PAGE, _PENCIL_SQUARE)
        fitting = (
            count
            for count in counts
            if all(self._square(Sheet([each], count, answers), each) >= least for each in charts)
        )
        return max(fitting, default=1)

    def _lettering(self, sheet: Sheet) -> float:
        """The room that coordinates take above a board, and to its left."""
        return 1.3 * self._pen.paper.em if self._coordinates and not sheet.answers else 0.0

    def _room(self, sheet: Sheet, cell: Box) -> Box:
        """What a cell has left for its board. All on a page give the same room to credits, so that they line up."""
        credits = [] if sheet.answers else [self._credits(placed, sheet.capacity) for placed in sheet.charts]
        under = max((sum(item.height for item in items) for items in credits), default=0.0)
        beside = self._lettering(sheet)
        above = self._pen.paper.caption + beside
        return Box(cell.left + beside, cell.top + above, cell.width - beside, cell.height - above - under)

    def _square(self, sheet: Sheet, placed: Placed) -> float:
        room, chart = self._room(sheet, self._pen.paper.cells(sheet.capacity)[0]), placed.entry.chart
        largest = _LARGEST_ANSWER_SQUARE if sheet.answers else _LARGEST_SQUARE
        return min(room.width / chart.width, room.height / chart.height, largest)

    def _credit_width(self, capacity: int) -> float:
        paper = self._pen.paper
        return min(paper.cells(capacity)[0].width, 36 * paper.em)

    def _note(self, placed: Placed, capacity: int) -> list[str]:
        """Its lines, or none if there are too many."""
        pen, cell = self._pen, self._pen.paper.cells(capacity)[0]
        size, width = 0.85 * pen.paper.em, self._credit_width(capacity)
        lines = [line for text in paragraphs(placed.entry.note) for line in pen.wrap(text, size, width)]
        return lines if len(lines) <= min(_MOST_NOTE_LINES, cell.height / (6 * size)) else []

    def _credits(self, placed: Placed, capacity: int) -> list[FlowItem]:
        entry, em, width = placed.entry, self._pen.paper.em, self._credit_width(capacity)
        lines: list[tuple[str, Style]] = [(f"by {entry.author}", "italic")] if entry.author else []
        if entry.note:
            lines += [(line, "regular") for line in self._note(placed, capacity) or ["See the notes at the back."]]

        def draw(line: str, style: Style, pen: Pen, centre: float, top: float) -> None:
            pen.text(line, centre, top + 0.9 * em, 0.85 * em, style, align="centre", fit=width)

        return [FlowItem(0.5 * em), *(FlowItem(1.25 * em, partial(draw, *line)) for line in lines)] if lines else []

    def _draw(self, sheet: Sheet, pen: Pen) -> None:
        for placed, cell in zip(sheet.charts, pen.paper.cells(sheet.capacity), strict=False):
            chart, room, square = placed.entry.chart, self._room(sheet, cell), self._square(sheet, placed)
            width, height = square * chart.width, square * chart.height
            centre = max(cell.centre, room.left + width / 2)
            board = Box(centre - width / 2, room.top + (room.height - height) / 3, width, height)
            draw_board(pen, chart, placed.entry.answer if sheet.answers else None, board.left, board.top, square)
            if lettering := self._lettering(sheet):
                draw_coordinates(pen, chart, board.left, board.top, square, 0.65 * lettering)
            self._draw_caption(sheet, placed, board, cell)
            if not sheet.answers:
                draw_stack(pen, self._credits(placed, sheet.capacity), centre, board.bottom)

    def _draw_caption(self, sheet: Sheet, placed: Placed, board: Box, cell: Box) -> None:
        pen, em, entry = self._pen, self._pen.paper.em, placed.entry
        baseline, size = board.top - self._lettering(sheet) - 0.6 * em, (0.9 if sheet.answers else 1.4) * em
        pen.text(str(placed.number), board.left, baseline, size, "bold")
        if sheet.answers:
            return
        start = board.left + pen.measure(str(placed.number), size, "bold") + 0.7 * em
        grade = f"{GENRES[entry.chart.genre].title} · {entry.grade}" if self._name_genre else entry.grade
        # A narrow chart's caption, or one with a long name, may use the rest of its cell.
        wanted = start + pen.measure(entry.name or "", em) + em + pen.measure(grade, 0.85 * em, "italic")
        right = min(cell.right, max(board.left + max(board.width, _NARROWEST_CAPTION * em), wanted))
        grade_width = min(pen.measure(grade, 0.85 * em, "italic"), right - start)
        if entry.name:
            pen.text(entry.name, start, baseline, em, fit=max(em, right - grade_width - em - start))
        pen.text(grade, right, baseline, 0.85 * em, "italic", grey=SOFT, align="right", fit=grade_width)
