"""A recipe: the shelves, sizes, grades, counts, floors and seed of a pack, as a TOML file holds them."""

import re
import tomllib
from collections import Counter
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field, replace
from functools import cache, cached_property
from importlib.resources import files
from itertools import product
from pathlib import Path
from typing import NamedTuple

from chartwright.validator import InputError
from chartwright.validator.doors.files import read_text
from chartwright.validator.doors.values import GENRES, PUBLISHED_GRADES, Genre, Grade, genre_named

from .arguments import as_path, of_type, whole_number
from .conflicts import check_theme
from .floors import Floors
from .giving_way import Settled, loosest
from .pack import Pack, check_name
from .reading import CURRENT_EDITION, FIRST_EDITION, PUBLISHED_NAMES
from .recipe_floors import FloorTable, read_floor_table
from .recipe_themes import (
    THEME_TABLES,
    ShelfTheme,
    ThemeTables,
    read_theme_tables,
    settle_in_turn,
    theme_place,
    themes_of,
    with_two_level_steps,
)
from .recipe_words import (
    PACK_WORD_KEYS,
    SHELF_WORD_KEYS,
    RecipeWords,
    for_first_slots,
    read_pack_words,
    read_shelf_words,
    without_chart_words,
)
from .theme import Theme
from .typed_table import TypedTable, errors_at, suggestion

RECIPE_VERSION = 2
MIN_SIDE = 5
MAX_SIDE = 20
MAX_COUNT = 1_000_000
MAX_SHELVES = 1000
MAX_SEED = 10**40
MAX_RECIPE_LENGTH = 5_000_000

# An id holds a pack's name and a shelf's, and becomes a file name.
_LONGEST_NAME = 80
_NO_EXTREME = "extreme is a grade for imported charts only. The hardest that can be made is expert."
_SIZE = re.compile(r"\s*(\d{1,4})\s*(?:[x×*]\s*(\d{1,4})\s*)?", re.IGNORECASE)


@dataclass(frozen=True)
class ShelfRecipe:
    name: str
    title: str
    width: int
    height: int
    counts: Mapping[Grade, int]
    """Easiest grade first."""
    themes: tuple[ShelfTheme, ...]
    """Its slots take them in turn."""
    words: RecipeWords = field(default_factory=RecipeWords)
    first_pass: bool = False
    genre: str = field(kw_only=True)

    @property
    def theme(self) -> Theme:
        """The first, if there are several."""
        return self.themes[0].theme

    @cached_property
    def floors(self) -> dict[Grade, Floors]:
        """Those that hold whichever theme a chart has."""
        return {grade: loosest(each.settled[grade].floors for each in self.themes) for grade in self.themes[0].settled}

    def theme_at(self, index: int) -> ShelfTheme:
        return self.themes[index % len(self.themes)]


@dataclass(frozen=True)
class Recipe:
    name: str
    title: str
    genre: str
    """Of each shelf that names no other."""
    seed: int
    shelves: tuple[ShelfRecipe, ...]
    table: Mapping[str, object]
    """What a pack records, and `recipe_from_table` reads back."""
    words: RecipeWords = field(default_factory=RecipeWords)

    def floors_for(self, shelf_name: str, grade: Grade, chart_id: str = "") -> Floors:
        """The floors of the slot with this id, or else those of the whole shelf.

        Any grade will do: an editor may have added a chart of a grade that the shelf did not order.
        """
        for shelf in self.shelves:
            if shelf.name == shelf_name:
                slot = re.fullmatch(re.escape(f"{self.name}-{shelf.name}-{grade}-") + "([0-9]{1,7})", chart_id)
                if slot and grade in shelf.counts:
                    return shelf.theme_at(int(slot[1]) - 1).settled[grade].floors
                return shelf.floors[_nearest_published(grade)]
        names = [shelf.name for shelf in self.shelves]
        raise InputError(f"the recipe {self.name} has no shelf {shelf_name!r}. {suggestion(shelf_name, names)}")

    def changed(self, **keys: object) -> "Recipe":
        """This recipe with some of its top-level keys given new values."""
        return recipe_from_table({**self.table, **keys}, f"the recipe {self.name}")

    def with_seed(self, seed: int, warn: Callable[[str], None]) -> "Recipe":
        """Another seed gives other charts, so the names and notes that were written for its own are left out."""
        check_seed(seed)
        words = [each for shelf in self.shelves for each in shelf.words.charts.values()]
        if seed == self.seed or not any(each.keys() - {"author"} for each in words):
            return self.changed(seed=int(seed))
        warn(f"{self.name}: another seed gives other charts, so the recipe's names and notes for them are left out.")
        shelves = TypedTable(self.table, self.name).items("shelves")
        return self.changed(seed=int(seed), shelves=[without_chart_words(TypedTable(each, "")) for each in shelves])

    def sample(self) -> "Recipe":
        """This recipe with one chart for each shelf and grade."""
        tables = TypedTable(self.table, self.name).items("shelves")
        return self.changed(
            shelves=[
                {**for_first_slots(TypedTable(table, shelf.name)), "counts": dict.fromkeys(shelf.counts, 1)}
                for table, shelf in zip(tables, self.shelves, strict=True)
            ]
        )


