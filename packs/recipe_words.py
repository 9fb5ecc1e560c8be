"""A recipe's words. They play no part in which charts are made."""

import re
from collections.abc import Mapping
from dataclasses import dataclass, field

from chartwright.validator.doors.values import Grade, spoken_list

from .typed_table import TypedTable
from .words import CHART_WORDS, Words, in_paragraphs

PACK_WORD_KEYS = ("introduction", "author")
SHELF_WORD_KEYS = (*PACK_WORD_KEYS, "charts")

_SLOT = re.compile(r"([a-z]+)[_ ]?([1-9][0-9]{0,6})")


@dataclass(frozen=True)
class RecipeWords:
    """Of a pack or a shelf."""

    introduction: str = ""
    author: str = ""
    """Of each chart that names no other."""
    charts: Mapping[tuple[str, int], Words] = field(default_factory=dict)
    """By the slot's grade and index."""

    def of_slot(self, grade: Grade, index: int) -> Words:
        return {"author": self.author, **self.charts.get((grade, index), {})}


def read_pack_words(table: TypedTable) -> RecipeWords:
    return RecipeWords(_introduction(table), _typed_words(table).get("author", ""))


def read_shelf_words(table: TypedTable, counts: Mapping[Grade, int], pack: RecipeWords) -> RecipeWords:
    slots = table.table("charts")
    charts = {}
    for key in slots.values:
        slot = _slot(key)
        if not any(grade == slot[0] and slot[1] < count for grade, count in counts.items()):
            ranges = [f"{grade}-1" + (f" to {grade}-{count}" if count > 1 else "") for grade, count in counts.items()]
            slots.refuse(f"the shelf has no chart {key.replace('_', '-')!r}. It has {spoken_list(ranges, 'and')}.")
        words = TypedTable(slots.values[key], f"{slots.place}, {key.replace('_', '-')}")
        words.allow_only(CHART_WORDS)
        charts[slot] = _typed_words(words)
    author = _typed_words(table).get("author", pack.author)
    return RecipeWords(_introduction(table), author, charts)


def for_first_slots(shelf: TypedTable) -> dict[str, object]:
    """A shelf's keys, less the words of the charts that a sample leaves out."""
    if "charts" not in shelf:
        return shelf.values
    slots = shelf.table("charts").values
    return {**shelf.values, "charts": {key: words for key, words in slots.items() if _slot(key)[1] == 0}}


def without_chart_words(shelf: TypedTable) -> dict[str, object]:
    """A shelf's keys, less its charts' names and notes."""
    slots = {key: TypedTable(words, key).values for key, words in shelf.table("charts").values.items()}
    authors = {key: {"author": words["author"]} for key, words in slots.items() if "author" in words}
    return {**shelf.values, "charts": authors} if slots else shelf.values


def _slot(key: str) -> tuple[str, int]:
    """The grade and index that the end of an id gives, as in `easy-3`."""
    return (match[1], int(match[2]) - 1) if (match := _SLOT.fullmatch(key)) else ("", 0)


def _introduction(table: TypedTable) -> str:
    return in_paragraphs(_text(table, "introduction")) if "introduction" in table else ""


def _typed_words(table: TypedTable) -> dict[str, str]:
    return {key: tidy(_text(table, key)) for key, tidy in CHART_WORDS.items() if key in table}


def _text(table: TypedTable, key: str) -> str:
    if not isinstance(text := table.values[key], str):
        table.refuse_value(key, "some text in quotes")
    return text
