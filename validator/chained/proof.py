"""Chained Block's rules as a CP-SAT model. A square is its index in reading order.

Each block is grown square by square. The shape rule is stated at once for small numbers, and for any other block only
when a candidate answer repeats its shape.
"""

from collections import defaultdict
from collections.abc import Iterable
from functools import cache
from itertools import product

from ..chart.chart import Chart
from ..proof.formula import FALSE, TRUE, Formula, Literal
from ..proof.regions import join_to_root, neighbours, spans_from

Shape = frozenset[tuple[tuple[int, int], ...]]
"""All of a block's turned and mirrored forms, each as rows and columns from its top left corner."""

LARGEST_LISTED = 4
"""The largest number whose shapes are all put under the shape rule from the start."""


def shape_of(squares: Iterable[tuple[int, int]]) -> Shape:
    downs, overs = (
        ([at - min(axis) for at in axis], [max(axis) - at for at in axis]) for axis in zip(*squares, strict=True)
    )
    pairs = (*product(downs, overs), *product(overs, downs))
    return frozenset(tuple(sorted(zip(*pair, strict=True))) for pair in pairs)


@cache
def shapes_of_area(area: int) -> list[Shape]:
    if area == 1:
        return [shape_of([(0, 0)])]
    forms, sides = map(min, shapes_of_area(area - 1)), ((-1, 0), (0, -1), (0, 1), (1, 0))
    grown = ({*form, (y + down, x + over)} for form in forms for y, x in form for down, over in sides)
    return sorted({shape_of(block) for block in grown if len(block) == area}, key=min)


class ChainedModel:
    def __init__(self, formula: Formula, chart: Chart) -> None:
        self.formula, self.width = formula, chart.width
        self.beside = neighbours(chart.width, chart.height)
        self.diagonal = neighbours(chart.width, chart.height, diagonal=True)
        self.numbers = {row * chart.width + column: number for (row, column), number in chart.clues}
        self.filled = [TRUE if square in self.numbers else formula.variable() for square in range(len(self.beside))]
        self.reserved: dict[int, int | None] = dict.fromkeys(self.numbers)
        """The only block that may take each square on or beside a number."""
        for clue in self.numbers:
            for square in self.beside[clue]:
                self.reserved[square] = None if square in self.reserved else clue
        self.holds: dict[int, dict[int, Literal]] = {}
        """For each clue, whether its block holds each square that it could."""
        self.has_shape: dict[int, dict[Shape, Literal]] = {clue: {} for clue in self.numbers}
        self.chains: dict[int, dict[int, Literal]] = {}
        for clue, number in self.numbers.items():
            formula.check_budget()
            self._add_block(clue, number)
        self.owners: list[list[tuple[int, Literal]]] = [[] for _ in self.filled]
        for clue, holds in self.holds.items():
            for square, literal in holds.items():
                self.owners[square].append((clue, literal))
        self._keep_blocks_apart()
        self.touches = self._touches()
        for clue, number in self.numbers.items():
            for shape in shapes_of_area(number) if number and number <= LARGEST_LISTED else ():
                self._forbid_twins(clue, shape)

    def tighten(self, true: set[Literal]) -> bool:
        by_shape = defaultdict(list)
        for clue, holds in self.holds.items():
            block = (divmod(square, self.width) for square, literal in holds.items() if literal in true)
            by_shape[shape_of(block)].append(clue)
        repeated = ((clue, shape) for shape, clues in by_shape.items() if len(clues) > 1 for clue in clues)
        unstated = [(clue, shape) for clue, shape in repeated if shape not in self.has_shape[clue]]
        for clue, shape in unstated:
            self._forbid_twins(clue, shape)
        return bool(unstated)

    def _add_block(self, clue: int, number: int | None) -> None:
        """A block holds one number, its area is that number, and it meets another at a corner."""
        formula, size = self.formula, (number or len(self.filled)) - 1
        # It takes no square on or beside another number.
        spans = spans_from(clue, self.beside, size, lambda square: size * (self.reserved.get(square, clue) == clue))
        holds = {square: formula.variable() for square in spans}
        if number is not None:
            formula.count_of(list(holds.values()), size)
        join_to_root(formula, self.beside, clue, holds, spans)
        block = self.holds[clue] = holds | {clue: TRUE}
        meetings = []
        for corner in sorted({corner for square in block for corner in self.diagonal[square]}):
            meetings.append(formula.variable())
            formula.any_of((~meetings[-1], self.filled[corner]))
            formula.any_of((~meetings[-1], ~block.get(corner, FALSE)))
            formula.any_of((~meetings[-1], *(block.get(square, FALSE) for square in self.diagonal[corner])))
        formula.any_of(meetings)

    def _keep_blocks_apart(self) -> None:
        """A shaded square is in just one block, and so is every shaded square beside it."""
        for square, owners in enumerate(self.owners):
            self.formula.one_of((~self.filled[square], *(literal for _, literal in owners)))
            self.formula.check_budget()
            for clue, literal in owners:
                holds = self.holds[clue]
                for other in self.beside[square]:
                    self.formula.any_of((~literal, ~self.filled[other], holds.get(other, FALSE)))

    def _touches(self) -> dict[int, dict[int, Literal]]:
        """For two blocks that could meet at a corner, a literal that is true if they do."""
        touches: dict[int, dict[int, Literal]] = {clue: {} for clue in self.numbers}
        for square, owners in enumerate(self.owners):
            self.formula.check_budget()
            for corner in self.diagonal[square]:
                for one, here in owners:
                    for other, there in self.owners[corner]:
                        if one < other:
                            if other not in touches[one]:
                                touches[one][other] = touches[other][one] = self.formula.variable()
                            self.formula.any_of((~here, ~there, touches[one][other]))
        return touches

    def _chain_of(self, clue: int) -> dict[int, Literal]:
        """For each block that could be in this one's chain, a literal that is true if it is."""
        if clue not in self.chains:
            chain = self.chains[clue] = {clue: TRUE}
            queue = [clue]
            for one in queue:
                for other, touch in self.touches[one].items():
                    if other not in chain:
                        chain[other] = self.formula.variable()
                        queue.append(other)
                    self.formula.any_of((~chain[one], ~touch, chain[other]))
        return self.chains[clue]

    def _forbid_twins(self, clue: int, shape: Shape) -> None:
        """Put a block's shape under the shape rule: no block in its chain has the same."""
        self.formula.check_budget()
        has_shape = TRUE if self.numbers[clue] in (1, 2) else self._recognised(clue, shape)
        for other, shapes in self.has_shape.items():
            if shape in shapes:
                self.formula.any_of((~self._chain_of(other).get(clue, FALSE), ~has_shape, ~shapes[shape]))
        self.has_shape[clue][shape] = has_shape

    def _recognised(self, clue: int, shape: Shape) -> Literal:
        """A literal that is true if the block has this shape."""
        holds, has_shape = self.holds[clue], self.formula.variable()
        room = {divmod(square, self.width): square for square in holds}
        row, column = divmod(clue, self.width)
        for form in sorted(shape):
            for down, over in form:
                copy = [(row + y - down, column + x - over) for y, x in form]
                if all(map(room.__contains__, copy)):
                    inside = [room[square] for square in copy]
                    # Only a `?` could hold these squares and more.
                    edge = () if self.numbers[clue] else {other for square in inside for other in self.beside[square]}
                    grown = [holds.get(square, FALSE) for square in sorted(edge) if square not in inside]
                    self.formula.any_of((has_shape, *(~holds[square] for square in inside), *grown))
        return has_shape
