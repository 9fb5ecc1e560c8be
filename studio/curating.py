"""Applies an editor's decisions to packs."""

from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from collections.abc import Set as AbstractSet
from dataclasses import replace
from pathlib import Path
from typing import TypeVar

from chartwright.generator.batches import Batch, Progress, open_workers, rank, total_work
from chartwright.packs import Entry, Pack, Shelf, read_pack, write_pack
from chartwright.packs.curation import Addition, Curation, in_retired_packs
from chartwright.packs.format import pack_path, with_words
from chartwright.packs.judging import Likeness, likenesses
from chartwright.packs.recipe import recipe_of
from chartwright.storage import as_path, listed, updating
from chartwright.validator import InputError
from chartwright.validator.chart import LADDER_VERSION
from chartwright.validator.judges import Notify
from chartwright.validator.notations import fingerprint

from .additions import GradedAddition, RepeatError, graded_additions, with_room
from .avoiding import read_avoided
from .belonging import read_decisions
from .replacing import Replacement, replacements
from .saving import check_destination, check_sound

Item = TypeVar("Item")
Titled = TypeVar("Titled", Pack, Shelf)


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
    check_destination(out := as_path(out, "out"))
    shown = Progress(shown=progress)
    original = read_pack(pack)
    decisions = read_decisions(curation, {pack_path(pack): original}, shown.warn)
    avoided = read_avoided(listed(avoid), (), shown.say)
    curated = apply_curation(original, decisions, jobs=jobs, avoided=avoided, progress=shown)
    check_sound(curated, shown.say if progress else None)
    with updating(out):
        if out.exists() and out.samefile(pack_path(pack)) and read_pack(out) != original:
            raise InputError(f"{out} was changed meanwhile, and is left as it now is. Run the command again.")
        if kept := write_pack(curated, out):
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
    # A shelf that has a title is meant, where any other that the pack lacks may be a slip.
    titled = {label.casefold() for label in curation.titles}
    meant = tuple(added for added in curation.added if f"{pack.name}/{added.shelf}".casefold() in titled)
    pack = with_shelves(pack, meant)
    shelves = [shelf.name for shelf in pack.shelves]
    additions = graded_additions(curation, {pack.name: shelves}, progress.say, avoided)
    with open_workers(jobs, progress.say) as workers:
        return curate_packs([pack], curation, additions, Batch(workers, progress), progress.say, avoided)[0]


def curated_so_far(pack: Pack, curation: Curation) -> Pack:
    """As `apply_curation`, but a pack without a recipe may gain any shelf, and be empty for the time being.

    A chart that was added to a shelf which the recipe has lost since is left out.
    """
    added = with_room(curation.added, pack)
    charts = {fingerprint(entry.chart) for entry in pack.entries}.union(addition.chart for addition in added)
    if pack.recipe is None and charts <= set(curation.rejected):
        return arranged(replace(pack, shelves=()), curation)
    return apply_curation(with_shelves(pack, added), replace(curation, added=added))


def curate_packs(
    packs: Sequence[Pack],
    curation: Curation,
    additions: Sequence[GradedAddition],
    batch: Batch,
    notify: Notify,
    avoided: AbstractSet[Likeness] = frozenset(),
) -> list[Pack]:
    rejected = set(curation.rejected)
    taken_over = {added.replaces: added.entry for added in additions if added.replaces in rejected}
    beside = [added.entry for added in additions if added.replaces not in rejected]
    fresh = replacements(packs, rejected - taken_over.keys(), beside, batch, avoided)
    places = {chart: place for place, chart in enumerate(curation.order)}
    for chart, successor in [*((chart, each.entry) for chart, each in fresh.items()), *taken_over.items()]:
        if chart in places:
            places.setdefault(fingerprint(successor.chart), places[chart])
    refilled = [_refilled(with_shelves(pack), rejected, fresh) for pack in packs]
    new = _not_yet_placed(additions, refilled)
    curated = []
    for pack in refilled:
        shelves = []
        for shelf in pack.shelves:
            staying = [entry for entry in shelf.entries if all(entry is not item.entry for item in new)]
            arriving = [item.entry for item in new if (item.pack, item.shelf) == (pack.name, shelf.name)]
            entries = _ordered(_slotted_in(staying, arriving), lambda entry: places.get(fingerprint(entry.chart)))
            if entries:
                worded = (with_words(entry, curation.words_for(fingerprint(entry.chart))) for entry in entries)
                shelves.append(replace(shelf, entries=tuple(worded)))
        if not shelves:
            raise InputError(f"the curation file rejects every chart of {pack.name}, which has no recipe to refill it.")
        curated.append(arranged(replace(pack, shelves=tuple(shelves)), curation))
    notify(_summary(packs, curated, curation, len(fresh), len(new)))
    return curated


def with_shelves(pack: Pack, added: Iterable[Addition] = ()) -> Pack:
    """With any that it lacks: its recipe's or, if it has no recipe, those that these charts are added to."""
    shelves, recipe = list(pack.shelves), recipe_of(pack)
    for place, planned in enumerate(recipe.shelves if recipe else ()):
        if all(planned.name != shelf.name for shelf in pack.shelves):
            shelves.insert(place, Shelf(planned.name, planned.title, (), introduction=planned.introduction))
    for addition in () if recipe else with_room(added, pack):
        if all(addition.shelf.casefold() != shelf.name.casefold() for shelf in shelves):
            shelves.append(Shelf(addition.shelf, addition.shelf, ()))
    return replace(pack, shelves=tuple(shelves))


