"""A chart in the making, and the search that it is part of."""

from collections import Counter
from dataclasses import dataclass, field
from functools import cached_property
from random import Random
from typing import NamedTuple

from chartwright.packs.doors.recipes import Floors, Theme
from chartwright.validator.doors.engine import Frame, Mask, grow, squares

from .solving import Deducer


class Draft(NamedTuple):
    """An answer, and where its clues sit. The numbers follow from these."""

    filled: Mask
    clues: Mask


@dataclass(frozen=True)
class Search:
    """What every draft of one search keeps to, with the search's randomness and its counts of work."""

    genre: str
    frame: Frame
    floors: Floors
    theme: Theme
    stream: Random
    tried: Counter[str] = field(default_factory=Counter)
    dropped: Counter[str] = field(default_factory=Counter)

    @cached_property
    def area(self) -> int:
        return self.frame.width * self.frame.height

    @cached_property
    def must_fill(self) -> Mask:
        return self.frame.marked(self.theme.picture or (), "#")

    @cached_property
    def may_fill(self) -> Mask:
        return self.frame.whole & ~self.frame.marked(self.theme.picture or (), ".")

    @cached_property
    def deducer(self) -> Deducer:
        return Deducer(self.genre, self.frame, self._count_deduction)

    def _count_deduction(self) -> None:
        self.tried["deductions"] += 1

    def shows_picture(self, draft: Draft) -> bool:
        return not self.must_fill & ~draft.filled and not draft.filled & ~self.may_fill

    def images(self, area: Mask) -> Mask:
        """Where the theme's symmetry takes `area`."""
        if self.theme.symmetry is None:
            return area
        last_row, last_column = self.frame.height - 1, self.frame.width - 1
        turned = self.theme.symmetry == "half-turn"
        return self.frame.mask(
            (last_row - row if turned else row, last_column - column) for row, column in self.frame.squares(area)
        )

    def pick(self, area: Mask) -> Mask:
        """One of its squares at random, or 0 if it has none."""
        if not area:
            return 0
        for _ in range(int(self.stream.random() * area.bit_count())):
            area &= area - 1
        return area & -area

    def around(self, area: Mask, steps: int = 1) -> Mask:
        return grow(area, self.frame.whole, steps, self.frame.stride)

    def shuffled(self, area: Mask) -> list[Mask]:
        order = list(squares(area))
        self.stream.shuffle(order)
        return order
