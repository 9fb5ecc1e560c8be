"""Keeps compiled code on disk, where it is never run once its sources have changed or its files are damaged."""

import hashlib
import os
import platform
import sys
from collections.abc import Callable, Iterable
from contextlib import suppress
from pathlib import Path
from typing import TYPE_CHECKING, TypeVar

if TYPE_CHECKING:
    from .compiler import Compiler

Compiled = TypeVar("Compiled")


def folder_for(name: str, sources: Iterable[Path]) -> Path:
    """Numba's own cache misses edits outside an entry's file, so the name has a digest of every source."""
    from importlib.metadata import version

    from platformdirs import user_cache_path

    digest = hashlib.sha256(f"{sys.version} {platform.machine()} {version('numba')}".encode())
    for source in [*sorted(Path(__file__).parent.glob("*.py")), *sorted(sources)]:
        digest.update(source.name.encode() + source.read_bytes())
    root = Path(os.environ.get("CHARTWRIGHT_CACHE") or user_cache_path("chartwright", appauthor=False))
    return root / f"{name}-{digest.hexdigest()[:16]}"


def is_whole(folder: Path) -> bool:
    """Numba runs whatever it finds in its cache, so only files that match their recorded checksum may be left there."""
    try:
        return (folder / "checksum").read_bytes() == _checksum(folder)
    except OSError:
        return False


def kept_in(folder: Path, bits: int, build: Callable[["Compiler"], Compiled]) -> Compiled:
    """The first process compiles, and the others wait. A folder that cannot be written is still read, if whole."""
    from filelock import FileLock

    from .compiler import Compiler

    try:
        folder.mkdir(parents=True, exist_ok=True)
        with FileLock(folder / "lock"):
            if not is_whole(folder):
                for path in _numba_files(folder):
                    path.unlink()
            compiled = build(Compiler(bits, folder))
            if not is_whole(folder):
                (folder / "checksum").write_bytes(_checksum(folder))
            return compiled
    except OSError:
        with suppress(OSError):
            if is_whole(folder):
                return build(Compiler(bits, folder))
        return build(Compiler(bits, None))


def _checksum(folder: Path) -> bytes:
    digest = hashlib.sha256()
    for path in _numba_files(folder):
        digest.update(path.name.encode() + path.read_bytes())
    return digest.digest()


def _numba_files(folder: Path) -> list[Path]:
    return sorted(folder.rglob("*.nb[ci]"))
