"""What Chained Block's rules add to a theme's givens."""

from collections.abc import Iterator, Sequence
from itertools import product

from chartwright.validator import Chart, Clue, check
from chartwright.validator.chart import Genre, Square, answer_from, groups, square_name, square_names

from .floors import Floors
from .givens import Area, Demands, Givens, beside, first, spread, within
from .motifs import motif_turns
from .theme import Theme

_SHAPES = {1: 1, 2: 1, 3: 2, 4: 5, 5: 12, 6: 35, 7: 108}
"""How many shapes there are of each area, turned and mirrored copies counting once. Larger ones never run out."""


def _corners(area: Area) -> set[Square]:
    return {(y + down, x + across) for y, x in area for down, across in product((-1, 1), repeat=2)}


class ChainedGivens(Givens):
    largest_ordered = 12

    def __init__(self, theme: Theme, genre: Genre, width: int, height: int) -> None:
        super().__init__(theme, genre, width, height)
        self.parts = sorted(groups(self.must_fill), key=len, reverse=True)
        self.blocks = [part for part in self.parts if beside(part) & self.may_fill <= part]
        """The parts that the picture lets grow no further."""
        self.largest = max([self.largest_ordered, *map(len, self.parts)])
        joined = {square: spread({square}, self.must_fill | self.orbit(square)) for square in self.may_fill}
        apart = {at for at, block in joined.items() if block & (self.must_clue | self.orbit(at)) == {at}}
        # A ? that has no square yet could hide any block.
        shown = self.blocks if self.unknowns == len(self.hidden) else []
        self.count_clues(apart, [len(block) for block in shown if not block & (self.pins.keys() | self.hidden)])
        fewest = max(2, sum(bool(piece & self.must_fill) for piece in groups(self.may_fill)))
        most = len(self.blocks) if self.must_fill == self.may_fill else self.area
        self.counts = [count for count in self.counts if fewest <= count <= most]
        copy = motif_turns(theme.motif)[0] if theme.motif else frozenset()
        self.is_motif_chained = bool(copy) and copy <= _corners(copy)
        has_one = self.is_motif_chained and any(beside({clue}) <= beside(copy - {clue}) for clue in copy)
        self.longest_chain = len(copy) if has_one else self.area

    def sure_numbers(self) -> Iterator[tuple[int, str]]:
        yield from super().sure_numbers()
        for part in [part for part in self.parts if not part & self.hidden][self.unknowns - len(self.hidden) :]:
            yield len(part), f"the picture's block at {first(part)} has {len(part)} squares"

    def broken_rules(self) -> Iterator[str]:
        numbers = self.theme.numbers
        if self.motif_touches:
            cure = "Choose slant or gap, or draw a shape whose clues share no side."
            yield f"{self.named('motif')} has clues side by side, but a block holds only one clue. {cure}"
        for part in self.parts:
            if len(clues := part & self.must_clue) > 1:
                touching, keys = clues & beside(clues), self.named("layout", "symmetry")
                how = "side by side" if touching else "in one block of the picture"
                yield f"under {keys} there are clues at {square_names(touching or clues)}, {how}. A block holds one."
        for part in self.parts:
            for square in part & self.pins.keys():
                pin, others = self.pins[square], self.must_clue - part
                room = len(spread(part, self.may_fill - others - beside(others)))
                if not len(part) <= pin <= room:
                    why = f"the picture's block there has {len(part)}" if pin < len(part) else f"it has room for {room}"
                    yield f"the layout has {pin} at {square_name(square)}, but {why}. Change one of them."
        for block in self.blocks:
            name = f"the picture's block at {first(block)}"
            if _corners(block) & self.may_fill <= block:
                yield f"{name} can meet no other at a corner, but every block must."
            if not block & self.may_clue:
                yield f"{name} needs one clue, but under {self.places} it can have none."
        if closed := set().union(*self.blocks):
            chart = Chart(self.genre.name, self.width, self.height, (Clue(min(closed), None),))
            for violation in check(chart, answer_from(closed, self.width, self.height)):
                if violation.rule == "repeated-shape":
                    yield f"the picture breaks a rule. {violation.text}"
        sizes = [(part, (len(part),) if part in self.blocks else range(len(part), self.area)) for part in self.parts]
        if numbers and len(misfits := [part for part, fit in sizes if set(numbers).isdisjoint(fit)]) > self.unknowns:
            name = f"the picture's block at {first(misfits[0])}"
            yield f"{name} has {len(misfits[0])} squares, but {self.named('numbers')}. Change one of them."
        if numbers in ((1,), (2,)) and not self.unknowns:
            yield f"numbers = {numbers[0]} gives one shape, but a chain needs two that differ. Add a number."

    def demands(self, floors: Floors, clues: int, choices: Sequence[int], filled: range) -> Demands:
        free, chain, most = self.free(clues), floors.min_chain, self.greatest_sum(clues, choices)
        small = min(int(floors.max_small_clues * clues + 1e-9) - sum(value <= 2 for value in self.values), free)
        large = next((value for value in choices if value > 2), choices[0])
        least = sum(self.values) + self.unknowns + small * choices[0] + (free - small) * large
        yield within(max(least, floors.min_mean_block * clues), filled[-1]), "the blocks fill too many squares"
        yield most >= filled[0], "the blocks fill too few squares"
        yield within(floors.min_mean_block * clues, most), "the blocks are too small"
        yield clues >= chain, "there are too few blocks"
        yield not (floors.needs_corner_rule and self.is_motif_chained), "the clues themselves keep the corner rule"
        yield chain <= self.longest_chain, "each copy has a 1, so no two copies share a chain"
        # The areas of the smallest blocks that could all differ in shape.
        sizes = [1] * self.unknowns
        for size in sorted({*self.values, *(choices if free else ())}):
            sizes += [size] * min(_SHAPES.get(size, chain), chain, self.values.count(size) + free * (size in choices))
        yield len(sizes) >= chain, "there are too few different shapes"
        yield sum(sizes[:chain]) <= filled[-1], "the different shapes fill too many squares"
