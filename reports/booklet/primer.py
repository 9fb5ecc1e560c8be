"""What the booklet must know of a genre. Each genre's `primer` module holds one, as PRIMER."""

from dataclasses import dataclass

from chartwright.validator.genres import GENRES


@dataclass(frozen=True)
class Primer:
    goal: str
    rules: tuple[str, ...]
    tip: str
    example: str
    """A small chart's link."""
    example_answer: str
    """Rows joined by `/`."""
    example_note: str
    filled_grey: float
    """The ink of shaded or land squares, clues included: 0 is black and 1 is bare paper."""
    empty_grey: float


def primer_of(genre: str) -> Primer:
    primer: Primer = GENRES[genre].module("primer", folder="reports").PRIMER
    return primer
