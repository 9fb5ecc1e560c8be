"""`chartwright recipe`."""

from typing import Annotated

import typer

from chartwright.packs.format import PUBLISHED_NAMES
from chartwright.packs.recipe import published_recipe_text

from ..options import complete_genre
from ..printing import show

EXAMPLES = ("chartwright recipe island > mine.toml",)


def command(
    name: Annotated[
        str, typer.Argument(metavar="NAME", help=f"{', '.join(PUBLISHED_NAMES)}.", autocompletion=complete_genre)
    ],
) -> None:
    """Print a published recipe, to start your own from."""
    show(published_recipe_text(name).rstrip("\n"))