def published_recipe_text(name: str) -> str:
    """The commented TOML of a published pack, which a genre's name also stands for."""
    try:
        stem = name.casefold() if name.casefold() in PUBLISHED_NAMES else genre_named(name).name
    except InputError:
        raise InputError(f"there is no published recipe {name!r}. {suggestion(name, PUBLISHED_NAMES)}") from None
    return (files(__package__) / "recipes" / f"{stem}.toml").read_text(encoding="utf-8")


def read_recipe(name_or_path: str | Path) -> Recipe:
    """A TOML file, or the recipe of a published pack."""
    path = as_path(name_or_path, "a recipe")
    if path.is_file() or path.suffix or len(path.parts) > 1:
        text = read_text(path, "a recipe in TOML, such as `chartwright recipe island` prints")
    else:
        text = published_recipe_text(str(name_or_path))
    if len(text) > MAX_RECIPE_LENGTH:
        raise InputError(f"{path}: longer than the limit of {MAX_RECIPE_LENGTH:,} characters. Split it into recipes.")
    try:
        table = tomllib.loads(text)
    except (ValueError, RecursionError) as error:
        cure = "Use straight quotes around text, plain spaces, and a point in decimals."
        raise InputError(f"{name_or_path}: this is not TOML: {error}. {cure}") from None
    if "name" not in TypedTable(table, str(path)):
        table = {"name": path.stem, **table}
    return recipe_from_table(table, str(name_or_path))


def read_recipes(names_or_paths: Sequence[str | Path]) -> list[Recipe]:
    """None means the current edition's, whatever files share their names."""
    if not names_or_paths:
        return [recipe_from_table(tomllib.loads(published_recipe_text(name)), name) for name in CURRENT_EDITION]
    return [read_recipe(name) for name in names_or_paths]


def recipe_of(pack: Pack) -> Recipe | None:
    return recipe_from_table(pack.recipe, f"the recipe in the pack {pack.name}") if pack.recipe else None


def recipe_from_table(document: Mapping[str, object], source: str = "the pack's recipe") -> Recipe:
    table = TypedTable(document, source)
    table.check_version(RECIPE_VERSION)
    table.allow_only(
        ("version", "name", "title", "genre", "seed", "floors", "first_pass", "shelves", *THEME_TABLES, *PACK_WORD_KEYS)
    )
    name, genre = _name(table), _genre(table)
    words, themes, first_pass = (
        read_pack_words(table),
        read_theme_tables(table),
        table.flag("first_pass", default=False),
    )
    if not isinstance(table.values.get("shelves"), list) or not table.items("shelves"):
        table.refuse("it has no shelves. Start each with a line [[shelves]], in double brackets.")
    if (count := len(table.items("shelves"))) > MAX_SHELVES:
        table.refuse(f"it has {count:,} shelves, and the limit is {MAX_SHELVES:,}. Split it into recipes.")
    items = [TypedTable(item, f"{source}, shelf {number}") for number, item in enumerate(table.items("shelves"), 1)]
    genres = [_genre(item) if "genre" in item else genre for item in items]
    shelves: dict[str, ShelfRecipe] = {}
    for item, own in zip(items, genres, strict=True):
        floors = read_floor_table(table.table("floors"), own, {each.name for each in genres})
        shelf = _shelf(item, own, _Inherited(floors, themes, words, first_pass))
        if shelves.setdefault(shelf.name.casefold(), shelf) is not shelf:
            table.refuse(f"two shelves are named {shelf.name}. Rename one.")
    seed = table.whole_number("seed", least=0, default=1)
    with errors_at(source):
        check_seed(seed)
    return Recipe(name, table.text("title", name), genre.name, seed, tuple(shelves.values()), table.values, words)


def default_floors(genre: str, width: int, height: int, grade: Grade) -> Floors:
    """What the first edition's recipe asks of a chart of this size and grade."""
    return Floors(**_published_floors(genre_named(genre).name)(width * height, _nearest_published(grade)))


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


