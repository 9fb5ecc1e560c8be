"""The themes that a shelf's slots take in turn, each with the floors that hold under it."""

from collections.abc import Mapping, Sequence
from contextlib import AbstractContextManager, nullcontext
from dataclasses import dataclass, replace
from typing import Any, NamedTuple

from chartwright.validator import InputError
from chartwright.validator.doors.values import Genre, Grade

from .floors import Floors
from .giving_way import Settled, settle_floors
from .recipe_floors import FloorTable, read_floor_table
from .theme import Theme, read_theme_table
from .typed_table import TypedTable, errors_at

THEME_TABLES = ("theme", "themes")
MAX_THEMES = 100


@dataclass(frozen=True)
class ShelfTheme:
    theme: Theme
    settled: Mapping[Grade, Settled]


class ThemeTables(NamedTuple):
    """Of a pack or a shelf."""

    common: TypedTable
    listed: list[TypedTable] | None


def read_theme_tables(table: TypedTable) -> ThemeTables:
    """Under either key, a single table is for every slot, and a list is taken in turn."""
    lists = [key for key in THEME_TABLES if isinstance(table.values.get(key), list | tuple)]
    singles = [key for key in THEME_TABLES if key in table and key not in lists]
    if len(lists) > 1 or len(singles) > 1:
        table.refuse("it has both theme and themes, in the same kind of brackets. Use one of the two names.")
    common = table.table(singles[0]) if singles else TypedTable({}, table.place)
    if not lists:
        return ThemeTables(common, None)
    if len(items := table.items(lists[0])) > MAX_THEMES:
        table.refuse(f"it lists {len(items)} themes, and the limit is {MAX_THEMES}. Spread them over more shelves.")
    return ThemeTables(common, [TypedTable(item, f"{table.place}, theme {n}") for n, item in enumerate(items, 1)])


def themes_of(genre: Genre, pack: ThemeTables, shelf: ThemeTables) -> list[tuple[Theme, FloorTable]]:
    """A shelf's keys win over the pack's, and its list takes the place of the pack's list.

    One of a list may have floors of its own.
    """
    listed = (pack.listed if shelf.listed is None else shelf.listed) or [TypedTable({}, shelf.common.place)]
    themes = []
    for each in listed:
        own = TypedTable({key: value for key, value in each.values.items() if key != "floors"}, each.place)
        theme = Theme()
        for table in (pack.common, own, shelf.common) if shelf.listed is None else (pack.common, shelf.common, own):
            theme = read_theme_table(table, genre, theme)
        themes.append((theme, read_floor_table(each.table("floors"), genre)))
    return themes


def theme_place(number: int, themes: Sequence[object]) -> AbstractContextManager[None]:
    """Errors inside it name the theme, if there are several."""
    return errors_at(f"theme {number + 1}") if len(themes) > 1 else nullcontext()


def settle_in_turn(
    defaults: Floors,
    stated: Mapping[str, Any],
    themes: Sequence[tuple[Theme, FloorTable]],
    genre: Genre,
    size: tuple[int, int],
    grade: Grade,
) -> list[Settled]:
    """The floors under each theme. Those that allow a 0 make up the shelf's quota of them for those that do not."""

    def settled(number: int, defaults: Floors, stated: Mapping[str, Any]) -> Settled:
        with theme_place(number, themes):
            theme, own_floors = themes[number]
            stated = {**stated, **own_floors(size[0] * size[1], grade)}
            return settle_floors(defaults, stated, theme, genre, *size, grade, picture_wins=True)

    numbers, quota = range(len(themes)), stated.get("zero_start", defaults.zero_start)
    if len(themes) > 1 and 0 < quota < 1:
        others = {key: value for key, value in stated.items() if key != "zero_start"}
        able = [
            settled(number, replace(defaults, zero_start=quota), others).floors.zero_start > 0 for number in numbers
        ]
        if any(able):
            share = round(quota * len(themes) / sum(able), 9)
            if share <= 1:
                return [settled(number, defaults, {**others, "zero_start": share * able[number]}) for number in numbers]
            defaults = replace(defaults, zero_start=1.0)
    return [settled(number, defaults, stated) for number in numbers]


def with_two_level_steps(settled: Settled, grade: Grade) -> Settled:
    """For the first pass: the report calls a chart thin if a single step earns its grade."""
    if grade == "easy" or settled.floors.min_level_steps > 1:
        return settled
    if grade == "expert" and settled.floors.max_what_ifs == 1:
        raise InputError(
            "first_pass asks for two steps at the grade's level, against max_what_ifs = 1. Loosen one of them."
        )
    return settled._replace(floors=replace(settled.floors, min_level_steps=2))
