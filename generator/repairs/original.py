"""The chart that a repair starts from: what may change, and the nearest clues that have an answer."""

from array import array
from collections.abc import Iterator

from chartwright.validator import Chart
from chartwright.validator.judges import LADDERS, fastest
from chartwright.validator.kernel import HARD, UNKNOWN, Board, Mask, Solver, State, settled, squares

from ..drafts.constraints import NO_PIN, Draft
from ..drafts.grid import around, pick
from ..search.search import Search
from ..search.walk import Origin

LARGEST_EDIT = 12
NODES = 150
"""Of the search for an answer, after which there counts as none."""
DEDUCTION_WORK, DEAD_END_WORK = 100, 3000

Numbers = dict[Mask, int]
"""Each clue's square and number."""


class Original:
    def __init__(self, search: Search, chart: Chart) -> None:
        board = search.frame.board(chart)
        self.search, self.chart, self.grid = search, chart, search.constraints.grid
        self.numbers: Numbers = dict(zip(squares(board.clues), board.numbers, strict=True))
        pinned = {1 << bit: number for bit, number in enumerate(self.grid.pins) if number != NO_PIN}
        self.allowed = {square: number for square, number in self.numbers.items() if square & self.grid.may_clue}
        self.allowed |= pinned | dict.fromkeys(squares(self.grid.must_hide & self.grid.must_clue), UNKNOWN)
        self.fixed = self.grid.must_clue & (self.grid.must_hide | ~self.grid.may_hide)

    def origin(self, change: float, reach: float) -> Origin:
        numbers = array("q", (self.numbers.get(1 << bit, NO_PIN) for bit in range(len(self.grid.pins))))
        return Origin(sum(self.numbers), numbers, change, reach)

    def only_answer(self, numbers: Numbers) -> Draft | None:
        answers = self._answers(numbers)
        return self._draft(answers[0], numbers) if len(answers) == 1 else None

    def single_edits(self) -> Iterator[Numbers]:
        """Every change of one square, the gentlest first: a number a little off, then a clue less, then one more."""
        search, grid, numbers = self.search, self.grid, self.numbers
        largest = min(search.floors.max_number or LARGEST_EDIT, LARGEST_EDIT)
        values = search.theme.numbers or range(search.constraints.smallest, largest + 1)
        free = self._shuffled(sum(numbers) & ~self.fixed)
        renumbered = [(square, value) for square in free for value in values if value != numbers[square]]
        for square, value in sorted(renumbered, key=lambda edit: abs(edit[1] - numbers[edit[0]])):
            yield numbers | {square: value}
        for square in free if len(numbers) > 1 else ():
            yield {other: number for other, number in numbers.items() if other != square}
        solver = self._solver(numbers)
        stall = settled(solver.reasoner, solver.start, solver.ladder.tiers.up_to[HARD])
        doubtful = solver.undecided(stall) or grid.squares
        for square in self._shuffled(around(grid, doubtful, 1) & grid.may_clue & ~sum(numbers)):
            for value in values:
                yield numbers | {square: value}

    def nearest_draft(self) -> Draft | None:
        """An answer to as many of the clues as will have one. Each call gives up different ones."""
        search = self.search
        centre, as_unknown = search.frame.square(pick(self.grid, search.frame.whole)), search.stream.random() < 0.5

        def distance(square: Mask) -> int:
            row, column = search.frame.square(square)
            return abs(row - centre[0]) + abs(column - centre[1])

        loose = sorted((square for square in self.allowed if not square & self.fixed), key=distance)
        given_up: list[Mask] = []
        while not (draft := self._some_answer(given_up, as_unknown)):
            if not loose:
                return search.first_draft()
            given_up.append(loose.pop(0))
        for square in given_up[:-1]:
            fewer = [other for other in given_up if other != square]
            if closer := self._some_answer(fewer, as_unknown):
                draft, given_up = closer, fewer
        return draft

    def _some_answer(self, given_up: list[Mask], as_unknown: bool) -> Draft | None:
        numbers = {square: number for square, number in self.allowed.items() if square not in given_up}
        numbers |= dict.fromkeys(given_up if as_unknown else (), UNKNOWN)
        grid = self.grid
        answers = numbers and self._answers(numbers, grid.must_fill & ~grid.must_clue, grid.squares & ~grid.may_fill)
        kept = {square: self.allowed[square] for square in numbers}
        return self._draft(self.search.stream.choice(answers), kept) if answers else None

    def _answers(self, numbers: Numbers, filled: Mask = 0, empty: Mask = 0) -> list[Mask]:
        """Up to two that agree with these squares."""
        answers = self._solver(numbers).answers(State(sum(numbers) | filled, empty), NODES)
        if answers is None:
            self.search.spend("deductions", DEAD_END_WORK)
        return answers or []

    def _solver(self, numbers: Numbers) -> Solver:
        search, values = self.search, array("q", (numbers[square] for square in sorted(numbers)))
        frame, engine = search.frame, fastest(search.genre, search.frame.width, search.frame.height)
        board = Board(frame.stride, frame.whole, sum(numbers), values, 0)
        return Solver(LADDERS[search.genre], engine, board, lambda: search.spend("deductions", DEDUCTION_WORK))

    def _draft(self, answer: Mask, numbers: Numbers) -> Draft:
        return Draft(answer, sum(numbers), sum(square for square, number in numbers.items() if number == UNKNOWN))

    def _shuffled(self, area: Mask) -> list[Mask]:
        return self.search.stream.sample(list(squares(area)), area.bit_count())
