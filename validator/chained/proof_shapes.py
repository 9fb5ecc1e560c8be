"""Placements and shapes for the proof. A set of squares is an int, with one bit a square in reading order."""

from collections.abc import Iterator
from functools import lru_cache

Shape = frozenset[tuple[tuple[int, int], ...]]
"""All of a block's turned and mirrored forms, each moved to the top left corner."""

MAX_GROWTH = 500
"""Partial blocks that may be tried in listing one number's placements."""


def members(squares: int) -> list[int]:
    found = []
    while squares:
        lowest = squares & -squares
        found.append(lowest.bit_length() - 1)
        squares ^= lowest
    return found


class Shapes:
    def __init__(self, width: int, height: int) -> None:
        self.width = width
        self.height = height
        self.board = (1 << width * height) - 1
        left_column = sum(1 << row * width for row in range(height))
        self.not_left = self.board ^ left_column
        self.not_right = self.board ^ left_column << width - 1

    def placements(self, clue: int, area: int | None, room: int) -> list[int] | None:
        """Every block of this area (None: any) that holds `clue` and lies in `room`. None if there are too many."""
        found: list[int] = []
        # Redelmeier's method: once a square has been tried and passed over, no later branch may take it.
        first = self._sides_of(1 << clue) & room
        stack = [(1 << clue, 1, first, room ^ first)]
        for _ in range(MAX_GROWTH):
            if not stack:
                return found
            block, size, untried, unseen = stack.pop()
            if area in (None, size):
                found.append(block)
            while untried and size != area:
                square = untried & -untried
                untried ^= square
                fresh = self._sides_of(square) & unseen
                stack.append((block | square, size + 1, untried | fresh, unseen ^ fresh))
        return None

    def corners_of(self, block: int) -> int:
        """The squares that touch the block at a corner only."""
        across = self._across(block)
        return self._along(across) & ~(block | across | self._along(block))

    def shape_of(self, block: int) -> Shape:
        ys, xs = zip(*(divmod(square, self.width) for square in members(block)), strict=True)
        top, left = min(ys), min(xs)
        return _shape(tuple([y - top for y in ys]), tuple([x - left for x in xs]))

    def copies(self, shape: Shape, clue: int, room: int) -> Iterator[int]:
        """Every block of this shape that holds `clue` and lies in `room`."""
        row, column = divmod(clue, self.width)
        for form in sorted(shape):
            bits = sum(1 << y * self.width + x for y, x in form)
            tall, wide = max(y for y, _ in form) + 1, max(x for _, x in form) + 1
            for y, x in form:
                top, left = row - y, column - x
                if 0 <= top <= self.height - tall and 0 <= left <= self.width - wide:
                    block = bits << top * self.width + left
                    if not block & ~room:
                        yield block

    def _sides_of(self, squares: int) -> int:
        return self._across(squares) | self._along(squares)

    def _across(self, squares: int) -> int:
        return (squares & self.not_right) << 1 | (squares & self.not_left) >> 1

    def _along(self, squares: int) -> int:
        return (squares << self.width | squares >> self.width) & self.board


# Room for all 3,792 forms of up to 8 squares, which are the generator's. An entry takes some 4 kB.
@lru_cache(maxsize=4096)
def _shape(ys: tuple[int, ...], xs: tuple[int, ...]) -> Shape:
    bottom, right = max(ys), max(xs)
    downs = ys, [bottom - y for y in ys]
    overs = xs, [right - x for x in xs]
    pairs = [pair for down in downs for over in overs for pair in ((down, over), (over, down))]
    return frozenset(tuple(sorted(zip(*pair, strict=True))) for pair in pairs)
