"""The slow parts of curation, as jobs for a worker. They write nothing."""

from collections.abc import Iterator
from dataclasses import replace

from chartwright.packs import Pack, verify
from chartwright.packs.curation import Curation
from chartwright.packs.judging import Verification
from chartwright.validator.notations import fingerprint

from ...additions import with_room
from ...curating import apply_curation, arranged, with_added_shelves


def curated(pack: Pack, curation: Curation) -> Iterator[Pack]:
    """As `apply_curation`, but a pack without a recipe may gain any shelf, and be empty for the time being.

    A chart that was added to a shelf which the recipe has lost since is left out.
    """
    added = with_room(curation.added, pack)
    charts = {fingerprint(entry.chart) for entry in pack.entries}.union(addition.chart for addition in added)
    if pack.recipe is None and charts <= set(curation.rejected):
        yield arranged(replace(pack, shelves=()), curation)
    else:
        yield apply_curation(with_added_shelves(pack, added), replace(curation, added=added))


def verified(pack: Pack) -> Iterator[Verification]:
    yield verify([pack])
