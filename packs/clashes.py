"""Finds, by counting, floors that cannot hold together or under a theme, and how far each would have to give way.

A clash is certain: no chart meets all that it names. A floor gives way to the nearest value that counting allows,
except where that would leave the search no choice, such as every free square filled or every clue the largest.
"""

import math
from collections.abc import Callable, Iterator
from itertools import chain, product
from statistics import fmean, median_low
from typing import NamedTuple

from chartwright.validator.doors.values import Grade, spoken_list, square_name

from .floors import Floors
from .givens import LARGEST_BLOCK, SHAPES, Area, Givens, beside, spread

_ROUNDING = 1e-9


class Clash(NamedTuple):
    cause: str
    ways: dict[str, float | None]
    """The floors that could give way, the best first, each with its new value."""
    is_outline: bool = False
    """A picture is against a floor on the answer's outline."""


def first_clash(floors: Floors, givens: Givens, grade: Grade | None) -> Clash | None:
    tally = _Tally(floors, givens)
    # Each of these counts on those before it having found nothing.
    clashes = chain(
        _of_largest(tally),
        _of_outline(tally),
        _of_clue_count(tally),
        _of_crowding(tally),
        _of_emptiness(tally),
        _of_spread(tally),
        _of_blocks(tally) if givens.has_blocks else _of_touching(tally),
        _of_small_clues(tally),
        _of_zero(tally),
        _of_steps(tally, grade),
    )
    return next(clashes, None)


def setting(key: str, value: float | None) -> str:
    """As a recipe would have it."""
    return f"{key} = {str(bool(value)).lower() if value is None or isinstance(value, bool) else f'{value:.4g}'}"


def _down(value: float) -> int:
    return math.floor(value + _ROUNDING)


def _up(value: float) -> int:
    return math.ceil(value - _ROUNDING)


class _Tally:
    """The numbers of clues that are still possible, and what so many clues can fill."""

    def __init__(self, floors: Floors, givens: Givens) -> None:
        self.floors, self.givens = floors, givens
        self.area = area = givens.width * givens.height
        self.least_filled, self.most_filled = max(_up(floors.min_filled * area), 1), _down(floors.max_filled * area)
        self.least_clues, self.most_clues = max(_up(floors.min_clues * area), 1), _down(floors.max_clues * area)
        self.counts = [count for count in givens.counts if self.least_clues <= count <= self.most_clues]
        self.largest = max([LARGEST_BLOCK, *map(len, givens.parts)]) if givens.has_blocks else area
        smallest = givens.genre.smallest_clue
        self.choices = givens.theme.numbers or range(smallest, min(floors.max_number or area, self.largest) + 1)
        self.large_choice = next((value for value in self.choices if value > smallest + 1), None)
        self.sure_small = sum(value <= smallest + 1 for value in givens.values)

    def keep(self, holds: Callable[[int], bool]) -> bool:
        """Narrow the counts to those for which it holds, if there are any."""
        kept = list(filter(holds, self.counts))
        self.counts = kept or self.counts
        return bool(kept)

    def free(self, count: int) -> int:
        """The clues whose value the search chooses."""
        return count - len(self.givens.values) - self.givens.unknowns

    def least_filling(self, count: int) -> int:
        givens, free, lowest = self.givens, self.free(count), self.choices[0]
        if not givens.has_blocks:
            return count + max(givens.values, default=0)
        small = min(max(_down(self.floors.max_small_clues * count) - self.sure_small, 0), free)
        return sum(givens.values) + givens.unknowns + small * lowest + (free - small) * (self.large_choice or lowest)

    def most_filling(self, count: int) -> int:
        givens = self.givens
        total = sum(givens.values) + givens.unknowns * self.largest + self.free(count) * self.choices[-1]
        # Island's clues fill their own squares too, but each link between two that do not touch counts a square twice.
        total += 0 if givens.has_blocks else max(_down(self.floors.max_touching_clues * count), 1)
        return min(total, len(givens.may_fill))

    def even_filling(self, count: int) -> float:
        """If the search uses each value as often as the others."""
        total = sum(self.givens.values) + (count - len(self.givens.values)) * fmean(self.choices)
        return min(max(total, len(self.givens.must_fill)), len(self.givens.may_fill))

    def fewer_clues(self, holds: Callable[[int], bool]) -> dict[str, float | None]:
        counts = [count for count in self.givens.counts if count < self.least_clues and count <= self.most_clues]
        return next(({"min_clues": count / self.area} for count in reversed(counts) if holds(count)), {})

    def more_clues(self, holds: Callable[[int], bool]) -> dict[str, float | None]:
        counts = [count for count in self.givens.counts if count > self.most_clues and count >= self.least_clues]
        return next(({"max_clues": count / self.area} for count in counts if holds(count)), {})

    def shown(self, *keys: str) -> str:
        """These floors and keys of the theme, leaving out those that ask for nothing unless all do."""
        floors = [key for key in keys if hasattr(Floors, key)]
        asking = [key for key in floors if getattr(self.floors, key) != getattr(Floors, key)]
        names = self.givens.named(*(key for key in keys if key not in floors))
        names += [setting(key, getattr(self.floors, key)) for key in (asking if asking or names else floors)]
        return spoken_list(names or ["the size"])

    @property
    def value_limit(self) -> str:
        return "numbers" if self.givens.theme.numbers else "max_number"


