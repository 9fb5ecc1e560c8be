"""Arguments of the public functions."""

from collections.abc import Iterable
from pathlib import Path
from typing import TypeVar

Item = TypeVar("Item")


def listed(items: Iterable[Item | str] | Path) -> list[Item | str | Path]:
    """A lone name or path is a list of one, and never a list of its letters."""
    return [items] if isinstance(items, str | Path) else list(items)
