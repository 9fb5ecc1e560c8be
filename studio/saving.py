"""Writes packs without ever losing one."""

from collections.abc import Callable
from pathlib import Path

from chartwright.packs import Pack, read_pack, verify
from chartwright.packs.format import PACK_FILE, PUBLISHED_FOLDER, pack_text
from chartwright.storage import check_file, updating, write_file
from chartwright.validator import InputError


def check_destination(path: Path) -> None:
    if path.resolve().parent == PUBLISHED_FOLDER.resolve():
        raise InputError(f"{path} is among the installed packs, which are never edited. Choose another --out.")
    if path.is_dir():
        raise InputError(f"{path} is a folder, but a pack needs a file name, such as {path / 'pack.json'}.")
    check_file(path, PACK_FILE)


def save_pack(
    pack: Pack, path: Path, notify: Callable[[str], None] | None = None, *, edit_of: Pack | None = None
) -> Path | None:
    """Verify an edited pack, then write it. Returns where the file that it replaces is kept, if there was one.

    `edit_of` is the pack as it was read from this same file, which must still hold it.
    """
    check_destination(path)
    if faults := verify([pack], notify=notify).faults:
        lines = [f"  {fault.id}: {fault.text}" for fault in faults]
        raise InputError("\n".join([f"{path} was not written, because the pack fails verification:", *lines]))
    with updating(path):
        if edit_of and read_pack(path) != edit_of:
            raise InputError(f"{path} was changed meanwhile, and is left as it now is. Run the command again.")
        return replace_pack(pack, path, keep_in=path.parent)


def replace_pack(pack: Pack, path: Path, *, keep_in: Path) -> Path | None:
    """Write the pack. A different file already there is first copied to `NAME.json.N.bak`, which is returned."""
    return write_file(path, PACK_FILE, pack_text(pack), keep_in=keep_in)
