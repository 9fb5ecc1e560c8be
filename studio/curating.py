"""Applies an editor's decisions to packs."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from collections.abc import Set as AbstractSet
from dataclasses import replace
from pathlib import Path
from typing import TypeVar

from chartwright.generator.batches import Batch, Progress, open_workers
from chartwright.packs import Pack, Shelf, read_pack, verify, write_pack
from chartwright.packs.curation import Addition, Curation, in_retired_packs
from chartwright.packs.format import PACK_FILE, PUBLISHED_FOLDER, pack_path, with_words
from chartwright.packs.judging import Likeness, likenesses
from chartwright.packs.recipe import recipe_of
from chartwright.storage import as_path, check_file, listed, updating
from chartwright.validator import InputError
from chartwright.validator.chart import LADDER_VERSION
from chartwright.validator.judges import Notify
from chartwright.validator.notations import fingerprint

from .additions import GradedAddition, RepeatError, graded_additions, with_room
from .avoiding import read_avoided
from .belonging import read_decisions
from .replacing import refill, restocked, with_entry, without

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


def check_destination(path: Path) -> None:
    if path.resolve().parent == PUBLISHED_FOLDER.resolve():
        raise InputError(f"{path} is among the installed packs, which are never edited. Choose another --out.")
    if path.is_dir():
        raise InputError(f"{path} is a folder, but a pack needs a file name, such as {path / 'pack.json'}.")
    check_file(path, PACK_FILE)


def check_sound(pack: Pack, notify: Notify | None = None) -> None:
    if faults := verify([pack], notify=notify).faults:
        lines = [f"  {fault.id}: {fault.text}" for fault in faults]
        raise InputError("\n".join(["the pack was not saved, because it fails verification:", *lines]))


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
    refilled, packs = rejected - taken_over.keys(), list(map(with_shelves, packs))
    shelves = {f"{pack.name}/{shelf.name}": without(shelf, refilled) for pack in packs for shelf in pack.shelves}
    fresh = refill(packs, shelves, refilled, beside, batch, avoided)
    shelves = {label: without(shelf, rejected) for label, shelf in shelves.items()}
    added = _add(additions, shelves) if additions else 0
    places = {chart: place for place, chart in enumerate(curation.order)}
    for chart, successor in (fresh | taken_over).items():
        if chart in places:
            places.setdefault(fingerprint(successor.chart), places[chart])

    def finished(shelf: Shelf) -> Shelf:
        entries = _ordered(shelf.entries, lambda entry: places.get(fingerprint(entry.chart)))
        worded = (with_words(entry, curation.words_for(fingerprint(entry.chart))) for entry in entries)
        return replace(shelf, entries=tuple(worded))

    shelves = {label: finished(shelf) for label, shelf in shelves.items() if shelf.entries}
    curated = [arranged(restocked(pack, shelves), curation) for pack in packs]
    if bare := next((pack.name for pack in curated if not pack.shelves), None):
        raise InputError(f"the curation file rejects every chart of {bare}, which has no recipe to refill it.")
    notify(" ".join(_summary(packs, curated, curation, len(fresh), added)))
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


def _add(additions: Sequence[GradedAddition], shelves: dict[str, Shelf]) -> int:
    """Counts those that were not yet in place. One on another shelf of its pack moves, with its entry there."""
    places = ((label, entry) for label, shelf in shelves.items() for entry in shelf.entries)
    holders = {likeness: (label, entry) for label, entry in places for likeness in likenesses(entry)}
    count = 0
    for added in additions:
        chart, alike = fingerprint(added.entry.chart), likenesses(added.entry)
        label, entry = next((holders[likeness] for likeness in alike if likeness in holders), ("", added.entry))
        if label and (entry.chart != added.entry.chart or label.partition("/")[0] != added.label.partition("/")[0]):
            refusal = f"the added chart {chart} repeats {entry.id}, or its answer, perhaps turned or mirrored."
            raise RepeatError(f"{refusal} Keep one of the two.", fingerprint(entry.chart))
        if label and label != added.label:
            shelves[label] = without(shelves[label], [chart])
        if label != added.label:
            shelves[added.label] = with_entry(shelves[added.label], entry)
            holders |= dict.fromkeys(alike, (added.label, entry))
            count += 1
    return count


def _ordered(items: Sequence[Item], place_of: Callable[[Item], int | None]) -> list[Item]:
    """Those that have a place are sorted by it, in the places that they hold between them."""
    listed = {index: place for index, item in enumerate(items) if (place := place_of(item)) is not None}
    moved = iter(sorted(listed, key=listed.__getitem__))
    return [items[next(moved) if index in listed else index] for index in range(len(items))]


def _summary(old: Sequence[Pack], new: Sequence[Pack], curation: Curation, replaced: int, added: int) -> Iterator[str]:
    earlier = {fingerprint(entry.chart) for pack in old for entry in pack.entries}
    known = earlier.union(fingerprint(entry.chart) for pack in new for entry in pack.entries)
    removed, named = len(earlier.intersection(curation.rejected)) - replaced, len(known & curation.names.keys())
    yield f"Curation: {replaced} replaced, {removed} removed, {added} added, {named} named."
    worded = {*curation.names, *curation.authors, *curation.notes}
    if absent := {*curation.starred, *curation.rejected, *worded, *curation.order} - known:
        yield f"Charts that it names and that are not here: {len(absent)}."
        yield from (f"The pack {name} has {count} of those." for name, count in in_retired_packs(absent))
    for pack in new:
        prefix, shelves = f"{pack.name}/".casefold(), {f"{pack.name}/{shelf.name}".casefold() for shelf in pack.shelves}
        for label in curation.introductions:
            if label.casefold().startswith(prefix) and label.casefold() not in shelves:
                yield f"There is no shelf {label} to introduce."
        if pack.ladder != LADDER_VERSION and any(fingerprint(entry.chart) not in earlier for entry in pack.entries):
            yield f"{pack.name} was graded by ladder {pack.ladder}, and its new charts by ladder {LADDER_VERSION}."
