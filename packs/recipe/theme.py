"""The theme: a design that charts must follow.

Each key is declared once, as a field of `Theme`. Recipes, the command line and Python all read it through that.
"""

import math
import re
from collections.abc import Callable, Collection, Iterable
from dataclasses import dataclass, field, fields, replace
from functools import partial
from typing import Annotated, Any, Literal, NamedTuple

from pydantic import BeforeValidator, StrictStr

from chartwright.storage import listed
from chartwright.validator import InputError, techniques
from chartwright.validator.chart import Genre, Square, genre_named, short_repr
from chartwright.validator.notations import plain, quoted, read_layout, read_picture

from ..messages import suggestion
from ..validation import argument, must_be
from .designs import SYMMETRIES, Symmetry
from .motifs import MOTIFS, read_motif

MAX_ORDERED_NUMBER = 60
MAX_BEST_OF = 1000
PREFERENCES = ("idea", "flow", "sparse")
MAX_KEY_LENGTH = 100_000
"""Characters in the value of one key, such as a picture or a layout."""
_LONE_TEXT = BeforeValidator(lambda value: [value] if isinstance(value, str) else value)
_Words = Annotated[list[StrictStr], _LONE_TEXT, must_be("text in quotes, or a list of texts")]
_Option = Literal["word", "words", "file", "flag"]
_WHOLE = r"([0-9]{1,9})(?:\.0+)?"


class ThemeKey(NamedTuple):
    default: Any
    read: Callable[[list[str], Genre], Any]
    """From what a person typed. Reading its own result changes nothing."""
    option: _Option
    """What its option takes on the command line."""
    metavar: str
    meaning: str
    is_numeric: bool = False
    """Recipes and Python may give numbers, or true, as well as texts."""

    def field(self) -> Any:
        return field(default=self.default, metadata={"key": self})


def _choice_key(kind: str, names: Collection[str], meaning: str) -> Any:
    def read(words: list[str], genre: Genre) -> str:
        if (name := _spelled(text := " ".join(words))) not in names:
            raise InputError(f"unknown {kind} {text!r}. {suggestion(name, names)}")
        return name

    return ThemeKey(None, read, "word", "|".join(names), meaning).field()


def _number_key(name: str, least: int, most: int | None, meaning: str) -> Any:
    return ThemeKey(None, partial(_whole, name, least, most), "word", "N", meaning, is_numeric=True).field()


def _grid_key(read: Callable[[str], object], meaning: str, option: _Option = "file", metavar: str = "FILE") -> Any:
    return ThemeKey(None, lambda rows, _: read("\n".join(rows)), option, metavar, meaning).field()


def _plain(words: list[str], genre: Genre) -> bool:
    if (text := _spelled(" ".join(words))) not in ("true", "false"):
        raise InputError(f"plain must be true or false, not {quoted(text)}.")
    return text == "true"


def _numbers(words: list[str], genre: Genre) -> tuple[int, ...]:
    """Each text may hold several, and ranges such as 2-4."""
    values: set[int] = set()
    for word in re.findall(r"[^\s,;、\[\]]+", plain(" ".join(words))):
        if word == "?":
            raise InputError("? is not one of the numbers. Say how many clues are ? with unknowns.")
        match = re.fullmatch(f"{_WHOLE}(?:[-–]{_WHOLE})?", word)
        if not match or int(match[1]) > int(match[2] or match[1]):
            raise InputError(f"numbers must be whole numbers, such as 3,4, not {quoted(word)}.")
        for value in range(int(match[1]), int(match[2] or match[1]) + 1):
            if not genre.smallest_clue <= value <= MAX_ORDERED_NUMBER:
                limits = f"from {genre.smallest_clue} to {MAX_ORDERED_NUMBER}"
                raise InputError(f"numbers has {value}, but the {genre.title} clues that can be ordered run {limits}.")
            values.add(value)
    return tuple(sorted(values))


def _whole(name: str, least: int, most: int | None, words: list[str], genre: Genre) -> int:
    text = plain(" ".join(words)).strip()
    if not (match := re.fullmatch(_WHOLE, text)) or not least <= int(match[1]) <= (most or math.inf):
        limits = f" from {least} to {most:,}" if most else f", {least} or more"
        raise InputError(f"{name} must be a whole number{limits}, not {quoted(text)}.")
    return int(match[1])


def _needs(words: list[str], genre: Genre) -> tuple[str, ...]:
    """Each is a name, or `name:count` from 2 up. Of two counts for one technique, the higher holds."""
    counts: dict[str, int] = {}
    for name, colon, count in (word.partition(":") for word in technique_names(words)):
        steps = _whole(f"the count of {name} in needs", 1, None, [count], genre) if colon else 1
        counts[name] = max(steps, counts.get(name, 0))
    return tuple(name + f":{counts[name]}" * (counts[name] > 1) for name in _in_ladder_order(counts, genre))


