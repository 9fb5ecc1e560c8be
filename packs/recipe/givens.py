"""What a theme settles about a chart before any search: where its clues and filled squares must and may be."""

from abc import ABC, abstractmethod
from collections.abc import Iterable, Iterator, Sequence
from collections.abc import Set as AbstractSet
from itertools import product

from chartwright.storage import listed
from chartwright.validator import Chart, Clue, check
from chartwright.validator.chart import Genre, Square, answer_from, groups, spoken_list, square_name, square_names

from .designs import motif_counts, orbit
from .floors import Floors
from .motifs import motif_turns
from .theme import MAX_ORDERED_NUMBER, THEME_KEYS, Theme, layout_marks

Area = AbstractSet[Square]
Demands = Iterator[tuple[bool, str]]
"""Whether each holds, and what is wrong if it does not."""
_SHAPES = {1: 1, 2: 1, 3: 2, 4: 5, 5: 12, 6: 35, 7: 108}
"""How many shapes there are of each area, turned and mirrored copies counting once. Larger ones never run out."""


def beside(area: Iterable[Square]) -> set[Square]:
    return {(y + down, x + across) for y, x in area for down, across in ((0, 1), (1, 0), (0, -1), (-1, 0))}


def _corners(area: Area) -> set[Square]:
    return {(y + down, x + across) for y, x in area for down, across in product((-1, 1), repeat=2)}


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


def within(count: float, most: float) -> bool:
    """`most` is a share of something, and so may be a rounding error short."""
    return count <= most + 1e-9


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

    def demands(self, floors: Floors, clues: int, choices: Sequence[int], filled: range) -> Demands:
        """Of a chart with so many clues, whose free ones are among `choices`, and so many filled squares."""
        yield floors.min_clues - 1e-9 <= clues / self.area <= floors.max_clues + 1e-9, "no number of clues fits"
        limit = self.genre.smallest_clue + 1
        small = sum(value <= limit for value in self.values) + self.free(clues) * (choices[-1] <= limit)
        yield within(small, floors.max_small_clues * clues), "too many clues are small"

    def free(self, clues: int) -> int:
        """The clues whose value the search chooses."""
        return clues - len(self.values) - self.unknowns

    def greatest_sum(self, clues: int, choices: Sequence[int]) -> int:
        return sum(self.values) + self.unknowns * self.largest + self.free(clues) * choices[-1]


def _block_text(part: Area) -> str:
    return f"the picture's block at {first(part)} has {len(part)} squares"


class ChainedGivens(Givens):
    largest_ordered = 12

    def __init__(self, theme: Theme, genre: Genre, width: int, height: int) -> None:
        super().__init__(theme, genre, width, height)
        self.parts = sorted(groups(self.must_fill), key=len, reverse=True)
        self.largest = max([self.largest_ordered, *map(len, self.parts)])
        # A ? that has no square yet could hide any block.
        self.spare = self.unknowns - len(self.hidden)
        self.shown = [part for part in self.parts if not part & self.hidden]
        self.sure += [(len(part), _block_text(part)) for part in self.shown[self.spare :]]
        self.blocks = [part for part in self.parts if beside(part) & self.may_fill <= part]
        """The parts that the picture lets grow no further."""
        joined = {square: spread({square}, self.must_fill | self.orbit(square)) for square in self.may_fill}
        apart = {at for at, block in joined.items() if block & (self.must_clue | self.orbit(at)) == {at}}
        sized = [] if self.spare else [block for block in self.blocks if not block & (self.pins.keys() | self.hidden)]
        self.count_clues(apart, map(len, sized))
        if self.is_solid:
            self.counts = [count for count in self.counts if count == len(self.parts) > 1]
        self.is_motif_chained = bool(self.copy) and self.copy <= _corners(self.copy)
        has_one = self.is_motif_chained and any(beside({at}) <= beside(self.copy - {at}) for at in self.copy)
        self.longest_chain = len(self.copy) if has_one else self.area

    def broken_rules(self) -> Iterator[str]:
        numbers = self.theme.numbers
        if self.copy & beside(self.copy):
            cure = "Choose slant or gap, or draw a shape whose clues share no side."
            yield f"{self.named('motif')} has clues side by side, but a block holds only one clue. {cure}"
        for part in self.parts:
            if len(clues := part & self.must_clue) > 1:
                how = "side by side" if clues & beside(clues) else "in one block of the picture"
                yield f"under {self.places} there are clues at {square_names(clues)}, {how}. A block holds one."
            if not part & self.may_clue and part in self.blocks:
                yield f"the picture's block at {first(part)} needs one clue, but under {self.places} it can have none."
            for square in part & self.pins.keys():
                others = self.must_clue - part
                yield from self.misfit(square, len(part), len(spread(part, self.may_fill - others - beside(others))))
        for block in self.blocks:
            if _corners(block) & self.may_fill <= block:
                yield f"the picture's block at {first(block)} can meet no other at a corner, but every block must."
        if closed := set().union(*self.blocks):
            chart = Chart(self.genre.name, self.width, self.height, (Clue(min(closed), None),))
            for violation in check(chart, answer_from(closed, self.width, self.height)):
                if violation.rule == "repeated-shape":
                    yield f"the picture breaks a rule. {violation.text}"
        unlisted = [part for part in self.shown if numbers and len(part) not in numbers]
        misfits = [part for part in unlisted if part in self.blocks or len(part) > numbers[-1]]
        if len(misfits) > self.spare:
            yield f"{_block_text(misfits[0])}, but {self.named('numbers')}. Change one of them."
        if numbers in ((1,), (2,)) and not self.unknowns:
            yield f"numbers = {numbers[0]} gives one shape, but a chain needs two that differ. Add a number."

    def demands(self, floors: Floors, clues: int, choices: Sequence[int], filled: range) -> Demands:
        yield from super().demands(floors, clues, choices, filled)
        free, chain, most = self.free(clues), floors.min_chain, self.greatest_sum(clues, choices)
        small = min(int(floors.max_small_clues * clues + 1e-9) - sum(value <= 2 for value in self.values), free)
        large = next((value for value in choices if value > 2), choices[0])
        least = sum(self.values) + self.unknowns + small * choices[0] + (free - small) * large
        yield within(max(least, floors.min_mean_block * clues), filled[-1]), "the blocks fill too many squares"
        yield within(max(filled[0], floors.min_mean_block * clues), most), "the blocks are too small"
        yield clues >= chain, "there are too few blocks"
        yield not (floors.needs_corner_rule and self.is_motif_chained), "the clues themselves keep the corner rule"
        yield chain <= self.longest_chain, "each copy has a 1, so no two copies share a chain"
        # The areas of the smallest blocks that could all differ in shape.
        sizes = [1] * self.unknowns
        for size in sorted({*self.values, *(choices if free else ())}):
            sizes += [size] * min(_SHAPES.get(size, chain), chain, self.values.count(size) + free * (size in choices))
        yield len(sizes) >= chain, "there are too few different shapes"
        yield sum(sizes[:chain]) <= filled[-1], "the different shapes fill too many squares"


