"""Finds, by counting, that no chart can meet some floors under a theme. A clash is certain, but not all are found.

Each check gives its cause, with `{}` where the floors at fault are to be named. `giving_way` works out which they are.
"""

import math
from collections.abc import Callable, Iterator
from itertools import chain
from statistics import fmean

from chartwright.validator.chart import Grade

from .floors import Floors
from .givens import LARGEST_BLOCK, Givens, beside, largest_gap, spread

_ROUNDING = 1e-9
_SHAPES = {1: 1, 2: 1, 3: 2, 4: 5, 5: 12, 6: 35, 7: 108}
"""How many shapes there are of each area, turned and mirrored copies counting once. Larger ones never run out."""


def _down(value: float) -> int:
    return math.floor(value + _ROUNDING)


def _up(value: float) -> int:
    return math.ceil(value - _ROUNDING)


class Counting:
    """Narrows the numbers of clues that a chart could have, until none is left or every check has passed."""

    def __init__(self, floors: Floors, givens: Givens, grade: Grade | None) -> None:
        self.floors, self.givens, self.counts = floors, givens, givens.counts
        self.area = area = givens.width * givens.height
        self.least_filled, self.most_filled = max(_up(floors.min_filled * area), 1), _down(floors.max_filled * area)
        self.largest = max([LARGEST_BLOCK, *map(len, givens.parts)]) if givens.genre.has_blocks else area
        smallest = givens.genre.smallest_clue
        self.choices = givens.theme.numbers or range(smallest, min(floors.max_number or area, self.largest) + 1)
        self.large_choice = next((value for value in self.choices if value > smallest + 1), None)
        self.sure_small = sum(value <= smallest + 1 for value in givens.values)
        self.sure: dict[str, int] = {}
        """For each ceiling on a share of the clues, how many are sure to count towards it."""
        of_genre = self._of_blocks() if givens.genre.has_blocks else self._of_land()
        checks = chain(self._of_theme(), self._of_filling(), self._of_small_clues(), of_genre, self._of_steps(grade))
        self.clash = next(checks, None)

    def with_choice(self, key: str, asked: float) -> float:
        """A value of this floor that leaves the search some choice, as the last that counting allows may not."""
        must, may, fewest = len(self.givens.must_fill), len(self.givens.may_fill), self.counts[0]
        if key in self.sure:
            return min(self.sure[key] / self.counts[len(self.counts) * 3 // 4], 1)
        if key == "max_filled":
            return (must + _up(asked * (may - must))) / self.area
        if key == "min_filled":
            return min(must + _down(asked * (may - must)), _down(self._even_filling(self.counts[-1]))) / self.area
        if key == "min_mean_block":
            return (
                _down(100 * min(self._even_filling(fewest), (self.least_filled + self.most_filled) / 2) / fewest) / 100
            )
        if key == "min_clues" and self.givens.theme.numbers:
            fitting = [count for count in self.counts if self._even_filling(count) <= self.most_filled]
            return max(fitting, default=fewest) / self.area
        return asked

    def _require(self, holds: Callable[[int], bool], cause: str, *theme_keys: str) -> Iterator[str]:
        if not (kept := list(filter(holds, self.counts))):
            yield self.givens.under(*theme_keys) + cause
        self.counts = kept

    def _free(self, count: int) -> int:
        """The clues whose value the search chooses."""
        return count - len(self.givens.values) - self.givens.unknowns

    def _least_filling(self, count: int) -> int:
        givens, free, lowest = self.givens, self._free(count), self.choices[0]
        if not givens.genre.has_blocks:
            return count + max(givens.values, default=0)
        small = min(max(_down(self.floors.max_small_clues * count) - self.sure_small, 0), free)
        return sum(givens.values) + givens.unknowns + small * lowest + (free - small) * (self.large_choice or lowest)

    def _most_filling(self, count: int) -> int:
        givens = self.givens
        total = sum(givens.values) + givens.unknowns * self.largest + self._free(count) * self.choices[-1]
        # Island's clues fill their own squares too, but each link between two that do not touch counts a square twice.
        total += 0 if givens.genre.has_blocks else max(_down(self.floors.max_touching_clues * count), 1)
        return min(total, len(givens.may_fill), self.most_filled)

    def _even_filling(self, count: int) -> float:
        """If the search uses each value as often as the others."""
        total = sum(self.givens.values) + (count - len(self.givens.values)) * fmean(self.choices)
        return min(max(total, len(self.givens.must_fill)), len(self.givens.may_fill))

    def _of_theme(self) -> Iterator[str]:
        floors, givens, theme = self.floors, self.givens, self.givens.theme
        value, source = givens.largest_value
        if value > (floors.max_number or value):
            yield source + ", above {}"
        if len(givens.may_fill) < self.least_filled:
            yield f"the picture lets only {len(givens.may_fill)} squares be filled, under {{}}"
        if len(givens.must_fill) > self.most_filled:
            yield f"{len(givens.must_fill)} squares are filled by {givens.named('picture', 'layout')}, over {{}}"
        if not (theme.picture or theme.layout):
            return
        reached, under = givens.may_fill, givens.under("picture", "layout", "numbers")
        if theme.layout and not givens.unknowns:
            steps = max([self.choices[-1], *givens.values]) - givens.genre.smallest_clue
            reached = spread(givens.may_clue, givens.may_fill, steps)
        rows, columns = {row for row, _ in reached}, {column for _, column in reached}
        if floors.touch_borders and not ({0, givens.height - 1} <= rows and {0, givens.width - 1} <= columns):
            yield under + "a border has no land, against {}"
        if floors.dead_area and (side := largest_gap(reached, givens.width, givens.height)) >= floors.dead_area:
            yield f"{under}a {side}×{side} area is empty, against {{}}"

    def _of_filling(self) -> Iterator[str]:
        floors, width, height = self.floors, self.givens.width, self.givens.height
        if self.least_filled > self.most_filled:
            yield "no number of squares lies between {}" if floors.min_filled else "no square is filled under {}"
        least, most = _up(floors.min_clues * self.area), _down(floors.max_clues * self.area)
        cause = "no number of clues lies between {}"
        if least > self.counts[-1]:
            cause = f"there are at most {self.counts[-1]} clues, against {{}}"
        elif most < self.counts[0]:
            cause = f"there are at least {self.counts[0]} clues, against {{}}"
        places, values = ("layout", "picture", "symmetry"), ("numbers", "unknowns")
        yield from self._require(lambda count: least <= count <= most, cause, *places, *values)
        cause = f"at least {self._least_filling(self.counts[0])} squares are filled, against {{}}"
        yield from self._require(lambda count: self._least_filling(count) <= self.most_filled, cause, *places, *values)
        side = floors.dead_area or self.area + 1
        to_spread = floors.touch_borders * (width + height - 1), (width // side) * (height // side)
        needed = max(len(self.givens.must_fill), self.least_filled, *to_spread)
        cause = f"{needed} squares must be filled and only {self._most_filling(self.counts[-1])} can be, against {{}}"
        yield from self._require(lambda count: self._most_filling(count) >= needed, cause, *places, *values)

    def _of_share(self, key: str, sure: int, what: str, *theme_keys: str) -> Iterator[str]:
        self.sure[key] = sure
        cause = f"{what} are at least {sure} of at most {self.counts[-1]}, against {{}}"
        return self._require(lambda count: sure <= _down(getattr(self.floors, key) * count), cause, *theme_keys)

    def _of_small_clues(self) -> Iterator[str]:
        yield from self._of_share("max_small_clues", self.sure_small, "the small clues", "layout", "picture", "numbers")
        if self.large_choice is None:
            self.sure["max_small_clues"] = self.area
            yield from self._require(
                lambda count: self.sure_small + self._free(count) <= _down(self.floors.max_small_clues * count),
                "only small clues are left, against {}",
                "numbers",
            )

    def _of_blocks(self) -> Iterator[str]:
        givens, mean, wanted = self.givens, self.floors.min_mean_block, self.floors.min_chain
        yield from self._require(
            lambda count: mean * count <= self.most_filled + _ROUNDING,
            "the blocks fill too many squares, against {}",
            "layout",
            "symmetry",
        )
        yield from self._require(
            lambda count: mean * count <= self._most_filling(count) + _ROUNDING,
            "blocks are too small, against {}",
            *("layout", "picture", "numbers"),
        )
        if givens.is_solid and (longest := max(map(len, givens.chains))) < wanted:
            yield f"the picture's longest chain has {longest} blocks, under {{}}"
        cause = f"there are at most {self.counts[-1]} blocks, against {{}}"
        yield from self._require(lambda count: count >= wanted, cause, "layout", "symmetry", "numbers")
        # The areas of the smallest blocks that could all differ in shape.
        sizes, choices = [1] * givens.unknowns, self.choices if self._free(self.counts[-1]) else ()
        for size in sorted({*givens.values, *choices}):
            sizes += [size] * min(_SHAPES.get(size, wanted), wanted if size in choices else givens.values.count(size))
        if len(sizes) < wanted:
            yield (
                givens.under("layout", "numbers")
                + f"there are too few different shapes for {wanted} blocks, against {{}}"
            )
        if sum(sizes[:wanted]) > self.most_filled:
            yield givens.under("numbers") + "the different shapes fill too many squares, against {}"

    def _of_land(self) -> Iterator[str]:
        givens, places = self.givens, ("layout", "picture", "symmetry")
        touching = givens.must_clue & beside(givens.must_clue)
        clumped = touching - givens.may_be_zero - beside(givens.may_be_zero)
        if self.floors.zero_start and 0 not in givens.values:
            if 0 not in self.choices:
                yield givens.named("numbers") + " has no 0, against {}"
            yield from self._require(
                lambda count: bool(givens.may_be_zero and self._free(count)),
                "there is no place for a 0, which must touch a clue, against {}",
                *(*places, "unknowns"),
            )
            yield from self._of_share("max_small_clues", self.sure_small + 1, "a 0 is a small clue, so those")
        if (self.floors.zero_start or 0 in givens.values) and not touching:
            what = "the chart has a 0, which must touch another clue, so the touching clues"
            yield from self._of_share("max_touching_clues", 2, what, "layout", "numbers")
        else:
            yield from self._of_share("max_touching_clues", len(touching), "the touching clues", *places)
        yield from self._of_share("max_clumped_clues", len(clumped), "the touching clues, 0s aside,", *places)

    def _of_steps(self, grade: Grade | None) -> Iterator[str]:
        floors, blanks = self.floors, self.area - self.counts[0]
        if floors.min_level_steps > max(blanks, 1):
            yield "{} is more steps than there are blank squares"
        if floors.max_effort is not None and floors.min_effort > floors.max_effort:
            yield "no effort lies between {}"
        if grade == "expert" and floors.max_what_ifs is not None and floors.max_what_ifs < floors.min_level_steps:
            yield "an expert chart has a what-if for each step of its own level, against {}"
        if grade == "expert" and floors.min_what_if_squares * floors.min_level_steps > blanks:
            yield "under {} what-ifs decide more squares than are blank"
