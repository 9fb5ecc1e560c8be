"""A chart in the making, and what each genre must offer to vary one."""

from array import array
from collections import Counter
from collections.abc import Iterable
from dataclasses import dataclass, field
from functools import cached_property
from random import Random
from typing import NamedTuple, Protocol, cast

from chartwright.packs.floors import Floors, Theme
from chartwright.validator.genres import GENRES
from chartwright.validator.kernel import loading
from chartwright.validator.kernel.claims import Board
from chartwright.validator.kernel.entries import Kernel
from chartwright.validator.kernel.masks import Mask, grow, squares
from chartwright.validator.ladders import LADDERS
from chartwright.validator.reasoning.frame import Frame
from chartwright.validator.reasoning.solver import Solver, State


class Draft(NamedTuple):
    """An answer, and where its clues sit. The numbers follow from these."""

    filled: Mask
    clues: Mask


@dataclass(frozen=True)
class Plan:
    """What every draft of one search keeps to, with the search's randomness and its counts of work."""

    genre: str
    frame: Frame
    floors: Floors
    theme: Theme
    stream: Random
    tried: Counter[str] = field(default_factory=Counter)
    dropped: Counter[str] = field(default_factory=Counter)

    @cached_property
    def must_fill(self) -> Mask:
        return self.frame.marked(self.theme.picture or (), "#")

    @cached_property
    def may_fill(self) -> Mask:
        return self.frame.whole & ~self.frame.marked(self.theme.picture or (), ".")

    @cached_property
    def kernel(self) -> Kernel:
        return loading.fastest(self.genre, self.frame.width, self.frame.height)

    def solver(self, clues: Mask, numbers: Iterable[int]) -> Solver:
        board = Board(self.frame.stride, self.frame.whole, clues, array("q", numbers), 0)
        return Solver(LADDERS[self.genre], self.kernel, board, self._count_deduction)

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


class Drafter(Protocol):
    """Each genre's `drafter` module."""

    TEMPERATURE: float
    """How much worse a draft may be, typically, and still be taken. In the units of `doubt`."""

    def first_draft(self, plan: Plan) -> Draft | None: ...

    def vary(self, plan: Plan, draft: Draft, near: Mask) -> Draft | None:
        """A draft that differs close to `near`. None if this try came to nothing."""

    def doubt(self, solver: Solver, stall: State) -> float:
        """How far a stalled chart is from solved."""

    def check_plan(self, plan: Plan) -> None:
        """Raise InputError if the rules plainly cannot be kept within the theme."""


def drafter_of(genre: str) -> Drafter:
    return cast(Drafter, GENRES[genre].module("drafter", "generator"))
