"""The groups in which charts are compared."""

from collections.abc import Callable, Hashable, Iterable
from typing import TypeVar

from chartwright.validator.chart import GRADES, Grade

from .selection import Placed

Item = TypeVar("Item")
Key = TypeVar("Key", bound=Hashable)


def grouped(items: Iterable[Item], key: Callable[[Item], Key]) -> dict[Key, list[Item]]:
    groups: dict[Key, list[Item]] = {}
    for item in items:
        groups.setdefault(key(item), []).append(item)
    return groups


def by_pack(charts: Iterable[Placed]) -> list[list[Placed]]:
    return list(grouped(charts, lambda placed: id(placed.pack)).values())


def by_shelf(charts: Iterable[Placed]) -> list[list[Placed]]:
    return list(grouped(charts, lambda placed: (id(placed.pack), id(placed.shelf))).values())


def by_genre(charts: Iterable[Placed]) -> dict[str, list[Placed]]:
    return grouped(charts, lambda placed: placed.entry.chart.genre)


def by_size(charts: Iterable[Placed]) -> list[list[Placed]]:
    """By genre and size: effort grows with the board, so only these charts' efforts can be compared."""
    groups = grouped(charts, lambda each: (each.entry.chart.genre, each.entry.chart.width, each.entry.chart.height))
    return list(groups.values())


def by_grade(charts: Iterable[Placed]) -> dict[Grade, list[Placed]]:
    """Easiest first."""
    groups = grouped(charts, lambda placed: placed.entry.grade)
    return {grade: groups[grade] for grade in GRADES if grade in groups}