def check_seed(seed: int) -> None:
    if (seed := whole_number(seed, "the seed")) < 0:
        raise InputError(f"the seed must be a whole number, 0 or more, not {seed}.")
    if seed > MAX_SEED:
        raise InputError(f"the seed must be at most {MAX_SEED:,}.")


def read_grade(name: str) -> Grade:
    spelled = of_type(name, str, "the grade", "a name").strip().casefold()
    for grade in PUBLISHED_GRADES:
        if grade == spelled:
            return grade
    if spelled == "extreme":
        raise InputError(_NO_EXTREME)
    raise InputError(f"unknown grade {name!r}. {suggestion(spelled, PUBLISHED_GRADES)}")


def _nearest_published(grade: Grade) -> Grade:
    return grade if grade in PUBLISHED_GRADES else PUBLISHED_GRADES[-1]


@cache
def _published_floors(genre: str) -> FloorTable:
    table = TypedTable(tomllib.loads(published_recipe_text(FIRST_EDITION[genre])), genre)
    return read_floor_table(table.table("floors"), GENRES[genre])


def _name(table: TypedTable) -> str:
    name = table.text("name")
    check_name(name, f"{table.place}: the name")
    if len(name) > _LONGEST_NAME:
        table.refuse(f"the name has more than {_LONGEST_NAME} characters. Shorten it; a title may be any text.")
    return name


def _genre(table: TypedTable) -> Genre:
    name = table.text("genre")
    with errors_at(table.place):
        return genre_named(name)


class _Inherited(NamedTuple):
    """What a shelf takes from its pack."""

    floors: FloorTable
    themes: ThemeTables
    words: RecipeWords
    first_pass: bool


def _shelf(table: TypedTable, genre: Genre, pack: _Inherited) -> ShelfRecipe:
    if "name" in table:
        table.place += f" ({table.text('name')})"
    table.allow_only(
        ("name", "title", "genre", "size", "counts", "floors", "first_pass", *THEME_TABLES, *SHELF_WORD_KEYS)
    )
    name = _name(table)
    with_floors = themes_of(genre, pack.themes, read_theme_tables(table))
    themes = [theme for theme, _ in with_floors]
    width, height = size = _size(table, themes)
    counts = _counts(table.table("counts"))
    own_floors = read_floor_table(table.table("floors"), genre)
    first_pass = table.flag("first_pass", default=pack.first_pass)
    uses = Counter[Theme]()
    for number, theme in enumerate(themes):
        uses[theme] += sum(len(range(number, count, len(themes))) for count in counts.values())
    for grade, (number, theme) in product(counts, enumerate(themes)):
        with errors_at(f"{table.place}, {grade}"), theme_place(number, themes):
            check_theme(theme, genre, width, height, grade, uses[theme])
    settled = {}
    for grade in PUBLISHED_GRADES:
        defaults = default_floors(genre.name, width, height, grade)
        stated = pack.floors(width * height, grade) | own_floors(width * height, grade)
        try:
            in_turn = settle_in_turn(defaults, stated, with_floors, genre, size, grade)
            settled[grade] = [with_two_level_steps(each, grade) for each in in_turn] if first_pass else in_turn
        except InputError as error:
            if grade in counts:
                raise InputError(f"{table.place}, {grade}: {error}") from None
            settled[grade] = [Settled(replace(defaults, **stated))] * len(themes)
    planned = (ShelfTheme(theme, {grade: settled[grade][n] for grade in settled}) for n, theme in enumerate(themes))
    words = read_shelf_words(table, counts, pack.words)
    return ShelfRecipe(
        name, table.text("title", name), width, height, counts, tuple(planned), words, first_pass, genre=genre.name
    )


def _size(table: TypedTable, themes: Sequence[Theme]) -> tuple[int, int]:
    drawn = [size for theme in themes for size in theme.sizes().values()]
    if "size" not in table and drawn:
        text = "{}x{}".format(*drawn[0])
    else:
        text = str(table.values["size"]) if isinstance(table.values.get("size"), int) else table.text("size")
    with errors_at(table.place):
        return read_size(text)


def _counts(table: TypedTable) -> dict[Grade, int]:
    if "extreme" in table:
        table.refuse(_NO_EXTREME)
    table.allow_only(PUBLISHED_GRADES)
    counts = {grade: table.whole_number(grade, least=0, default=0) for grade in PUBLISHED_GRADES}
    if not 0 < sum(counts.values()) <= MAX_COUNT:
        table.refuse(f"a shelf holds 1 to {MAX_COUNT:,} charts, as in counts = {{ easy = 10, hard = 5 }}.")
    return {grade: count for grade, count in counts.items() if count}
