"""What is particular to Island in pictures and files."""

from ..notations.look import Look

LOOK = Look(
    filled="#f5e9c6",
    empty="#7db7d9",
    number="#1b2733",
    grid="#8395a1",
    outline="#27506b",
    frame="#1b2733",
    mark="#e9f5fc",
    mark_path="m-9 0q2.25-3.5 4.5 0t4.5 0t4.5 0t4.5 0",
    marks_answer=True,
)
"""A survey chart: pale land, and blue water with a ripple."""

PZPRV3_MARKS_APART = True
"""A pzprv3 file has a grid of clues and then a grid of marks."""
