"""How each genre looks in pictures and files."""

from dataclasses import dataclass


@dataclass(frozen=True)
class Appearance:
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
    pzprv3_marks_apart: bool
    """Whether a pzprv3 file has a grid of clues and then a grid of marks, or both in one."""


LOOKS = {
    # Dark blocks with white numbers, and a dot on a square known to be unshaded.
    "chained-block": Appearance(
        filled="#343a56",
        empty="#ffffff",
        number="#ffffff",
        grid="#9a9fb3",
        outline="#171a2b",
        frame="#171a2b",
        mark="#6b7189",
        mark_path="m-1.2 0a1.2 1.2 0 1 0 2.4 0a1.2 1.2 0 1 0-2.4 0",
        marks_answer=False,
        pzprv3_marks_apart=False,
    ),
    # A survey chart: pale land, and blue water with a ripple.
    "island": Appearance(
        filled="#f5e9c6",
        empty="#7db7d9",
        number="#1b2733",
        grid="#8395a1",
        outline="#27506b",
        frame="#1b2733",
        mark="#e9f5fc",
        mark_path="m-9 0q2.25-3.5 4.5 0t4.5 0t4.5 0t4.5 0",
        marks_answer=True,
        pzprv3_marks_apart=True,
    ),
}
