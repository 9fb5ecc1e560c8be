"""Short reprs: in full, that of a pack would run to megabytes."""

import reprlib
from collections.abc import Callable, Mapping
from dataclasses import fields
from typing import Any

_LONGEST = 70
_TEXTS = reprlib.Repr()
_TEXTS.maxstring = _LONGEST


def short_repr(*names: str) -> Callable[[Any], str]:
    """A dataclass's `__repr__`, of the named fields or else all. It omits defaults, and counts a long collection."""

    def describe(self: Any) -> str:
        held = ((each, getattr(self, each.name)) for each in fields(self) if each.name in names or not names)
        shown = [f"{each.name}={_short(value)}" for each, value in held if value != each.default]
        return f"{type(self).__name__}({', '.join(shown + ['...'] * bool(names))})"

    return describe


def _short(value: object) -> str:
    if isinstance(value, tuple | list | Mapping) and (len(value) > 10 or len(repr(value)) > _LONGEST):
        return f"<{len(value)} items>"
    return _TEXTS.repr(value) if isinstance(value, str) else repr(value)
