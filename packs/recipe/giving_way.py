"""Settles an order's floors: stated ones that clash are refused, and default ones give way, each with a note."""

from bisect import bisect_left
from collections.abc import Iterable, Mapping
from dataclasses import replace
from typing import Any, NamedTuple

from chartwright.validator import InputError
from chartwright.validator.chart import Genre, Grade, spoken_list

from .clashes import Counting
from .floors import FLAG, FLOORS, QUOTAS, Floors, setting
from .givens import Givens
from .theme import Theme

_OF_THE_BOARD = ("min_filled", "max_filled", "min_clues", "max_clues")
"""Shares of the board, which give way a square at a time."""
_CEILINGS = ("max_number", "max_filled", "max_clues", "max_small_clues", "max_touching_clues")
_FIRMEST_FIRST = tuple(dict.fromkeys((*_CEILINGS, "min_filled", "min_mean_block", *FLOORS)))
"""Of two default floors that clash, the later gives way."""
_OUTLINE = ("min_filled", "max_filled", "touch_borders", "dead_area")


class SettledFloors(NamedTuple):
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
    picture_wins: bool = False,
) -> SettledFloors:
    """The stated floors, and then each default as far as it can join them. None is any grade.

    The theme must have passed `check_theme`. With `picture_wins`, as in a recipe, a picture overrules even the stated
    floors on the answer's outline.
    """
    givens, notes = Givens(theme, genre, width, height), []

    def clash(values: Mapping[str, Any]) -> str | None:
        return Counting(Floors(**values), givens, grade).clash

    def cause(values: Mapping[str, Any]) -> str:
        """It names only the floors that the clash needs."""
        for key in reversed(_FIRMEST_FIRST):
            if key in values and clash(fewer := {other: values[other] for other in values if other != key}):
                values = fewer
        names = [setting(key, values[key]) for key in FLOORS if key in values]
        return str(clash(values)).format(spoken_list(names or ["the rules"]))

    if givens.fixes_every_clue and defaults != Floors():
        defaults = Floors()
        notes.append("The default floors give way: the layout fixes every clue.")
    asked = vars(replace(defaults, **stated))
    if clash(asked):
        overruled = _OUTLINE if picture_wins and theme.picture else ()
        held = {key: value for key, value in stated.items() if not (key in overruled and clash({key: value}))}
        if clash(held):
            raise InputError(f"no {width}×{height} chart can meet this order: {cause(held)}. Loosen one of them.")
        for key in (key for key in _FIRMEST_FIRST if key not in held and asked[key] != FLOORS[key].default):
            value = asked[key]
            if clash(wanted := held | {key: value}):
                values = _looser_values(key, value, width * height)
                nearest = values[bisect_left(values, True, key=lambda each: not clash(held | {key: each}))]
                value = _looser(key, nearest, Counting(Floors(**held), givens, grade).with_choice(key, value))
                notes.append(f"A floor gives way, to {setting(key, value)}: {cause(wanted)}.")
            held[key] = value
        asked = held
    floors = Floors(**asked)
    soft = [key for key, floor in FLOORS.items() if key not in stated and getattr(floors, key) != floor.default]
    return SettledFloors(floors, tuple(notes), tuple(soft) if givens.is_solid else ())


def loosest(several: Iterable[Floors]) -> Floors:
    """The floors that a chart meets if it meets any of these."""
    values, *others = map(vars, several)
    for other in others:
        values = {key: _looser(key, value, other[key]) for key, value in values.items()}
    return Floors(**values)


def _looser(key: str, one: Any, other: Any) -> Any:
    return other if one is not None and (other is None or FLOORS[key].shortfall(other, one)) else one


def _looser_values(key: str, asked: float, area: int) -> list[float | None]:
    """The nearest first, and last the one that asks for nothing."""
    floor = FLOORS[key]
    if floor.range is FLAG or key in QUOTAS:
        return [floor.default]
    parts = area if key in _OF_THE_BOARD else 100
    values = range(area + 1) if floor.range.kind is int else [n / parts for n in range(int(max(asked, 1) * parts) + 1)]
    looser = [value for value in values if value >= floor.range.least and floor.shortfall(value, asked)]
    return [*sorted(looser, key=lambda value: abs(value - asked)), floor.default]
