"""The packs that the studio's tabs have open, each found by its id."""

import asyncio
import unicodedata
from contextlib import suppress
from pathlib import Path

from chartwright.packs import import_charts, write_pack
from chartwright.packs.format import PUBLISHED_NAMES, pack_if_readable, pack_path
from chartwright.validator import InputError

from ...record import PackRecord, revision_of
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
        self._latest: str | None = None

    async def find(self, pack_id: str) -> OpenPack:
        """Though it was opened before a restart."""
        return self._opened.get(pack_id) or await self._read_again(self._record(pack_id, deleted=False))

    def sources(self) -> list[str]:
        """All that the page may open, from the command's own pack and the newest saved one to the published ones."""
        origins = [record.source for record in self.register.present if record.origin]
        known = {Path(source).resolve() for source in self._own_sources()}
        earlier = [origin for origin in origins if Path(origin).is_file() and Path(origin) not in known]
        return list(dict.fromkeys([*self._own_sources(), *earlier, *PUBLISHED_NAMES]))

    def choices(self) -> list[tuple[str, PackRecord | None]]:
        """The first source of each pack."""
        choices: dict[str, tuple[str, PackRecord | None]] = {}
        for source in self.sources():
            with suppress(InputError):
                record = next(reversed(self.register.at(pack_path(source))), None)
                choices.setdefault(record.id if record else source, (source, record))
        return list(choices.values())

    async def latest(self) -> OpenPack | None:
        """For a new tab: the pack last opened, or else the command's, or the one last saved."""
        if self._latest is None and (sources := self._own_sources()):
            return await self.open(sources[0])
        return self._opened.get(self._latest or "")

    async def open(self, source: str) -> OpenPack:
        if source not in self.sources():
            raise InputError("the studio opens the pack on its command line, its own, and the published ones.")
        opened = await self._read(source)
        self._latest = opened.record.id
        return opened

    async def reopen(self, opened: OpenPack) -> OpenPack:
        """From the saved file, if that is what has changed."""
        if revision_of(opened.record.target) not in (opened.revisions.get(opened.record.target), None):
            return await self._read(str(opened.record.target))
        return await self._read_again(opened.record)

    async def start(self, title: str) -> OpenPack:
        pack = import_charts([], title=title).pack
        titles = [record.title for _, record in self.choices() if record]
        file = self.register.out / "packs" / f"{pack.name}.json"
        if not self.register.at(file) and (found := pack_if_readable(file)):
            titles.append(found.title)
        if taken := next((other for other in titles if _letters(other) == _letters(title)), None):
            raise InputError(f"there is already a pack named “{taken}”. Open it, or choose another title.")
        record, pack = self.register.start(pack)
        write_pack(pack, record.target)
        return await self.open(str(record.target))

    def delete(self, opened: OpenPack) -> Path:
        self.register.delete(opened.record)
        del self._opened[opened.record.id]
        return opened.record.deleted_folder

    async def restore(self, pack_id: str) -> OpenPack:
        self.register.restore(record := self._record(pack_id, deleted=True))
        self._latest = record.id
        return await self._read_again(record)

    def _own_sources(self) -> list[str]:
        return [*self._given, *map(str, self.register.saved_files())]

    def _record(self, pack_id: str, *, deleted: bool) -> PackRecord:
        record = next((record for record in self.register.records if record.id == pack_id), None)
        if record is None:
            raise InputError("this page shows a pack from another studio's folder. Open one of this studio's.")
        if record.deleted != deleted:
            state = "was deleted. Bring it back under “Open or start…”" if record.deleted else "is already back"
            raise InputError(f"the pack “{record.title}” {state}.")
        return record

    async def _read(self, source: str) -> OpenPack:
        opened = await asyncio.to_thread(OpenPack, self.register, self._pool, source)
        await opened.apply_stored_decisions()
        self._opened[opened.record.id] = opened
        return opened

    async def _read_again(self, record: PackRecord) -> OpenPack:
        """From where it was last opened or, if that file is gone or holds another pack now, from its other one."""
        saved, origin = str(record.target), record.source
        for source in (saved, origin) if record.from_saved else (origin, saved):
            exists = source in PUBLISHED_NAMES or Path(source).is_file()
            if exists and (opened := await self._read(source)).record is record:
                return opened
        raise InputError(f"the pack “{record.title}” is no longer in {origin}. Open another.")


def _letters(title: str) -> str:
    """What is left of a title without its spaces, punctuation and letter case."""
    folded = unicodedata.normalize("NFKC", title).casefold()
    return "".join(letter for letter in folded if unicodedata.category(letter)[0] not in "PZ") or folded
