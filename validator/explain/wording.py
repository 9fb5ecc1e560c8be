"""The words that both genres' sentences are made of."""

import re
from collections.abc import Iterable
from dataclasses import dataclass
from functools import cached_property, reduce
from operator import or_
from typing import NamedTuple

from ..chart.genres import Genre
from ..chart.results import Shape
from ..chart.squares import spoken_list, square_name, square_names
from ..kernel.claims import UNKNOWN, Board, Claim, Finding, Logic, State, View, claim_at, size_of
from ..kernel.frame import Frame
from ..kernel.marking import survey
from ..kernel.masks import Mask, beside, squares
from .citing import with_numbers

MOST_WORDS = 35
"""In a step's or a case's text, names of squares not counted."""
FULL, BRIEF, BRIEFEST = BREVITIES = range(3)

Way = tuple[Mask, ...]
"""Squares in the order in which they are walked, from the one that it leaves."""

_NUMBER_WORDS = ("no", "one", "two", "three", "four", "five", "six", "seven", "eight", "nine", "ten")
_SQUARE_NAME = re.compile(r"[A-Z]+[0-9]+\W*")


def amount(number: int, noun: str = "") -> str:
    """As in a sentence: "no squares", "one square", "12 squares"."""
    word = _NUMBER_WORDS[number] if number < len(_NUMBER_WORDS) else str(number)
    return f"{word} {noun}{'' if number == 1 else 's'}" if noun else word


def fits(text: str) -> bool:
    return sum(not _SQUARE_NAME.fullmatch(word) for word in text.split()) <= MOST_WORDS


def capitalised(text: str) -> str:
    return text[0].upper() + text[1:]


class Reason(NamedTuple):
    """A clause that starts in lower case, the squares that it rests on, and what `Figure` draws."""

    text: str
    because: Mask
    counted: Mask = 0
    barred: Mask = 0
    blocks: tuple[Mask, ...] = ()
    shapes: tuple[Shape, ...] = ()
    cases: tuple["Trial", ...] = ()
    lists_them: bool = False
    """Whether the clause names just the squares decided, so that the conclusion need not."""
    tallies: tuple[str, ...] = ()
    blamed: Mask = 0
    """Where a fault lies, if that is neither what is counted nor what is outlined."""
    shared: Mask = 0
    ways: tuple[Way, ...] = ()
    premises: tuple["Trial", ...] = ()
    views: tuple["Trial", ...] = ()
    supposes_them: bool = False
    """Whether the clause speaks of the board with a decided square filled."""
    is_for_each: bool = False
    """Whether the clause holds for each decided square in turn, so that one picture cannot show it."""


class Trial(NamedTuple):
    """One case, premise or view of a reason, whose text is a whole sentence."""

    reason: Reason
    assume: State = State(0, 0)
    fails: bool = False


@dataclass
class Position:
    """A finding, and the board on which it was made."""

    genre: Genre
    logic: Logic
    frame: Frame
    board: Board
    state: State
    finding: Finding
    numbers: Mask
    """The clues whose values the finding relies on. The view has the others as `?`, so no count can rest on them."""
    supposed: Mask = 0
    """The squares that the sentence has just supposed."""
    brevity: int = FULL
    """Raised until the text fits."""
    merged: bool = False
    """Whether the words may have to serve several suppositions. Those with equal words are one step, so what such
    words tell apart, and their length, are part of the ladder's version."""

    @cached_property
    def view(self) -> View:
        view = View(self.logic, with_numbers(self.board, self.numbers))
        survey(view, self.state)
        return view

    @property
    def decided(self) -> Mask:
        return self.finding.filled | self.finding.empty

    @property
    def stride(self) -> int:
        return self.frame.stride

    def claim(self, square: Mask) -> Claim:
        return claim_at(self.view, square)

    def number(self, square: Mask) -> int:
        return self.board.numbers[(self.board.clues & (square - 1)).bit_count()]

    def counted(self, claim: Claim, area: Mask) -> Mask:
        """The squares of `area` that go towards a claim's number: in Island, not its own."""
        return area if size_of(claim) == claim.number else area & ~claim.square

    def names(self, area: Mask) -> str:
        return square_names(self.frame.squares(area))

    def spot(self, noun: str, area: Mask) -> str:
        """ "The land at C4", or "that land" if it has just been supposed."""
        return f"the {noun} at {self.names(area)}" if area & ~self.supposed else f"that {noun}"

    def any_of(self, area: Mask) -> str:
        return spoken_list(map(square_name, self.frame.squares(area)), "or")

    def clues(self, area: Mask, conjunction: str = "and") -> str:
        """The clues within `area`: "the 3 at C4 and the ? at A1", or "the numbers at C4, A1 and B2"."""
        area &= self.board.clues
        if area.bit_count() > (1 if self.brevity else 3):
            return f"the numbers at {self.names(area)}" if conjunction == "and" else f"a number at {self.any_of(area)}"
        named = (
            f"the {'?' if self.number(square) == UNKNOWN else self.number(square)} at {self.names(square)}"
            for square in squares(area)
        )
        return spoken_list(named, conjunction)

    def left(self, clue: Mask) -> str:
        """A tally: "The 4 at E1 has 2 left"."""
        need = self.claim(clue).need
        return f"{capitalised(self.clues(clue))} {f'has {need} left' if need else 'is full'}"

    def way(self, start: Mask, within: Mask, goal: Mask) -> Way:
        """A shortest way from `start` to `goal`, or none."""
        rings, seen = [start], start
        while not rings[-1] & goal:
            rings.append(beside(rings[-1], self.stride) & within & ~seen)
            seen |= rings[-1]
            if not rings[-1]:
                return ()
        way: Way = ()
        for ring in reversed(rings):
            choices = ring & (beside(way[0], self.stride) if way else goal)
            way = (choices & -choices, *way)
        return way

    def nearest(self, start: Mask, among: Mask) -> Mask:
        """The squares of `among` that the fewest steps from `start` reach."""
        while among and not start & among:
            start |= beside(start, self.stride) & self.board.squares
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


def union(areas: Iterable[Mask]) -> Mask:
    return reduce(or_, areas, 0)


def squares_in(area: Mask) -> str:
    return amount(area.bit_count(), "square")
