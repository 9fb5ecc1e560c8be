"""The folder that a build writes, and holds to itself while it runs."""

from contextlib import AbstractContextManager
from pathlib import Path

from chartwright.storage import DRAFT_NAME, LOCK_NAME, check_folder, reserved
from chartwright.validator import InputError

_OWN = ".chartwright"
# What file managers, version control and a run that was killed leave in a folder that its owner thinks of as empty.
_LITTER = {".DS_Store", "Thumbs.db", "desktop.ini", ".gitkeep", DRAFT_NAME, LOCK_NAME}


def is_build(folder: Path) -> bool:
    return (folder / _OWN).is_dir()


def checkpoint_folder(folder: Path) -> Path:
    return folder / _OWN / "checkpoint"


def claim(folder: Path) -> AbstractContextManager[None]:
    """Lock the folder, which must be new, empty or an earlier build's."""
    check_folder(folder, {})
    others = sorted(path.name for path in folder.glob("*") if path.name not in _LITTER)
    if others and not is_build(folder):
        raise InputError(
            f"{folder} is not an earlier build, and holds other things, such as {others[0]}. "
            "Choose a new or empty folder with --out."
        )
    return reserved(
        folder / _OWN, refusal=f"another build is writing to {folder}. Wait for it, or choose another --out."
    )
