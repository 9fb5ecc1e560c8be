"""An order as the search takes it, in masks and numbers."""

from array import array
from collections.abc import Callable
from dataclasses import dataclass, field
from typing import NamedTuple

from chartwright.validator.kernel import Mask, View

from ..measures.score import Score

NO_PIN = -2
ANY_COUNT = -1


class Draft(NamedTuple):
    """An answer, and where its clues sit. The numbers follow from these."""

    filled: Mask
    clues: Mask
    unknowns: Mask


@dataclass(slots=True)
class Grid:
    """The board, and what the order fixes on it. Arrays have a place for each bit of a mask."""

    stride: int
    squares: Mask
    must_fill: Mask
    may_fill: Mask
    must_clue: Mask
    may_clue: Mask
    must_hide: Mask
    """A clue here is a `?`."""
    may_hide: Mask
    images: "array[int]"
    """The next of the squares that hold a clue together, in a ring."""
    pins: "array[int]"
    refills: "array[int]"
    """CP-SAT's patterns, as the genre's `patterns` module lays them out."""
    random_state: "array[int]"


@dataclass(slots=True)
class Constraints:
    """What the look of a draft must keep to."""

    grid: Grid
    score: Score
    smallest: int
    """The clue that counts no square but its own."""
    values: int
    """A bit for each value that must show, where no other may. 0 allows any."""
    unknowns: int
    numbers: "array[int]"
    """Those of the last draft that was measured, in the order of its clues."""
    blocks: list[tuple[Mask, int]] = field(default_factory=list)
    """For compiled code to work in."""


class GenreSearch(NamedTuple):
    """All that the search knows of a genre, besides its logic."""

    vary: Callable[[Constraints, Draft, Mask], Draft]
    """A draft that differs close to a square, or the same one if this try comes to nothing."""
    measure_pattern: Callable[[Constraints, Draft], None]
    """By the genre's own rules and floors."""
    stall_cost: Callable[[View], float]
    """How far a stalled chart is from solved."""
