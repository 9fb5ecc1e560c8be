"""A recipe's `floors` tables."""

from collections.abc import Callable, Collection
from dataclasses import replace
from typing import Any

from chartwright.validator.doors.values import PUBLISHED_GRADES, Genre, Grade

from .floors import FLOORS, Floors
from .typed_table import TypedTable

FloorTable = Callable[[Floors, int, Grade], Floors]
"""Lays a table's settings for an area and a grade over other floors."""


def read_floor_table(table: TypedTable, genre: Genre, others: Collection[str] = ()) -> FloorTable:
    """It passes over the floors of the `others`, the genres of the recipe's other shelves."""
    areas = table.table("from_area")
    for area in areas.values:
        if not (area.isdecimal() and len(area) < 5):
            areas.refuse(f"{area!r} is not a number of squares. Write, for example, [floors.from_area.81].")
    everywhere = _settings(table, genre, others, subtables=(*PUBLISHED_GRADES, "from_area"))
    from_area = {int(area): _settings(areas.table(area), genre, others) for area in areas.values}
    by_grade = {grade: _settings(table.table(grade), genre, others) for grade in PUBLISHED_GRADES}

    def applied(floors: Floors, area: int, grade: Grade) -> Floors:
        layers = everywhere, *(from_area[least] for least in sorted(from_area) if area >= least), by_grade[grade]
        return replace(floors, **{key: value for layer in layers for key, value in layer.items()})

    return applied


def _settings(
    table: TypedTable, genre: Genre, others: Collection[str], subtables: Collection[str] = ()
) -> dict[str, Any]:
    keys = [key for key, floor in FLOORS.items() if floor.genre in (None, genre.name, *others)]
    for key in table.values:
        if key in FLOORS and key not in keys:
            table.refuse(f"{key} is a floor of another genre, not of {genre.title}. Remove it.")
    table.allow_only([*keys, *subtables])
    values = {key: _value(table, key) for key in table.values if key not in subtables}
    return {key: value for key, value in values.items() if FLOORS[key].genre in (None, genre.name)}


def _value(table: TypedTable, key: str) -> object:
    value: Any = table.values[key]
    allowed = FLOORS[key].range
    if value is False and FLOORS[key].default is None:
        return None
    if allowed.types == (int,):
        return table.whole_number(key, least=allowed.least)
    if type(value) not in allowed.types or not allowed.least <= value <= allowed.most:
        table.refuse_value(key, allowed.words)
    return allowed.types[0](value)
