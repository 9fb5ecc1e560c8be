"""Chained Block's rules as a CP-SAT model. A square is its index in reading order.

A number with few enough placements chooses one of them. A `?` or a large number is a *free* block, grown square by
square, and the shape rule is stated for it only when a candidate answer repeats a shape.
"""

from collections import defaultdict
from itertools import combinations

from ..chart.chart import Chart
from ..proof.formula import FALSE, TRUE, Assignment, Formula, Literal
from ..proof.regions import MAX_LAYERS, join_by_depth, join_by_layers, neighbours
from .proof_shapes import Shape, Shapes, members


class ChainedModel:
    def __init__(self, formula: Formula, chart: Chart) -> None:
        self.formula = formula
        self.beside = neighbours(chart.width, chart.height)
        self.diagonal = neighbours(chart.width, chart.height, diagonal=True)
        self.shapes = Shapes(chart.width, chart.height)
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
        self.free: set[int] = set()
        self.chains: dict[int, dict[int, Literal]] = {}
        for clue, number in self.numbers.items():
            formula.budget.check()
            self._add_block(clue, number)
        self.owners: list[list[tuple[int, Literal]]] = [[] for _ in self.filled]
        for clue, holds in self.holds.items():
            for square, literal in holds.items():
                self.owners[square].append((clue, literal))
        self._keep_blocks_apart()
        self.touches = self._touches()
        for one, other in combinations(self.numbers, 2):
            formula.budget.check()
            self._forbid_shapes(one, other, [shape for shape in self.has_shape[one] if shape in self.has_shape[other]])

    def tighten(self, values: Assignment) -> bool:
        if not self.free:
            return False
        by_shape = defaultdict(list)
        for clue, holds in self.holds.items():
            block = sum(1 << square for square, literal in holds.items() if values[literal])
            by_shape[self.shapes.shape_of(block)].append(clue)
        unstated = [
            (one, other, shape)
            for shape, clues in by_shape.items()
            for one, other in combinations(clues, 2)
            if shape not in self.has_shape[one] or shape not in self.has_shape[other]
        ]
        for one, other, shape in unstated:
            self._recognise(one, shape)
            self._recognise(other, shape)
        return bool(unstated)

    def _add_block(self, clue: int, number: int | None) -> None:
        """A block holds one number, its area is that number, and it meets another at a corner."""
        distances = self._distances(clue, number or len(self.filled))
        holds = self.holds[clue] = {square: self.formula.variable() for square in distances}
        placements = self.shapes.placements(clue, number, sum(1 << square for square in distances))
        if placements is None:
            self.free.add(clue)
            self._grow_block(clue, number, distances)
        else:
            self._choose_block(clue, placements)
        holds[clue] = TRUE

    def _distances(self, clue: int, area: int) -> dict[int, int]:
        """The other squares that a block could hold: near enough, and beside no other number."""
        distances = {clue: 0}
        queue = [clue]
        for square in queue:
            for other in self.beside[square] if distances[square] + 1 < area else ():
                if other not in distances and self.reserved.get(other, clue) == clue:
                    distances[other] = distances[square] + 1
                    queue.append(other)
        del distances[clue]
        return distances

    def _choose_block(self, clue: int, placements: list[int]) -> None:
        formula = self.formula
        covering = {square: [~literal] for square, literal in self.holds[clue].items()}
        by_shape = defaultdict(list)
        for block in placements:
            chosen = formula.variable()
            for square in members(block ^ 1 << clue):
                covering[square].append(chosen)
            by_shape[self.shapes.shape_of(block)].append(chosen)
            formula.any_of([~chosen, *(self.filled[square] for square in members(self.shapes.corners_of(block)))])
        for choices in covering.values():
            formula.one_of(choices)
        for shape, choices in by_shape.items():
            self.has_shape[clue][shape] = formula.variable()
            formula.one_of((~self.has_shape[clue][shape], *choices))
        formula.one_of(list(self.has_shape[clue].values()))

    def _grow_block(self, clue: int, number: int | None, distances: dict[int, int]) -> None:
        formula, holds = self.formula, self.holds[clue]
        if number is not None:
            formula.count_of(list(holds.values()), number - 1)
        if number is not None and number <= MAX_LAYERS:
            spans = {square: (distance, number - 1) for square, distance in distances.items()}
            join_by_layers(formula, self.beside, holds, spans)
        else:
            join_by_depth(formula, self.beside, clue, holds)
        block = holds | {clue: TRUE}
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
            self.formula.budget.check()
            for clue, literal in owners:
                holds = self.holds[clue]
                for other in self.beside[square]:
                    self.formula.any_of((~literal, ~self.filled[other], holds.get(other, FALSE)))

    def _touches(self) -> dict[int, dict[int, Literal]]:
        """For two blocks that could meet at a corner, a literal that is true if they do."""
        touches: dict[int, dict[int, Literal]] = {clue: {} for clue in self.numbers}
        for square, owners in enumerate(self.owners):
            self.formula.budget.check()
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

    def _forbid_shapes(self, one: int, other: int, shapes: list[Shape]) -> None:
        """Two blocks in one chain do not both have any of these shapes."""
        for shape in shapes:
            chained = self._chain_of(one).get(other, FALSE)
            self.formula.any_of((~chained, ~self.has_shape[one][shape], ~self.has_shape[other][shape]))

    def _recognise(self, clue: int, shape: Shape) -> None:
        """Give a free block a literal that is true if it has this shape, and put it under the shape rule."""
        if shape in self.has_shape[clue]:
            return
        holds = self.holds[clue]
        has_shape = self.has_shape[clue][shape] = self.formula.variable()
        for block in self.shapes.copies(shape, clue, sum(1 << square for square in holds)):
            inside = members(block)
            outside = {other for square in inside for other in self.beside[square]}.difference(inside)
            grown = [holds.get(square, FALSE) for square in sorted(outside)]
            self.formula.any_of((has_shape, *(~holds[square] for square in inside), *grown))
        for other in self.numbers:
            if other != clue and shape in self.has_shape[other]:
                self._forbid_shapes(clue, other, [shape])
