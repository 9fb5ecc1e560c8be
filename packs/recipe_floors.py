"""The floors that a user states: in a recipe's `floors` tables, in Python, or with `--floor`."""

from collections.abc import Callable, Collection, Iterable, Mapping
from numbers import Integral, Real
from typing import Any

from chartwright.validator import InputError
from chartwright.validator.doors.notations import plain, quoted
from chartwright.validator.doors.values import PUBLISHED_GRADES, Genre, Grade, genre_named

from .floors import FLOORS
from .typed_table import TypedTable

FloorTable = Callable[[int, Grade], dict[str, Any]]
"""What a table states for an area and a grade."""


def read_floor_settings(genre: str, settings: Mapping[str, object] | None) -> dict[str, Any]:
    """Floors by key, with values as in a recipe. None lifts a floor as `false` does, so this reads its own result."""
    table = TypedTable({} if settings is None else settings, "floors")
    for key, value in table.values.items():
        if value is None:
            table.values[key] = False
        elif isinstance(value, Real) and not isinstance(value, bool):
            table.values[key] = int(value) if isinstance(value, Integral) else float(value)
    return _settings(table, genre_named(genre), ())


def read_floor_options(options: Iterable[str]) -> dict[str, object]:
    """Each is KEY=VALUE. The result is for `read_floor_settings`, which refuses a value that is not of its kind."""
    settings: dict[str, object] = {}
    for option in options:
        key, _, text = (part.strip() for part in plain(option).partition("="))
        if not key or not text:
            raise InputError(f"--floor takes KEY=VALUE, such as max_number=9, not {quoted(option)}.")
        if key in settings:
            raise InputError(f"--floor: {key} is given twice. Remove one.")
        try:
            settings[key] = (
                float(text[:-1]) / 100 if text.endswith("%") else int(text) if text.isdecimal() else float(text)
            )
        except ValueError:
            settings[key] = {"true": True, "false": False}.get(text.casefold(), text)
    return settings


def read_floor_table(table: TypedTable, genre: Genre, others: Collection[str] = ()) -> FloorTable:
    """It passes over the floors of the `others`, the genres of the recipe's other shelves."""
    areas = table.table("from_area")
    for area in areas.values:
        if not (area.isdecimal() and len(area) < 5):
            areas.refuse(f"{area!r} is not a number of squares. Write, for example, [floors.from_area.81].")
    everywhere = _settings(table, genre, others, subtables=(*PUBLISHED_GRADES, "from_area"))
    from_area = {int(area): _settings(areas.table(area), genre, others) for area in areas.values}
    by_grade = {grade: _settings(table.table(grade), genre, others) for grade in PUBLISHED_GRADES}

    def stated(area: int, grade: Grade) -> dict[str, Any]:
        layers = everywhere, *(from_area[least] for least in sorted(from_area) if area >= least), by_grade[grade]
        return {key: value for layer in layers for key, value in layer.items()}

    return stated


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
        if (number := table.whole_number(key, least=allowed.least)) > allowed.most:
            table.refuse_value(key, f"at most {allowed.most:,}")
        return number
    if type(value) not in allowed.types or not allowed.least <= value <= allowed.most:
        table.refuse_value(key, allowed.words)
    return allowed.types[0](value)
