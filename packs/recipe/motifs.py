"""Motifs: small shapes in whose copies, turned or mirrored, all of a chart's clues lie.

Each clue's nearest clue is in its own copy, with no tie, and no two copies touch, even at a corner.
A motif is held as its name, or else as rows of `o` and `.` joined by `/`.
"""

import re
from collections.abc import Collection
from itertools import product
from textwrap import dedent

from chartwright.validator import Chart, InputError
from chartwright.validator.chart import Square
from chartwright.validator.notations import plain, quoted

from ..messages import suggestion

MOTIFS = {
    "pair": "oo",
    "bar": "ooo",
    "corner": "oo/o.",
    "square": "oo/oo",
    "slant": "o./.o",
    "stair": "o../.o./..o",
    "gap": "o.o",
}
OTHER_MOTIF = "other motif"
FEWEST_COPIES = 3
MAX_MOTIF_SIDE = 6

Shape = frozenset[Square]
_LOOKALIKES = str.maketrans("○◯\u3007●·・。;|\t/", "oooo...,,,\n", '"`')


def read_motif(text: str) -> str:
    """From a name, or rows as they are typed or saved from a spreadsheet. A named shape that is drawn gets its name."""
    if (name := plain(text).strip().casefold()) in MOTIFS:
        return name
    lines = [line.rstrip() for line in dedent(plain(text).casefold().translate(_LOOKALIKES)).splitlines()]
    while lines and (not lines[0] or len(set(re.findall(r"[^\W\d_o]", lines[0]))) > 1):  # A title.
        del lines[0]
    if not lines:
        raise InputError(f"unknown motif {quoted(name)}. {suggestion(name, MOTIFS)} Rows of o and . give your own.")
    drawn = "\n".join(lines := list(filter(None, lines)))
    if stray := re.search(r"[^o.,\s]", drawn):
        raise InputError(
            f"the motif has {quoted(stray[0])}, but each of its squares is o for a clue or a dot for none."
        )
    if " " in drawn and not re.search("[.,]", drawn) and len(set(lines)) > 1:
        raise InputError("a space in the motif may or may not be a square. Put a dot in each square that has no clue.")
    rows = [re.findall("[o.]|(?<![^,]),", line.replace(" ", "")) for line in lines]
    squares = [(y, x) for y, row in enumerate(rows) for x, mark in enumerate(row) if mark == "o"]
    if len(squares) < 2:
        raise InputError("a motif needs two clues or more, since each clue's nearest clue must be in its own copy.")
    shape = _at_top_left(squares)
    height, width = (max(line) + 1 for line in zip(*shape, strict=True))
    if max(width, height) > MAX_MOTIF_SIDE:
        raise InputError(f"the motif is {width}×{height}, and the limit is {MAX_MOTIF_SIDE}×{MAX_MOTIF_SIDE}.")
    return _name(shape) or "/".join("".join(".o"[(y, x) in shape] for x in range(width)) for y in range(height))


def motif_turns(motif: str) -> list[Shape]:
    """Its distinct turned and mirrored copies, each moved to the top left. The first is as it is drawn."""
    rows = MOTIFS.get(motif, motif).split("/")
    return _turns([(y, x) for y, row in enumerate(rows) for x, mark in enumerate(row) if mark == "o"])


def too_near(copy: Collection[Square]) -> set[Square]:
    """The squares, on the board or off it, where no other copy may have a clue. Its own are among them."""
    steps = list(product(range(-2 * MAX_MOTIF_SIDE, 2 * MAX_MOTIF_SIDE), repeat=2))
    reaches = {square: _reach(square, copy) for square in copy}
    return {(y + dy, x + dx) for (y, x), reach in reaches.items() for dy, dx in steps if dy * dy + dx * dx <= reach}


def motif_of(chart: Chart) -> str | None:
    """The name of the smallest motif that its clues lie in, or OTHER_MOTIF for a shape that has none."""
    places = [clue.square for clue in chart.clues]
    copies: list[set[Square]] = []
    for square in places:
        reach = _reach(square, places)
        near = {other for other in places if _distance(square, other) <= reach}
        copies = [*filter(near.isdisjoint, copies), near.union(*(copy for copy in copies if copy & near))]
    if len(copies) < FEWEST_COPIES or not set(map(_at_top_left, copies)) <= set(_turns(copies[0])):
        return None
    shape = _at_top_left(copies[0])
    return _name(shape) or (OTHER_MOTIF if max(map(max, shape)) < MAX_MOTIF_SIDE else None)


def _distance(one: Square, other: Square) -> int:
    """Squared."""
    return (one[0] - other[0]) ** 2 + (one[1] - other[1]) ** 2


def _reach(square: Square, clues: Collection[Square]) -> int:
    """Any clue within this distance is in the same copy: it is the nearest, or it touches."""
    return max(2, min((_distance(square, other) for other in clues if other != square), default=0))


def _name(shape: Shape) -> str | None:
    return next((name for name in MOTIFS if shape in motif_turns(name)), None)


def _turns(squares: Collection[Square]) -> list[Shape]:
    flips = [[(y * down, x * across) for y, x in squares] for down, across in product((1, -1), repeat=2)]
    return list(dict.fromkeys(map(_at_top_left, [*flips, *([(x, y) for y, x in each] for each in flips)])))


def _at_top_left(squares: Collection[Square]) -> Shape:
    top, left = map(min, zip(*squares, strict=True))
    return frozenset((y - top, x - left) for y, x in squares)
