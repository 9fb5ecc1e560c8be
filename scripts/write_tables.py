"""Writes the manual's tables of floors, theme keys and book options from their declarations.

Each table is found by its first heading. With --check, nothing is written, and the exit code is 1 if one is stale.
"""

import re
import sys
from collections.abc import Iterator
from pathlib import Path

from typer.main import get_command

from chartwright.cli.app import create_app
from chartwright.packs.recipe import FLOORS, QUOTAS, THEME_KEYS
from chartwright.validator.chart import GENRES

DOCS = Path(__file__).parents[1] / "docs"
Rows = Iterator[tuple[str, str]]


def floors(genre: str | None) -> Rows:
    for key, floor in FLOORS.items():
        if floor.genre == genre:
            yield key, "Quota: " * (key in QUOTAS) + floor.meaning + ", or `false`" * (floor.default is None)


def theme_keys() -> Rows:
    return ((f"--{name.replace('_', '-')} {key.metavar}".strip(), key.meaning) for name, key in THEME_KEYS.items())


def book_options() -> Rows:
    for option in vars(get_command(create_app()))["commands"]["export"].params:
        if meaning := re.fullmatch("Book: (.)(.*)", option.help or ""):
            yield f"{option.opts[0]} {option.metavar or ''}".strip(), meaning[1].upper() + meaning[2]


def with_tables(text: str, tables: dict[str, Rows]) -> str:
    for heading, rows in tables.items():
        before, after = re.split(rf"(?m)^\| {heading} \|.*\n(?:\|.*\n)+", text)
        cells = [(heading, "Meaning"), *((f"`{key}`".replace("|", r"\|"), meaning) for key, meaning in rows)]
        first, *rest = (f"| {key} | {meaning} |\n" for key, meaning in cells)
        text = "".join([before, first, "|---|---|\n", *rest, after])
    return text


if __name__ == "__main__":
    own_floors = {f"{genre.title}'s floor": floors(name) for name, genre in GENRES.items()}
    pages = {
        DOCS / "orders.md": {"Theme key": theme_keys(), "Floor": floors(None), **own_floors},
        DOCS / "export.md": {"Book option": book_options()},
    }
    for page, tables in pages.items():
        text = page.read_text(encoding="utf-8")
        if (current := with_tables(text, tables)) != text:
            if "--check" in sys.argv:
                sys.exit(f"A table in docs/{page.name} is stale. Run scripts/write_tables.py.")
            page.write_text(current, encoding="utf-8")
