"""Settles an order's floors: stated ones that clash are refused, and default ones give way, each with a note.

A clash is found by counting clues and squares. It is certain, but not every impossible order has one.
"""

import math
from bisect import bisect_left
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import replace
from itertools import product
from typing import Any, NamedTuple

from chartwright.validator import InputError
from chartwright.validator.chart import Genre, Grade, spoken_list

from .floors import FLAG, FLOORS, QUOTA, Floor, Floors, setting
from .givens import Givens, givens_of, spread
from .theme import Theme, needed_steps

_CEILINGS = ("max_number", "max_filled", "max_clues", "max_small_clues", "max_touching_clues")
_FIRMEST_FIRST = tuple(dict.fromkeys((*_CEILINGS, "min_filled", "min_mean_block", *FLOORS)))
"""Of two default floors that clash, the later gives way."""
_OUTLINE = ("min_filled", "max_filled", "touch_borders", "dead_area")
"""These give way to a picture as defaults do, even if a recipe states them."""
LIFTED_BY_MOTIF = ("max_touching_clues", "max_clumped_clues")
_CLUES_ROUND_LAID_COPIES = 0.3
"""Copies that a layout puts in the corners can leave a middle that only more copies will settle."""


class Plan(NamedTuple):
    """A theme, and the floors that hold under it at one grade."""

    theme: Theme
    floors: Floors
    notes: tuple[str, ...] = ()
    """What has given way, and why."""
    soft: tuple[str, ...] = ()
    """The default floors under a solid picture. Only a search can tell whether its clues are able to meet them."""


def settle_floors(
    defaults: Floors,
    stated: Mapping[str, Any],
    theme: Theme,
    genre: Genre,
    width: int,
    height: int,
    grade: Grade | None,
    *,
    in_recipe: bool = False,
) -> Plan:
    """The stated floors, and then each default that can join them. The theme must have passed `check_theme`."""
    givens, notes = givens_of(theme, genre, width, height), []

    def clash(values: Mapping[str, Any]) -> str | None:
        return next(_clashes(givens, Floors(**values), grade), None)

    def cause(values: Mapping[str, Any]) -> str:
        """It names only the floors that the clash needs."""
        for key in reversed(_FIRMEST_FIRST):
            if key in values and clash(fewer := {other: values[other] for other in values if other != key}):
                values = fewer
        names = [setting(key, values[key]) for key in FLOORS if key in values]
        return f"{clash(values)} {spoken_list(names or ['the rules'])}"

    if givens.fixes_every_clue and defaults != Floors():
        defaults = Floors()
        notes.append("The default floors give way: the layout fixes every clue.")
    if theme.motif and theme.layout and "max_clues" not in stated and defaults.max_clues < _CLUES_ROUND_LAID_COPIES:
        defaults = replace(defaults, max_clues=_CLUES_ROUND_LAID_COPIES)
        notes.append(f"A floor gives way, to {setting('max_clues', defaults.max_clues)}: the layout fixes some copies.")
    if theme.prefer and not theme.best_of:
        notes.append(f"prefer = {theme.prefer} has no charts to choose among. Give best_of too.")
    if theme.motif:
        stated = {**stated, **{key: FLOORS[key].default for key in LIFTED_BY_MOTIF}}
    floors = dict(asked := vars(replace(defaults, **stated)))
    if clash(asked):
        weak = _OUTLINE if in_recipe and theme.picture else ()
        held = {key: value for key, value in stated.items() if not (key in weak and clash({key: value}))}
        if clash(held):
            raise InputError(f"no {width}×{height} chart can meet this order: {cause(held)}. Loosen one of them.")
        for key in (key for key in _FIRMEST_FIRST if key not in held):
            values = _loosening(floor := FLOORS[key], asked[key], givens.area)
            held[key] = values[bisect_left(values, True, key=lambda value: not clash(held | {key: value}))]
            if held[key] != asked[key]:
                # The last share that fits judges the later floors, but would leave the search no choice.
                floors[key] = held[key] if floor.range.kind is int else floor.default
                notes.append(f"A floor gives way, to {setting(key, floors[key])}: {cause(held | {key: asked[key]})}.")
    soft = [key for key, floor in FLOORS.items() if key not in stated and floors[key] != floor.default]
    return Plan(theme, Floors(**floors), tuple(notes), tuple(soft) if givens.is_solid else ())


