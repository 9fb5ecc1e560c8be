"""`chartwright recipe`."""

from typing import Annotated

import typer

from chartwright.validator.doors.values import GENRES

from ..options import complete_genre
from ..printing import show

EXAMPLES = ("chartwright recipe island > mine.toml",)


def command(
    name: Annotated[str, typer.Argument(metavar="NAME", help=f"{' or '.join(GENRES)}.", autocompletion=complete_genre)],
) -> None:
    """Print a published recipe, to start your own from."""
    from chartwright.packs.doors.recipes import published_recipe_text

    show(published_recipe_text(name).rstrip("\n"))
