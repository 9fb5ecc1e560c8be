"""What a theme settles about a chart before any search: where its clues and filled squares must and may be."""

from collections.abc import Iterable, Iterator
from collections.abc import Set as AbstractSet
from dataclasses import dataclass
from functools import cached_property
from itertools import product

from chartwright.validator.chart import Genre, Square, spoken_list, square_name

from ..arguments import listed
from .designs import orbit
from .theme import THEME_KEYS, Theme, layout_marks

LARGEST_BLOCK = 12
"""The largest that the search makes. A picture may give larger ones."""

Area = AbstractSet[Square]


def beside(area: Iterable[Square]) -> set[Square]:
    return {(y + down, x + across) for y, x in area for down, across in ((0, 1), (1, 0), (0, -1), (-1, 0))}


def at_corners(area: Iterable[Square]) -> set[Square]:
    return {(y + down, x + across) for y, x in area for down, across in product((-1, 1), repeat=2)}


def spread(start: Area, within: Area, steps: int = -1) -> set[Square]:
    """All that so many steps across sides reach, or any number of them."""
    reached, edge = set(start), set(start)
    while edge and steps:
        edge = (beside(edge) & within) - reached
        reached |= edge
        steps -= 1
    return reached


def pieces(area: Area) -> Iterator[frozenset[Square]]:
    left = set(area)
    while left:
        piece = frozenset(spread({min(left)}, left))
        left -= piece
        yield piece


def largest_gap(area: Area, width: int, height: int) -> int:
    """The side of the largest square of the board that holds none of the area."""
    sides: dict[Square, int] = {}
    for y, x in product(range(height), range(width)):
        if (y, x) not in area:
            sides[y, x] = 1 + min(sides.get(square, 0) for square in ((y - 1, x), (y, x - 1), (y - 1, x - 1)))
    return max(sides.values(), default=0)