def _of_largest(tally: _Tally) -> Iterator[Clash]:
    givens, limit = tally.givens, tally.floors.max_number
    sure = [(value, f"the layout has {value} at {square_name(square)}") for square, value in givens.pins.items()]
    sure += [(value, f"numbers has {value}") for value in givens.theme.numbers]
    parts = sorted((part for part in givens.parts if not part & givens.marked("?")), key=len, reverse=True)
    sure += [
        (len(part), f"the picture's block at {square_name(min(part))} has {len(part)} squares")
        for part in parts[givens.unknowns - len(givens.marked("?")) :]
    ]
    value, cause = max(sure, key=lambda each: each[0], default=(0, ""))
    if limit is not None and value > limit:
        yield Clash(f"{cause}, above {tally.shown('max_number')}", {"max_number": value})


def _of_outline(tally: _Tally) -> Iterator[Clash]:
    floors, givens, area, shown = tally.floors, tally.givens, tally.area, tally.shown
    must, may, by_picture = len(givens.must_fill), len(givens.may_fill), givens.theme.picture is not None
    if may < tally.least_filled:
        way = (must + _down(floors.min_filled * (may - must))) / area
        yield Clash(
            f"the picture lets only {may} squares be filled, under {shown('min_filled')}", {"min_filled": way}, True
        )
    if must > tally.most_filled:
        way = (must + _up(floors.max_filled * (may - must))) / area
        cause = f"{must} squares are filled by {shown('picture', 'layout')}, over {shown('max_filled')}"
        yield Clash(cause, {"max_filled": way}, by_picture)
    if tally.least_filled > tally.most_filled:
        ways = {"min_filled": tally.most_filled / area, "max_filled": tally.least_filled / area}
        yield Clash(f"no number of squares lies between {shown('min_filled', 'max_filled')}", {**ways})
    if by_picture:
        yield from _of_bare_squares(tally, givens.may_fill, "the picture", is_outline=True)
    if givens.theme.layout and not givens.unknowns:
        reach = max([tally.choices[-1], *givens.values]) - givens.genre.smallest_clue
        reached = spread(givens.may_clue, givens.may_fill, reach)
        yield from _of_bare_squares(tally, reached, shown("layout", tally.value_limit), is_outline=False)


