"""What Island's rules add to a theme's givens."""

from collections.abc import Iterator, Sequence

from chartwright.validator.chart import Genre, square_name

from .floors import Floors
from .givens import Demands, Givens, beside, first, spread, within
from .theme import Theme


class IslandGivens(Givens):
    def __init__(self, theme: Theme, genre: Genre, width: int, height: int) -> None:
        super().__init__(theme, genre, width, height)
        if self.must_fill:
            self.may_fill = spread({min(self.must_fill)}, self.may_fill)
        self.count_clues(self.may_fill)
        # A 0 has no land beside it but other clues, and needs one of those to be part of the island.
        zeros = {at for at in self.may_clue - self.hidden if self.pins.get(at, 0) == 0}
        zeros &= beside(self.may_clue) - beside(self.must_fill - self.may_clue)
        self.may_be_zero = zeros if 0 in (theme.numbers or (0,)) and (self.motif_touches or not theme.motif) else set()
        self.touching = self.must_clue & beside(self.must_clue)
        self.clumped = self.touching - self.may_be_zero - beside(self.may_be_zero)

    def broken_rules(self) -> Iterator[str]:
        if apart := self.must_fill - self.may_fill:
            one, other = first(self.must_fill), first(apart)
            yield f"the picture's water cuts {one} off from {other}, but all land must be one island."
        for square, value in self.pins.items():
            pin = f"the layout has {value} at {square_name(square)}"
            if value > (room := len(spread({square}, self.may_fill - self.must_clue)) - 1):
                yield f"{pin}, but it has room for only {room}. Lower it, or give it more room."
            if value < (sure := len(spread({square}, self.must_fill - self.may_clue)) - 1):
                yield f"{pin}, but the picture gives it at least {sure} of land. Change one of them."
            if value == 0 and self.theme.motif and not self.motif_touches:
                yield f"{pin}, which needs a clue beside it, but {self.named('motif')} has no clues side by side."
            if value == 0 and square not in self.may_be_zero:
                yield f"{pin}, but no square beside it may hold a clue to join it to the island. Put o or * beside it."
        if 0 in self.theme.numbers and not self.may_be_zero:
            yield f"numbers has 0, but under {self.places} no 0 can have the clue beside it that it needs. Drop the 0."
        if self.theme.numbers == (0,) and not self.unknowns:
            yield "numbers = 0 leaves no land but the clues themselves, and so nothing to solve. Add a number."

    def demands(self, floors: Floors, clues: int, choices: Sequence[int], filled: range) -> Demands:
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
