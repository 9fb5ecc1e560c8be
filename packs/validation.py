"""Checks what people type with pydantic, and words its errors as ours: the place, the cause and the cure.

Pydantic is slow to load, so modules that the light commands import load this one inside a function.
"""

import json
import reprlib
import tomllib
from collections.abc import Callable, Collection, Mapping
from numbers import Integral
from typing import Annotated, Any, ClassVar, TypeVar

import pydantic
from pydantic import BeforeValidator, Field, StrictBool, StrictInt, StrictStr, WrapValidator
from pydantic_core import PydanticCustomError

from chartwright.validator import InputError

from .format.words import one_line
from .messages import errors_at, suggestion

Value = TypeVar("Value")
_ABSENT = object()
_PLAINLY = {"a valid list": "a list in square brackets", "a valid dictionary": "a table of keys and values"}


def must_be(words: str) -> WrapValidator:
    """Last in an annotation, it says what is wanted in place of pydantic's reason. An InputError keeps its own."""

    def check(value: object, handler: Callable[[object], object]) -> object:
        try:
            return handler(value)
        except pydantic.ValidationError as error:
            if error.errors()[0]["type"] == "value_error":
                raise
            raise PydanticCustomError("must_be", words) from None

    return WrapValidator(check)


def whole_number(least: int, most: int) -> pydantic.GetPydanticSchema:
    """For `Annotated[int, ...]`. NumPy's numbers and 2.0 will do."""

    def as_int(value: Any) -> object:
        is_whole = isinstance(value, Integral) or (isinstance(value, float) and value.is_integer())
        return int(value) if is_whole and not isinstance(value, bool) else value

    words = f"a whole number from {least} to {most:{',' if most < 1e12 else '.0e'}}"
    number = Annotated[StrictInt, Field(ge=least, le=most), BeforeValidator(as_int), must_be(words)]
    return pydantic.GetPydanticSchema(lambda _, handler: handler.generate_schema(number))


_tidied = BeforeValidator(lambda value: one_line(value) if isinstance(value, str) else value)
Text = Annotated[StrictStr, must_be("some text in quotes")]
Line = Annotated[StrictStr, Field(min_length=1), _tidied, must_be("some text in quotes")]
Flag = Annotated[StrictBool, must_be("true or false")]


def toml_table(text: str) -> dict[str, Any]:
    try:
        return tomllib.loads(text)
    except (ValueError, RecursionError) as error:
        cure = "Use straight quotes around text, plain spaces, and a point in decimals."
        raise InputError(f"this is not TOML: {error}. {cure}") from None


def json_table(text: str, source: str, format_name: str, kind: str) -> dict[str, Any]:
    """The file's table, once it is known to be of this format. `kind` is what messages call such a file."""
    try:
        document = json.loads(text)
    except json.JSONDecodeError as error:
        cure = "Is a comma or a quote missing or spare?"
        raise InputError(f"{source}, line {error.lineno}: this is not JSON ({error.msg}). {cure}") from None
    except (RecursionError, ValueError):
        document = {}
    with errors_at(source):
        if (table := folded(document)).get("format") != format_name:
            raise InputError(f'this is not {kind}, which starts with "format": "{format_name}".')
    return table


def folded(table: object, known: Collection[str] | None = None) -> dict[str, Any]:
    """A table with its keys in lower case and `_` for `-`. With `known`, any other key is refused."""
    if not isinstance(table, Mapping):
        raise InputError(f"expected a table of keys and values, not {_as_typed(table)}.")
    values = {}
    for typed, value in table.items():
        key = str(typed).strip().casefold().replace("-", "_")
        if key in values:
            raise InputError(f"{key} is given twice. Remove one.")
        if known is not None and key not in known:
            raise InputError(f"unknown key {reprlib.repr(key)}. {suggestion(key, known)}")
        values[key] = value
    return values


class Table(pydantic.BaseModel, frozen=True, defer_build=True):
    """A table that people type. Its keys are read in any letter case and with `-` for `_`, and none may be unknown."""

    newest_version: ClassVar[int | None] = None
    """For a whole file. A newer one is refused as such, before any key that it may have gained."""

    @pydantic.model_validator(mode="before")
    @classmethod
    def _read_keys(cls, table: object) -> object:
        if isinstance(table, cls):
            return table
        version, newest = folded(table).get("version"), cls.newest_version
        if newest and isinstance(version, int | float) and version > newest:
            raise InputError(f"it has format version {version}, and this Chartwright reads up to {newest}. Upgrade it.")
        # A missing key goes to its field's validator, which knows what is wanted there.
        absent = {key: _ABSENT for key, field in cls.model_fields.items() if field.is_required()}
        return absent | folded(table, cls.model_fields)


def validated(model: type[Value], table: object, place: str, show: Callable[[object], str] | None = None) -> Value:
    """The table as a pydantic model or any other annotation, or else an InputError for its first mistake."""
    try:
        return pydantic.TypeAdapter(model).validate_python(table)
    except pydantic.ValidationError as error:
        raise InputError(_message(error, place, show or _as_typed)) from None


def argument(annotation: Any, value: object, name: str) -> Any:
    """As `validated`, for an argument of a public function."""
    return validated(annotation, value, name, reprlib.repr)


def text_argument(value: object, name: str) -> str:
    return str(argument(Annotated[StrictStr, must_be("text")], value, name))


def whole_argument(value: object, name: str, least: int, most: int) -> int:
    return int(argument(Annotated[int, whole_number(least, most)], value, name))


def _message(error: pydantic.ValidationError, place: str, show: Callable[[object], str]) -> str:
    first = error.errors()[0]
    steps = [f"item {step + 1}" if isinstance(step, int) else step for step in first["loc"] if step != "[key]"]
    *outer, key = path = [place, *steps]
    value, wanted = first["input"], first["msg"].removeprefix("Input should be ")
    if value is _ABSENT or first["type"] == "missing":
        cause = f"{key} is missing." + f" It must be {wanted}." * (first["type"] == "must_be")
    elif first["type"] == "must_be" or wanted != first["msg"]:
        is_vast = isinstance(value, int) and value.bit_length() > 1000  # Python refuses to print the longest numbers.
        cause = f"{key} must be {_PLAINLY.get(wanted, wanted)}, not {'one so long' if is_vast else show(value)}."
    else:
        outer, cause = path, first["msg"].removeprefix("Value error, ")
        cause += "." * (not cause.endswith((".", "?")))
    return f"{', '.join(outer)}: {cause}" if outer else cause


def _as_typed(value: object) -> str:
    text = json.dumps(value, ensure_ascii=False, default=str, skipkeys=True)
    return text if len(text) <= 60 else f"{text[:57]}..."
