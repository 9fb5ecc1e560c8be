"""The slow parts of curation, as jobs for a worker. They write nothing."""

from collections.abc import Iterator
from dataclasses import replace

from chartwright.packs import Pack, Shelf, verify
from chartwright.packs.curation import Curation
from chartwright.packs.verifying import Verification
from chartwright.validator.notations.links import fingerprint

from ..curating import apply_curation


def curated(pack: Pack, curation: Curation) -> Iterator[Pack]:
    """As `apply_curation`, but a pack without a recipe may gain shelves, and be empty for the time being."""
    if pack.recipe is None:
        added = [item for item in curation.added if item.pack == pack.name and item.chart not in curation.rejected]
        if not added and all(fingerprint(entry.chart) in curation.rejected for entry in pack.entries):
            yield replace(pack, shelves=())
            return
        shelves = {shelf.name.casefold(): shelf for shelf in pack.shelves}
        for addition in added:
            shelves.setdefault(addition.shelf.casefold(), Shelf(addition.shelf, addition.shelf, ()))
        pack = replace(pack, shelves=tuple(shelves.values()))
    yield apply_curation(pack, curation)


def verified(pack: Pack) -> Iterator[Verification]:
    yield verify([pack])