def loosest(several: Sequence[Floors]) -> Floors:
    """The floors that a chart meets if it meets any of these."""
    values: dict[str, Any] = {}
    for key, floor in FLOORS.items():
        each = [getattr(floors, key) for floors in several]
        values[key] = None if None in each else max(each) if floor.is_ceiling else min(each)
    return Floors(**values)


def _loosening(floor: Floor, asked: Any, area: int) -> list[Any]:
    """From the value that is asked to the one that asks for nothing."""
    if asked == floor.default or floor.range in (FLAG, QUOTA):
        return [asked, floor.default]
    values = range(1, area) if floor.range.kind is int else [n / 100 for n in range(int(max(asked, 1) * 100))]
    looser = [value for value in values if floor.shortfall(value, asked)]
    return [asked, *sorted(looser, reverse=not floor.is_ceiling), floor.default]


def _clashes(givens: Givens, floors: Floors, grade: Grade | None) -> Iterator[str]:
    """Each cause is to be followed by the floors at fault."""
    theme, width, height, smallest = givens.theme, givens.width, givens.height, givens.genre.smallest_clue
    yield from (f"{at}, above" for value, at in givens.sure if value > (floors.max_number or value))
    if floors.max_effort is not None and floors.min_effort > floors.max_effort:
        yield "no effort lies between"
    needed = needed_steps(theme).get("what-if", 0)
    what_ifs = max(needed, floors.min_level_steps * (grade == "expert"))
    if floors.max_what_ifs is not None and what_ifs > floors.max_what_ifs:
        taker = givens.named("needs") if what_ifs == needed else "an expert chart"
        yield f"{taker} takes {what_ifs} or more what-ifs, against"
    if max(floors.min_level_steps, what_ifs * floors.min_what_if_squares) > givens.area:
        yield "there are too few squares for the steps, against"
    keys = givens.named("layout", "picture", "symmetry", "motif", "numbers", "unknowns")
    under = f"under {keys} " if keys else ""
    choices = theme.numbers or range(smallest, min(floors.max_number or givens.area, givens.largest) + 1)
    reached, side = givens.may_fill, floors.dead_area or givens.area + 1
    if theme.layout and not givens.unknowns:
        reached = spread(givens.may_clue, givens.may_fill, max([choices[-1], *givens.values]) - smallest)
    rows, columns = {row for row, _ in reached}, {column for _, column in reached}
    if floors.touch_borders and not ({0, height - 1} <= rows and {0, width - 1} <= columns):
        yield under + "a border has no land, against"
    for y, x in product(range(height - side + 1), range(width - side + 1)):
        if reached.isdisjoint(product(range(y, y + side), range(x, x + side))):
            yield f"{under}a {side}×{side} area is empty, against"
    to_spread = max(floors.touch_borders * (width + height - 1), (width // side) * (height // side))
    least = max(math.ceil(floors.min_filled * givens.area - 1e-9), len(givens.must_fill), to_spread, 1)
    most = min(math.floor(floors.max_filled * givens.area + 1e-9), len(givens.may_fill))
    if least > most:
        yield f"{under}at least {least} squares must be filled and only {most} can be, against"
    # Some number of clues must meet every demand. If none does, the one that gets furthest gives the cause.
    failures = []
    for clues in (count for count in givens.counts if givens.free(count) >= 0):
        demands = enumerate(givens.demands(floors, clues, choices, range(least, most + 1)))
        if not (failure := next(((place, cause) for place, (holds, cause) in demands if not holds), None)):
            return
        failures.append(failure)
    yield f"{under}{max(failures)[1]}, against"
