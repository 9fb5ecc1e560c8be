"""Island's rules as a CP-SAT model. A square is its index in reading order."""

from ..chart.chart import Chart
from ..proof.formula import FALSE, TRUE, Formula, Literal
from ..proof.regions import MAX_LAYERS, join_by_depth, join_graph, join_to_root, neighbours, spans_from


class IslandModel:
    def __init__(self, formula: Formula, chart: Chart) -> None:
        self.formula = formula
        self.beside = neighbours(chart.width, chart.height)
        self.numbers = {row * chart.width + column: number for (row, column), number in chart.clues}
        area = chart.width * chart.height
        # A patch of unnumbered land lies whole in the footprint of each number beside it, so it is no larger.
        self.largest_patch = [area] * area
        for clue, number in self.numbers.items():
            self.largest_patch[clue] = 0
            if number is not None:
                for square in self.beside[clue]:
                    self.largest_patch[square] = min(self.largest_patch[square], number)
        self.filled = [
            TRUE if square in self.numbers else formula.variable() if self.largest_patch[square] else FALSE
            for square in range(area)
        ]
        footprints = {
            clue: self._footprint(clue, number) for clue, number in self.numbers.items() if number is not None
        }
        if all(number is not None and number <= MAX_LAYERS for number in self.numbers.values()):
            self._join_numbers(footprints)
        else:
            join_by_depth(formula, self.beside, min(self.numbers), dict(enumerate(self.filled)))

    def tighten(self, true: set[Literal]) -> bool:
        """Every rule is stated from the start."""
        return False

    def _footprint(self, clue: int, number: int) -> dict[int, Literal]:
        """For each square that the clue could reach, whether it does. Just `number` of them are reached."""
        formula, land = self.formula, self.filled
        spans = spans_from(clue, self.beside, number, self.largest_patch.__getitem__)
        reached = {square: land[square] if span[0] == 1 else formula.variable() for square, span in spans.items()}
        for square, literal in reached.items():
            if literal != land[square]:
                formula.any_of((~literal, land[square]))
            for other in self.beside[square]:
                if self.largest_patch[other] and reached.get(other) != land[other]:
                    formula.any_of((~literal, ~land[other], reached.get(other, FALSE)))
        formula.count_of(list(reached.values()), number)
        join_to_root(formula, self.beside, clue, reached, spans)
        return reached

    def _join_numbers(self, footprints: dict[int, dict[int, Literal]]) -> None:
        """All land is one island just when all of it is in some footprint, and footprints link all the numbers."""
        owners: list[list[Literal]] = [[] for _ in self.filled]
        for reached in footprints.values():
            for square, literal in reached.items():
                owners[square].append(literal)
        for square, land in enumerate(self.filled):
            if self.largest_patch[square] and land not in owners[square]:
                self.formula.any_of((~land, *owners[square]))
        links: dict[int, dict[int, Literal]] = {clue: {} for clue in footprints}
        for clue, reached in footprints.items():
            for other in footprints:
                if other < clue and (link := self._link(clue, reached, other)) != FALSE:
                    links[clue][other] = links[other][clue] = link
        join_graph(self.formula, links)

    def _link(self, clue: int, reached: dict[int, Literal], other: int) -> Literal:
        """True only if the two numbers are side by side or share a patch."""
        if other in self.beside[clue]:
            return TRUE
        ways = [reached[square] for square in self.beside[other] if square in reached]
        if len(ways) < 2:
            return ways[0] if ways else FALSE
        link = self.formula.variable()
        self.formula.any_of((~link, *ways))
        return link
