"""A recipe: the shelves, sizes, grades, counts, floors and seed of a pack, as a TOML file holds them."""

import re
import tomllib
from collections import Counter
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field, replace
from functools import cached_property
from importlib.resources import files
from pathlib import Path
from typing import Any

from chartwright.storage import as_path, read_text
from chartwright.validator import InputError
from chartwright.validator.chart import GENRES, PUBLISHED_GRADES, Grade, genre_named, spoken_list

from ..format.editions import CURRENT_EDITION, PUBLISHED_NAMES
from ..format.pack import Pack
from ..format.words import Words
from ..messages import errors_at, suggestion
from ..validation import folded, toml_table, validated, whole_argument
from .conflicts import check_theme
from .file import MAX_SEED, RecipeTable, ShelfTable
from .floors import Floors
from .giving_way import Plan, loosest
from .shelf_themes import settle_in_turn, theme_place, themes_of, with_two_level_steps
from .stated_floors import check_floor_genres, default_floors, stated_floors
from .theme import Theme

MIN_SIDE = 5
MAX_SIDE = 20
MAX_RECIPE_LENGTH = 5_000_000

_SIZE = re.compile(r"\s*(\d{1,4})\s*(?:[x×*]\s*(\d{1,4})\s*)?", re.IGNORECASE)
_SLOT = re.compile(r"([a-z]+)[- ]?([1-9][0-9]{0,6})")


@dataclass(frozen=True)
class ShelfRecipe:
    name: str
    title: str
    width: int
    height: int
    counts: Mapping[Grade, int]
    """Easiest grade first."""
    plans: Mapping[Grade, Sequence[Plan]]
    """One for each theme. A grade's slots take them in turn."""
    genre: str
    first_pass: bool = False
    introduction: str = ""
    author: str = ""
    """Of each chart that names no other."""
    words: Mapping[str, Words] = field(default_factory=dict)
    """By the end of a slot's id, as in `easy-3`. They play no part in which charts are made."""
    plain: Plan | None = None
    """If nobody asked for its themes, this serves a slot for which its own gives no chart."""

    @property
    def theme(self) -> Theme:
        """That of its first slot."""
        return self.plan_at(next(iter(self.counts)), 0).theme

    @cached_property
    def floors(self) -> dict[Grade, Floors]:
        """Those that hold whichever theme a chart has."""
        return {grade: loosest([plan.floors for plan in plans]) for grade, plans in self.plans.items()}

    def plan_at(self, grade: Grade, index: int) -> Plan:
        return self.plans[grade][index % len(self.plans[grade])]


@dataclass(frozen=True)
class Recipe:
    name: str
    title: str
    seed: int
    shelves: tuple[ShelfRecipe, ...]
    table: Mapping[str, Any]
    """What a pack records, and `recipe_from_table` reads back."""
    introduction: str = ""

    def floors_for(self, shelf_name: str, grade: Grade, chart_id: str = "") -> Floors:
        """The floors of the slot with this id, or else those of the whole shelf.

        Any grade will do: an editor may have added a chart of a grade that the shelf did not order.
        """
        for shelf in self.shelves:
            if shelf.name == shelf_name:
                slot = re.fullmatch(re.escape(f"{self.name}-{shelf.name}-{grade}-") + "([0-9]{1,7})", chart_id)
                if slot and grade in shelf.counts:
                    return shelf.plan_at(grade, int(slot[1]) - 1).floors
                return shelf.floors.get(grade, shelf.floors[PUBLISHED_GRADES[-1]])
        names = [shelf.name for shelf in self.shelves]
        raise InputError(f"the recipe {self.name} has no shelf {shelf_name!r}. {suggestion(shelf_name, names)}")

    def changed(self, **keys: object) -> "Recipe":
        """This recipe with some of its top-level keys given new values."""
        return recipe_from_table({**self.table, **keys}, f"the recipe {self.name}")

    def with_seed(self, seed: int, warn: Callable[[str], None]) -> "Recipe":
        """Another seed gives other charts, so the names and notes that were written for its own are left out."""
        seed = whole_argument(seed, "the seed", 0, MAX_SEED)
        authors = [
            {slot: {"author": words["author"]} for slot, words in shelf.words.items() if "author" in words}
            for shelf in self.shelves
        ]
        if seed == self.seed or authors == [shelf.words for shelf in self.shelves]:
            return self.changed(seed=seed)
        warn(f"{self.name}: another seed gives other charts, so the recipe's names and notes for them are left out.")
        return self.changed(seed=seed, shelves=list(map(_with_slot_words, self.table["shelves"], authors)))

    def sample(self) -> "Recipe":
        """This recipe with one chart for each shelf and grade."""
        shelves = []
        for table, shelf in zip(self.table["shelves"], self.shelves, strict=True):
            firsts = {slot: words for slot, words in shelf.words.items() if slot.endswith("-1")}
            shelves.append(_with_slot_words(table, firsts) | {"counts": dict.fromkeys(shelf.counts, 1)})
        return self.changed(shelves=shelves)


def published_recipe_text(name: str) -> str:
    """The commented TOML of a published pack, which a genre's name also stands for."""
    try:
        stem = name.casefold() if name.casefold() in PUBLISHED_NAMES else genre_named(name).name
    except InputError:
        raise InputError(f"there is no published recipe {name!r}. {suggestion(name, PUBLISHED_NAMES)}") from None
    return (files("chartwright.packs") / "recipes" / f"{stem}.toml").read_text(encoding="utf-8")