def _of_bare_squares(tally: _Tally, may_fill: Area, limit: str, *, is_outline: bool) -> Iterator[Clash]:
    floors, width, height = tally.floors, tally.givens.width, tally.givens.height
    rows, columns = {row for row, _ in may_fill}, {column for _, column in may_fill}
    if floors.touch_borders and not ({0, height - 1} <= rows and {0, width - 1} <= columns):
        cause = f"under {limit} a border has no land, against {tally.shown('touch_borders')}"
        yield Clash(cause, {"touch_borders": False}, is_outline)
    bare: dict[tuple[int, int], int] = {}
    for y, x in product(range(height), range(width)):
        if (y, x) not in may_fill:
            bare[y, x] = 1 + min(bare.get(square, 0) for square in ((y - 1, x), (y, x - 1), (y - 1, x - 1)))
    if floors.dead_area and (side := max(bare.values(), default=0)) >= floors.dead_area:
        cause = f"under {limit} a {side}×{side} area is empty, against {tally.shown('dead_area')}"
        yield Clash(cause, {"dead_area": side + 1}, is_outline)


def _of_clue_count(tally: _Tally) -> Iterator[Clash]:
    if tally.counts:
        return
    counts, shown = tally.givens.counts, tally.shown
    ways = tally.fewer_clues(bool) | tally.more_clues(bool)
    places = shown("layout", "picture", "symmetry", "numbers", "unknowns")
    if counts[-1] < tally.least_clues:
        cause = f"under {places} there are at most {counts[-1]} clues, against {shown('min_clues')}"
    elif counts[0] > tally.most_clues:
        cause = f"under {places} there are at least {counts[0]} clues, against {shown('max_clues')}"
    else:
        under = f" under {places}" if tally.least_clues <= tally.most_clues else ""
        cause = f"no number of clues{under} lies between {shown('min_clues', 'max_clues')}"
    yield Clash(cause, ways)


def _of_crowding(tally: _Tally) -> Iterator[Clash]:
    def fits(count: int) -> bool:
        return tally.least_filling(count) <= tally.most_filled

    if tally.keep(fits):
        return
    givens, least = tally.givens, tally.least_filling(tally.counts[0])
    evenly = tally.fewer_clues(lambda count: fits(count) and tally.even_filling(count) <= tally.most_filled)
    fewer = (evenly if givens.theme.numbers else {}) or tally.fewer_clues(fits)
    fuller = {"max_filled": least / tally.area} if least <= len(givens.may_fill) else {}
    keys = ["layout", "picture", "numbers", "unknowns", "min_clues"]
    keys += ["max_small_clues"] if givens.has_blocks and tally.choices[0] != tally.large_choice else []
    yield Clash(
        f"under {tally.shown(*keys)} at least {least} squares are filled, more than {tally.shown('max_filled')} allows",
        {**fewer, **fuller, "max_small_clues": 1.0} if givens.has_blocks else {**fuller, **fewer},
    )


def _of_emptiness(tally: _Tally) -> Iterator[Clash]:
    givens, least = tally.givens, max(tally.least_filled, len(tally.givens.must_fill))

    def fills(count: int) -> bool:
        return tally.most_filling(count) >= least

    if tally.keep(fills):
        return
    count, by_picture = tally.counts[-1], least > tally.least_filled
    ways: dict[str, float | None] = {}
    if tally.least_filled > len(givens.must_fill):
        ways["min_filled"] = _down(tally.even_filling(count)) / tally.area
    if not givens.theme.numbers and tally.free(count) and tally.choices[-1] < tally.largest:
        ways["max_number"] = tally.choices[-1] + 1
    ways |= tally.more_clues(fills)
    limits = tally.shown("layout", tally.value_limit, "max_clues")
    wanted = "the picture" if by_picture else tally.shown("min_filled")
    yield Clash(f"under {limits} at most {tally.most_filling(count)} squares are filled, too few for {wanted}", ways)


