"""Chooses between the interpreted and the compiled kernel, and keeps the compiled ones on disk."""

import hashlib
import os
import platform
import sys
from collections.abc import Callable
from functools import cache
from pathlib import Path

from ..genres import GENRES
from ..ladders import LADDERS
from . import entries, loops
from .entries import Kernel, bind

WIDTHS = (128, 256, 512)
"""Enough for 10×10, 15×15 and 20×20. Wider bitboards take minutes to compile, so larger charts are interpreted."""

_loaded: dict[tuple[str, int], Kernel] = {}


def bit_width(width: int, height: int) -> int | None:
    return next((bits for bits in WIDTHS if (width + 1) * height <= bits), None)


@cache
def interpreted(genre: str) -> Kernel:
    ladder = LADDERS[genre]
    return bind(ladder.survey, ladder.look, ladder.find)


def fastest(genre: str, width: int, height: int) -> Kernel:
    """The compiled kernel if this process has loaded it, else the interpreted one."""
    return _loaded.get((genre, bit_width(width, height) or 0)) or interpreted(genre)


def is_loaded(genre: str, bits: int) -> bool:
    return (genre, bits) in _loaded


@cache
def _folder(genre: str, bits: int) -> Path:
    """Numba's own cache misses edits outside the entries' file, so the name has a digest of every source."""
    from importlib.metadata import version

    from platformdirs import user_cache_path

    here = Path(__file__).parent
    digest = hashlib.sha256(f"{here} {sys.version} {platform.machine()} {version('numba')}".encode())
    genre_folder = Path(LADDERS[genre].find.__code__.co_filename).parent
    for source in sorted([*set(here.glob("*.py")) - {Path(__file__)}, *genre_folder.glob("kernel*.py")]):
        digest.update(source.read_bytes())
    root = Path(os.environ.get("CHARTWRIGHT_CACHE") or user_cache_path("chartwright", appauthor=False))
    return root / f"{genre}-{bits}-{digest.hexdigest()[:16]}"


def is_compiled(genre: str, bits: int) -> bool:
    """Whether `load` would take about a second, rather than half a minute."""
    return is_loaded(genre, bits) or _is_whole(_folder(genre, bits))


def _is_whole(folder: Path) -> bool:
    """Numba runs whatever it finds in its cache, so only files that match their recorded checksum may be left there."""
    try:
        return (folder / "checksum").read_bytes() == _checksum(folder)
    except OSError:
        return False


def _checksum(folder: Path) -> bytes:
    # Numba compiles afresh when the entries' file has a new date, as it does after installing again.
    digest = hashlib.sha256(str(Path(entries.__file__).stat().st_mtime_ns).encode())
    for path in _numba_files(folder):
        digest.update(path.name.encode() + path.read_bytes())
    return digest.digest()


def _numba_files(folder: Path) -> list[Path]:
    return sorted(folder.rglob("*.nb[ci]"))


def load(genre: str, bits: int, notify: Callable[[str], None] | None = None) -> Kernel:
    """The compiled kernel, compiling it if need be."""
    if not is_loaded(genre, bits):
        if notify and not is_compiled(genre, bits):
            notify(
                f"Compiling the {GENRES[genre].title} kernel for this size: about half a minute, the first time only."
            )
        _loaded[genre, bits] = _compile(genre, bits)
    return _loaded[genre, bits]


def _compile(genre: str, bits: int) -> Kernel:
    from filelock import FileLock

    from .compiler import compiled

    modules = [loops.__name__, LADDERS[genre].find.__module__]
    folder = _folder(genre, bits)
    try:
        folder.mkdir(parents=True, exist_ok=True)
        with FileLock(folder / "lock"):
            if not _is_whole(folder):
                for path in _numba_files(folder):
                    path.unlink()
            kernel = compiled(interpreted(genre), modules, bits, folder)
            if not _is_whole(folder):
                (folder / "checksum").write_bytes(_checksum(folder))
            return kernel
    except OSError:
        return compiled(interpreted(genre), modules, bits, None)
