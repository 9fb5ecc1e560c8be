"""A recipe's `floors` tables."""

from collections.abc import Collection, Mapping
from dataclasses import dataclass, fields, replace
from typing import Any

from chartwright.validator.genres import Genre
from chartwright.validator.results import PUBLISHED_GRADES, Grade

from .floors import Floors
from .typed_table import TypedTable

_TYPES: dict[str, object] = {field.name: field.type for field in fields(Floors)}
_LEAST = {"min_chain": 2, "min_level_steps": 1, "dead_area": 2, "max_number": 1}

_Settings = Mapping[str, Any]


@dataclass(frozen=True)
class FloorTable:
    everywhere: _Settings
    from_area: Mapping[int, _Settings]
    by_grade: Mapping[Grade, _Settings]

    @property
    def keys(self) -> list[str]:
        layers = (self.everywhere, *self.from_area.values(), *self.by_grade.values())
        return [key for key in _TYPES if any(key in layer for layer in layers)]

    def applied(self, floors: Floors, area: int, grade: Grade) -> Floors:
        """These settings over the given floors: a grade's own win over an area's, and those over the rest."""
        settings = dict(self.everywhere)
        for threshold in sorted(self.from_area):
            if area >= threshold:
                settings.update(self.from_area[threshold])
        settings.update(self.by_grade.get(grade, {}))
        return replace(floors, **settings)


def read_floor_table(table: TypedTable, genre: Genre, allowed: Collection[str] | None) -> FloorTable:
    keys = _TYPES.keys() if allowed is None else allowed
    areas = table.table("from_area")
    for area in areas.values:
        if not (area.isdecimal() and len(area) < 5):
            areas.refuse(f"{area!r} is not a number of squares. Write, for example, [floors.from_area.81].")
    return FloorTable(
        everywhere=_settings(table, genre, keys, subtables=(*PUBLISHED_GRADES, "from_area")),
        from_area={int(area): _settings(areas.table(area), genre, keys) for area in areas.values},
        by_grade={grade: _settings(table.table(grade), genre, keys) for grade in PUBLISHED_GRADES},
    )


def _settings(table: TypedTable, genre: Genre, keys: Collection[str], subtables: Collection[str] = ()) -> _Settings:
    for key in table.values:
        if key in _TYPES and key not in keys:
            table.refuse(f"{key} is a floor of another genre, not of {genre.title}. Remove it.")
    table.allow_only([*keys, *subtables])
    return {key: _value(table, key) for key in table.values if key not in subtables}


def _value(table: TypedTable, key: str) -> float | None:
    value, kind = table.values[key], _TYPES[key]
    if kind is bool:
        if not isinstance(value, bool):
            table.refuse_value(key, "true or false")
        return value
    if kind is not float:
        # TOML has no null, so a limit is lifted with `false`.
        return None if value is False and kind is not int else table.whole_number(key, least=_LEAST.get(key, 0))
    if key == "min_mean_block":
        if isinstance(value, bool) or not isinstance(value, int | float) or not 0 <= value <= 400:
            table.refuse_value(key, "a number of squares")
    elif not isinstance(value, int | float) or not 0 <= value <= 1:
        table.refuse_value(key, "a share from 0 to 1, such as 0.4 for 40%")
    return float(value)
