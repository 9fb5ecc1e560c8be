"""A recipe's `theme` tables."""

from collections.abc import Iterable
from dataclasses import replace
from pathlib import Path
from typing import get_args

from chartwright.validator.deduction import techniques
from chartwright.validator.errors import InputError
from chartwright.validator.files import read_text
from chartwright.validator.genres import Genre
from chartwright.validator.notations.marks import read_picture
from chartwright.validator.results import GRADES, PUBLISHED_GRADES, Grade

from .floors import Symmetry, Theme
from .typed_table import TypedTable, errors_at, suggestion

_SYMMETRIES: tuple[Symmetry, ...] = get_args(Symmetry)


def read_theme(table: TypedTable, genre: Genre, inherited: Theme) -> Theme:
    """Each key that the table has replaces the inherited one, and `false` takes it away."""
    table.allow_only(("symmetry", "picture", "needs", "avoids"))
    theme = inherited
    for key, value in table.values.items():
        texts = [] if value is False else table.texts(key)
        with errors_at(f"{table.place}, {key}"):
            if key == "symmetry":
                theme = replace(theme, symmetry=read_symmetry(" ".join(texts)) if texts else None)
            elif key == "picture":
                theme = replace(theme, picture=read_picture("\n".join(texts)) if texts else None)
            elif key == "needs":
                theme = replace(theme, needs=read_techniques(texts, genre))
            else:
                theme = replace(theme, avoids=read_techniques(texts, genre))
    return theme


def read_symmetry(text: str) -> Symmetry:
    for symmetry in _SYMMETRIES:
        if _spelled(text) == symmetry:
            return symmetry
    raise InputError(f"unknown symmetry {text!r}. {suggestion(_spelled(text), _SYMMETRIES)}")


def read_picture_file(path: Path) -> tuple[str, ...]:
    text = read_text(path)
    with errors_at(str(path)):
        return read_picture(text)


def read_techniques(texts: Iterable[str], genre: Genre) -> tuple[str, ...]:
    """Technique names in the ladder's order. Each text may hold several, parted by commas."""
    known = [technique.name for technique in techniques(genre.name)]
    names = [_spelled(name) for text in texts for name in text.split(",") if name.strip()]
    for name in names:
        if name not in known:
            raise InputError(f"{genre.title} has no technique {name!r}. {suggestion(name, known)}")
    return tuple(name for name in known if name in names)


def check_theme(theme: Theme, genre: Genre, width: int, height: int, grade: Grade | None, count: int) -> None:
    """Refuse a theme that contradicts itself or the shelf of `count` charts that it is for. None is any grade."""
    highest = grade or PUBLISHED_GRADES[-1]
    for technique in techniques(genre.name):
        if technique.name in theme.needs and technique.name in theme.avoids:
            raise InputError(f"{technique.name} is both needed and avoided. Choose one.")
        if technique.name in theme.needs and GRADES.index(technique.level) > GRADES.index(highest):
            raise InputError(
                f"{technique.name} is a technique of {technique.level} charts, so no {highest} chart needs it. "
                "Raise the grade, or drop the technique."
            )
    if grade and all(each.name in theme.avoids for each in techniques(genre.name) if each.level == grade):
        raise InputError(
            f"every {grade} technique is avoided, so no chart can be {grade}. Allow one, or lower the grade."
        )
    if theme.picture is None:
        return
    if (len(theme.picture[0]), len(theme.picture)) != (width, height):
        raise InputError(
            f"the picture is {len(theme.picture[0])}×{len(theme.picture)}, but the size is {width}×{height}. "
            "Make them the same."
        )
    if count > 2 ** "".join(theme.picture).count("?"):
        raise InputError(
            f"no two charts may share an answer, and the picture has too few free squares for {count} of them. "
            "Mark more squares with ?, or ask for fewer charts."
        )


def _spelled(name: str) -> str:
    return "-".join(name.casefold().replace("_", " ").split())
