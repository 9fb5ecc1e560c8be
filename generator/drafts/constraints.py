"""An order as the loop takes it, in masks and numbers, and what the loop gives back."""

from array import array
from collections.abc import Callable
from enum import IntEnum, auto
from typing import NamedTuple

from chartwright.validator.kernel import Board, Logic, Mask

NO_PIN = -2
ANY_COUNT = -1


class Count(IntEnum):
    """The places of a tally: what was tried, and then why a draft was dropped. Most reasons are floors."""

    WORK = 0
    CHANGES = auto()
    REFILLS = auto()
    CANDIDATES = auto()
    DEDUCTIONS = auto()

    BREAKS_A_RULE = auto()
    PICTURE = auto()
    LAYOUT = auto()
    SYMMETRY = auto()
    NUMBERS = auto()
    UNKNOWNS = auto()
    MIN_FILLED = auto()
    MAX_FILLED = auto()
    MIN_CLUES = auto()
    MAX_CLUES = auto()
    MAX_NUMBER = auto()
    MAX_SMALL_CLUES = auto()
    DEAD_AREA = auto()
    TOUCH_BORDERS = auto()
    MAX_TOUCHING_CLUES = auto()
    MAX_CLUMPED_CLUES = auto()
    ZERO_START = auto()
    MIN_MEAN_BLOCK = auto()
    MIN_CHAIN = auto()

    STALLS = auto()
    TOO_EASY = auto()
    EASY_START = auto()
    MIN_OPEN = auto()
    MIN_LEVEL_STEPS = auto()
    MAX_BEFORE_IDEA = auto()
    MAX_WHAT_IFS = auto()
    MIN_WHAT_IF_SQUARES = auto()
    MAX_JUMPS = auto()
    NEEDS_CONNECTION = auto()
    NEEDS_SHAPE_RULE = auto()
    NEEDS_CORNER_RULE = auto()


class Draft(NamedTuple):
    """An answer, and where its clues sit. The numbers follow from these."""

    filled: Mask
    clues: Mask
    unknowns: Mask


class Grid(NamedTuple):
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


class Limits(NamedTuple):
    """The floors that the loop steers by, under their own names. A ceiling that is lifted is infinite."""

    min_filled: float
    max_filled: float
    min_clues: float
    max_clues: float
    max_number: float
    max_small_clues: float
    dead_area: float
    touch_borders: float
    max_touching_clues: float
    max_clumped_clues: float
    zero_start: float
    min_mean_block: float
    min_chain: float
    easy_start: float
    min_open: float
    min_level_steps: float
    max_before_idea: float
    max_what_ifs: float
    min_what_if_squares: float
    max_jumps: float
    needs_connection: float
    needs_shape_rule: float
    needs_corner_rule: float


class Constraints(NamedTuple):
    """What the look of a draft must keep to."""

    grid: Grid
    limits: Limits
    smallest: int
    """The clue that counts no square but its own."""
    values: int
    """A bit for each value that must show, where no other may. 0 allows any."""
    unknowns: int
    numbers: "array[int]"
    """Those of the last draft that was measured, in the order of its clues."""
    tally: "array[int]"


class Fault(NamedTuple):
    cost: float
    near: Mask
    """Where a change is likeliest to help, if that is known."""
    reason: int
    """The first that was found, as a place in the tally."""


class GenreSearch(NamedTuple):
    """All that the loop knows of a genre, besides its logic."""

    vary: Callable[[Constraints, Draft, Mask], Draft]
    """A draft that differs close to a square, or the same one if this try comes to nothing."""
    flaws: Callable[[Constraints, Draft, Fault], Fault]
    """Adds what is wrong by the genre's own rules and floors."""
    stall_cost: Callable[[Logic, Board, Mask, Mask], float]
    """How far a stalled chart is from solved, as a cost."""


def noted(fault: Fault, cost: float, near: Mask, reason: Count) -> Fault:
    """`fault` with one more, unless that costs nothing."""
    if cost <= 0:
        return fault
    return Fault(fault.cost + cost, fault.near | near, fault.reason or reason.value)


def excess(count: float, bound: float) -> float:
    """Roughly the changes that would bring `count` down to `bound`. The margin is that of the floors."""
    return max(count - bound, 0.5) if count > bound + 1e-9 else 0.0
