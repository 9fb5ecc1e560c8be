"""The quality that a chart must reach, and the theme that it must follow."""

from dataclasses import dataclass
from typing import Literal

Symmetry = Literal["half-turn", "mirror"]

QUOTAS = ("zero_start", "needs_connection", "needs_shape_rule", "needs_corner_rule")


@dataclass(frozen=True)
class Floors:
    """The floors of one shelf and grade. Each default asks for nothing.

    Shares run from 0 to 1. A *quota* is the share of a shelf's charts that must have a trait;
    for a single chart it is settled to 0 or 1.
    """

    min_filled: float = 0.0
    """Share of squares that are shaded or land, clues included."""
    max_filled: float = 1.0
    min_clues: float = 0.0
    """Share of squares that hold a clue."""
    max_clues: float = 1.0
    max_number: int | None = None
    max_small_clues: float = 1.0
    """Share of clues that are one of the genre's two smallest numbers."""
    dead_area: int | None = None
    """No square area with this side may be wholly empty."""
    easy_start: bool = False
    max_refutation_steps: int | None = None
    min_level_steps: int = 1
    """Steps at the level of the chart's grade."""

    # Island
    touch_borders: bool = False
    max_touching_clues: float = 1.0
    """Share of clues that have another clue beside them."""
    zero_start: float = 0.0
    """Quota: has a 0."""
    needs_connection: float = 0.0
    """Quota: without the one-island rule there is a second answer, with a number in every piece of land."""

    # Chained Block
    min_mean_block: float = 0.0
    min_chain: int = 2
    """Blocks in the longest chain."""
    min_open: float = 0.0
    """Share of blanks still open when the first five easy techniques stall."""
    needs_shape_rule: float = 0.0
    """Quota: without the shape rule there is a second answer."""
    needs_corner_rule: float = 0.0
    """Quota: without the rule that every block meets another there is a second answer."""


@dataclass(frozen=True)
class Theme:
    symmetry: Symmetry | None = None
    """Of the clues' positions. `mirror` is left to right."""
    picture: tuple[str, ...] | None = None
    """Rows of `#`, `.` and `?` (free) that the answer must show."""
    needs: tuple[str, ...] = ()
    """Techniques that the chart's steps must use."""
    avoids: tuple[str, ...] = ()
    """Techniques that its steps must not use, inside what-ifs either."""
