"""The options that give a theme, which follow from its keys."""

import os
import re
from collections.abc import Callable, Collection
from functools import wraps
from inspect import Parameter, Signature, signature
from pathlib import Path
from typing import Any

from chartwright.packs.messages import errors_at
from chartwright.packs.recipe import MOTIFS, THEME_KEYS, Theme, read_theme
from chartwright.storage import read_text
from chartwright.validator.chart import genre_named

from .app import Command
from .options import option

_GRID = "the grid as plain text, or as a spreadsheet saved as CSV"

ThemeFor = Callable[[str], Theme]
"""The theme that the options ask for, in a genre."""


def theme_options(*, without: Collection[str] = ()) -> Callable[[Command], Command]:
    """Gives a command an option for each key of a theme, in the place of its parameter `theme_for`."""
    names = [name for name in THEME_KEYS if name not in without]

    def decorate(command: Command) -> Command:
        @wraps(command)
        def run(**arguments: Any) -> None:
            given = {name: arguments.pop(name) for name in names}
            command(**arguments, theme_for=_theme_reader(given))

        parameters = [
            parameter
            for own in signature(command).parameters.values()
            for parameter in (map(_theme_option, names) if own.name == "theme_for" else [own])
        ]
        vars(run)["__signature__"] = Signature(parameters)
        return run

    return decorate


def _theme_option(name: str) -> Parameter:
    key = THEME_KEYS[name]
    meaning = key.meaning + " Repeatable." * (key.option == "words")
    declared = option(key.metavar, meaning, name=f"--{name.replace('_', '-')}")
    kind = {"words": list[str] | None, "file": Path | None, "flag": bool | None}.get(key.option, str | None)
    return Parameter(name, Parameter.KEYWORD_ONLY, default=declared, annotation=kind)


def _theme_reader(given: dict[str, Any]) -> ThemeFor:
    if _names_a_file(given.get("motif") or ""):
        given["motif"] = Path(given["motif"])
    files = {name: read_text(path, _GRID) for name, path in given.items() if isinstance(path, Path)}

    def theme_for(genre: str) -> Theme:
        genre, values = genre_named(genre).name, dict(given)
        for name, text in files.items():
            with errors_at(str(given[name])):
                values[name] = getattr(read_theme(genre, **{name: text}), name)
        return read_theme(genre, **values)

    return theme_for


def _names_a_file(motif: str) -> bool:
    """Rows such as `oo/o.` look like a path too, and a file that happens to have a motif's name is not meant."""
    if motif.casefold() in MOTIFS or not motif.strip("oO./ \n"):
        return False
    return os.path.exists(motif) or bool(re.search(r"[./\\]", motif))  # noqa: PTH110  It takes a name of any length.