@dataclass(frozen=True)
class Givens:
    """Of a theme whose picture, layout and symmetry fit the size."""

    theme: Theme
    genre: Genre
    width: int
    height: int

    @cached_property
    def marks(self) -> dict[Square, str]:
        return layout_marks(self.theme.layout)

    @cached_property
    def pins(self) -> dict[Square, int]:
        return {square: int(mark) for square, mark in self.marks.items() if mark.isdecimal()}

    def marked(self, mark: str) -> set[Square]:
        return {square for square in self.marks if self.marks[square] == mark}

    def painted(self, marks: str) -> set[Square]:
        rows = self.theme.picture or ("?" * self.width,) * self.height
        return {(y, x) for y, row in enumerate(rows) for x, mark in enumerate(row) if mark in marks}

    def orbit(self, square: Square) -> frozenset[Square]:
        return frozenset(orbit(square, self.theme.symmetry, self.width, self.height))

    @cached_property
    def must_clue(self) -> Area:
        return {image for square, mark in self.marks.items() if mark != "." for image in self.orbit(square)}

    @cached_property
    def must_fill(self) -> Area:
        return self.painted("#") | self.must_clue

    @cached_property
    def may_fill(self) -> Area:
        allowed = self.painted("#?")
        return allowed if self.genre.has_blocks or not self.must_fill else spread({min(self.must_fill)}, allowed)

    @cached_property
    def parts(self) -> list[frozenset[Square]]:
        """Squares that are sure to lie in one block."""
        return list(pieces(self.must_fill)) if self.genre.has_blocks else []

    @cached_property
    def blocks(self) -> list[frozenset[Square]]:
        """The parts that the picture lets grow no further."""
        return [part for part in self.parts if beside(part) & self.may_fill <= part]

    @property
    def is_solid(self) -> bool:
        return self.must_fill == self.may_fill

    @cached_property
    def free_orbits(self) -> list[frozenset[Square]]:
        """The groups of squares that may all hold a clue or all hold none."""
        allowed = self.may_fill - self.marked(".") - self.must_clue
        orbits = [each for each in set(map(self.orbit, allowed)) if each <= allowed]
        if not self.genre.has_blocks or not (self.parts or self.theme.symmetry):
            return orbits
        part_at = {square: part for part in self.parts for square in part}

        def stand_apart(clues: Area) -> bool:
            joined = [
                part for clue in clues for part in {part_at.get(each) for each in {clue} | beside([clue])} if part
            ]
            shared = len(set(joined)) < len(joined) or any(part & self.must_clue for part in joined)
            return not shared and not clues & beside(clues)

        return list(filter(stand_apart, orbits))

    @cached_property
    def may_clue(self) -> Area:
        return set(self.must_clue).union(*self.free_orbits)

    @cached_property
    def may_be_zero(self) -> Area:
        """A 0 has no land beside it but other clues, and needs one of those to be part of the island."""
        chosen = self.may_clue - self.pins.keys() - self.marked("?") if 0 in (self.theme.numbers or (0,)) else set()
        squares = (chosen | self.marked("0")) & beside(self.may_clue)
        return set() if self.genre.has_blocks else squares - beside(self.must_fill - self.may_clue)

    @cached_property
    def unknowns(self) -> int:
        return len(self.marked("?")) if self.theme.unknowns is None else self.theme.unknowns

    @cached_property
    def values(self) -> list[int]:
        """One for each clue whose value is sure, in rising order."""
        named = self.pins.keys() | self.marked("?")
        # A ? that has no square yet could hide any block.
        blocks = self.blocks if self.unknowns == len(self.marked("?")) else []
        sure = [*self.pins.values(), *(len(block) for block in blocks if not block & named)]
        return sorted([*sure, *set(self.theme.numbers).difference(sure)])

    @cached_property
    def places(self) -> list[int]:
        """How many clues there can be, values aside, in rising order."""
        sums = 1 << len(self.must_clue)
        for each in self.free_orbits:
            sums |= sums << len(each)
        least, most = 1, len(self.may_clue)
        if self.genre.has_blocks:
            least = max(2, sum(bool(piece & self.must_fill) for piece in pieces(self.may_fill)))
            most = len(self.blocks) if self.is_solid else most
        return [count for count in range(least, most + 1) if sums >> count & 1]

    @cached_property
    def counts(self) -> list[int]:
        return [count for count in self.places if count >= len(self.values) + self.unknowns]

    @property
    def fixes_every_clue(self) -> bool:
        return not self.free_orbits and self.must_clue == self.pins.keys() | self.marked("?")

    @cached_property
    def chains(self) -> list[list[frozenset[Square]]]:
        """Of the blocks that the picture gives."""
        chains: list[list[frozenset[Square]]] = []
        for block in self.blocks:
            corners = at_corners(block)
            met = [chain for chain in chains if any(corners & other for other in chain)]
            chains = [chain for chain in chains if chain not in met]
            chains.append([*(other for chain in met for other in chain), block])
        return chains

    @cached_property
    def largest_value(self) -> tuple[int, str]:
        """Of the clues that are sure, with where it comes from."""
        sure = [(value, f"the layout has {value} at {square_name(square)}") for square, value in self.pins.items()]
        sure += [(value, f"numbers has {value}") for value in self.theme.numbers]
        parts = sorted((part for part in self.parts if not part & self.marked("?")), key=len, reverse=True)
        for part in parts[self.unknowns - len(self.marked("?")) :]:
            sure.append((len(part), f"the picture's block at {square_name(min(part))} has {len(part)} squares"))
        return max(sure, key=lambda each: each[0], default=(0, ""))

    def named(self, *keys: str) -> str:
        """Those of these keys that the theme has, as a message names them."""
        names = [
            f"the {key}" if THEME_KEYS[key].option == "file" else f"{key} = {','.join(map(str, listed(value)))}"
            for key in keys
            if (value := getattr(self.theme, key))
        ]
        return spoken_list(names) if names else ""

    def under(self, *keys: str) -> str:
        """The start of a sentence that blames those keys."""
        return f"under {names} " if (names := self.named(*keys)) else ""
