"""Studio folders from before packs had identities. Each is brought up to date as it is read."""

from collections.abc import Collection
from dataclasses import replace
from pathlib import Path

from chartwright.packs import Pack
from chartwright.packs.curation import read_curations, write_curation
from chartwright.packs.format import FIRST_EDITION, PUBLISHED_NAMES, checksums, identity_of_checksums, pack_if_readable
from chartwright.validator.notations import fingerprint

from .additions import with_room
from .record import PackRecord


def identify(record: PackRecord, charts: Collection[int]) -> None:
    """A register of version 1 knew a pack by the checksums of its origin's `charts`. Its files tell its identity."""
    if (first := FIRST_EDITION.get(record.origin or "")) and _checksums(pack_if_readable(first)) == set(charts):
        record.origin = first  # The second edition has taken the name that it was opened by.
    origin, original = (pack_if_readable(path) for path in (record.source, record.original_file))
    saved = pack_if_readable(record.deleted_folder / "pack.json" if record.deleted else record.target)
    own = [pack for pack in (origin, original) if pack and _checksums(pack).intersection(charts)]
    own = [pack for pack in own if pack.name == record.name or record.origin in PUBLISHED_NAMES]
    identities = [pack.identity for pack in own]
    if charts:
        identities.append(identity_of_checksums(record.name, charts))
    if saved and (original or not charts or _checksums(saved).intersection(charts)):
        identities.append(saved.identity)
    record.identities = list(dict.fromkeys(identities))


def was_curated_from(saved: Pack, pack: Pack) -> bool:
    """Before there was a register, nothing recorded where a saved pack had come from."""
    return (saved.name, saved.recipe) == (pack.name, pack.recipe) and bool(_checksums(saved) & _checksums(pack))


def claim_additions(pack: Pack, own_file: Path, shared_file: Path) -> None:
    """Every pack begins with a copy of the shared decisions. A chart added to no pack goes to the first with room."""
    own, *others = read_curations(own_file, limited=False)
    if own.identity or all(addition.pack for addition in own.added):
        return
    claimed = with_room((each for each in own.added if not each.pack), pack)
    added = (replace(each, pack=each.pack or pack.name) for each in own.added if each.pack or each in claimed)
    shared, *shared_others = read_curations(shared_file, limited=False)
    left = (each for each in shared.added if each not in claimed)
    write_curation(replace(own, added=tuple(added)), own_file, others)
    write_curation(replace(shared, added=tuple(left)), shared_file, shared_others)


def _checksums(pack: Pack | None) -> set[int]:
    return set(checksums(fingerprint(entry.chart) for entry in pack.entries)) if pack else set()
