"""How a genre is drawn."""

from dataclasses import dataclass


@dataclass(frozen=True)
class Look:
    """Colours are `#rrggbb`. `filled` and `empty` differ in lightness, so that a picture survives grey print."""

    filled: str
    empty: str
    number: str
    grid: str
    outline: str
    """Between filled and empty squares."""
    frame: str
    mark: str
    mark_path: str
    """The sign on a square known to be empty: relative SVG path commands, from the square's centre."""
    marks_answer: bool
    """Whether a finished answer shows that sign too."""