def _in_ladder_order(words: Iterable[str], genre: Genre) -> tuple[str, ...]:
    known, names = [technique.name for technique in techniques(genre.name)], technique_names(words)
    for name in names:
        if name not in known:
            raise InputError(f"{genre.title} has no technique {name!r}. {suggestion(name, known)}")
    return tuple(name for name in known if name in names)


def technique_names(words: Iterable[str]) -> list[str]:
    """Each text may hold several, parted by commas."""
    names = (name for text in words for name in plain(text).split(",") if name.strip())
    return list(dict.fromkeys(":".join(map(_spelled, name.split(":"))) for name in names))


def _spelled(name: str) -> str:
    return "-".join(name.casefold().replace("_", " ").split())


@dataclass(frozen=True)
class Theme:
    """The places and values of a chart's clues, a picture for its answer to show, and techniques to need or avoid."""

    symmetry: Symmetry | None = _choice_key(  # noqa: RUF009
        "symmetry", SYMMETRIES, "Place the clues with this symmetry. A mirror is left to right."
    )
    picture: tuple[str, ...] | None = _grid_key(
        read_picture, "A grid of # (filled), . (empty) and ? (free) for the answer."
    )
    needs: tuple[str, ...] = ThemeKey(
        (), _needs, "words", "TECHNIQUE[:N]", "The steps must use this technique, N times or more."
    ).field()
    avoids: tuple[str, ...] = ThemeKey(
        (), _in_ladder_order, "words", "TECHNIQUE", "The steps must not use this technique, inside a what-if either."
    ).field()
    numbers: tuple[int, ...] = ThemeKey(
        (), _numbers, "words", "N,N", "Only these values, and each of them at least once.", is_numeric=True
    ).field()
    unknowns: int | None = _number_key("unknowns", 0, None, "So many clues are ?, counting those of the layout.")
    layout: tuple[str, ...] | None = _grid_key(
        read_layout, "A grid of clues: a number or ?, o (any clue), . (no clue) and * (free)."
    )
    motif: str | None = _grid_key(
        read_motif,
        f"Lay the clues in copies of one shape: {', '.join(MOTIFS)}, or a grid of o and dots.",
        option="word",
        metavar="NAME|FILE",
    )
    best_of: int | None = _number_key(
        "best_of", 1, MAX_BEST_OF, f"Make N charts for each one, up to {MAX_BEST_OF:,}, and keep the best."
    )
    prefer: str | None = _choice_key(
        "preference",
        PREFERENCES,
        "The best has the most steps of its idea (the default), the fewest jumps, or the fewest clues.",
    )
    plain: bool = ThemeKey(
        False, _plain, "flag", "", "No design. Otherwise an order with no theme or floor gets one.", is_numeric=True
    ).field()

    __repr__ = short_repr()

    def of_one_chart(self) -> "Theme":
        """Without the keys that choose among charts or designs, which mean nothing to the search."""
        return replace(self, best_of=None, prefer=None, plain=False)

    def sizes(self) -> dict[str, tuple[int, int]]:
        """The width and height of the layout and of the picture, if it has them."""
        grids = {"layout": [row.split() for row in self.layout or ()], "picture": list(map(list, self.picture or ()))}
        return {name: (len(rows[0]), len(rows)) for name, rows in grids.items() if rows}


THEME_KEYS: dict[str, ThemeKey] = {each.name: each.metadata["key"] for each in fields(Theme)}


def needed_steps(theme: Theme) -> dict[str, int]:
    """The fewest steps that must use each needed technique."""
    return {name: int(count or 1) for name, _, count in (each.partition(":") for each in theme.needs)}


def layout_marks(layout: tuple[str, ...] | None) -> dict[Square, str]:
    """Every square that is not free: a decimal number, `?`, `o` or a dot."""
    return {
        (row, column): mark
        for row, marks in enumerate(layout or ())
        for column, mark in enumerate(marks.split())
        if mark != "*"
    }


def read_theme(genre_name: str, /, **given: object) -> Theme:
    """Each value is a text or a list of texts, or None for one that is not given."""
    genre = genre_named(genre_name)
    words = {name: theme_words(name, value) for name, value in given.items() if value is not None}
    return Theme(**{name: THEME_KEYS[name].read(words[name], genre) for name in words})


def theme_words(name: str, value: object) -> list[str]:
    """The texts of a key's value. The reader of a numeric key refuses whatever is not a number, in its own words."""
    words = list(map(str, listed(value))) if THEME_KEYS[name].is_numeric else argument(_Words, value, name)
    if sum(map(len, words)) > MAX_KEY_LENGTH:
        raise InputError(f"{name} is longer than the limit of {MAX_KEY_LENGTH:,} characters. Shorten it.")
    return words
