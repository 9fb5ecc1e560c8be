"""Where things go on a page. Lengths are in points, from the top left."""

from dataclasses import dataclass
from typing import NamedTuple

from .options import MM, PER_PAGE

GRIDS = {1: (1, 1), 2: (1, 2), 4: (2, 2), 6: (2, 3), 12: (3, 4), 20: (4, 5)}
"""Columns and rows on an upright page, by the number of charts."""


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
    gutter: float | None = None
    """What a bound book adds to the margin at its spine. None for loose sheets."""
    right_hand: bool = True

    @property
    def is_bound(self) -> bool:
        return self.gutter is not None

    @property
    def hairline(self) -> float:
        """The thinnest line: a press loses what an office printer keeps."""
        return 0.5 if self.is_bound else 0.3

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
        top, gutter = self.margin + 3 * self.em, self.gutter or 0.0
        left = self.margin + (gutter if self.right_hand else 0.0)
        return Box(left, top, self.width - 2 * self.margin - gutter, self.height - top - self.margin - 2.2 * self.em)

    @property
    def caption(self) -> float:
        """The height of the line above a chart."""
        return 1.9 * self.em

    def cells(self, count: int) -> list[Box]:
        columns, rows = GRIDS[count] if self.height >= self.width else GRIDS[count][::-1]
        body, gap = self.body, (2.4 if count in PER_PAGE else 1.2) * self.em
        width, height = (body.width + gap) / columns, (body.height + gap) / rows
        return [
            Box(body.left + column * width, body.top + row * height, width - gap, height - gap)
            for row in range(rows)
            for column in range(columns)
        ]
