"""Where things go on a page. Lengths are in points, from the top left."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import NamedTuple

from chartwright.validator import Chart

from ..selection import Placed
from .options import MM, PER_PAGE

_GRIDS = {1: (1, 1), 2: (1, 2), 4: (2, 2), 6: (2, 3), 12: (3, 4), 20: (4, 5)}
"""Columns and rows on an upright page, by the number of charts."""

PENCIL_SQUARE = 8 * MM
CRAMPED_SQUARE = 5 * MM
_LARGEST_SQUARE = 16 * MM
_ANSWER_SQUARE = 3.4 * MM
_LARGEST_ANSWER_SQUARE = 6 * MM


class Box(NamedTuple):
    left: float
    top: float
    width: float
    height: float

    @property
    def right(self) -> float:
        return self.left + self.width

    @property
    def bottom(self) -> float:
        return self.top + self.height

    @property
    def centre(self) -> float:
        return self.left + self.width / 2


@dataclass(frozen=True)
class Paper:
    width: float
    height: float

    @property
    def em(self) -> float:
        """The size of body text: 10 points on A4, and gently less on smaller pages."""
        return float(10 * (min(self.width, self.height) / (210 * MM)) ** 0.55)

    @property
    def margin(self) -> float:
        return max(9 * MM, 0.075 * min(self.width, self.height))

    @property
    def body(self) -> Box:
        """Between the running head and the foot."""
        top = self.margin + 3 * self.em
        return Box(self.margin, top, self.width - 2 * self.margin, self.height - top - self.margin - 2.2 * self.em)

    @property
    def caption(self) -> float:
        """The height of the line above a chart."""
        return 1.9 * self.em

    def cells(self, count: int) -> list[Box]:
        columns, rows = _GRIDS[count] if self.height >= self.width else _GRIDS[count][::-1]
        body, gap = self.body, (2.4 if count in PER_PAGE else 1.2) * self.em
        width, height = (body.width + gap) / columns, (body.height + gap) / rows
        return [
            Box(body.left + column * width, body.top + row * height, width - gap, height - gap)
            for row in range(rows)
            for column in range(columns)
        ]

    def square(self, chart: Chart, count: int) -> float:
        """The largest side that a square of this chart can have, with `count` charts to the page."""
        cell = self.cells(count)[0]
        return min(cell.width / chart.width, (cell.height - self.caption) / chart.height)


@dataclass(frozen=True)
class Sheet:
    """A page of charts or of answers."""

    charts: Sequence[Placed]
    capacity: int
    answers: bool

    def square(self, paper: Paper, chart: Chart) -> float:
        return min(paper.square(chart, self.capacity), _LARGEST_ANSWER_SQUARE if self.answers else _LARGEST_SQUARE)


def chart_sheets(paper: Paper, shelf: Sequence[Placed], per_page: int | None) -> list[Sheet]:
    return _sheets(shelf, per_page or _most_that_fit(paper, shelf, PER_PAGE, PENCIL_SQUARE), answers=False)


def answer_sheets(paper: Paper, charts: Sequence[Placed]) -> list[Sheet]:
    return _sheets(charts, _most_that_fit(paper, charts, tuple(_GRIDS), _ANSWER_SQUARE), answers=True)


def _most_that_fit(paper: Paper, charts: Sequence[Placed], counts: Sequence[int], square: float) -> int:
    fitting = (count for count in counts if all(paper.square(each.entry.chart, count) >= square for each in charts))
    return max(fitting, default=1)


def _sheets(charts: Sequence[Placed], capacity: int, *, answers: bool) -> list[Sheet]:
    return [Sheet(charts[start : start + capacity], capacity, answers) for start in range(0, len(charts), capacity)]
