"""The chart that a repair starts from: what may change, and the nearest clues that have an answer."""

from collections.abc import Collection, Iterator
from dataclasses import replace

from chartwright.validator.chart import Chart
from chartwright.validator.errors import InputError
from chartwright.validator.genres import GENRES
from chartwright.validator.kernel.claims import UNKNOWN
from chartwright.validator.kernel.masks import Mask, squares
from chartwright.validator.reasoning.ladder import HARD
from chartwright.validator.reasoning.solver import Solver, State
from chartwright.validator.squares import Square, square_name

from .drafting import Draft, Plan, drafter_of
from .measures import Sample

SEARCH_NODES = 40
LARGEST_EDIT = 12

Numbers = dict[Mask, int]
"""Each clue's square and number."""


class Original:
    def __init__(self, plan: Plan, chart: Chart, pinned: Collection[Square]) -> None:
        for row, column in pinned:
            if not (0 <= row < chart.height and 0 <= column < chart.width):
                raise InputError(
                    f"the pin at {square_name((row, column))} is off the {chart.width}×{chart.height} board."
                )
        board = plan.frame.board(chart)
        self.plan, self.chart, self.clues, self.pinned = plan, chart, board.clues, plan.frame.mask(set(pinned))
        self.numbers: Numbers = dict(zip(squares(board.clues), board.numbers, strict=True))
        self.unknowns = sum(square for square, number in self.numbers.items() if number == UNKNOWN)
        self._check_pins()

    def _check_pins(self) -> None:
        plan, kept = self.plan, self.pinned & self.clues
        for trouble, why in (
            (kept & ~plan.may_fill, "the picture leaves that square empty"),
            (
                kept & plan.images(self.pinned & ~self.clues | plan.frame.whole & ~plan.may_fill),
                "its opposite square may not hold one",
            ),
        ):
            if trouble:
                raise InputError(
                    f"the clue at {square_name(plan.frame.square(trouble & -trouble))} is pinned, but {why}."
                )

    def restore_unknowns(self, sample: Sample) -> None:
        """A `?` stays one for as long as its square holds a clue."""
        for square in squares(self.unknowns & sample.clues):
            sample.numbers[(sample.clues & square - 1).bit_count()] = UNKNOWN

    def changed(self, sample: Sample) -> Mask:
        places = zip(squares(sample.clues), sample.numbers, strict=True)
        return self.clues & ~sample.clues | sum(
            square for square, number in places if self.numbers.get(square) != number
        )

    def misfit(self, sample: Sample) -> int:
        """How far the original's clues are from counting what they should, where a lost clue is furthest."""
        now = dict(zip(squares(sample.clues), sample.numbers, strict=True))
        return sum(
            abs(now[square] - number) if square in now else 2 * LARGEST_EDIT for square, number in self.numbers.items()
        )

    def fresh_draft(self, plan: Plan) -> Draft | None:
        """A whole new layout that has clues on the original's squares, whatever they count."""
        clue_rows, picture = (
            plan.frame.answer(self.clues),
            plan.theme.picture or ["?" * plan.frame.width] * plan.frame.height,
        )
        rows = tuple(
            "".join(clue if clue == "#" else mark for clue, mark in zip(*pair, strict=True))
            for pair in zip(clue_rows, picture, strict=True)
        )
        draft = drafter_of(plan.genre).first_draft(replace(plan, theme=replace(plan.theme, picture=rows)))
        return draft and Draft(draft.filled, draft.clues | self.clues)

    def only_answer(self, numbers: Numbers) -> Draft | None:
        self.plan.tried["changes"] += 1
        solver = self._solver(numbers)
        answers = solver.answers(solver.start, SEARCH_NODES) or []
        draft = Draft(answers[0], solver.board.clues) if len(answers) == 1 else None
        return draft if draft and self.plan.shows_picture(draft) else None

    def single_edits(self, largest: int | None) -> Iterator[Numbers]:
        """Every change of one square, the gentlest first: a number a little off, then a clue less, then one more."""
        plan, numbers = self.plan, self.numbers
        values = range(GENRES[plan.genre].smallest_clue, min(largest or LARGEST_EDIT, LARGEST_EDIT) + 1)
        free = plan.shuffled(self.clues & ~self.pinned)
        renumbered = [(square, value) for square in free for value in values if value != numbers[square]]
        for square, value in sorted(renumbered, key=lambda edit: abs(edit[1] - numbers[edit[0]])):
            yield numbers | {square: value}
        if len(numbers) > 1:
            for square in free:
                yield {other: number for other, number in numbers.items() if other != square}
        for square in plan.shuffled(plan.around(self._doubtful()) & plan.may_fill & ~self.clues & ~self.pinned):
            for value in values:
                yield numbers | {square: value}

    def _doubtful(self) -> Mask:
        """Where a new clue could help."""
        solver = self._solver(self.numbers)
        stall = solver.settle(solver.start, HARD)
        return (stall and solver.undecided(stall)) or self.plan.frame.whole

    def nearest_draft(self) -> Draft | None:
        """An answer to as many of the clues as will have one. Each call gives up different ones."""
        plan = self.plan
        plan.tried["changes"] += 1
        numbers = {square: number for square, number in self.numbers.items() if square & plan.may_fill}
        centre, as_unknown = plan.frame.square(plan.pick(plan.frame.whole)), plan.stream.random() < 0.5

        def distance(square: Mask) -> int:
            row, column = plan.frame.square(square)
            return abs(row - centre[0]) + abs(column - centre[1])

        loose = sorted((square for square in numbers if not square & self.pinned), key=distance)
        given_up: list[Mask] = []
        while not (draft := self._some_answer(numbers, given_up, as_unknown)):
            if not loose:
                return drafter_of(plan.genre).first_draft(plan)
            given_up.append(loose.pop(0))
        for square in given_up[:-1]:
            fewer = [other for other in given_up if other != square]
            if closer := self._some_answer(numbers, fewer, as_unknown):
                draft, given_up = closer, fewer
        return draft

    def _some_answer(self, numbers: Numbers, given_up: list[Mask], as_unknown: bool) -> Draft | None:
        plan = self.plan
        numbers = {square: number for square, number in numbers.items() if square not in given_up}
        numbers |= dict.fromkeys(given_up if as_unknown else (), UNKNOWN)
        if not numbers:
            return None
        solver = self._solver(numbers)
        start = State(solver.board.clues | plan.must_fill, plan.frame.whole & ~plan.may_fill)
        answers = solver.answers(start, SEARCH_NODES)
        return Draft(plan.stream.choice(answers), solver.board.clues) if answers else None

    def _solver(self, numbers: Numbers) -> Solver:
        return self.plan.solver(sum(numbers), (numbers[square] for square in sorted(numbers)))
