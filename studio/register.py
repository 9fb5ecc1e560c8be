"""Which pack is which in a studio's folder, and which files are its own. docs/studio.md describes the format."""

import json
import os
import secrets
import zlib
from collections.abc import Iterable, Mapping
from dataclasses import asdict, dataclass, field
from functools import reduce
from itertools import chain, count
from pathlib import Path

from chartwright.packs import Pack, read_pack
from chartwright.packs.doors.calls import TypedTable
from chartwright.packs.doors.curation import (
    Curation,
    first_edition_ids,
    merged,
    read_curation,
    readdressed,
    under_former_name,
)
from chartwright.packs.doors.files import FIRST_EDITION, PUBLISHED_FOLDER, PUBLISHED_NAMES, pack_path
from chartwright.validator import InputError
from chartwright.validator.doors.files import read_text, write_atomically
from chartwright.validator.doors.notations import fingerprint

REGISTER_FORMAT = "chartwright-studio"
REGISTER_VERSION = 1
FIRST_CURATION = "curation.json"


@dataclass
class Record:
    """One pack. Its name cannot tell it from another, since every build of a recipe has the same."""

    id: str
    name: str
    title: str
    stem: str
    """What its files are named."""
    origin: str | None = None
    """A published pack's name or a path from the folder. None for a saved pack that was found here."""
    charts: list[int] = field(default_factory=list)
    """Checksums of the origin's charts, by which it is known after a rebuild or a move."""
    curation: str | None = None
    from_saved: bool = False
    """Whether it was last opened from its saved file, rather than from its origin."""
    written: list[str | None] | None = None
    """The revisions of the saved pack and the curation file, for as long as only the studio has written them."""
    unsaved: bool = True
    deleted: bool = False

    def goes_by(self, name: str) -> bool:
        """One that was begun from the first edition under its former name goes by the new one too."""
        return name == self.name or name == self.origin == FIRST_EDITION.get(self.name)

    def as_it_was_opened(self, pack: Pack) -> Pack:
        """The pack read for this record, under the name that its decisions and its saved file use."""
        return pack if pack.name == self.name else under_former_name(pack)


