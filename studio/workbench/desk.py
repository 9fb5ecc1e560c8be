"""The pack that is open in the studio, with the decisions made about it."""

import asyncio
from collections import deque
from dataclasses import dataclass, field, replace
from functools import partial
from pathlib import Path

from chartwright.packs import Pack, Shelf, read_pack, write_pack
from chartwright.packs.curation import Curation, read_curation, write_curation
from chartwright.packs.importing import import_charts
from chartwright.packs.reading import PUBLISHED_NAMES, pack_path
from chartwright.player import export_site
from chartwright.validator.errors import InputError
from chartwright.validator.notations.links import fingerprint

from ..curating import apply_curation
from ..saving import check_destination, replace_pack
from .decisions import with_orders_of
from .drafts import revision_of
from .pack_jobs import curated, verified
from .pool import Pool

UNDO_DEPTH = 200


class ChangedOnDiskError(InputError):
    """Someone else has written a file that the studio was about to write."""


@dataclass
class OpenPack:
    source: str
    original: Pack
    pack: Pack
    """The original, as the decisions leave it."""
    curation: Curation
    target: Path
    revisions: dict[Path, str | None]
    """Of the target and the curation file, as the studio last saw them."""
    saved: Pack | None
    history: deque[tuple[Pack, Curation]] = field(default_factory=lambda: deque(maxlen=UNDO_DEPTH))

    def check_unchanged(self, path: Path) -> None:
        if revision_of(path) != self.revisions[path]:
            raise ChangedOnDiskError(
                f"{path} has changed on disk since it was opened, so it was not overwritten. "
                "Reopen the pack to go on from what is there now."
            )

    def shelf_of(self, chart: str) -> Shelf:
        for shelf in self.pack.shelves:
            if any(fingerprint(entry.chart) == chart for entry in shelf.entries):
                return shelf
        raise InputError("that chart is no longer in the pack.")


class Desk:
    """Hold `lock` for each change, since most of them wait for a worker."""

    def __init__(self, out: Path, pool: Pool, source: str | None) -> None:
        self.out, self._pool = out, pool
        self.curation_file = out / "curation.json"
        self.lock = asyncio.Lock()
        self.opened: OpenPack | None = None
        self._given = [] if source is None else [source]

    @property
    def current(self) -> OpenPack:
        if self.opened is None:
            raise InputError("no pack is open. Open one, or start a new one.")
        return self.opened

    def sources(self) -> list[str]:
        """All that the page may open: the command's own pack, those saved here from the newest, the published ones."""
        return list(dict.fromkeys([*self._given, *self._saved(), *PUBLISHED_NAMES]))

    async def resume(self) -> None:
        if self.opened is None and (sources := [*self._given, *self._saved()]):
            await self.open(sources[0])

    async def open(self, source: str) -> None:
        if source not in self.sources():
            raise InputError("the studio opens the pack on its command line, its own, and the published ones.")
        revisions = {path: revision_of(path) for path in (self.curation_file, pack_path(source))}
        original = await asyncio.to_thread(read_pack, source)
        curation = read_curation(self.curation_file) if self.curation_file.exists() else Curation()
        target = self._target(original.name)
        in_place = target.exists() and target.samefile(pack_path(source))
        revisions[target] = revisions[pack_path(source)] if in_place else revision_of(target)
        pack = original if curation == Curation() else await self._pool.result(partial(curated, original, curation))
        self.opened = OpenPack(source, original, pack, curation, target, revisions, original if in_place else None)

    async def reopen(self) -> None:
        """From the saved file, if that is what has changed."""
        opened = self.current
        changed = revision_of(opened.target) not in (opened.revisions[opened.target], None)
        await self.open(str(opened.target) if changed else opened.source)

    async def start(self, title: str) -> None:
        if not title.strip():
            raise InputError("a new pack needs a title.")
        pack = import_charts([], title=title.strip()).pack
        if (target := self._target(pack.name)).exists() or pack.name in PUBLISHED_NAMES:
            raise InputError(f"there is already a pack named {pack.name}. Open it, or choose another title.")
        write_pack(pack, target)
        await self.open(str(target))

    async def decide(self, curation: Curation) -> None:
        """Make this the curation file, and bring the pack into line with it."""
        opened = self.current
        opened.check_unchanged(self.curation_file)
        before, pack = opened.curation, opened.pack
        if not (set(before.rejected) <= set(curation.rejected) and set(before.added) <= set(curation.added)):
            pack = await self._pool.result(partial(curated, opened.original, curation))
        elif (before.rejected, before.added) != (curation.rejected, curation.added):
            news = replace(curation, added=tuple(added for added in curation.added if added not in before.added))
            pack = await self._pool.result(partial(curated, _with_emptied_shelves(opened), news))
        elif pack.shelves:
            pack = apply_curation(pack, Curation(names=curation.names, order=curation.order))
        earlier = opened.pack, before
        self._record(pack, with_orders_of(curation, pack))
        opened.history.append(earlier)

    def undo(self) -> None:
        if self.current.history:
            self._record(*self.current.history[-1])
            self.current.history.pop()

    async def save(self) -> Path | None:
        """Returns where the file that it replaces is kept."""
        opened = self.current
        opened.check_unchanged(opened.target)
        if opened.saved == opened.pack:
            return None
        if faults := (await self._pool.result(partial(verified, opened.pack))).faults:
            lines = [f"{fault.id}: {fault.text}" for fault in faults]
            raise InputError("\n".join(["the pack was not saved, because it fails verification:", *lines]))
        # Verifying a large pack takes long enough for a build to finish meanwhile.
        opened.check_unchanged(opened.target)
        kept = replace_pack(opened.pack, opened.target, keep_in=opened.target.parent)
        opened.revisions[opened.target], opened.saved = revision_of(opened.target), opened.pack
        return kept

    async def export(self) -> Path:
        """Save the pack, and write its site. Returns the site's page."""
        pack = self.current.pack
        if not pack.shelves:
            raise InputError("the pack has no charts yet. Add one from the editor.")
        await self.save()
        await asyncio.to_thread(export_site, [pack], self.out / "sites" / pack.name)
        return self.out / "sites" / pack.name / "index.html"

    def _record(self, pack: Pack, curation: Curation) -> None:
        opened = self.current
        opened.check_unchanged(self.curation_file)
        write_curation(curation, self.curation_file)
        opened.revisions[self.curation_file] = revision_of(self.curation_file)
        opened.pack, opened.curation = pack, curation

    def _saved(self) -> list[str]:
        paths = (self.out / "packs").glob("*.json")
        return [str(path) for path in sorted(paths, key=lambda path: path.stat().st_mtime_ns, reverse=True)]

    def _target(self, name: str) -> Path:
        check_destination(target := self.out / "packs" / f"{name}.json")
        return target


def _with_emptied_shelves(opened: OpenPack) -> Pack:
    """A new chart may be meant for a shelf that has lost all of its own."""
    present = {shelf.name: shelf for shelf in opened.pack.shelves}
    shelves = {shelf.name: replace(shelf, entries=()) for shelf in opened.original.shelves} | present
    return replace(opened.pack, shelves=tuple(shelves.values()))
