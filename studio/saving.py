"""Writes packs without ever losing one."""

from pathlib import Path

from chartwright.packs import Pack, verify
from chartwright.packs.format import PACK_FILE, PUBLISHED_FOLDER, pack_text
from chartwright.storage import check_file, write_file
from chartwright.validator import InputError
from chartwright.validator.judges import Notify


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


def replace_pack(pack: Pack, path: Path, *, keep_in: Path) -> Path | None:
    """Write the pack. A different file already there is first copied to `NAME.json.N.bak`, which is returned."""
    return write_file(path, PACK_FILE, pack_text(pack), keep_in=keep_in)
