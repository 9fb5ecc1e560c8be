"""One pack that is open in the studio, with the decisions made about it."""

import asyncio
from collections import deque
from contextlib import suppress
from dataclasses import replace
from functools import partial
from pathlib import Path
from typing import Self

from chartwright.packs import Entry, Pack, Shelf, read_pack, write_pack
from chartwright.packs.curation import Curation, merged, write_curation
from chartwright.packs.format import pack_path, pack_text
from chartwright.player import export_site
from chartwright.player.exporting import check_site_folder
from chartwright.reports.pacing import Pace, pace_of
from chartwright.storage import updating, write_atomically
from chartwright.validator import Chart, InputError
from chartwright.validator.notations import fingerprint

from ...belonging import gathered, stored_curations
from ...curating import arranged, check_sound, curated_so_far, with_shelves
from ...older_folders import as_recorded
from ...record import revision_of
from ...register import Register
from ..pool import JobPool
from ..refusals import ChangedOnDiskError
from .decisions import with_orders_of

UNDO_DEPTH = 200


class OpenPack:
    """`pack` is the `original` as the decisions in `curation` leave it, once `apply_stored_decisions` has run."""

    def __init__(self, register: Register, pool: JobPool, source: str) -> None:
        self._register, self._pool = register, pool
        revision = revision_of(path := pack_path(source))
        found = read_pack(source)
        self.record = record = register.record_of(path, found)
        self.revisions = {file: revision_of(file) for file in (record.target, record.curation_file)}
        """As the studio last saw them."""
        if record.from_saved:
            self.revisions[record.target] = revision
        if record.written != list(self.revisions.values()):
            record.written = None
        found, saved_from = as_recorded(found, record), self._read(record.original_file) if record.written else None
        self.saved = found if record.from_saved else self._read(record.target)
        # A saved pack has lost what was rejected, and a decision taken back since would leave no mark on it.
        self.pack = self.original = saved_from if record.from_saved and saved_from else found
        self._is_as_saved = self.original == saved_from and not record.unsaved
        stored = stored_curations(record.curation_file)
        self.curation = gathered(self.original, stored, record.identities)
        self._about_other_packs = [each for each in stored if each.identity not in ("", *record.identities)]
        self.history: deque[tuple[Pack, Curation]] = deque(maxlen=UNDO_DEPTH)
        self._paces: dict[Chart, Pace] = {}

    async def apply_stored_decisions(self) -> None:
        if self.saved and self._is_as_saved:
            self.pack = self.saved
        elif self.curation != Curation(identity=self.original.identity):
            self.pack = await self._pool.result(partial(curated_so_far, self.original, self.curation))
        self._update_record()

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

    def label(self, shelf: str) -> str:
        """What a curation file calls the shelf with this name, or with none the pack."""
        if shelf and all(other.name != shelf for other in self.pack.shelves):
            raise InputError("that shelf is no longer in the pack.")
        return f"{self.pack.name}/{shelf}" if shelf else self.pack.name

    def with_all_shelves(self, curation: Curation) -> Pack:
        """Every shelf that curating the original would begin with, and the charts that each has now."""
        empty = {each.name: replace(each, entries=()) for each in with_shelves(self.original, curation.added).shelves}
        present = {shelf.name: shelf for shelf in self.pack.shelves}
        return arranged(replace(self.pack, shelves=tuple((empty | present).values())), curation)

    async def take(self, later: Curation) -> Self:
        return await self.decide(merged(self.curation, later))

    async def decide(self, curation: Curation) -> Self:
        """Make this the curation file, and bring the pack into line with it."""
        before = self.curation
        if curation == before:
            return self
        self._check_unchanged(self.record.curation_file)
        added = tuple(addition for addition in curation.added if addition not in before.added)
        leaving = set(curation.rejected) - set(before.rejected)
        frees_a_slot = any(addition.replaces and addition.chart in leaving for addition in curation.added)
        # Starting from the original makes every replacement again, so most decisions start from the pack as it is.
        present = self.with_all_shelves(curation)
        if frees_a_slot or not set(before.rejected) <= set(curation.rejected):
            pack = await self._pool.result(partial(curated_so_far, self.original, curation))
        elif leaving or added:
            pack = await self._pool.result(partial(curated_so_far, present, replace(curation, added=added)))
        else:
            pack = curated_so_far(present, replace(curation, rejected=(), added=()))
        earlier = self.pack, before
        self._become(pack, with_orders_of(curation, pack))
        self.history.append(earlier)
        return self

    def undo(self, seen: str | None) -> None:
        """`seen` is the revision of the curation file that the tab shows."""
        if self.history and seen not in (None, self.revisions[self.record.curation_file]):
            raise InputError("the last decision was made in another tab, so it was not undone. It shows here now.")
        if self.history:
            self._become(*self.history[-1])
            self.history.pop()

    async def save(self) -> list[Path]:
        """Returns where any file that it replaces is kept."""
        self._check_unchanged(target := self.record.target)
        if self.saved == self.pack:
            return []
        await self._pool.result(partial(check_sound, self.pack))
        # Verifying a large pack takes long enough for a build to finish meanwhile.
        with updating(target):
            self._check_unchanged(target)
            write_atomically(self.record.original_file, pack_text(self.original))
            kept = write_pack(self.pack, target)
            self.revisions[target], self.saved = revision_of(target), self.pack
        self.record.written = [self.revisions[target], self.revisions[self.record.curation_file]]
        self._update_record()
        return [kept] if kept else []

    async def export(self) -> list[Path]:
        """Save the pack, and write its site. Returns the earlier files that were kept."""
        if not self.pack.shelves:
            raise InputError("the pack has no charts yet. Add one from the editor.")
        check_site_folder(self.record.site)
        return await self.save() + await asyncio.to_thread(export_site, [self.pack], self.record.site)

    def _read(self, path: Path) -> Pack | None:
        with suppress(InputError):
            return as_recorded(read_pack(path), self.record)
        return None

    def _become(self, pack: Pack, curation: Curation) -> None:
        with updating(file := self.record.curation_file):
            self._check_unchanged(file)
            write_curation(curation, file, self._about_other_packs)
            self.revisions[file] = revision_of(file)
        self.pack, self.curation = pack, curation
        self._update_record()

    def _update_record(self) -> None:
        record = self.record
        record.title, record.unsaved = self.pack.title, not record.written or self.pack != self.saved
        record.written = record.written and [self.revisions.get(file) for file in (record.target, record.curation_file)]
        self._register.write()

    def _check_unchanged(self, path: Path) -> None:
        if revision_of(path) != self.revisions.get(path):
            raise ChangedOnDiskError(
                f"{path} has changed on disk since it was opened, so it was not overwritten. "
                "Reopen the pack to go on from what is there now."
            )
