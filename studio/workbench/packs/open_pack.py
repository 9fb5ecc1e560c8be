"""One pack that is open in the studio, with the decisions made about it."""

import asyncio
from collections import deque
from contextlib import suppress
from dataclasses import dataclass, field, replace
from functools import partial
from pathlib import Path

from chartwright.packs import Entry, Pack, Shelf, read_pack
from chartwright.packs.curation import Curation, under_former_name, write_curation
from chartwright.packs.format import pack_path, pack_text
from chartwright.player import export_site
from chartwright.player.exporting import check_site_folder
from chartwright.reports.pacing import Pace, pace_of
from chartwright.storage import updating, write_atomically
from chartwright.validator import Chart, InputError
from chartwright.validator.notations import fingerprint

from ...belonging import gathered, stored_curations
from ...curating import apply_curation, arranged, with_added_shelves
from ...older_folders import claim_additions
from ...record import PackRecord
from ...register import Register
from ...saving import replace_pack
from ..editor.drafts import revision_of
from ..pool import Pool
from ..refusals import ChangedOnDiskError
from .decisions import keeping_shelves_in_order, with_orders_of
from .jobs import curated, verified

UNDO_DEPTH = 200


@dataclass
class OpenPack:
    register: Register
    pool: Pool
    record: PackRecord
    source: str
    original: Pack
    pack: Pack
    """The original, as the decisions leave it."""
    curation: Curation
    other_curations: list[Curation]
    """What the curation file holds about other packs, which stays there."""
    revisions: dict[Path, str | None]
    """Of the target and the curation file, as the studio last saw them."""
    saved: Pack | None
    history: deque[tuple[Pack, Curation]] = field(default_factory=lambda: deque(maxlen=UNDO_DEPTH))
    _paces: dict[Chart, Pace] = field(default_factory=dict)

    @classmethod
    async def read(cls, register: Register, pool: Pool, source: str) -> "OpenPack":
        revision = revision_of(pack_path(source))
        found = await asyncio.to_thread(read_pack, source)
        record = register.record_of(source, found)
        target, curation_file = record.target, record.curation_file
        revisions = {target: revision if record.from_saved else revision_of(target)}
        as_left = record.written == [revisions[target], revision_of(curation_file)] and record.original_file.exists()
        original = found = _as_recorded(found, record)
        saved = found if record.from_saved else await _read_if_there(target, record)
        saved_from = await _read_if_there(record.original_file, record) if as_left else None
        if record.from_saved and saved_from:
            # A saved pack has lost what was rejected, and a decision taken back since would leave no mark on it.
            original = saved_from
        if register.shared_file.exists() and curation_file.exists():
            claim_additions(original, curation_file, register.shared_file)
        revisions[curation_file] = revision_of(curation_file)
        stored = stored_curations(curation_file)
        curation = gathered(original, stored, record.identities)
        others = [each for each in stored if each.identity not in ("", *record.identities)]
        if saved and original == saved_from and not record.unsaved:
            pack = saved
        elif curation == Curation(identity=original.identity):
            pack = original
        else:
            pack = await pool.result(partial(curated, original, curation))
        record.title, record.unsaved = pack.title, not as_left or pack != saved
        record.written = list(revisions.values()) if as_left else None
        register.write()
        return cls(register, pool, record, source, original, pack, curation, others, revisions, saved)

    def pace(self, entry: Entry) -> Pace:
        """Kept, since every decision is answered with the whole pack."""
        if entry.chart not in self._paces:
            self._paces[entry.chart] = pace_of(entry.chart, entry.grade, entry.steps)
        return self._paces[entry.chart]

    def find(self, chart: str) -> tuple[Shelf, Entry] | None:
        places = ((shelf, entry) for shelf in self.pack.shelves for entry in shelf.entries)
        return next(((shelf, entry) for shelf, entry in places if fingerprint(entry.chart) == chart), None)

    def shelf_of(self, chart: str) -> Shelf:
        if found := self.find(chart):
            return found[0]
        raise InputError("that chart is no longer in the pack.")

    def all_shelves(self) -> tuple[Shelf, ...]:
        """With those that have no charts now."""
        return arranged(self._with_empty_shelves(self.curation), self.curation).shelves

    async def decide(self, curation: Curation) -> None:
        """Make this the curation file, and bring the pack into line with it."""
        self._check_unchanged(self.record.curation_file)
        before, pack = self.curation, self.pack
        if not set(before.added) <= set(curation.added):
            curation = keeping_shelves_in_order(curation, self.original, pack)
        leaving = set(curation.rejected) - set(before.rejected)
        frees_a_slot = any(added.replaces and added.chart in leaving for added in curation.added)
        if frees_a_slot or not set(before.rejected) <= set(curation.rejected):
            pack = await self.pool.result(partial(curated, self.original, curation))
        elif (before.rejected, before.added) != (curation.rejected, curation.added):
            news = replace(curation, added=tuple(added for added in curation.added if added not in before.added))
            pack = await self.pool.result(partial(curated, self._with_empty_shelves(curation), news))
        elif pack.shelves:
            pack = apply_curation(self._with_empty_shelves(curation), replace(curation, rejected=(), added=()))
        else:
            pack = arranged(pack, curation)
        earlier = self.pack, before
        self._become(pack, with_orders_of(curation, pack))
        self.history.append(earlier)

    def undo(self, seen: str | None) -> None:
        """`seen` is the revision of the curation file that the tab shows."""
        if seen not in (None, self.revisions[self.record.curation_file]):
            raise InputError("the last decision was made in another tab, so it was not undone. It shows here now.")
        if self.history:
            self._become(*self.history[-1])
            self.history.pop()

    async def save(self) -> Path | None:
        """Returns where the file that it replaces is kept."""
        self._check_unchanged(self.record.target)
        if self.saved == self.pack:
            return None
        if faults := (await self.pool.result(partial(verified, self.pack))).faults:
            lines = [f"{fault.id}: {fault.text}" for fault in faults]
            raise InputError("\n".join(["the pack was not saved, because it fails verification:", *lines]))
        # Verifying a large pack takes long enough for a build to finish meanwhile.
        with updating(self.record.target):
            self._check_unchanged(self.record.target)
            write_atomically(self.record.original_file, pack_text(self.original))
            kept = replace_pack(self.pack, self.record.target, keep_in=self.record.target.parent)
            self.revisions[self.record.target], self.saved = revision_of(self.record.target), self.pack
        self.record.written, self.record.unsaved = self._written(), False
        self.register.write()
        return kept

    async def export(self) -> tuple[Path, list[Path]]:
        """Save the pack, and write its site. Returns the site's page, and the earlier files that were kept."""
        if not self.pack.shelves:
            raise InputError("the pack has no charts yet. Add one from the editor.")
        site = self.record.site
        check_site_folder(site)
        kept_pack = await self.save()
        kept = await asyncio.to_thread(export_site, [self.pack], site)
        return site / "index.html", [kept_pack, *kept] if kept_pack else kept

    def _become(self, pack: Pack, curation: Curation) -> None:
        with updating(self.record.curation_file):
            self._check_unchanged(self.record.curation_file)
            write_curation(curation, self.record.curation_file, self.other_curations)
            self.revisions[self.record.curation_file] = revision_of(self.record.curation_file)
        self.pack, self.curation = pack, curation
        record = self.record
        record.title, record.unsaved = pack.title, not record.written or pack != self.saved
        record.written = record.written and self._written()
        self.register.write()

    def _written(self) -> list[str | None]:
        return [self.revisions[self.record.target], self.revisions[self.record.curation_file]]

    def _check_unchanged(self, path: Path) -> None:
        if revision_of(path) != self.revisions.get(path):
            raise ChangedOnDiskError(
                f"{path} has changed on disk since it was opened, so it was not overwritten. "
                "Reopen the pack to go on from what is there now."
            )

    def _with_empty_shelves(self, curation: Curation) -> Pack:
        """Every shelf that curating the original would begin with, in that order, with the charts that it has now."""
        present = {shelf.name: shelf for shelf in self.pack.shelves}
        shelves = with_added_shelves(self.original, curation.added).shelves
        empty = {shelf.name: replace(shelf, entries=()) for shelf in shelves}
        return replace(self.pack, shelves=tuple((empty | present).values()))


def _as_recorded(pack: Pack, record: PackRecord) -> Pack:
    """Under the name and the identity that the record's decisions and its saved file use."""
    return replace(pack if pack.name == record.name else under_former_name(pack), identity=record.identities[0])


async def _read_if_there(path: Path, record: PackRecord) -> Pack | None:
    with suppress(InputError):
        return replace(await asyncio.to_thread(read_pack, path), identity=record.identities[0])
    return None
