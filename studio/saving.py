"""What is checked before a pack is written."""

from pathlib import Path

from chartwright.packs import Pack, verify
from chartwright.packs.format import PACK_FILE, PUBLISHED_FOLDER
from chartwright.storage import check_file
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
