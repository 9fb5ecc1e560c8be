"""Which lesson of the course teaches each technique."""

from chartwright.packs import Pack
from chartwright.packs.format import LESSONS
from chartwright.packs.recipe import recipe_of
from chartwright.validator import techniques


def taught_by_shelf(pack: Pack) -> dict[str, list[str]]:
    """A lesson teaches the techniques of its grade that it is the first to allow. Empty for any other pack."""
    recipe = recipe_of(pack) if pack.name == LESSONS else None
    if recipe is None:
        return {}
    taught: dict[str, list[str]] = {shelf.name: [] for shelf in pack.shelves}
    known: set[tuple[str, str]] = set()
    for shelf in recipe.shelves:
        allowed = (each.name for each in techniques(shelf.genre) if each.level in shelf.counts)
        taught[shelf.name] = [
            name for name in allowed if name not in shelf.theme.avoids and (shelf.genre, name) not in known
        ]
        known.update((shelf.genre, name) for name in taught[shelf.name])
    return taught
