"""Reads the tables that people type, in recipes and curation files, with errors that name the key."""

import json
import re
from collections.abc import Collection, Mapping
from typing import NoReturn

from chartwright.validator import InputError

from .messages import errors_at as errors_at
from .messages import suggestion as suggestion


def one_line(text: str) -> str:
    """Without the stray spaces, line breaks and unprintable codes that come with pasted text."""
    return " ".join(re.sub(r"[\x00-\x1f\x7f-\x9f\ud800-\udfff]", " ", text).split())


class TypedTable:
    """A table whose keys are read in any letter case, and with `-` for `_`."""

    def __init__(self, table: object, place: str) -> None:
        self.place = place
        if not isinstance(table, Mapping):
            self.refuse(f"expected a table of keys and values, not {_shown(table)}.")
        self.values: dict[str, object] = {}
        for typed, value in table.items():
            key = str(typed).strip().casefold().replace("-", "_")
            if key in self.values:
                self.refuse(f"{key} is given twice. Remove one.")
            self.values[key] = value

    def __contains__(self, key: str) -> bool:
        return key in self.values

    def refuse(self, message: str) -> NoReturn:
        raise InputError(f"{self.place}: {message}")

    def refuse_value(self, key: str, expected: str) -> NoReturn:
        if key not in self:
            self.refuse(f"{key} is missing. It must be {expected}.")
        self.refuse(f"{key} must be {expected}, not {_shown(self.values[key])}.")

    def allow_only(self, keys: Collection[str]) -> None:
        for key in self.values:
            if key not in keys:
                self.refuse(f"unknown key {key!r}. {suggestion(key, keys)}")

    def check_version(self, newest: int) -> None:
        version = self.whole_number("version", least=1, default=1)
        if version > newest:
            self.refuse(f"it has format version {version}, and this Chartwright reads up to {newest}. Upgrade it.")

    def text(self, key: str, default: str | None = None) -> str:
        value = self.values.get(key, default)
        if not isinstance(value, str) or not (text := one_line(value) or default):
            self.refuse_value(key, "some text in quotes")
        return text

    def whole_number(self, key: str, *, least: int, default: int | None = None) -> int:
        value = self.values.get(key, default)
        if isinstance(value, float) and value.is_integer():
            value = int(value)
        if isinstance(value, bool) or not isinstance(value, int) or value < least:
            self.refuse_value(key, f"a whole number, {least} or more")
        return value

    def flag(self, key: str, *, default: bool) -> bool:
        if not isinstance(value := self.values.get(key, default), bool):
            self.refuse_value(key, "true or false")
        return value

    def items(self, key: str) -> list[object]:
        value = self.values.get(key, [])
        if not isinstance(value, list | tuple):
            self.refuse_value(key, "a list in square brackets")
        return list(value)

    def texts(self, key: str) -> list[str]:
        """A list of texts. A lone text counts as a list of one."""
        items = [self.values[key]] if isinstance(self.values.get(key), str) else self.items(key)
        texts = [item.strip() for item in items if isinstance(item, str)]
        if len(texts) < len(items):
            self.refuse_value(key, "a list of texts in quotes")
        return texts

    def table(self, key: str) -> "TypedTable":
        """The table under this key, which is empty if the key is absent."""
        return TypedTable(self.values.get(key, {}), f"{self.place}, {key}")


def _shown(value: object) -> str:
    text = json.dumps(value, ensure_ascii=False, default=str)
    return text if len(text) <= 60 else f"{text[:57]}..."
