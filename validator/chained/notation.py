"""What is particular to Chained Block in pictures and files."""

from ..notations.look import Look

LOOK = Look(
    filled="#343a56",
    empty="#ffffff",
    number="#ffffff",
    grid="#9a9fb3",
    outline="#171a2b",
    frame="#171a2b",
    mark="#6b7189",
    mark_path="m-1.2 0a1.2 1.2 0 1 0 2.4 0a1.2 1.2 0 1 0-2.4 0",
    marks_answer=False,
)
"""Dark blocks with white numbers, and a dot on a square known to be unshaded."""

PZPRV3_MARKS_APART = False
"""A pzprv3 file has clues and marks in one grid."""
