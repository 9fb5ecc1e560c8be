"""The slow parts of curation, as jobs for a worker. They write nothing."""

from collections.abc import Iterator
from dataclasses import replace

from chartwright.packs import Pack, Shelf, verify
from chartwright.packs.doors.curation import Curation
from chartwright.packs.doors.policies import Verification
from chartwright.validator.doors.notations import fingerprint

from ..additions import is_for
from ..curating import apply_curation, arranged, with_all_shelves


def curated(pack: Pack, curation: Curation) -> Iterator[Pack]:
    """As `apply_curation`, but a pack without a recipe may gain shelves, and be empty for the time being."""
    charts = {fingerprint(entry.chart) for entry in pack.entries}
    charts.update(addition.chart for addition in curation.added if is_for(addition, pack.name))
    if pack.recipe is None and charts <= set(curation.rejected):
        yield arranged(replace(pack, shelves=()), curation)
    else:
        yield apply_curation(with_added_shelves(pack, curation), curation)


def with_added_shelves(pack: Pack, curation: Curation) -> Pack:
    if pack.recipe is not None:
        return with_all_shelves(pack)
    shelves = {shelf.name.casefold(): shelf for shelf in pack.shelves}
    for addition in curation.added:
        if is_for(addition, pack.name):
            shelves.setdefault(addition.shelf.casefold(), Shelf(addition.shelf, addition.shelf, ()))
    return replace(pack, shelves=tuple(shelves.values()))


def verified(pack: Pack) -> Iterator[Verification]:
    yield verify([pack])
