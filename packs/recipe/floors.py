"""The floors: qualities that every chart must reach.

Each is declared once, as a field of `Floors`. Recipes, the search and the report follow from that; the generator's
`genres` package says how it is measured.
"""

from dataclasses import dataclass, field, fields
from enum import Enum
from typing import Any, ClassVar, NamedTuple


class Range(NamedTuple):
    """The values that a recipe may give. TOML has no null, so a floor whose default is None is lifted with `false`."""

    words: str
    kind: type
    least: int = 0
    most: int = 1
    format: str = ""


SHARE = Range("a share from 0 to 1, such as 0.4 for 40%", float, format=".0%")
QUOTA = Range(SHARE.words, float)
"""The share of a shelf's charts that must have a trait. For a single chart it is settled to 0 or 1."""
FLAG = Range("true or false", bool)
AREA = Range("a number of squares, up to 400", float, most=400)
JUMPS = Range("a number from 0 to 100", float, most=100, format="g")
EFFORT = Range("a number from 0 to 1,000,000", float, most=1_000_000, format="g")


def whole(least: int) -> Range:
    return Range("a whole number", int, least, 1_000_000_000)


class Plot(Enum):
    """The title and unit of each of the report's plots, in its order."""

    FILLED = "Filled squares", "Share of the board"
    CLUES = "Clues", "Share of the board"
    SMALL_CLUES = "Small clues", "Share of the clues"
    LARGEST_CLUE = "Largest clue", "Number"
    MEAN_BLOCK = "Mean block", "Squares"
    LONGEST_CHAIN = "Longest chain", "Blocks"
    LEVEL_STEPS = "Steps that earn the grade", "Steps"
    LONGEST_WHAT_IF = "Longest what-if", "Steps"
    BEFORE_IDEA = "Decided before the idea", "Share of the blanks"
    WHAT_IFS = "What-ifs", "Steps"
    WHAT_IF_SQUARES = "Least that a what-if opens", "Squares"
    JUMPS = "Jumps", "In 100 marks"


@dataclass(frozen=True)
class Floor:
    """The least that a chart may measure."""

    is_ceiling: ClassVar[bool] = False
    default: float | None
    """The value that asks for nothing."""
    range: Range
    meaning: str
    missed: str
    """Says how a chart misses it, with its `value`, and the `limit` or the `bound`, such as "under 40%"."""
    figure: Plot | None = None
    genre: str | None = None
    """None for both."""

    def field(self) -> Any:
        return field(default=self.default, metadata={"floor": self})

    def shortfall(self, value: float, limit: float) -> float:
        gap = value - limit if self.is_ceiling else limit - value
        return gap if gap > 1e-9 else 0.0

    def missed_by(self, value: float, limit: float) -> str:
        bound = f"{'over' if self.is_ceiling else 'under'} {limit:{self.range.format}}"
        return self.missed.format(value=value, limit=limit, bound=bound)


class Ceiling(Floor):
    """The most that a chart may measure."""

    is_ceiling = True


_ISLAND, _CHAINED = "island", "chained-block"


