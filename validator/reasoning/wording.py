"""The words that both genres' sentences are made of."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property, reduce
from operator import or_
from typing import NamedTuple

from ..genres import Genre
from ..kernel.claims import UNKNOWN, Board, Claim, Finding, View
from ..kernel.loops import Survey
from ..kernel.masks import Mask, beside, squares
from ..squares import spoken_list, square_name, square_names
from .frame import Frame
from .solver import State

_NUMBER_WORDS = ("no", "one", "two", "three", "four", "five", "six", "seven", "eight", "nine", "ten")


def amount(number: int, noun: str = "") -> str:
    """As in a sentence: "no squares", "one square", "12 squares"."""
    word = _NUMBER_WORDS[number] if number < len(_NUMBER_WORDS) else str(number)
    return f"{word} {noun}{'' if number == 1 else 's'}" if noun else word


class Reason(NamedTuple):
    """A clause that starts in lower case, and the squares that it rests on."""

    text: str
    because: Mask
    lists_them: bool = False
    """Whether the clause names just the squares decided, so that the conclusion need not."""


@dataclass
class Case:
    """A finding and the board on which it was made."""

    genre: Genre
    survey: Survey
    frame: Frame
    board: Board
    state: State
    finding: Finding

    @cached_property
    def view(self) -> View:
        return self.survey(self.board, *self.state)

    def claim(self, square: Mask) -> Claim:
        return self.view.claims[self._place(square)]

    def number(self, square: Mask) -> int:
        return self.board.numbers[self._place(square)]

    def _place(self, square: Mask) -> int:
        return (self.board.clues & (square - 1)).bit_count()

    def names(self, area: Mask) -> str:
        return square_names(self.frame.squares(area))

    def any_of(self, area: Mask) -> str:
        return spoken_list(map(square_name, self.frame.squares(area)), "or")

    def clues(self, area: Mask) -> str:
        """The clues within `area`: "the 3 at C4 and the ? at A1"."""
        return spoken_list(
            f"the {'?' if self.number(square) == UNKNOWN else self.number(square)} "
            f"at {square_name(self.frame.square(square))}"
            for square in squares(area & self.board.clues)
        )

    def walls(self, area: Mask) -> Mask:
        """`area`, and the decided squares that hem it in."""
        return area | beside(area, self.frame.stride) & (self.state.filled | self.state.empty)

    def nearest(self, start: Mask, among: Mask) -> Mask:
        """The squares of `among` that the fewest steps from `start` reach."""
        while among and not start & among:
            start |= beside(start, self.frame.stride) & self.board.squares
        return start & among

    def nearest_one(self, start: Mask, among: Mask) -> Mask:
        """A square to call a region by: its nearest clue if it has one."""
        nearest = self.nearest(start, among & self.board.clues or among)
        return nearest & -nearest

    def marks(self, filled: Mask, empty: Mask) -> str:
        """ "D5 is land, and E5 and E6 are water"."""
        parts = [
            f"{self.names(area)} {'is' if area.bit_count() == 1 else 'are'} {word}"
            for area, word in ((filled, self.genre.filled_word), (empty, self.genre.empty_word))
            if area
        ]
        return (" and " if (filled | empty).bit_count() == 2 else ", and ").join(parts)


def weighing(case: Case, noun: str, regions: Sequence[Mask], objections: Sequence[Reason | None]) -> Reason:
    """How a clue's possible regions, less those objected to, settle the finding or leave none.

    Only the objections that the finding needs are mentioned.
    """
    finding, stride = case.finding, case.frame.stride

    def agrees(region: Mask) -> bool:
        decided = finding.filled | finding.empty
        return bool(decided) and not finding.filled & ~region and not finding.empty & (region | ~beside(region, stride))

    needed = [
        objection for region, objection in zip(regions, objections, strict=True) if objection and not agrees(region)
    ]
    claim, clue = case.claim(finding.subject), case.clues(finding.subject)
    if not regions:
        return Reason(f"{clue} has no possible {noun}", case.walls(claim.room))
    shared = " and ".join(
        f"{verb} {case.names(area)}"
        for verb, area in (("include", finding.filled), ("border on", finding.empty))
        if area
    )
    if not needed:
        if len(regions) == 1:
            return Reason(f"{clue} has only one possible {noun}", case.walls(regions[0]))
        every = "both" if len(regions) == 2 else f"all {amount(len(regions))}"
        return Reason(f"{every} possible {noun}s of {clue} {shared}", case.walls(claim.core))

    because = reduce(or_, (objection.because for objection in needed), claim.core)
    fates = list(dict.fromkeys(objection.text for objection in needed))
    fate = (", or " if len(fates) > 2 or any("," in fate or " and " in fate for fate in fates) else " or ").join(fates)
    if len(regions) == 1:
        return Reason(f"the only possible {noun} of {clue} would {fate}", because)
    if len(needed) == len(regions):
        return Reason(f"every {noun} of {clue} would {fate}", because)
    if len(regions) == 2:
        return Reason(f"of the two possible {noun}s of {clue}, one would {fate}", because)
    if len(needed) == len(regions) - 1:
        return Reason(f"of the {amount(len(regions))} possible {noun}s of {clue}, all but one would {fate}", because)
    return Reason(f"any {noun} of {clue} that does not {shared} would {fate}", because)
