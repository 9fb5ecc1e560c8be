"""The designs of an order that asks for none: those of the nearest published shelf."""

import tomllib
from collections.abc import Iterator
from contextlib import suppress
from dataclasses import replace
from functools import cache

from chartwright.validator import InputError
from chartwright.validator.chart import GENRES, Grade

from .conflicts import check_theme
from .file import RecipeTable, ShelfTable
from .giving_way import Plan, settle_floors
from .recipe import published_recipe_text, read_size
from .shelf_themes import TypedTheme, settle_in_turn, themes_of
from .stated_floors import default_floors, stated_floors
from .theme import Theme

_ON_CLUES = ("min_clues", "max_clues", "max_number", "max_small_clues", "max_touching_clues", "max_clumped_clues")
_SMALLEST_SHELF = 36


@cache
def usual_designs(genre: str, width: int, height: int, grade: Grade) -> list[Plan]:
    """Each with its floors on clues, and the other floors at their defaults. One that does not fit is left out."""
    defaults, board = default_floors(genre, width, height, grade), (GENRES[genre], width, height, grade)
    fitting = []
    for design in _published_designs(genre, width * height, grade):
        with suppress(InputError):
            check_theme(design.theme, *board, count=1)
            # The designs that allow a 0 make up that quota for the rest.
            if not settle_floors(replace(defaults, zero_start=0.0), design.floors, design.theme, *board).notes:
                fitting.append(design)
    if width * height <= _SMALLEST_SHELF:
        # Here a motif takes ten times the work, and a newcomer's first chart is made by the interpreter.
        fitting.sort(key=lambda design: bool(design.theme.motif))
    return settle_in_turn(defaults, {}, fitting, GENRES[genre], (width, height), grade)


def _published_designs(genre: str, area: int, grade: Grade) -> Iterator[TypedTheme]:
    """Settling the whole recipe would take longer than making a small chart."""

    def distance(shelf: ShelfTable) -> tuple[int, bool]:
        width, height = read_size(shelf.size or "")
        return abs(width * height - area), grade not in shelf.counts

    pack = RecipeTable.model_validate(tomllib.loads(published_recipe_text(genre)))
    shelf = min(map(ShelfTable.model_validate, pack.shelves), key=distance)
    designed = grade if grade in shelf.counts else next(iter(shelf.counts))
    for theme, own_floors, _ in themes_of(pack, genre, shelf, shelf.name, designed):
        layers = (stated_floors(table, genre, area, grade) for table in (pack.floors, shelf.floors, own_floors))
        floors = {key: layer[key] for layer in layers for key in _ON_CLUES if key in layer}
        # These often leave a smaller board no chart at all, and it takes whole budgets to find that out.
        if area < _SMALLEST_SHELF and theme.symmetry and (theme.numbers or genre == "chained-block"):
            continue
        yield TypedTheme(Theme(symmetry=theme.symmetry, numbers=theme.numbers, motif=theme.motif), floors)