@dataclass(frozen=True)
class Floors:
    """The floors of one shelf and grade. New ones go last, since callers may give them by position."""

    # fmt: off
    min_filled: float = Floor(0.0, SHARE, "Share of filled squares",
        "{value:.0%} of the squares are filled, {bound}.", Plot.FILLED).field()
    max_filled: float = Ceiling(1.0, SHARE, "Share of filled squares",
        "{value:.0%} of the squares are filled, {bound}.", Plot.FILLED).field()
    min_clues: float = Floor(0.0, SHARE, "Share of squares with a clue",
        "{value:.0%} of the squares hold a clue, {bound}.", Plot.CLUES).field()
    max_clues: float = Ceiling(1.0, SHARE, "Share of squares with a clue",
        "{value:.0%} of the squares hold a clue, {bound}.", Plot.CLUES).field()
    max_number: int | None = Ceiling(None, whole(1), "The largest clue",
        "Its largest clue is {value}, {bound}.", Plot.LARGEST_CLUE).field()
    max_small_clues: float = Ceiling(1.0, SHARE, "Share of clues that are 0 or 1 in Island, 1 or 2 in Chained Block",
        "{value:.0%} of the clues are small, {bound}.", Plot.SMALL_CLUES).field()
    dead_area: int | None = Ceiling(None, whole(2), "No square area with this side is wholly empty",
        "It has an empty {limit}×{limit} area.").field()
    easy_start: bool = Floor(False, FLAG, "The first step is easy",
        "Its first step is not easy.").field()
    max_refutation_steps: int | None = Ceiling(None, whole(0), "Steps inside a what-if",
        "A what-if takes {value} steps, {bound}.", Plot.LONGEST_WHAT_IF).field()
    min_level_steps: int = Floor(1, whole(1), "Steps at the grade's level",
        "Steps at its own level: {value}, {bound}.", Plot.LEVEL_STEPS).field()

    touch_borders: bool = Floor(False, FLAG, "The island reaches every border",
        "The island does not touch all four borders.", genre=_ISLAND).field()
    max_touching_clues: float = Ceiling(1.0, SHARE, "Share of clues beside another",
        "{value:.0%} of the clues are beside another, {bound}.", genre=_ISLAND).field()
    zero_start: float = Floor(0.0, QUOTA, "The chart has a 0",
        "It has no 0 to start from.", genre=_ISLAND).field()
    needs_connection: float = Floor(0.0, QUOTA,
        "Without the one-island rule there is a second answer, with a number in every piece of land",
        "It has one answer even without the one-island rule.", genre=_ISLAND).field()

    min_mean_block: float = Floor(0.0, AREA, "Mean block area",
        "Its blocks average {value:.1f} squares, {bound}.", Plot.MEAN_BLOCK, _CHAINED).field()
    min_chain: int = Floor(2, whole(2), "Blocks in the longest chain",
        "Its longest chain has {value} blocks, {bound}.", Plot.LONGEST_CHAIN, _CHAINED).field()
    min_open: float = Floor(0.0, SHARE, "Share of blanks still open when the first five easy techniques stall",
        "{value:.0%} of the blanks are open after mere filling in, {bound}.", genre=_CHAINED).field()
    needs_shape_rule: float = Floor(0.0, QUOTA, "Without the shape rule there is a second answer",
        "It has one answer even without the shape rule.", genre=_CHAINED).field()
    needs_corner_rule: float = Floor(0.0, QUOTA,
        "Without the rule that every block meets another there is a second answer",
        "It has one answer even without the rule that every block meets another.", genre=_CHAINED).field()

    max_clumped_clues: float = Ceiling(1.0, SHARE, "Share of clues beside another, 0s and their neighbours aside",
        "{value:.0%} of the clues are beside another, 0s aside, {bound}.", genre=_ISLAND).field()
    max_before_idea: float = Ceiling(1.0, SHARE, "Share of blanks decided before the first step at the grade's level",
        "{value:.0%} of the blanks are decided before its first step of its own level, {bound}.",
        Plot.BEFORE_IDEA).field()
    max_what_ifs: int | None = Ceiling(None, whole(0), "What-ifs",
        "It has {value} what-ifs, {bound}.", Plot.WHAT_IFS).field()
    min_what_if_squares: int = Floor(1, whole(1), "Squares that each what-if decides, with the steps up to the next",
        "A what-if decides only {value} of the squares, {bound}.", Plot.WHAT_IF_SQUARES).field()
    max_jumps: float | None = Ceiling(None, JUMPS, "Jumps in 100 marks",
        "It has {value:.1f} jumps in 100 marks, {bound}.", Plot.JUMPS).field()
    min_effort: float = Floor(0.0, EFFORT, "Effort",
        "Its effort is {value:.1f}, {bound}.").field()
    max_effort: float | None = Ceiling(None, EFFORT, "Effort",
        "Its effort is {value:.1f}, {bound}.").field()
    needs_technique: bool = Floor(False, FLAG, "The techniques before the latest one in its steps cannot finish it",
        "The techniques before its latest one finish it too.").field()
    # fmt: on


FLOORS: dict[str, Floor] = {each.name: each.metadata["floor"] for each in fields(Floors)}
QUOTAS = tuple(key for key, floor in FLOORS.items() if floor.range is QUOTA)


def setting(key: str, value: float | None) -> str:
    """As a recipe would have it."""
    return f"{key} = {str(bool(value)).lower() if value is None or isinstance(value, bool) else f'{value:.4g}'}"
