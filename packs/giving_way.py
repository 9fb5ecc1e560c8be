"""Settles an order's floors: a default one that the order rules out gives way, and a stated one is refused."""

from collections.abc import Iterable, Mapping
from dataclasses import replace
from typing import Any, NamedTuple

from chartwright.validator import InputError
from chartwright.validator.doors.values import Genre, Grade

from .clashes import first_clash, setting
from .floors import FLOORS, Floors
from .givens import Givens
from .theme import Theme


class Settled(NamedTuple):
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
) -> Settled:
    """The stated floors over the defaults, for a theme that `check_theme` has passed. None is any grade.

    With `picture_wins`, as in a recipe, a picture overrules even the stated floors on the answer's outline.
    """
    givens, notes = Givens(theme, genre, width, height), []
    if givens.fixes_every_clue and defaults != Floors():
        defaults = Floors()
        notes.append("The default floors give way: the layout fixes every clue.")
    floors = asked = replace(defaults, **stated)
    causes: dict[str, str] = {}
    while clash := first_clash(floors, givens, grade):
        for key, value in clash.ways.items():
            may_yield = key not in stated or key in causes or (picture_wins and clash.is_outline)
            if may_yield and _is_looser(key, value, getattr(floors, key)):
                floors = _with(floors, key, value)
                causes.setdefault(key, clash.cause)
                break
        else:
            raise InputError(f"no {width}×{height} chart can meet this order: {clash.cause}. Loosen one of them.")
    for key, cause in causes.items():
        # One that gave way early may be able to hold, now that another has.
        if first_clash(restored := _with(floors, key, getattr(asked, key)), givens, grade):
            notes.append(f"A floor gives way, to {setting(key, getattr(floors, key))}: {cause}.")
        else:
            floors = restored
    soft = [key for key in FLOORS if key not in stated and getattr(floors, key) != getattr(Floors, key)]
    return Settled(floors, tuple(notes), tuple(soft) if givens.is_solid else ())


def loosest(several: Iterable[Floors]) -> Floors:
    """The floors that a chart meets if it meets any of these."""
    floors, *others = several
    for other in others:
        for key in FLOORS:
            if _is_looser(key, getattr(other, key), getattr(floors, key)):
                floors = _with(floors, key, getattr(other, key))
    return floors


def _is_looser(key: str, value: float | None, than: float | None) -> bool:
    return than is not None and (value is None or FLOORS[key].shortfall(value, than) > 0)


def _with(floors: Floors, key: str, value: Any) -> Floors:
    return replace(floors, **{key: value})
