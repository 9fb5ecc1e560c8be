"""The packs of a studio's folder, each found by its identity."""

import json
import os
import secrets
from dataclasses import replace
from itertools import chain, count
from pathlib import Path
from typing import Any

from chartwright.packs import Pack
from chartwright.packs.format import PUBLISHED_NAMES, pack_if_readable, published_file
from chartwright.packs.validation import Table, json_table, validated
from chartwright.storage import read_text, write_atomically

from . import older_folders
from .record import PackRecord

REGISTER_FORMAT = "chartwright-studio"
REGISTER_VERSION = 2
FIRST_CURATION = "curation.json"


class Register:
    def __init__(self, out: Path) -> None:
        self.out = out
        self._path = out / "records" / "register.json"
        self.records = _read_records(self._path, out) if self._path.exists() else []

    @property
    def present(self) -> list[PackRecord]:
        return [record for record in self.records if not record.deleted]

    def at(self, path: Path) -> list[PackRecord]:
        return [record for record in self.present if record.is_at(path)]

    def find(self, pack: Pack, path: Path) -> PackRecord | None:
        """Copies of one pack may have records of their own. Then it is the one at this path, or else the latest."""
        older_folders.identify_moved(self.present, pack)
        own = [record for record in self.present if pack.identity in record.identities]
        return next(reversed([*own, *(record for record in own if record.is_at(path))]), None)

    def record_of(self, path: Path, pack: Pack) -> PackRecord:
        """The record of the pack just read from `path`, which gets one if it is new."""
        if not self._path.exists() and (self.out / FIRST_CURATION).exists():
            older_folders.share(self.out / FIRST_CURATION)
        saved = next((file for file in self.saved_files() if file.samefile(path)), None)
        record = self._saved_record(saved, pack) if saved else self._outside_record(path, pack)
        record.from_saved = saved is not None
        if record.curation is None:
            shared = older_folders.shared_file(self.out)
            self._give_curation_file(record, inherits=shared.exists())
            if shared.exists() and not record.curation_file.exists():
                write_atomically(record.curation_file, shared.read_bytes())
        older_folders.claim_additions(record, pack)
        self.write()
        return record

    def start(self, pack: Pack) -> tuple[PackRecord, Pack]:
        """A record for a pack that begins here, and that pack with a name and an identity of its own."""
        stem = self._free_stem(pack.name, *PUBLISHED_NAMES)
        pack = replace(pack, name=stem, identity=f"{stem}-{secrets.token_hex(5)}")
        record = self._enter(pack, stem)
        record.origin = f"packs/{stem}.json"
        self._give_curation_file(record, inherits=False)
        return record, pack

    def saved_files(self) -> list[Path]:
        """The newest first."""
        paths = [path for path in (self.out / "packs").glob("*.json") if path.is_file()]
        return sorted(paths, key=lambda path: path.stat().st_mtime_ns, reverse=True)

    def delete(self, record: PackRecord) -> None:
        _move_files(record, deleting=True)
        self.write()

    def restore(self, record: PackRecord) -> None:
        """Under other file names, if another pack has taken its own."""
        is_started = record.origin == f"packs/{record.stem}.json"
        record.stem = self._free_stem(record.stem)
        record.origin = f"packs/{record.stem}.json" if is_started else record.origin
        self._give_curation_file(record, inherits=False)
        _move_files(record, deleting=False)
        self.records = [*(other for other in self.records if other is not record), record]
        self.write()

    def write(self) -> None:
        packs = [{key: value for key, value in vars(record).items() if key != "out"} for record in self.records]
        document = {"format": REGISTER_FORMAT, "version": REGISTER_VERSION, "packs": packs}
        write_atomically(self._path, json.dumps(document, indent=1) + "\n")

    def _saved_record(self, file: Path, pack: Pack) -> PackRecord:
        record = self.find(pack, file)
        for other in self.present:
            if other.stem == file.stem and other is not record:
                other.stem = self._free_stem(other.name)
        if not record or (record.stem != file.stem and record.target.exists()):
            return self._enter(pack, file.stem)
        record.stem = file.stem
        return record

    def _outside_record(self, path: Path, pack: Pack) -> PackRecord:
        record, file = self.find(pack, path), self.out / "packs" / f"{pack.name}.json"
        is_unclaimed = not record and not any(other.origin for other in self.at(file))
        if is_unclaimed and (saved := older_folders.saved_copy(self.out, pack)):
            record = self._saved_record(file, saved)
            record.identities.insert(0, pack.identity)
        record = record or self._enter(pack, self._free_stem(pack.name))
        record.origin = self._stored_origin(path)
        # Another pack may have been put where this one was to be saved.
        if record.target.exists() and not record.original_file.exists():
            there = pack_if_readable(record.target)
            if not there or there.identity not in record.identities:
                record.stem = self._free_stem(record.name)
        return record

    def _stored_origin(self, path: Path) -> str:
        if name := next((name for name in PUBLISHED_NAMES if published_file(name).resolve() == path.resolve()), None):
            return name
        # Relative, so that a project can be moved whole. Windows has no such path to another drive.
        file, out = path.resolve(), self.out.resolve()
        return f"./{Path(os.path.relpath(file, out)).as_posix()}" if file.drive == out.drive else str(file)

    def _enter(self, pack: Pack, stem: str) -> PackRecord:
        self.records.append(PackRecord(self.out, secrets.token_hex(6), pack.name, pack.title, stem, [pack.identity]))
        return self.records[-1]

    def _free_stem(self, name: str, *reserved: str) -> str:
        files = [*self.out.glob("packs/*.json"), *self.out.glob("curation/*.json")]
        used = [*reserved, *(record.stem for record in self.present), *(file.stem for file in files)]
        taken = {stem.casefold() for stem in used}
        stems = chain([name], (stem for number in count(2) if (stem := f"{name}-{number}") not in PUBLISHED_NAMES))
        return next(stem for stem in stems if stem.casefold() not in taken)

    def _give_curation_file(self, record: PackRecord, *, inherits: bool) -> None:
        """Only a pack that inherits the shared decisions may take over a file that the folder already has."""
        taken = [other.curation for other in self.present]
        first = [FIRST_CURATION] if inherits or not (self.out / FIRST_CURATION).exists() else []
        files = [*first, f"curation/{record.stem}.json", f"curation/{record.stem}-{record.id}.json"]
        record.curation = next(file for file in files if file not in taken)


class _StoredRegister(Table, frozen=True):
    newest_version = REGISTER_VERSION
    format: str
    version: int
    packs: list[dict[str, Any]]


def _read_records(path: Path, out: Path) -> list[PackRecord]:
    table = json_table(read_text(path), str(path), REGISTER_FORMAT, "the studio's register of packs")
    items = validated(_StoredRegister, table, str(path)).packs
    records = validated(list[PackRecord], [item | {"out": out} for item in items], f"{path}, packs")
    for record, item in zip(records, items, strict=True):
        if "identities" not in item:
            older_folders.identify(record, validated(list[int], item.get("charts", []), f"{path}, charts"))
    return records


def _move_files(record: PackRecord, *, deleting: bool) -> None:
    """To where they are kept while the pack is deleted, or back."""
    for own, name in {record.target: "pack.json", record.curation_file: "curation.json", record.site: "site"}.items():
        source, destination = (own, record.deleted_folder / name) if deleting else (record.deleted_folder / name, own)
        if source.exists() and not destination.exists():
            destination.parent.mkdir(parents=True, exist_ok=True)
            source.rename(destination)
    record.deleted = deleting
