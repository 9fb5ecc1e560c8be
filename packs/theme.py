"""The theme: a design that charts must follow.

Each key is declared once, as a field of `Theme`. Recipes, the command line and Python all read it through that.
"""

from collections.abc import Callable
from dataclasses import dataclass, field, fields, replace
from typing import Any, Literal, NamedTuple

from chartwright.validator import InputError, techniques
from chartwright.validator.doors.notations import read_picture
from chartwright.validator.doors.values import Genre, genre_named

from .arguments import texts
from .designs import SYMMETRIES, Symmetry
from .former_techniques import FORMER_TECHNIQUES
from .typed_table import TypedTable, errors_at, suggestion


class ThemeKey(NamedTuple):
    default: Any
    read: Callable[[list[str], Genre], Any]
    """From what a person typed. Reading its own result changes nothing."""
    option: Literal["word", "words", "file"]
    """What its option takes on the command line."""
    metavar: str
    meaning: str

    def field(self) -> Any:
        return field(default=self.default, metadata={"key": self})


def _symmetry(words: list[str], genre: Genre) -> str:
    text = " ".join(words)
    if _spelled(text) not in SYMMETRIES:
        raise InputError(f"unknown symmetry {text!r}. {suggestion(_spelled(text), SYMMETRIES)}")
    return _spelled(text)


def _picture(rows: list[str], genre: Genre) -> tuple[str, ...]:
    return read_picture("\n".join(rows))


def _techniques(words: list[str], genre: Genre) -> tuple[str, ...]:
    """In the ladder's order, and then the retired ones. Each text may hold several, parted by commas."""
    known = [technique.name for technique in techniques(genre.name)]
    former = FORMER_TECHNIQUES[genre.name]
    names = [_spelled(name) for text in words for name in text.split(",") if name.strip()]
    for name in names:
        if name not in known and name not in former:
            raise InputError(f"{genre.title} has no technique {name!r}. {suggestion(name, known)}")
    return tuple(name for name in dict.fromkeys([*known, *former]) if name in names)


def _spelled(name: str) -> str:
    return "-".join(name.casefold().replace("_", " ").split())


@dataclass(frozen=True)
class Theme:
    """The symmetry of a chart's clues, a picture for its answer to show, and techniques to need or avoid."""

    symmetry: Symmetry | None = ThemeKey(  # noqa: RUF009
        None, _symmetry, "word", "|".join(SYMMETRIES), "Place the clues with this symmetry. A mirror is left to right."
    ).field()
    picture: tuple[str, ...] | None = ThemeKey(
        None, _picture, "file", "FILE", "A grid of # (filled), . (empty) and ? (free) for the answer."
    ).field()
    needs: tuple[str, ...] = ThemeKey(
        (), _techniques, "words", "TECHNIQUE", "The steps must use this technique."
    ).field()
    avoids: tuple[str, ...] = ThemeKey(
        (), _techniques, "words", "TECHNIQUE", "The steps must not use this technique, inside a what-if either."
    ).field()


THEME_KEYS: dict[str, ThemeKey] = {each.name: each.metadata["key"] for each in fields(Theme)}


def read_theme(genre_name: str, /, **given: object) -> Theme:
    """Each value is a text or a list of texts, or None for one that is not given."""
    genre = genre_named(genre_name)
    return Theme(
        **{name: THEME_KEYS[name].read(texts(value, name), genre) for name, value in given.items() if value is not None}
    )


def read_theme_table(table: TypedTable, genre: Genre, theme: Theme) -> Theme:
    """Each key that a recipe's table has replaces the one in `theme`, and `false` takes it away."""
    table.allow_only(THEME_KEYS)
    for name, value in table.values.items():
        key, words = THEME_KEYS[name], [] if value is False else table.texts(name)
        with errors_at(f"{table.place}, {name}"):
            theme = replace(theme, **{name: key.read(words, genre) if words else key.default})
    return theme
