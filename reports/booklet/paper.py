"""A page's margins, and the rules of a print-on-demand press. Lengths are in points, from the top left.

The figures are those of a paperback on white paper at Amazon KDP.
"""

from typing import NamedTuple

INCH = 72.0
MM = INCH / 25.4

FEWEST_PAGES, MOST_PAGES = 24, 828
SMALLEST_TYPE = 7.0
_THINNEST_LINE = 0.75
_INSIDE_MARGINS = {150: 0.375, 300: 0.5, 500: 0.625, 700: 0.75, MOST_PAGES: 0.875}
"""In inches, up to each number of pages."""
_OVERHANG = 2.0
"""How far a board's frame or an italic letter may stand out of the body."""

SMALL = 0.8
"""The smallest text, in ems."""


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

    def band(self, start: float, end: float) -> "Box":
        """Between two shares of its height."""
        return self._replace(top=self.top + start * self.height, height=(end - start) * self.height)

    def inset(self, by: float) -> "Box":
        return Box(self.left + by, self.top + by, self.width - 2 * by, self.height - 2 * by)


class Paper:
    """`gutter` is what a bound book adds to the margin at its spine, and None for loose sheets."""

    def __init__(self, width: float, height: float, gutter: float | None, *, right_hand: bool = True) -> None:
        self.width, self.height, self.gutter = width, height, gutter
        self.is_bound = gutter is not None
        self.right_hand = right_hand or not self.is_bound
        # A press loses fine lines and type that an office printer keeps.
        self.hairline, self.smallest_type = (_THINNEST_LINE, SMALLEST_TYPE) if self.is_bound else (0.3, 0.0)
        self.em = max(float(10 * (min(width, height) / (210 * MM)) ** 0.55), self.smallest_type / SMALL)
        """The size of body text: 10 points on A4, and gently less on smaller pages."""
        self.margin = margin = max(9 * MM, 0.075 * min(width, height))
        top, spine = margin + 3 * self.em, gutter or 0.0
        left = margin + (spine if right_hand else 0.0)
        self.body = Box(left, top, width - 2 * margin - spine, height - top - margin - 2.4 * self.em)
        """Between the running head and the foot."""

    def least_gutter(self, pages: int) -> float:
        inches = _INSIDE_MARGINS[min(most for most in _INSIDE_MARGINS if most >= min(pages, MOST_PAGES))]
        return inches * INCH + _OVERHANG - self.margin
