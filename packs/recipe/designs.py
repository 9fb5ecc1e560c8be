"""The designs that show at a glance: motifs, few values, and symmetries of the clues' places."""

from collections.abc import Callable, Collection, Iterable
from functools import lru_cache, partial, reduce
from itertools import permutations, product
from operator import or_
from typing import Literal, get_args

from chartwright.validator import Chart
from chartwright.validator.chart import Square

from .motifs import FEWEST_COPIES, Shape, motif_of, motif_turns, too_near

Symmetry = Literal["half-turn", "mirror", "flip", "both-mirrors", "diagonal", "quarter-turn"]
SYMMETRIES: tuple[Symmetry, ...] = get_args(Symmetry)
ON_SQUARE_BOARDS: tuple[Symmetry, ...] = ("diagonal", "quarter-turn")
STRONGEST_FIRST: tuple[Symmetry, ...] = ("quarter-turn", "both-mirrors", "half-turn", "mirror", "flip", "diagonal")

MOST_VALUES = {"chained-block": 3, "island": 4}

# Where each takes a row and a column, given the last row and the last column.
_IMAGES: dict[Symmetry, Callable[[int, int, int, int], list[Square]]] = {
    "half-turn": lambda y, x, bottom, right: [(bottom - y, right - x)],
    "mirror": lambda y, x, bottom, right: [(y, right - x)],
    "flip": lambda y, x, bottom, right: [(bottom - y, x)],
    "both-mirrors": lambda y, x, bottom, right: [(y, right - x), (bottom - y, x), (bottom - y, right - x)],
    "diagonal": lambda y, x, bottom, right: [(x, y)],
    "quarter-turn": lambda y, x, bottom, right: [(x, right - y), (bottom - y, right - x), (bottom - x, y)],
}
_PACKING_WORK = 30_000
"""The places to try for copies. It is enough to try them all on a board with little room."""


def orbit(square: Square, symmetry: Symmetry | None, width: int, height: int) -> set[Square]:
    """The squares that hold a clue if this one does, itself included."""
    return {square, *(_IMAGES[symmetry](*square, height - 1, width - 1) if symmetry else ())}


def is_symmetric(squares: Collection[Square], symmetry: Symmetry, width: int, height: int) -> bool:
    if symmetry in ON_SQUARE_BOARDS and width != height:
        return False
    return all(image in squares for square in squares for image in orbit(square, symmetry, width, height))


def symmetry_of(chart: Chart) -> Symmetry | None:
    """The strongest. Either diagonal shows as well as the other."""
    places = {clue.square for clue in chart.clues}
    mirrored = {(row, chart.width - 1 - column) for row, column in places}
    for symmetry in STRONGEST_FIRST:
        if any(is_symmetric(squares, symmetry, chart.width, chart.height) for squares in (places, mirrored)):
            return symmetry
    return None


def design_of(chart: Chart) -> str | None:
    """Its motif, or else its few values, as in "numbers 2,3,4", or else its symmetry."""
    values = sorted({clue.number for clue in chart.clues if clue.number is not None})
    few = 0 < len(values) <= MOST_VALUES[chart.genre] and f"numbers {','.join(map(str, values))}"
    return motif_of(chart) or few or symmetry_of(chart)


def _mask(width: int, height: int, squares: Iterable[Square]) -> int:
    """As the kernel lays out a board."""
    return sum(1 << y * (width + 1) + x for y, x in squares if 0 <= y < height and 0 <= x < width)


@lru_cache
def motif_places(motif: str, symmetry: Symmetry | None, width: int, height: int, may: Shape) -> list[tuple[int, int]]:
    """Each copy within `may`, with its images, as bitboards: their clues, and the squares too near to them."""
    mask, masks = partial(_mask, width, height), {}
    for turn, near in ((turn, too_near(turn)) for turn in motif_turns(motif)):
        for top, left in product(range(height), range(width)):
            if (copy := frozenset((y + top, x + left) for y, x in turn)) <= may:
                masks[copy] = mask(copy), mask((y + top, x + left) for y, x in near)
    groups = set()
    for copy in masks:
        images = zip(*(_IMAGES[symmetry](*square, height - 1, width - 1) for square in copy if symmetry), strict=True)
        group = [masks[each] for each in {copy, *map(frozenset, images)}]
        if not any(one[0] & other[1] for one, other in permutations(group, 2)):
            groups.add((sum(clues for clues, _ in group), reduce(or_, (near for _, near in group))))
    return sorted(groups, key=lambda group: (group[0].bit_count(), group[0]))


@lru_cache
def motif_counts(motif: str, symmetry: Symmetry | None, width: int, height: int, must: Shape, may: Shape) -> set[int]:
    """The numbers of clues that there is room for, in copies that cover every square of `must` and lie within `may`.

    `may` has the symmetry. On a board with much room they are those of the tightest packing that a short search finds.
    """
    groups = motif_places(motif, symmetry, width, height, may)
    found, work = 0, _PACKING_WORK + len(groups) * len(may) // 4

    def pack(left: list[tuple[int, int]], bare: int, sums: int) -> None:
        """Bit n of `sums` says that n clues can be had from the groups placed, once no square of `must` is bare."""
        nonlocal found, work
        found |= 0 if bare else sums
        for index, (clues, near) in enumerate(left):
            if work > 0 and (not bare or clues & bare & -bare):
                others = left if bare else left[index + 1 :]
                work -= len(others) + 1
                apart = [other for other in others if not (other[0] & near or other[1] & clues)]
                pack(apart, bare & ~clues, sums << clues.bit_count() | (0 if bare else sums))

    pack(groups, _mask(width, height, must), 1)
    size = len(motif_turns(motif)[0])
    counts = set(range(FEWEST_COPIES * size, len(may) + 1, size))
    return {count for count in counts if found >> count & 1} or (set() if work > 0 else counts)
