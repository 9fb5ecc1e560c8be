"""Applies an editor's decisions to packs."""

from collections.abc import Mapping, Sequence
from collections.abc import Set as AbstractSet
from dataclasses import replace
from pathlib import Path

from chartwright.generator.batch import Batch, Likeness, likenesses, total_work
from chartwright.generator.progress import Progress
from chartwright.generator.shelving import rank
from chartwright.generator.worker import Notify
from chartwright.generator.workers import open_workers
from chartwright.packs import Entry, Pack, Shelf, read_pack
from chartwright.packs.arguments import listed
from chartwright.packs.curation import Curation, read_curation
from chartwright.validator.errors import InputError
from chartwright.validator.notations.links import fingerprint

from .additions import GradedAddition, graded_additions
from .avoiding import read_avoided
from .replacing import Replacement, replacements
from .saving import check_destination, save_pack


def curate(
    pack: str | Path,
    curation: str | Path,
    *,
    out: str | Path,
    jobs: int = 1,
    avoid: Sequence[str | Path] | Path = (),
    progress: bool = False,
) -> Pack:
    """Apply a curation file to a pack, verify the result, and write it to `out`, keeping any file that it replaces."""
    check_destination(Path(out))
    shown = Progress(shown=progress)
    original, decisions = read_pack(pack), read_curation(curation)
    avoided = read_avoided(listed(avoid), (), shown.say)
    curated = apply_curation(original, decisions, jobs=jobs, avoided=avoided, progress=shown)
    if kept := save_pack(curated, Path(out), shown.say if progress else None):
        shown.say(f"The earlier file is kept as {kept}.")
    return curated


def apply_curation(
    pack: Pack,
    curation: Curation,
    *,
    jobs: int = 1,
    avoided: AbstractSet[Likeness] = frozenset(),
    progress: Progress | None = None,
) -> Pack:
    """The pack as the decisions leave it. Applying them again changes nothing more."""
    progress = progress or Progress(shown=False)
    additions = graded_additions(curation, {pack.name: [shelf.name for shelf in pack.shelves]}, progress.say, avoided)
    with open_workers(jobs, progress.say) as workers:
        return curate_packs([pack], curation, additions, Batch(workers, progress), progress.say, avoided)[0]


def curate_packs(
    packs: Sequence[Pack],
    curation: Curation,
    additions: Sequence[GradedAddition],
    batch: Batch,
    notify: Notify,
    avoided: AbstractSet[Likeness] = frozenset(),
) -> list[Pack]:
    rejected = set(curation.rejected)
    new = _not_yet_added(additions, packs, rejected)
    fresh = replacements(packs, rejected, batch, set(avoided).union(*(likenesses(added.entry) for added in new)))
    places = {chart: place for place, chart in enumerate(curation.order)}
    for chart, replacement in fresh.items():
        if chart in places:
            places.setdefault(fingerprint(replacement.entry.chart), places[chart])
    curated = []
    for pack in packs:
        shelves = []
        for shelf in pack.shelves:
            added = [item.entry for item in new if (item.pack, item.shelf) == (pack.name, shelf.name)]
            restocked = _restocked(shelf, rejected, fresh, added)
            entries = [_named(entry, curation.names) for entry in _ordered(restocked.entries, places)]
            if entries:
                shelves.append(replace(restocked, entries=tuple(entries)))
        if not shelves:
            raise InputError(f"the curation file rejects every chart of {pack.name}, which has no recipe to refill it.")
        curated.append(replace(pack, shelves=tuple(shelves)))
    notify(_summary(packs, curated, curation, len(fresh), len(new)))
    return curated


def _not_yet_added(
    additions: Sequence[GradedAddition], packs: Sequence[Pack], rejected: set[str]
) -> list[GradedAddition]:
    if not additions:
        return []
    holders = {
        likeness: GradedAddition(pack.name, shelf.name, entry)
        for pack in packs
        for shelf in pack.shelves
        for entry in shelf.entries
        if fingerprint(entry.chart) not in rejected
        for likeness in likenesses(entry)
    }
    new = []
    for added in additions:
        alike = likenesses(added.entry)
        holder = next((holders[likeness] for likeness in alike if likeness in holders), None)
        if holder is None:
            holders.update(dict.fromkeys(alike, added))
            new.append(added)
        elif (holder.pack, holder.shelf, holder.entry.chart) != (added.pack, added.shelf, added.entry.chart):
            raise InputError(
                f"the added chart {fingerprint(added.entry.chart)} repeats {holder.entry.id}, or its answer, "
                "perhaps turned or mirrored. Keep one of the two."
            )
    return new


def _restocked(shelf: Shelf, rejected: set[str], fresh: Mapping[str, Replacement], added: Sequence[Entry]) -> Shelf:
    """Without its rejected charts, and with each new one where it keeps the shelf rising."""
    charts = [fingerprint(entry.chart) for entry in shelf.entries]
    entries = [entry for entry, chart in zip(shelf.entries, charts, strict=True) if chart not in rejected]
    refills = [fresh[chart] for chart in charts if chart in fresh]
    for entry in (*(refill.entry for refill in refills), *added):
        place = next((place for place, other in enumerate(entries) if rank(other) > rank(entry)), len(entries))
        entries.insert(place, entry)
    return replace(shelf, entries=tuple(entries), work=total_work([shelf.work, *(refill.work for refill in refills)]))


def _ordered(entries: Sequence[Entry], places: Mapping[str, int]) -> list[Entry]:
    listed = {
        index: places[chart] for index, entry in enumerate(entries) if (chart := fingerprint(entry.chart)) in places
    }
    moved = iter(sorted(listed, key=listed.__getitem__))
    return [entries[next(moved) if index in listed else index] for index in range(len(entries))]


def _named(entry: Entry, names: Mapping[str, str]) -> Entry:
    return replace(entry, name=names.get(fingerprint(entry.chart), entry.name) or None)


def _summary(before: Sequence[Pack], after: Sequence[Pack], curation: Curation, replaced: int, added: int) -> str:
    earlier = {fingerprint(entry.chart) for pack in before for entry in pack.entries}
    known = earlier.union(fingerprint(entry.chart) for pack in after for entry in pack.entries)
    removed = len(earlier.intersection(curation.rejected)) - replaced
    summary = (
        f"Curation: {replaced} replaced, {removed} removed, {added} added, {len(known & curation.names.keys())} named."
    )
    if absent := len({*curation.starred, *curation.rejected, *curation.names, *curation.order} - known):
        summary += f" Of the charts that it names, {absent} {'is' if absent == 1 else 'are'} not here."
    return summary
