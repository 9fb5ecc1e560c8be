"""The chart that a repair starts from: what may change, and the nearest clues that have an answer."""

from collections.abc import Collection, Iterator
from dataclasses import replace

from chartwright.validator import Chart, InputError
from chartwright.validator.doors.engine import UNKNOWN, Mask, squares
from chartwright.validator.doors.values import GENRES, Square, square_name

from ..drafts import Draft, Search
from ..genres import PARTS
from ..solving import Candidate

LARGEST_EDIT = 12

Numbers = dict[Mask, int]
"""Each clue's square and number."""


class Original:
    def __init__(self, search: Search, chart: Chart, pinned: Collection[Square]) -> None:
        for row, column in pinned:
            if not (0 <= row < chart.height and 0 <= column < chart.width):
                raise InputError(
                    f"the pin at {square_name((row, column))} is off the {chart.width}×{chart.height} board."
                )
        board = search.frame.board(chart)
        self.search, self.chart, self.clues, self.pinned = search, chart, board.clues, search.frame.mask(set(pinned))
        self.numbers: Numbers = dict(zip(squares(board.clues), board.numbers, strict=True))
        self.unknowns = sum(square for square, number in self.numbers.items() if number == UNKNOWN)
        self._check_pins()

    def _check_pins(self) -> None:
        search, kept = self.search, self.pinned & self.clues
        for trouble, why in (
            (kept & ~search.may_fill, "the picture leaves that square empty"),
            (
                kept & search.images(self.pinned & ~self.clues | search.frame.whole & ~search.may_fill),
                "its opposite square may not hold one",
            ),
        ):
            if trouble:
                raise InputError(
                    f"the clue at {square_name(search.frame.square(trouble & -trouble))} is pinned, but {why}."
                )

    def restore_unknowns(self, candidate: Candidate) -> None:
        """A `?` stays one for as long as its square holds a clue."""
        for square in squares(self.unknowns & candidate.clues):
            candidate.numbers[(candidate.clues & square - 1).bit_count()] = UNKNOWN

    def changed(self, candidate: Candidate) -> Mask:
        places = zip(squares(candidate.clues), candidate.numbers, strict=True)
        return self.clues & ~candidate.clues | sum(
            square for square, number in places if self.numbers.get(square) != number
        )

    def misfit(self, candidate: Candidate) -> int:
        """How far the original's clues are from counting what they should, where a lost clue is furthest."""
        now = dict(zip(squares(candidate.clues), candidate.numbers, strict=True))
        return sum(
            abs(now[square] - number) if square in now else 2 * LARGEST_EDIT for square, number in self.numbers.items()
        )

    def fresh_draft(self, search: Search) -> Draft | None:
        """A whole new layout that has clues on the original's squares, whatever they count."""
        clue_rows, picture = (
            search.frame.answer(self.clues),
            search.theme.picture or ["?" * search.frame.width] * search.frame.height,
        )
        rows = tuple(
            "".join(clue if clue == "#" else mark for clue, mark in zip(*pair, strict=True))
            for pair in zip(clue_rows, picture, strict=True)
        )
        draft = PARTS[search.genre].drafter().first_draft(replace(search, theme=replace(search.theme, picture=rows)))
        return draft and Draft(draft.filled, draft.clues | self.clues)

    def only_answer(self, numbers: Numbers) -> Draft | None:
        self.search.tried["changes"] += 1
        answers = self.search.deducer.answers(numbers)
        draft = Draft(answers[0], sum(numbers)) if len(answers) == 1 else None
        return draft if draft and self.search.shows_picture(draft) else None

    def single_edits(self, largest: int | None) -> Iterator[Numbers]:
        """Every change of one square, the gentlest first: a number a little off, then a clue less, then one more."""
        search, numbers = self.search, self.numbers
        values = range(GENRES[search.genre].smallest_clue, min(largest or LARGEST_EDIT, LARGEST_EDIT) + 1)
        free = search.shuffled(self.clues & ~self.pinned)
        renumbered = [(square, value) for square in free for value in values if value != numbers[square]]
        for square, value in sorted(renumbered, key=lambda edit: abs(edit[1] - numbers[edit[0]])):
            yield numbers | {square: value}
        if len(numbers) > 1:
            for square in free:
                yield {other: number for other, number in numbers.items() if other != square}
        doubtful = search.deducer.left_open(numbers) or search.frame.whole
        for square in search.shuffled(search.around(doubtful) & search.may_fill & ~self.clues & ~self.pinned):
            for value in values:
                yield numbers | {square: value}

    def nearest_draft(self) -> Draft | None:
        """An answer to as many of the clues as will have one. Each call gives up different ones."""
        search = self.search
        search.tried["changes"] += 1
        numbers = {square: number for square, number in self.numbers.items() if square & search.may_fill}
        centre, as_unknown = search.frame.square(search.pick(search.frame.whole)), search.stream.random() < 0.5

        def distance(square: Mask) -> int:
            row, column = search.frame.square(square)
            return abs(row - centre[0]) + abs(column - centre[1])

        loose = sorted((square for square in numbers if not square & self.pinned), key=distance)
        given_up: list[Mask] = []
        while not (draft := self._some_answer(numbers, given_up, as_unknown)):
            if not loose:
                return PARTS[search.genre].drafter().first_draft(search)
            given_up.append(loose.pop(0))
        for square in given_up[:-1]:
            fewer = [other for other in given_up if other != square]
            if closer := self._some_answer(numbers, fewer, as_unknown):
                draft, given_up = closer, fewer
        return draft

    def _some_answer(self, numbers: Numbers, given_up: list[Mask], as_unknown: bool) -> Draft | None:
        search = self.search
        numbers = {square: number for square, number in numbers.items() if square not in given_up}
        numbers |= dict.fromkeys(given_up if as_unknown else (), UNKNOWN)
        if not numbers:
            return None
        answers = search.deducer.answers(numbers, search.must_fill, search.frame.whole & ~search.may_fill)
        return Draft(search.stream.choice(answers), sum(numbers)) if answers else None
