"""The default floors, and those that a user states: in a recipe's `floors` tables, in Python, or with `--floor`."""

import tomllib
from collections.abc import Collection, Iterable, Mapping
from importlib.resources import files
from typing import Annotated, Any

from pydantic import BeforeValidator, Field, PlainValidator, WrapValidator, create_model

from chartwright.validator import InputError
from chartwright.validator.chart import PUBLISHED_GRADES, Genre, Grade, genre_named
from chartwright.validator.notations import plain, quoted

from ..messages import errors_at
from ..validation import Flag, Table, folded, must_be, validated, whole_number
from .floors import FLOORS, Floor, Floors


def _field(floor: Floor) -> Any:
    words, kind, least, most, _ = floor.range
    # A share may be true or false, for all or none.
    as_share = BeforeValidator(lambda value: float(value) if isinstance(value, bool) and most == 1 else value)
    annotation: Any = {
        bool: Flag,
        int: Annotated[int, whole_number(least, most)],
        float: Annotated[float, Field(strict=True, ge=least, le=most), as_share, must_be(words)],
    }[kind]
    lifted = WrapValidator(lambda value, handler: None if value is False and floor.default is None else handler(value))
    return Annotated[annotation, lifted], None


_Area = Annotated[str, Field(pattern=r"^[0-9]{1,4}$"), must_be("a number of squares, as in [floors.from_area.81]")]
_FIELDS = {key: _field(floor) for key, floor in FLOORS.items()}
_Settings: Any = create_model("FloorSettings", __base__=Table, **_FIELDS)
_LAYERS: Any = dict.fromkeys(PUBLISHED_GRADES, (_Settings, None))
_LAYERS["from_area"] = dict[_Area, _Settings], None
_Layered = create_model("LayeredFloors", __base__=_Settings, **_LAYERS)
FloorTable = Annotated[
    dict[str, Any], PlainValidator(lambda table: _Layered.model_validate(table).model_dump(exclude_unset=True))
]
"""Floors by key, with tables of more under each grade and under `from_area`."""
_DEFAULTS = tomllib.loads((files(__package__) / "defaults.toml").read_text(encoding="utf-8"))


def stated_floors(table: FloorTable, genre: str, area: int, grade: Grade) -> dict[str, Any]:
    """What a table says of such a chart."""
    from_area = table.get("from_area", {})
    layers = table, *(from_area[n] for n in sorted(from_area, key=int) if area >= int(n)), table.get(grade, {})
    keys = [key for key, floor in FLOORS.items() if floor.genre in (None, genre)]
    return {key: layer[key] for layer in layers for key in keys if key in layer}


def check_floor_genres(table: FloorTable, place: str, genre: Genre, others: Collection[str] = ()) -> None:
    """Refuse a floor of another genre, unless it is among the `others`: those of the recipe's other shelves."""
    for key, value in table.items():
        if key not in FLOORS:
            check_floor_genres(value, f"{place}, {key}", genre, others)
        elif FLOORS[key].genre not in (None, genre.name, *others):
            raise InputError(f"{place}: {key} is a floor of another genre, not of {genre.title}. Remove it.")


def default_floors(genre: str, width: int, height: int, grade: Grade) -> Floors:
    """An extreme chart has those of an expert one."""
    name, nearest = genre_named(genre).name, grade if grade in PUBLISHED_GRADES else PUBLISHED_GRADES[-1]
    return Floors(**stated_floors(_DEFAULTS[name], name, width * height, nearest))


def read_floor_settings(genre: str, settings: Mapping[str, object] | None) -> dict[str, Any]:
    """Floors by key, with values as in a recipe. None lifts a floor as `false` does, so this reads its own result."""
    with errors_at("floors"):
        given = {key: False if value is None else value for key, value in folded(settings or {}).items()}
    floors: dict[str, Any] = validated(_Settings, given, "floors").model_dump(exclude_unset=True)
    check_floor_genres(floors, "floors", genre_named(genre))
    return floors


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
