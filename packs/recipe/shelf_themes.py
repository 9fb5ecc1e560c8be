"""The themes that a shelf's slots take in turn, each with the floors that hold under it."""

from collections.abc import Mapping, Sequence
from contextlib import AbstractContextManager, nullcontext
from dataclasses import replace
from typing import Any, NamedTuple

from chartwright.validator import InputError
from chartwright.validator.chart import GENRES, Genre, Grade

from ..messages import errors_at
from ..validation import folded, validated
from .file import RecipeTable, ShelfTable, read_grade
from .floors import Floors
from .giving_way import Plan, settle_floors
from .retired_techniques import with_current_techniques
from .stated_floors import FloorTable, check_floor_genres, stated_floors
from .theme import THEME_KEYS, Theme, theme_words

MAX_THEMES = 100


class TypedTheme(NamedTuple):
    theme: Theme
    floors: FloorTable
    notes: tuple[str, ...] = ()
    """On how its keys were read."""


_Placed = tuple[object, str]
"""A table or a value, and its place in the recipe."""


def themes_of(pack: RecipeTable, source: str, shelf: ShelfTable, place: str, grade: Grade) -> list[TypedTheme]:
    """A shelf's keys win over the pack's, and its list takes the place of the pack's list."""
    (for_pack, packs_list), (for_shelf, own_list) = _tables(pack, source), _tables(shelf, place)
    genre, themes = GENRES[shelf.genre or pack.genre], []
    for each in (packs_list if own_list is None else own_list) or [({}, place)]:
        given: dict[str, tuple[list[str], str]] = {}
        for layer in (for_pack, each, for_shelf) if own_list is None else (for_pack, for_shelf, each):
            table, at = layer
            with errors_at(at):
                for key, typed in folded(table, [*THEME_KEYS, *["floors"] * (layer is each)]).items():
                    if key != "floors" and (value := _at_grade(key, typed, grade)) is not None:
                        given[key] = [] if value is False else theme_words(key, value), at
        floors = validated(FloorTable, folded(each[0]).get("floors", {}), f"{each[1]}, floors")
        check_floor_genres(floors, f"{each[1]}, floors", genre)
        words = {key: given[key][0] if key in given else [] for key in THEME_KEYS}
        with errors_at(place):
            migrated = with_current_techniques(genre.name, shelf.counts, words["needs"], words["avoids"])
        words["needs"], words["avoids"], notes = migrated
        values = {}
        for key in filter(words.get, words):
            with errors_at(f"{given[key][1]}, {key}"):
                values[key] = THEME_KEYS[key].read(words[key], genre)
        themes.append(TypedTheme(Theme(**values), floors, tuple(notes)))
    return themes


def _at_grade(key: str, value: object, grade: Grade) -> object:
    """A key may be a table by grade, which says nothing of a grade that it leaves out."""
    if not isinstance(value, Mapping):
        return value
    with errors_at(key):
        return {read_grade(name): each for name, each in folded(value).items()}.get(grade)


def _tables(owner: RecipeTable | ShelfTable, place: str) -> tuple[_Placed, list[_Placed] | None]:
    """Under either key, a single table is for every slot, and a list is taken in turn."""
    given = {key: value for key, value in (("theme", owner.theme), ("themes", owner.themes)) if value is not None}
    lists = [value for value in given.values() if isinstance(value, list | tuple)]
    singles = [(value, f"{place}, {key}") for key, value in given.items() if not isinstance(value, list | tuple)]
    if len(lists) > 1 or len(singles) > 1:
        raise InputError(f"{place}: it has both theme and themes, in the same kind of brackets. Use one of the names.")
    if lists and (count := len(lists[0])) > MAX_THEMES:
        raise InputError(f"{place}: it lists {count} themes, and the limit is {MAX_THEMES}. Use more shelves.")
    listed = [(item, f"{place}, theme {number}") for number, item in enumerate(lists[0], 1)] if lists else None
    return singles[0] if singles else ({}, place), listed


def theme_place(number: int, themes: Sequence[object]) -> AbstractContextManager[None]:
    """Errors inside it name the theme, if there are several."""
    return errors_at(f"theme {number + 1}") if len(themes) > 1 else nullcontext()


def settle_in_turn(
    defaults: Floors,
    stated: Mapping[str, Any],
    themes: Sequence[TypedTheme],
    genre: Genre,
    size: tuple[int, int],
    grade: Grade,
) -> list[Plan]:
    """The floors under each theme. Those that allow a 0 make up the shelf's quota of them for those that do not."""

    def settled(number: int, defaults: Floors, stated: Mapping[str, Any]) -> Plan:
        with theme_place(number, themes):
            theme, own_floors, notes = themes[number]
            stated = {**stated, **stated_floors(own_floors, genre.name, size[0] * size[1], grade)}
            plan = settle_floors(defaults, stated, theme, genre, *size, grade, in_recipe=True)
            return plan._replace(notes=notes + plan.notes)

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


def with_two_level_steps(plan: Plan, grade: Grade) -> Plan:
    """For the first pass: the report calls a chart thin if a single step earns its grade."""
    if grade == "easy" or plan.floors.min_level_steps > 1:
        return plan
    if grade == "expert" and plan.floors.max_what_ifs == 1:
        raise InputError("first_pass asks for two expert steps, against max_what_ifs = 1. Loosen one of them.")
    return plan._replace(floors=replace(plan.floors, min_level_steps=2))
