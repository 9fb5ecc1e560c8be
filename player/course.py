"""Which lesson of the course teaches each technique, and which charts it once had."""

from chartwright.packs import Pack, Shelf
from chartwright.packs.curation import retired_ids
from chartwright.packs.format import LESSONS, earlier_editions, released_id, released_name
from chartwright.packs.recipe import recipe_of
from chartwright.validator import techniques


def taught_by_shelf(pack: Pack) -> dict[str, list[str]]:
    """A lesson teaches the techniques of its grade that it is the first to allow. Empty for any other pack."""
    recipe = recipe_of(pack) if released_name(pack.name) == LESSONS else None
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


def former_charts(shelf: Shelf) -> list[list[str]]:
    """For each chart of a lesson, the fingerprints of those that its slot held in earlier editions."""
    former = [
        (released_id(id, name), chart) for name in earlier_editions(LESSONS) for chart, id in retired_ids(name).items()
    ]
    return [[chart for id, chart in former if id == entry.id] for entry in shelf.entries]