def arranged(pack: Pack, curation: Curation) -> Pack:
    """With the titles, the introductions and the order of shelves that the editor chose."""
    titles = {label.casefold(): title for label, title in curation.titles.items()}
    introductions = {label.casefold(): text for label, text in curation.introductions.items()}
    places = {label.casefold(): place for place, label in enumerate(curation.shelf_order)}

    def label(shelf: Shelf) -> str:
        return f"{pack.name}/{shelf.name}".casefold()

    def worded(owner: Titled, key: str) -> Titled:
        return replace(
            owner, title=titles.get(key, owner.title), introduction=introductions.get(key, owner.introduction)
        )

    shelves = _ordered([worded(shelf, label(shelf)) for shelf in pack.shelves], lambda shelf: places.get(label(shelf)))
    return replace(worded(pack, pack.name.casefold()), shelves=tuple(shelves))


def _refilled(pack: Pack, rejected: set[str], fresh: Mapping[str, Replacement]) -> Pack:
    """Without its rejected charts, and with each replacement on the shelf that its slot belongs to."""
    own = [fresh[chart] for entry in pack.entries if (chart := fingerprint(entry.chart)) in fresh]
    shelves = []
    for shelf in pack.shelves:
        kept = [entry for entry in shelf.entries if fingerprint(entry.chart) not in rejected]
        refills = [refill for refill in own if refill.slot.shelf.name == shelf.name]
        new = [refill.entry for refill in refills if fingerprint(refill.entry.chart) not in rejected]
        entries = _slotted_in(kept, new)
        work = total_work([shelf.work, *(refill.work for refill in refills)])
        shelves.append(replace(shelf, entries=tuple(entries), work=work))
    return replace(pack, shelves=tuple(shelves))


def _not_yet_placed(additions: Sequence[GradedAddition], packs: Sequence[Pack]) -> list[GradedAddition]:
    """A chart that is on another shelf of its pack moves, with the entry that it has there."""
    if not additions:
        return []
    holders = {
        likeness: GradedAddition(pack.name, shelf.name, entry)
        for pack in packs
        for shelf in pack.shelves
        for entry in shelf.entries
        for likeness in likenesses(entry)
    }
    new = []
    for added in additions:
        alike = likenesses(added.entry)
        holder = next((holders[likeness] for likeness in alike if likeness in holders), None)
        if holder is None:
            holders.update(dict.fromkeys(alike, added))
            new.append(added)
        elif (holder.pack, holder.entry.chart) != (added.pack, added.entry.chart):
            raise RepeatError(
                f"the added chart {fingerprint(added.entry.chart)} repeats {holder.entry.id}, or its answer, "
                "perhaps turned or mirrored. Keep one of the two.",
                fingerprint(holder.entry.chart),
            )
        elif holder.shelf != added.shelf:
            new.append(replace(added, entry=holder.entry))
    return new


def _slotted_in(entries: Sequence[Entry], new: Sequence[Entry]) -> list[Entry]:
    """With each new one where it keeps the shelf rising."""
    entries = list(entries)
    for entry in new:
        place = next((place for place, other in enumerate(entries) if rank(other) > rank(entry)), len(entries))
        entries.insert(place, entry)
    return entries


def _ordered(items: Sequence[Item], place_of: Callable[[Item], int | None]) -> list[Item]:
    """Those that have a place are sorted by it, in the places that they hold between them."""
    listed = {index: place for index, item in enumerate(items) if (place := place_of(item)) is not None}
    moved = iter(sorted(listed, key=listed.__getitem__))
    return [items[next(moved) if index in listed else index] for index in range(len(items))]


def _summary(before: Sequence[Pack], after: Sequence[Pack], curation: Curation, replaced: int, added: int) -> str:
    earlier = {fingerprint(entry.chart) for pack in before for entry in pack.entries}
    known = earlier.union(fingerprint(entry.chart) for pack in after for entry in pack.entries)
    removed = len(earlier.intersection(curation.rejected)) - replaced
    summary = (
        f"Curation: {replaced} replaced, {removed} removed, {added} added, {len(known & curation.names.keys())} named."
    )
    worded = {*curation.names, *curation.authors, *curation.notes}
    if absent := {*curation.starred, *curation.rejected, *worded, *curation.order} - known:
        summary += f" Of the charts that it names, {_are(len(absent))} not here."
        summary += "".join(f" {_are(count)} in the pack {name}." for name, count in in_retired_packs(absent))
    summary += "".join(f" There is no shelf {label} to introduce." for label in _unknown_shelves(after, curation))
    for old, new in zip(before, after, strict=True):
        if old.ladder != LADDER_VERSION and any(fingerprint(entry.chart) not in earlier for entry in new.entries):
            summary += f" {old.name} was graded by ladder {old.ladder}, and its new charts by ladder {LADDER_VERSION}."
    return summary


def _unknown_shelves(packs: Sequence[Pack], curation: Curation) -> Iterator[str]:
    """Introductions that are meant for one of these packs, and would be lost without a word."""
    shelves = {pack.name.casefold(): {shelf.name.casefold() for shelf in pack.shelves} for pack in packs}
    for label in curation.introductions:
        pack, _, shelf = label.casefold().partition("/")
        if shelf and pack in shelves and shelf not in shelves[pack]:
            yield label


def _are(count: int) -> str:
    return f"{count} {'is' if count == 1 else 'are'}"
