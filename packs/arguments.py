"""Arguments of the public functions."""

import operator
import reprlib
from collections.abc import Iterable
from os import PathLike
from pathlib import Path
from typing import Any, SupportsIndex, TypeVar

from chartwright.validator import InputError

Item = TypeVar("Item")


def listed(items: object) -> list[Any]:
    """A lone name, path or pack is a list of one, and a name is never a list of its letters."""
    if isinstance(items, Iterable) and not isinstance(items, str | bytes):
        return list(items)
    return [items]


def as_path(value: object, name: str) -> Path:
    if not isinstance(value, str | PathLike) or "\0" in str(value):
        raise InputError(f"{name} must be a path, not {reprlib.repr(value)}.")
    return Path(value)


def of_type(value: object, kind: type[Item], name: str, expected: str) -> Item:
    if not isinstance(value, kind):
        raise InputError(f"{name} must be {expected}, not {reprlib.repr(value)}.")
    return value


def whole_number(value: object, name: str) -> int:
    """NumPy's numbers and 2.0 will do."""
    if isinstance(value, SupportsIndex):
        return operator.index(value)
    return of_type(
        int(value) if isinstance(value, float) and value.is_integer() else value, int, name, "a whole number"
    )