class Register:
    def __init__(self, out: Path) -> None:
        self.out = out
        self._path = out / "records" / "register.json"
        self._shared = out / "records" / "shared-curation.json"
        self.records = _read_records(self._path) if self._path.exists() else []
        for record in self.records:
            # The second edition has taken the name that such a pack was opened by.
            if (first := FIRST_EDITION.get(record.origin or "")) and record.charts == _sums(first_edition_ids(first)):
                record.origin = first

    @property
    def present(self) -> list[Record]:
        return [record for record in self.records if not record.deleted]

    def target(self, record: Record) -> Path:
        return self.out / "packs" / f"{record.stem}.json"

    def site(self, record: Record) -> Path:
        return self.out / "sites" / record.stem

    def curation_file(self, record: Record) -> Path:
        return self.out / (record.curation or f"curation/{record.stem}.json")

    def original_file(self, record: Record) -> Path:
        """A copy of the pack that the saved one was curated from."""
        return self.out / "records" / f"{record.id}.json"

    def origin(self, record: Record) -> str | None:
        """As a source for `read_pack`."""
        if record.origin is None or record.origin in PUBLISHED_NAMES:
            return record.origin
        return os.path.normpath(self.out.resolve() / record.origin)

    def at(self, path: Path) -> list[Record]:
        """The packs that are saved in this file or came from it, the latest last."""
        return [record for record in self.present if path.resolve() in self._places(record)]

    def record_of(self, source: str, pack: Pack) -> Record:
        """The record of the pack just read from `source`, which gets one if it is new."""
        if not self._path.exists() and (self.out / FIRST_CURATION).exists():
            # Before there was a register, this file held the decisions about every pack.
            read_curation(self.out / FIRST_CURATION)
            write_atomically(self._shared, (self.out / FIRST_CURATION).read_bytes())
        path = pack_path(source)
        saved = next((file for file in self.saved_files() if file.samefile(path)), None)
        record = self._saved_record(saved, pack) if saved else self._outside_record(path, pack)
        record.from_saved = saved is not None
        if record.curation is None:
            self._give_curation_file(record, is_heir=self._shared.exists())
            if self._shared.exists() and not self.curation_file(record).exists():
                write_atomically(self.curation_file(record), self._shared.read_bytes())
        self.write()
        return record

    def start(self, pack: Pack) -> Record:
        """A record for a pack that begins here. Its name is to be the record's."""
        stem = self._free_stem(pack.name, *PUBLISHED_NAMES)
        record = self._enter(stem, pack.title, stem)
        record.origin = f"packs/{stem}.json"
        self._give_curation_file(record, is_heir=False)
        return record

    def saved_files(self) -> list[Path]:
        """The newest first."""
        paths = [path for path in (self.out / "packs").glob("*.json") if path.is_file()]
        return sorted(paths, key=lambda path: path.stat().st_mtime_ns, reverse=True)

    def delete(self, record: Record) -> Path:
        """Move its files into a folder of their own, which is returned."""
        for own, kept in self._own_files(record).items():
            _move(own, kept)
        record.deleted = True
        self.write()
        return self._bin(record)

    def restore(self, record: Record) -> None:
        """Under other file names, if another pack has taken its own."""
        is_started = record.origin == f"packs/{record.stem}.json"
        record.stem = self._free_stem(record.stem)
        record.origin = f"packs/{record.stem}.json" if is_started else record.origin
        self._give_curation_file(record, is_heir=False)
        for own, kept in self._own_files(record).items():
            _move(kept, own)
        record.deleted = False
        self.records = [*(other for other in self.records if other is not record), record]
        self.write()

    def write(self) -> None:
        document = {"format": REGISTER_FORMAT, "version": REGISTER_VERSION, "packs": list(map(asdict, self.records))}
        write_atomically(self._path, json.dumps(document, indent=1) + "\n")

    def _saved_record(self, file: Path, pack: Pack) -> Record:
        known = next((record for record in self.present if record.stem == file.stem), None)
        if known and self._has_lost_its_stem(known):
            known.stem, known = self._free_stem(known.name), None
        record = known or self._enter(pack.name, pack.title, file.stem)
        record.name = pack.name
        return record

    def _outside_record(self, path: Path, pack: Pack) -> Record:
        charts = _checksums(pack)
        here = [
            record
            for record in self.at(path)
            if record.goes_by(pack.name) and (record.charts == charts or not set(charts).isdisjoint(record.charts))
        ]
        moved = [
            record
            for record in self.present
            if (record.name, record.charts) == (pack.name, charts) and self._has_lost_its_origin(record)
        ]
        record = next(reversed([*moved, *here]), None) or self._found_record(pack)
        record = record or self._enter(pack.name, pack.title, self._free_stem(pack.name))
        record.origin, record.charts = self._stored_origin(path), charts
        if self._has_lost_its_stem(record):
            record.stem = self._free_stem(record.name)
        return record

    def _found_record(self, pack: Pack) -> Record | None:
        """Of a saved pack whose origin is not known, if it was evidently curated from this one."""
        file = self.out / "packs" / f"{pack.name}.json"
        if any(record.origin is not None for record in self.at(file)):
            return None
        try:
            saved = read_pack(file, steps=False)
        except InputError:
            return None
        is_alike = (saved.name, saved.recipe) == (pack.name, pack.recipe)
        return self._saved_record(file, saved) if is_alike and set(_checksums(saved)) & set(_checksums(pack)) else None

    def _has_lost_its_stem(self, record: Record) -> bool:
        """Whether something else has come to be where it was to be saved."""
        if not record.charts or self.original_file(record).exists() or not self.target(record).exists():
            return False
        try:
            return set(record.charts).isdisjoint(_checksums(read_pack(self.target(record), steps=False)))
        except InputError:
            return True

    def _has_lost_its_origin(self, record: Record) -> bool:
        origin = self.origin(record)
        return origin is not None and origin not in PUBLISHED_NAMES and not Path(origin).exists()

    def _stored_origin(self, path: Path) -> str:
        if path.resolve().parent == PUBLISHED_FOLDER.resolve() and path.stem in PUBLISHED_NAMES:
            return path.stem
        # Relative, so that a project can be moved whole. Windows has no such path to another drive.
        file, out = path.resolve(), self.out.resolve()
        return f"./{Path(os.path.relpath(file, out)).as_posix()}" if file.drive == out.drive else str(file)

    def _places(self, record: Record) -> list[Path]:
        origin = self.origin(record) or self.target(record)
        return [
            self.target(record).resolve(),
            (pack_path(origin) if origin in PUBLISHED_NAMES else Path(origin)).resolve(),
        ]

    def _enter(self, name: str, title: str, stem: str) -> Record:
        self.records.append(record := Record(secrets.token_hex(6), name, title, stem))
        return record

    def _free_stem(self, name: str, *reserved: str) -> str:
        files = [*self.out.glob("packs/*.json"), *self.out.glob("curation/*.json")]
        used = [*reserved, *(record.stem for record in self.present), *(file.stem for file in files)]
        taken = {stem.casefold() for stem in used}
        stems = chain([name], (f"{name}-{number}" for number in count(2)))
        return next(stem for stem in stems if stem.casefold() not in taken)

    def _give_curation_file(self, record: Record, *, is_heir: bool) -> None:
        """Only an heir to the shared decisions may take over a file that is already there."""
        is_owned = any(other.curation == FIRST_CURATION for other in self.present)
        is_free = not is_owned and (is_heir or not (self.out / FIRST_CURATION).exists())
        record.curation = FIRST_CURATION if is_free else f"curation/{record.stem}.json"

    def _bin(self, record: Record) -> Path:
        return self.out / "deleted" / f"{record.name}-{record.id}"

    def _own_files(self, record: Record) -> dict[Path, Path]:
        """Each, and where it is kept while the pack is deleted."""
        files = {
            self.target(record): "pack.json",
            self.curation_file(record): "curation.json",
            self.site(record): "site",
        }
        return {own: self._bin(record) / name for own, name in files.items()}


