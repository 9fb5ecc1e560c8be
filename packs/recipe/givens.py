"""What a theme settles about a chart before any search: where its clues and filled squares must and may be."""

from abc import ABC, abstractmethod
from collections.abc import Iterable, Iterator, Sequence
from collections.abc import Set as AbstractSet

from chartwright.storage import listed
from chartwright.validator.chart import Genre, Square, spoken_list, square_name

from .designs import motif_counts, orbit
from .floors import Floors
from .motifs import motif_turns
from .theme import MAX_ORDERED_NUMBER, THEME_KEYS, Theme, layout_marks

Area = AbstractSet[Square]
Demands = Iterator[tuple[bool, str]]
"""Whether each holds, and what is wrong if it does not."""


def beside(area: Iterable[Square]) -> set[Square]:
    return {(y + down, x + across) for y, x in area for down, across in ((0, 1), (1, 0), (0, -1), (-1, 0))}


def spread(start: Area, within: Area, steps: int = -1) -> set[Square]:
    """All that so many steps across sides reach, or any number of them."""
    reached, edge = set(start), set(start)
    while edge and steps:
        edge = (beside(edge) & within) - reached
        reached |= edge
        steps -= 1
    return reached


def first(area: Area) -> str:
    return square_name(min(area))


class Givens(ABC):
    """Of a theme that fits the size. Each genre's subclass narrows them by its rules."""

    largest_ordered = MAX_ORDERED_NUMBER
    parts: Sequence[Area] = ()
    """Squares that are sure to be counted by one clue, which may be larger than those that can be ordered."""

    def __init__(self, theme: Theme, genre: Genre, width: int, height: int) -> None:
        self.theme, self.genre, self.width, self.height, self.area = theme, genre, width, height, width * height
        marks, rows = layout_marks(theme.layout), theme.picture or ("?" * width,) * height
        paint = {(y, x): mark for y, row in enumerate(rows) for x, mark in enumerate(row)}
        self.pins = {square: int(mark) for square, mark in marks.items() if mark.isdecimal()}
        self.hidden = {square for square, mark in marks.items() if mark == "?"}
        self.no_clue = {square for square, mark in marks.items() if mark == "."}
        self.laid = marks.keys() - self.no_clue
        self.must_clue = {image for square in self.laid for image in self.orbit(square)}
        self.must_fill = {square for square, mark in paint.items() if mark == "#"} | self.must_clue
        self.empty = {square for square, mark in paint.items() if mark == "."}
        self.may_fill = paint.keys() - self.empty
        self.is_solid = self.must_fill == self.may_fill
        self.unknowns = len(self.hidden) if theme.unknowns is None else theme.unknowns
        self.places = self.named("layout", "picture", "symmetry", "motif") or f"the size {width}×{height}"
        """For a message, what limits where the clues lie."""
        self.copy = motif_turns(theme.motif)[0] if theme.motif else frozenset()
        self.sure = [(value, f"the layout has {value} at {square_name(at)}") for at, value in self.pins.items()]
        """Values that some clue must reach, each with what says so."""
        self.sure += [(value, f"numbers has {value}") for value in theme.numbers]
        self.largest = self.area
        """The most that one clue can count."""

    def count_clues(self, open_squares: Area, sure_values: Iterable[int] = ()) -> None:
        """Each subclass ends with this. A clue that the layout does not give may lie on any of the `open_squares`."""
        allowed = open_squares - self.no_clue - self.must_clue
        free = [each for each in set(map(self.orbit, allowed)) if each <= allowed]
        self.may_clue = self.must_clue.union(*free)
        self.fixes_every_clue = self.may_clue == self.pins.keys() | self.hidden
        sure = [*self.pins.values(), *sure_values]
        self.values = [*sure, *set(self.theme.numbers).difference(sure)]
        """One for each clue whose value is sure."""
        sums = 1 << len(self.must_clue)
        for each in free:
            sums |= sums << len(each)
        self.counts = [count for count in range(1, self.area + 1) if sums >> count & 1]
        """How many clues there is room for."""
        if motif := self.theme.motif:
            board = self.theme.symmetry, self.width, self.height, frozenset(self.must_clue), frozenset(self.may_clue)
            self.counts = sorted(motif_counts(motif, *board))

    def orbit(self, square: Square) -> frozenset[Square]:
        return frozenset(orbit(square, self.theme.symmetry, self.width, self.height))

    def named(self, *keys: str) -> str:
        """Those of these keys that the theme has, as a message names them."""
        names = [
            f"the {key}" if THEME_KEYS[key].option == "file" else f"{key} = {','.join(map(str, listed(value)))}"
            for key in keys
            if (value := getattr(self.theme, key))
        ]
        return spoken_list(names or [""])

    def misfit(self, pin: Square, least: int, most: int) -> Iterator[str]:
        if not least <= (value := self.pins[pin]) <= most:
            why = f"the picture gives it {least} already" if value < least else f"it has room for only {most}"
            yield f"the layout has {value} at {square_name(pin)}, but {why}. Change one of them."

    @abstractmethod
    def broken_rules(self) -> Iterator[str]: ...

    @abstractmethod
    def demands(self, floors: Floors, clues: int, choices: Sequence[int], filled: range) -> Demands:
        """Of a chart with so many clues, whose free ones are among `choices`, and so many filled squares."""

    def free(self, clues: int) -> int:
        """The clues whose value the search chooses."""
        return clues - len(self.values) - self.unknowns

    def greatest_sum(self, clues: int, choices: Sequence[int]) -> int:
        return sum(self.values) + self.unknowns * self.largest + self.free(clues) * choices[-1]


def within(count: float, most: float) -> bool:
    """`most` is a share of something, and so may be a rounding error short."""
    return count <= most + 1e-9
