"""The packs that the studio's tabs have open, each found by its id."""

import asyncio
from contextlib import suppress
from pathlib import Path

from chartwright.packs import import_charts, write_pack
from chartwright.packs.format import PUBLISHED_NAMES, pack_path
from chartwright.validator import InputError

from ...record import PackRecord
from ...register import Register
from ..pool import JobPool
from .open_pack import OpenPack


class OpenPacks:
    """Hold `lock` for each change, since most of them wait for a worker."""

    def __init__(self, out: Path, pool: JobPool, source: str | None) -> None:
        self.register = Register(out)
        self.lock = asyncio.Lock()
        self._pool = pool
        self._given = [] if source is None else [source]
        self._opened: dict[str, OpenPack] = {}
        self._latest: OpenPack | None = None

    def choices(self) -> dict[str, PackRecord | None]:
        """All that the page may open, from the command's own pack and the newest saved one to the published ones."""
        choices = {}
        for source in (*self._own_sources(), *(record.source for record in self.register.present), *PUBLISHED_NAMES):
            with suppress(InputError):
                choices[source] = next(reversed(self.register.at(pack_path(source))), None)
        return choices

    def record(self, pack_id: str) -> PackRecord:
        if record := next((record for record in self.register.records if record.id == pack_id), None):
            return record
        raise InputError("this page shows a pack from another studio's folder. Open one of this studio's.")

    async def find(self, pack_id: str) -> OpenPack:
        """Though it was opened before a restart."""
        if (record := self.record(pack_id)).deleted:
            raise InputError(f"the pack “{record.title}” was deleted. Bring it back under “Open or start…”.")
        return self._opened.get(pack_id) or await self.reopen(record)

    async def latest(self) -> OpenPack | None:
        """For a new tab: the pack last opened, or else the command's, or the one last saved."""
        if self._latest is None and (sources := self._own_sources()):
            await self.open(sources[0])
        return None if self._latest is None or self._latest.record.deleted else self._latest

    async def open(self, source: str) -> OpenPack:
        if source not in self.choices():
            raise InputError("the studio opens the pack on its command line, its own, and the published ones.")
        opened = await asyncio.to_thread(OpenPack, self.register, self._pool, source)
        await opened.apply_stored_decisions()
        self._latest = self._opened[opened.record.id] = opened
        return opened

    async def reopen(self, record: PackRecord) -> OpenPack:
        """From where it was last opened or, if that file is gone or holds another pack now, from its other one."""
        saved, origin = str(record.target), record.source
        for source in (saved, origin) if record.from_saved else (origin, saved):
            if source in self.choices() and (opened := await self.open(source)).record is record:
                return opened
        raise InputError(f"the pack “{record.title}” is no longer in {origin}. Open another.")

    async def start(self, title: str) -> OpenPack:
        for other in self.choices().values():
            if other and other.title.casefold() == title.casefold():
                raise InputError(f"there is already a pack named “{other.title}”. Open it, or choose another title.")
        record, pack = self.register.start(import_charts([], title=title).pack)
        write_pack(pack, record.target)
        return await self.open(str(record.target))

    def _own_sources(self) -> list[str]:
        return [*self._given, *map(str, self.register.saved_files())]
