"""Where each square of a board sits in a bitboard."""

from array import array
from collections.abc import Iterable
from dataclasses import dataclass
from functools import cached_property

from ..chart.chart import Chart
from ..chart.squares import Answer, Square
from .claims import UNKNOWN, Board
from .masks import Mask, squares


@dataclass(frozen=True)
class Frame:
    width: int
    height: int

    @cached_property
    def stride(self) -> int:
        return self.width + 1

    @cached_property
    def whole(self) -> Mask:
        return self.rectangle(0, 0, self.height, self.width)

    def rectangle(self, top: int, left: int, height: int, width: int) -> Mask:
        return sum(((1 << width) - 1) << row * self.stride + left for row in range(top, top + height))

    def mask(self, area: Iterable[Square]) -> Mask:
        return sum(1 << row * self.stride + column for row, column in area)

    def square(self, bit: Mask) -> Square:
        return divmod(bit.bit_length() - 1, self.stride)

    def squares(self, area: Mask) -> tuple[Square, ...]:
        return tuple(map(self.square, squares(area)))

    def marked(self, rows: Iterable[str], mark: str = "#") -> Mask:
        return self.mask((r, c) for r, row in enumerate(rows) for c, found in enumerate(row) if found == mark)

    def answer(self, filled: Mask) -> Answer:
        marks = f"{filled:0{self.stride * self.height}b}"[::-1].replace("1", "#").replace("0", ".")
        return tuple(marks[start : start + self.width] for start in range(0, len(marks), self.stride))

    def board(self, chart: Chart, waived: int = 0) -> Board:
        numbers = array("q", (UNKNOWN if number is None else number for _, number in chart.clues))
        return Board(self.stride, self.whole, self.mask(square for square, _ in chart.clues), numbers, waived)