def read_recipe(name_or_path: str | Path) -> Recipe:
    """A TOML file, or the recipe of a published pack."""
    path = as_path(name_or_path, "a recipe")
    if path.is_file() or path.suffix or len(path.parts) > 1:
        text = read_text(path, "a recipe in TOML, such as `chartwright recipe island` prints")
    else:
        text = published_recipe_text(str(name_or_path))
    if len(text) > MAX_RECIPE_LENGTH:
        raise InputError(f"{path}: longer than the limit of {MAX_RECIPE_LENGTH:,} characters. Split it into recipes.")
    with errors_at(str(name_or_path)):
        table = {"name": path.stem, **folded(toml_table(text))}
    return recipe_from_table(table, str(name_or_path))


def read_recipes(names_or_paths: Sequence[str | Path]) -> list[Recipe]:
    """None means the current edition's, whatever files share their names."""
    if not names_or_paths:
        return [recipe_from_table(tomllib.loads(published_recipe_text(name)), name) for name in CURRENT_EDITION]
    return [read_recipe(name) for name in names_or_paths]


def recipe_of(pack: Pack) -> Recipe | None:
    return recipe_from_table(pack.recipe, f"the recipe in the pack {pack.name}") if pack.recipe else None


def recipe_from_table(document: Mapping[str, object], source: str = "the pack's recipe") -> Recipe:
    pack, tables = validated(RecipeTable, document, source), {}
    for number, item in enumerate(pack.shelves, 1):
        with errors_at(place := f"{source}, shelf {number}"):
            place += f" ({str(name)[:80]})" if (name := folded(item).get("name")) else ""
        tables[place] = validated(ShelfTable, item, place)
    genres = [table.genre or pack.genre for table in tables.values()]
    check_floor_genres(pack.floors, f"{source}, floors", GENRES[genres[0]], genres)
    shelves: dict[str, ShelfRecipe] = {}
    for place, table in tables.items():
        if table.name.casefold() in shelves:
            raise InputError(f"{source}: two shelves are named {table.name}. Rename one.")
        shelves[table.name.casefold()] = _shelf(pack, source, table, place)
    title = pack.title or pack.name
    return Recipe(pack.name, title, pack.seed, tuple(shelves.values()), folded(document), pack.introduction)


def read_size(text: str) -> tuple[int, int]:
    """The width and height of a chart to be made, from "8x10", or from "8" for a square."""
    if not (match := _SIZE.fullmatch(text)):
        raise InputError(f"the size {text!r} is not width by height, such as 8x8.")
    width, height = int(match[1]), int(match[2] or match[1])
    if not (MIN_SIDE <= width <= MAX_SIDE and MIN_SIDE <= height <= MAX_SIDE):
        raise InputError(
            f"the size {width}×{height} is outside the limits for making charts, "
            f"{MIN_SIDE}×{MIN_SIDE} to {MAX_SIDE}×{MAX_SIDE}."
        )
    return width, height


def _shelf(pack: RecipeTable, source: str, table: ShelfTable, place: str) -> ShelfRecipe:
    genre, counts = GENRES[table.genre or pack.genre], table.counts
    check_floor_genres(table.floors, f"{place}, floors", genre)
    themes = {grade: themes_of(pack, source, table, place, grade) for grade in counts}
    ordered = [(grade, number, each.theme) for grade in counts for number, each in enumerate(themes[grade])]
    drawn = ["{}x{}".format(*size) for *_, theme in ordered for size in theme.sizes().values()]
    with errors_at(place):
        if not (table.size or drawn):
            raise InputError('size is missing. It must be width by height, such as "8x8".')
        width, height = size = read_size(table.size or drawn[0])
    first_pass = bool(pack.first_pass if table.first_pass is None else table.first_pass)
    uses = Counter[Theme]()
    for grade, number, theme in ordered:
        uses[theme] += len(range(number, counts[grade], len(themes[grade])))
    for grade, number, theme in ordered:
        with errors_at(f"{place}, {grade}"), theme_place(number, themes[grade]):
            check_theme(theme, genre, width, height, grade, uses[theme])
    plans = {}
    for grade in PUBLISHED_GRADES:
        defaults, chart = default_floors(genre.name, width, height, grade), (genre.name, width * height, grade)
        stated = stated_floors(pack.floors, *chart) | stated_floors(table.floors, *chart)
        # A grade that is not ordered serves only for the floors of a chart that an editor adds.
        in_turn = themes.get(grade, themes[next(iter(counts))])
        try:
            settled = settle_in_turn(defaults, stated, in_turn, genre, size, grade)
            plans[grade] = [with_two_level_steps(plan, grade) for plan in settled] if first_pass else settled
        except InputError as error:
            if grade in counts:
                raise InputError(f"{place}, {grade}: {error}") from None
            plans[grade] = [Plan(Theme(), replace(defaults, **stated))]
    author = (pack.author if table.author is None else table.author) or ""
    title, words = table.title or table.name, _slot_words(table, place)
    return ShelfRecipe(
        table.name, title, *size, counts, plans, genre.name, first_pass, table.introduction, author, words
    )


def _slot_words(table: ShelfTable, place: str) -> Mapping[str, Words]:
    slots = {}
    for key, words in table.charts.items():
        match = _SLOT.fullmatch(key)
        if not (match and any(grade == match[1] and int(match[2]) <= n for grade, n in table.counts.items())):
            ranges = [f"{grade}-1" + f" to {grade}-{n}" * (n > 1) for grade, n in table.counts.items()]
            raise InputError(f"{place}, charts: the shelf has no chart {key!r}. It has {spoken_list(ranges)}.")
        slots[f"{match[1]}-{match[2]}"] = words
    return slots


def _with_slot_words(shelf: object, words: Mapping[str, Words]) -> dict[str, object]:
    return {key: words if key == "charts" else value for key, value in folded(shelf).items()}