def read_decisions(curation: str | Path, packs: Mapping[Path, str]) -> Curation:
    """The curation file for the packs with these paths and names. A studio's stands for each pack's own file there."""
    path = Path(curation)
    register = Register(path.parent) if path.name == FIRST_CURATION else None
    files = []
    for place, name in packs.items():
        opened = [record for record in register.present if record.goes_by(name) and record.curation] if register else []
        if not register or not opened:
            files.append(path)
            continue
        exact = [record for record in register.at(place) if record in opened]
        first = [record for record in opened if record.curation == FIRST_CURATION]
        if (own := register.curation_file((exact or first or opened)[-1])).exists():
            files.append(own)
    return readdressed(reduce(merged, map(read_curation, dict.fromkeys(files)), Curation()), packs.values())


def _read_records(path: Path) -> list[Record]:
    try:
        table = TypedTable(json.loads(read_text(path)), str(path))
        if table.values.get("format") != REGISTER_FORMAT:
            table.refuse("this is not the studio's register of packs. Move it away.")
        table.check_version(REGISTER_VERSION)
        from pydantic import TypeAdapter  # It is slow to load, and most commands meet no register.

        return TypeAdapter(list[Record]).validate_python(table.items("packs"))
    except InputError:
        raise
    except (ValueError, RecursionError):
        raise InputError(f"{path}: the studio's register of packs is damaged. Mend it, or put back a copy.") from None


def _checksums(pack: Pack) -> list[int]:
    return _sums(fingerprint(entry.chart) for entry in pack.entries)


def _sums(fingerprints: Iterable[str]) -> list[int]:
    return sorted(zlib.crc32(chart.encode()) for chart in fingerprints)


def _move(source: Path, destination: Path) -> None:
    if source.exists() and not destination.exists():
        destination.parent.mkdir(parents=True, exist_ok=True)
        source.rename(destination)