class IslandGivens(Givens):
    def __init__(self, theme: Theme, genre: Genre, width: int, height: int) -> None:
        super().__init__(theme, genre, width, height)
        if self.must_fill:
            self.may_fill = spread({min(self.must_fill)}, self.may_fill)
        self.count_clues(self.may_fill)
        # A 0 has no land beside it but other clues, and needs one of those to be part of the island.
        zeros = {at for at in self.may_clue - self.hidden if self.pins.get(at, 0) == 0}
        zeros &= beside(self.may_clue) - beside(self.must_fill - self.may_clue)
        may_touch = not self.copy or self.copy & beside(self.copy)
        self.may_be_zero = zeros if 0 in (theme.numbers or (0,)) and may_touch else set()
        self.touching = self.must_clue & beside(self.must_clue)
        self.clumped = self.touching - self.may_be_zero - beside(self.may_be_zero)

    def broken_rules(self) -> Iterator[str]:
        if apart := self.must_fill - self.may_fill:
            yield f"the picture's water cuts {first(self.must_fill)} off from {first(apart)}, but land is one island."
        for square, value in self.pins.items():
            sure, room = spread({square}, self.must_fill - self.may_clue), self.may_fill - self.must_clue
            yield from self.misfit(square, len(sure) - 1, len(spread({square}, room)) - 1)
            if value == 0 and square not in self.may_be_zero:
                cause = f"the layout has 0 at {square_name(square)}, which needs a clue beside it to join the island"
                yield f"{cause}, but under {self.places} it has none. Put o or * beside it."
        if 0 in self.theme.numbers and not self.may_be_zero:
            yield f"numbers has 0, but under {self.places} no 0 can have the clue beside it that it needs. Drop the 0."
        if self.theme.numbers == (0,) and not self.unknowns:
            yield "numbers = 0 leaves no land but the clues themselves, and so nothing to solve. Add a number."

    def demands(self, floors: Floors, clues: int, choices: Sequence[int], filled: range) -> Demands:
        yield from super().demands(floors, clues, choices, filled)
        yield clues + max(self.values, default=0) <= filled[-1], "the clues fill too many squares"
        # Clues fill their own squares too, but each link between two that do not touch counts a square twice.
        most = self.greatest_sum(clues, choices) + max(floors.max_touching_clues * clues, 1)
        yield within(filled[0], most), "the clues fill too few squares"
        if floors.zero_start and 0 not in self.values:
            yield bool(self.may_be_zero and self.free(clues)), "no clue can be a 0"
            yield within(self.values.count(1) + 1, floors.max_small_clues * clues), "a 0 is a small clue"
        if floors.zero_start or 0 in self.values:
            yield within(2, floors.max_touching_clues * clues), "the chart has a 0, which must touch another clue"
        yield within(len(self.touching), floors.max_touching_clues * clues), "too many clues touch"
        yield within(len(self.clumped), floors.max_clumped_clues * clues), "too many clues touch, 0s aside"


def givens_of(theme: Theme, genre: Genre, width: int, height: int) -> Givens:
    kinds: dict[str, type[Givens]] = {"chained-block": ChainedGivens, "island": IslandGivens}
    return kinds[genre.name](theme, genre, width, height)
