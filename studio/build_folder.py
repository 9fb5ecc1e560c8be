"""The folder that a build writes, and holds to itself while it runs."""

from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from filelock import FileLock, Timeout

from chartwright.validator.errors import InputError

_OWN = ".chartwright"
# What file managers and version control leave in a folder that its owner thinks of as empty.
_LITTER = {".DS_Store", "Thumbs.db", "desktop.ini", ".gitkeep"}


def is_build(folder: Path) -> bool:
    return (folder / _OWN).is_dir()


def checkpoint_folder(folder: Path) -> Path:
    return folder / _OWN / "checkpoint"


@contextmanager
def claim(folder: Path) -> Iterator[None]:
    """Lock the folder, which must be new, empty or an earlier build's. The lock ends with the process."""
    if folder.exists() and not folder.is_dir():
        raise InputError(f"{folder} is a file, but a build needs a folder. Choose another --out.")
    try:
        others = sorted(path.name for path in folder.iterdir() if path.name not in _LITTER) if folder.exists() else []
        if others and not is_build(folder):
            raise InputError(
                f"{folder} is not an earlier build, and holds other things, such as {others[0]}. "
                "Choose a new or empty folder with --out."
            )
        (folder / _OWN).mkdir(parents=True, exist_ok=True)
        lock = FileLock(folder / _OWN / "lock")
        lock.acquire(blocking=False)
    except Timeout:
        raise InputError(f"another build is writing to {folder}. Wait for it, or choose another --out.") from None
    except OSError as error:
        raise InputError(f"{folder}: cannot be written ({error.strerror}). Choose another --out.") from None
    try:
        yield
    finally:
        lock.release()