def _of_spread(tally: _Tally) -> Iterator[Clash]:
    floors, width, height = tally.floors, tally.givens.width, tally.givens.height
    most = min(tally.most_filled, tally.most_filling(tally.counts[-1]))
    limit = tally.shown(*(("max_filled",) if most == tally.most_filled else ("layout", tally.value_limit, "max_clues")))
    if floors.touch_borders and (needed := width + height - 1) > most:
        ways = {"touch_borders": False, "max_filled": needed / tally.area}
        yield Clash(f"touch_borders needs more squares than are filled under {limit}", {**ways})
    if (side := floors.dead_area) and (needed := (width // side) * (height // side)) > most:
        ways = {"dead_area": side + 1, "max_filled": needed / tally.area}
        yield Clash(f"{tally.shown('dead_area')} needs more squares than are filled under {limit}", {**ways})


def _of_blocks(tally: _Tally) -> Iterator[Clash]:
    floors, givens, shown, mean = tally.floors, tally.givens, tally.shown, tally.floors.min_mean_block
    larger: dict[str, float | None] = {}
    if not givens.theme.numbers and tally.choices[-1] < tally.largest:
        larger["max_number"] = min(max(tally.choices[-1], _up(mean)) + 1, tally.largest)

    def fits(count: int) -> bool:
        return mean * count <= tally.most_filled + _ROUNDING

    def reaches(count: int) -> bool:
        return mean * count <= tally.most_filling(count) + _ROUNDING

    if not tally.keep(reaches):
        count = tally.counts[0]
        even = _down(100 * min(tally.even_filling(count), tally.most_filling(count)) / count) / 100
        cause = (
            f"under {shown('layout', 'picture', tally.value_limit)} blocks are too small for {shown('min_mean_block')}"
        )
        yield Clash(cause, {"min_mean_block": even, **tally.fewer_clues(reaches), **larger})
    if not tally.keep(fits):
        count = tally.counts[0]
        midway = _down(50 * (tally.least_filled + tally.most_filled) / count) / 100
        yield Clash(
            f"{shown('layout', 'symmetry', 'min_mean_block', 'min_clues')} fill more than {shown('max_filled')} allows",
            {**tally.fewer_clues(fits), "min_mean_block": midway, "max_filled": min(_up(mean * count) / tally.area, 1)},
        )

    wanted = floors.min_chain
    if givens.is_solid and (longest := max(map(len, givens.chains))) < wanted:
        yield Clash(
            f"the picture's longest chain has {longest} blocks, under {shown('min_chain')}", {"min_chain": longest}
        )
    if not tally.keep(lambda count: count >= wanted):
        limits = shown("layout", "symmetry", "numbers", "max_clues", "max_filled", "min_mean_block")
        ways = {"min_chain": tally.counts[-1], **tally.more_clues(lambda count: count >= wanted)}
        ways |= {"max_filled": min((tally.most_filled + 1) / tally.area, 1), "min_mean_block": 0.0}
        yield Clash(f"{shown('min_chain')} is more blocks than there can be under {limits}", ways)
    sizes = _different_blocks(tally, wanted)
    if len(sizes) < wanted:
        limits = shown("layout", tally.value_limit)
        cause = f"under {limits} there are too few different shapes for {shown('min_chain')}"
        yield Clash(cause, {"min_chain": max(len(sizes), Floors.min_chain), **larger})
    if sum(sizes) > tally.most_filled:
        cause = (
            f"under {shown('numbers', 'min_chain')} the different shapes fill more than {shown('max_filled')} allows"
        )
        ways = {"min_chain": max(wanted - 1, Floors.min_chain), "max_filled": min(sum(sizes) / tally.area, 1)}
        yield Clash(cause, ways)


def _different_blocks(tally: _Tally, wanted: int) -> list[int]:
    """The areas of the smallest blocks, up to so many, that could all differ in shape."""
    sure, choices = tally.givens.values, tally.choices if tally.free(tally.counts[-1]) else ()
    sizes = [1] * tally.givens.unknowns
    for size in sorted({*sure, *choices}):
        sizes += [size] * min(SHAPES.get(size, wanted), wanted if size in choices else sure.count(size))
    return sizes[:wanted]


def _of_touching(tally: _Tally) -> Iterator[Clash]:
    givens = tally.givens
    touching = givens.must_clue & beside(givens.must_clue)
    if len(touching) < 2 and 0 in givens.values:
        source = "the layout" if givens.marked("0") else "numbers"
        what = f"{source} has a 0, which must touch another clue, so the touching clues"
        yield from _of_share(tally, "max_touching_clues", 2, what)
    what = f"the touching clues of {tally.shown('layout', 'symmetry')}"
    yield from _of_share(tally, "max_touching_clues", len(touching), what)
    clumped = touching - givens.may_be_zero - beside(givens.may_be_zero)
    yield from _of_share(tally, "max_clumped_clues", len(clumped), f"0s aside, {what}")


def _of_small_clues(tally: _Tally) -> Iterator[Clash]:
    if tally.large_choice is None:
        share = max((tally.sure_small + tally.free(count)) / count for count in tally.counts)
        if not tally.keep(
            lambda count: tally.sure_small + tally.free(count) <= _allowed(tally, "max_small_clues", count)
        ):
            cause = (
                f"{tally.shown(tally.value_limit)} leaves only small clues, against {tally.shown('max_small_clues')}"
            )
            larger = {} if tally.givens.theme.numbers else {"max_number": tally.choices[-1] + 1}
            yield Clash(cause, {"max_small_clues": share, **larger})
    limits = tally.shown("layout", "picture", "numbers")
    yield from _of_share(tally, "max_small_clues", tally.sure_small, f"the small clues of {limits}")


def _allowed(tally: _Tally, key: str, count: int) -> int:
    return _down(getattr(tally.floors, key) * count)


def _of_share(tally: _Tally, key: str, sure: int, what: str) -> Iterator[Clash]:
    """For a ceiling on the share of clues that have a trait, which so many are sure to have."""

    def holds(count: int) -> bool:
        return sure <= _allowed(tally, key, count)

    if not tally.keep(holds):
        cause = f"{what} are at least {sure} of at most {tally.counts[-1]}, against {tally.shown(key)}"
        yield Clash(cause, {key: sure / median_low(tally.counts), **tally.more_clues(holds)})


def _of_zero(tally: _Tally) -> Iterator[Clash]:
    givens, shown, count = tally.givens, tally.shown, tally.counts[-1]
    if not tally.floors.zero_start or 0 in givens.values:
        return
    if 0 not in tally.choices:
        yield Clash(f"{shown('numbers')} has no 0, against {shown('zero_start')}", {"zero_start": 0.0})
    if not givens.may_be_zero or not tally.free(count):
        limits = shown("layout", "picture", "symmetry", "unknowns")
        cause = f"under {limits} there is no place for a 0, which must touch a clue, against {shown('zero_start')}"
        yield Clash(cause, {"zero_start": 0.0})
    for key, needed, fact in (
        ("max_touching_clues", 2, "a 0 must touch another clue"),
        ("max_small_clues", tally.sure_small + 1, "a 0 is a small clue"),
    ):
        if needed > _allowed(tally, key, count):
            cause = f"{fact}, so {shown('zero_start', key)} conflict"
            yield Clash(cause, {"zero_start": 0.0, key: min(needed / median_low(tally.counts), 1)})


def _of_steps(tally: _Tally, grade: Grade | None) -> Iterator[Clash]:
    floors, shown, blanks = tally.floors, tally.shown, tally.area - tally.counts[0]
    if floors.min_level_steps > max(blanks, 1):
        yield Clash(
            f"{shown('min_level_steps')} is more steps than there are blank squares", {"min_level_steps": blanks}
        )
    if floors.max_effort is not None and floors.min_effort > floors.max_effort:
        yield Clash(f"{shown('min_effort')} is above {shown('max_effort')}", {})
    if grade != "expert":
        return
    if floors.max_what_ifs == 0:
        yield Clash(f"an expert chart has a what-if, against {shown('max_what_ifs')}", {})
    if floors.max_what_ifs is not None and floors.max_what_ifs < floors.min_level_steps:
        cause = f"an expert chart's own steps are its what-ifs, so {shown('max_what_ifs', 'min_level_steps')} conflict"
        yield Clash(cause, {"min_level_steps": floors.max_what_ifs})
    if floors.min_what_if_squares * floors.min_level_steps > blanks:
        cause = f"under {shown('min_what_if_squares', 'min_level_steps')} what-ifs decide more squares than are blank"
        yield Clash(cause, {"min_level_steps": max(blanks // floors.min_what_if_squares, 1)})
