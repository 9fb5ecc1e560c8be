"""Studio folders of earlier releases, which are brought up to date as they are read.

The first release had no register, and one curation file for every pack. The second knew a pack by its charts.
"""

from collections.abc import Collection, Iterable
from dataclasses import replace
from pathlib import Path

from chartwright.packs import Pack
from chartwright.packs.curation import as_released, read_curations, retired_ids, write_curation
from chartwright.packs.format import (
    PUBLISHED_NAMES,
    checksums,
    earlier_editions,
    identity_of_checksums,
    pack_if_readable,
)
from chartwright.storage import write_atomically
from chartwright.validator.notations import fingerprint

from .additions import with_room
from .record import PackRecord, revision_of


def identify(record: PackRecord, charts: Collection[int]) -> None:
    """For a record that has the checksums of its origin's `charts`, and no identity. Its files tell that."""
    for name in earlier_editions(record.origin or ""):
        if set(checksums(retired_ids(name))) == set(charts):
            record.origin = name  # A later edition has taken the name that it was opened by.
    origin, original = (pack_if_readable(path) for path in (record.source, record.original_file))
    saved = pack_if_readable(record.deleted_folder / "pack.json" if record.deleted else record.target)
    own = [pack for pack in (origin, original) if pack and _checksums(pack).intersection(charts)]
    own = [pack for pack in own if pack.name == record.name or record.origin in PUBLISHED_NAMES]
    if saved and (original or not charts or _checksums(saved).intersection(charts)):
        own.append(saved)
    moved = [_moved(record.name, charts)] if charts and origin not in own else []
    record.identities = list(dict.fromkeys([*(pack.identity for pack in own), *moved]))


def identify_moved(records: Iterable[PackRecord], pack: Pack) -> None:
    """A record whose origin `identify` did not find learns its identity when that pack turns up."""
    moved = _moved(pack.name, _checksums(pack))
    for record in records:
        if moved in record.identities:
            record.identities = [pack.identity, *(each for each in record.identities if each != moved)]


def saved_copy(out: Path, pack: Pack) -> Pack | None:
    """What was saved of this pack before there was a register."""
    saved = pack_if_readable(out / "packs" / f"{pack.name}.json") if shared_file(out).exists() else None
    return saved if saved and saved.recipe == pack.recipe and _checksums(saved) & _checksums(pack) else None


def as_recorded(pack: Pack, record: PackRecord) -> Pack:
    """Under the name and the identity that the record's decisions and its saved file use."""
    was_renamed = pack.name in earlier_editions(record.name)
    return replace(as_released(pack) if was_renamed else pack, identity=record.identities[0])


def shared_file(out: Path) -> Path:
    """What the folder's curation file held before there was a register. Every pack begins with a copy."""
    return out / "records" / "shared-curation.json"


def share(curation_file: Path) -> None:
    read_curations(curation_file, limited=False)
    write_atomically(shared_file(curation_file.parent), curation_file.read_bytes())


def claim_additions(record: PackRecord, pack: Pack) -> None:
    """A chart that the shared decisions add to no pack goes to the first that has room for it."""
    own_file = record.curation_file
    if not shared_file(record.out).exists() or not own_file.exists():
        return
    own, *others = read_curations(own_file, limited=False)
    if own.identity or all(addition.pack for addition in own.added):
        return
    claimed = with_room((each for each in own.added if not each.pack), pack)
    added = (replace(each, pack=each.pack or record.name) for each in own.added if each.pack or each in claimed)
    shared, *shared_others = read_curations(shared_file(record.out), limited=False)
    left = (each for each in shared.added if each not in claimed)
    before = revision_of(own_file)
    write_curation(replace(own, added=tuple(added)), own_file, others)
    write_curation(replace(shared, added=tuple(left)), shared_file(record.out), shared_others)
    if record.written and record.written[1] == before:
        record.written[1] = revision_of(own_file)


def _moved(name: str, charts: Iterable[int]) -> str:
    return f"moved:{identity_of_checksums(name, charts)}"


def _checksums(pack: Pack) -> set[int]:
    return set(checksums(fingerprint(entry.chart) for entry in pack.entries))
