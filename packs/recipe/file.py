"""The keys of a recipe's file, and what each may hold."""

from functools import partial
from typing import Annotated, Any, Self

from pydantic import AfterValidator, BeforeValidator, Field, model_validator

from chartwright.validator import InputError
from chartwright.validator.chart import PUBLISHED_GRADES, Grade, genre_named

from ..format.pack import check_name
from ..format.words import CHART_WORDS, in_paragraphs, one_line
from ..messages import suggestion
from ..validation import Flag, Line, Table, Text, folded, whole_number
from .stated_floors import FloorTable

RECIPE_VERSION = 3
MAX_COUNT = 1_000_000
MAX_SHELVES = 1000
MAX_SEED = 10**40
_LONGEST_NAME = 80
"""An id holds a pack's name and a shelf's, and becomes a file name."""


def read_grade(name: str) -> Grade:
    spelled = str(name).strip().casefold()
    for grade in PUBLISHED_GRADES:
        if grade == spelled:
            return grade
    if spelled == "extreme":
        raise InputError("extreme is a grade for imported charts only. The hardest that can be made is expert.")
    raise InputError(f"unknown grade {name!r}. {suggestion(spelled, PUBLISHED_GRADES)}")


def _name(name: str) -> str:
    check_name(name, "it")
    if len(name) > _LONGEST_NAME:
        raise InputError(f"it has more than {_LONGEST_NAME} characters. Shorten it; a title may be any text.")
    return name


def _counts(counts: dict[Grade, int]) -> dict[Grade, int]:
    if not 0 < sum(counts.values()) <= MAX_COUNT:
        raise InputError(f"a shelf holds 1 to {MAX_COUNT:,} charts, as in counts = {{ easy = 10, hard = 5 }}.")
    return {grade: counts[grade] for grade in PUBLISHED_GRADES if counts.get(grade)}


GenreName = Annotated[Line, AfterValidator(lambda name: genre_named(name).name)]
Counts = Annotated[
    dict[Grade, Annotated[int, whole_number(0, MAX_COUNT)]],
    BeforeValidator(lambda table: {read_grade(key): count for key, count in folded(table).items()}),
    AfterValidator(_counts),
]
ChartWords = Annotated[
    dict[str, Text],
    BeforeValidator(partial(folded, known=CHART_WORDS)),
    AfterValidator(lambda words: {key: CHART_WORDS[key](text) for key, text in words.items()}),
]


class _SharedKeys(Table, frozen=True):
    """Those of both a pack and a shelf."""

    name: Annotated[Line, AfterValidator(_name)]
    title: Annotated[Text, AfterValidator(one_line)] = ""
    floors: FloorTable = Field(default={})
    first_pass: Flag | None = None
    theme: Any = None
    themes: Any = None
    """`shelf_themes` reads these two, since they depend on the shelf."""
    introduction: Annotated[Text, AfterValidator(in_paragraphs)] = ""
    author: Annotated[Text, AfterValidator(one_line)] | None = None


class ShelfTable(_SharedKeys, frozen=True):
    genre: GenreName | None = None
    size: Annotated[Line, BeforeValidator(lambda size: str(size) if isinstance(size, int) else size)] | None = None
    counts: Counts = Field(default={}, validate_default=True)
    charts: Annotated[
        dict[str, ChartWords],
        BeforeValidator(lambda table: {key.replace("_", "-"): words for key, words in folded(table).items()}),
    ] = Field(default={})


class RecipeTable(_SharedKeys, frozen=True):
    newest_version = RECIPE_VERSION

    version: Annotated[int, whole_number(1, RECIPE_VERSION)] = 1
    genre: GenreName
    seed: Annotated[int, whole_number(0, MAX_SEED)] = 1
    shelves: Any = None
    """Each is read by itself, so that a message can give its name."""

    @model_validator(mode="after")
    def _has_shelves(self) -> Self:
        if not (isinstance(self.shelves, list) and self.shelves):
            raise InputError("it has no shelves. Start each with a line [[shelves]], in double brackets.")
        if (count := len(self.shelves)) > MAX_SHELVES:
            raise InputError(f"it has {count:,} shelves, and the limit is {MAX_SHELVES:,}. Split it into recipes.")
        return self
