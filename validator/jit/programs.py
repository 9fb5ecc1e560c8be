"""Keeps compiled code on disk, where it is never run once its sources have changed or its files are damaged."""

import hashlib
import inspect
import os
import platform
import sys
from collections.abc import Callable, Iterable, Sequence
from contextlib import suppress
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path
from types import ModuleType
from typing import TYPE_CHECKING, Any, NamedTuple

if TYPE_CHECKING:
    from filelock import BaseFileLock


class Program(NamedTuple):
    entry: Any
    """For Python to call. It is the entry point itself, since Numba's dispatcher would refuse a large int."""
    address: Any
    """What stands for the function among the arguments of an entry."""


@dataclass(frozen=True)
class Programs:
    """Functions that keep the kernel's rules, and are compiled together for one width of bitboard."""

    name: str
    bits: int
    functions: Sequence[Callable[..., Any]]
    are_entries: bool = False
    """Whether Python calls them too."""

    @cached_property
    def folder(self) -> Path:
        """Numba's own cache misses edits outside an entry's file, so the name has a digest of every source."""
        from importlib.metadata import version

        from platformdirs import user_cache_path

        digest = hashlib.sha256(f"{sys.version} {platform.machine()} {version('numba')}".encode())
        sources = [Path(inspect.getfile(module)) for module in modules_of(self.functions)]
        for source in [*sorted(Path(__file__).parent.glob("*.py")), *sources]:
            digest.update(source.read_bytes())
        root = Path(os.environ.get("CHARTWRIGHT_CACHE") or user_cache_path("chartwright", appauthor=False))
        return root / f"{self.name}-{self.bits}-{digest.hexdigest()[:16]}"

    def is_cached(self) -> bool:
        """Numba runs whatever it finds, so only files that match their recorded checksum may be left there."""
        try:
            return (self.folder / "checksum").read_bytes() == self._checksum()
        except OSError:
            return False

    @cached_property
    def loaded(self) -> list[Program]:
        """The first process compiles, and the others wait. A folder that cannot be written is still read, if whole."""
        try:
            with self.lock:
                if not (was_cached := self.is_cached()):
                    for path in self._numba_files():
                        path.unlink()
                programs = self._compile(self.folder)
                if not was_cached:
                    (self.folder / "checksum").write_bytes(self._checksum())
                return programs
        except OSError:
            with suppress(OSError):
                if self.is_cached():
                    return self._compile(self.folder)
            return self._compile(None)

    @cached_property
    def lock(self) -> "BaseFileLock":
        from filelock import FileLock

        return FileLock(self.folder / "lock")

    def _compile(self, folder: Path | None) -> list[Program]:
        from .compiler import compiled

        modules = modules_of(self.functions)
        return [Program(*compiled(each, modules, self.bits, folder, self.are_entries)) for each in self.functions]

    def _checksum(self) -> bytes:
        digest = hashlib.sha256()
        for path in self._numba_files():
            digest.update(path.name.encode() + path.read_bytes())
        return digest.digest()

    def _numba_files(self) -> list[Path]:
        return sorted(self.folder.rglob("*.nb[ci]"))


def compile_together(several: Sequence[Programs]) -> list[list[Program]]:
    """Processes that want the same ones share the work: each first takes those that no other is at."""
    for programs in several:
        with suppress(OSError), programs.lock.acquire(blocking=False):
            programs.loaded  # noqa: B018
    return [programs.loaded for programs in several]


def modules_of(functions: Iterable[Callable[..., Any]]) -> list[ModuleType]:
    """The functions' own, and each of ours whose functions or classes those draw on."""
    names = list(dict.fromkeys(function.__module__ for function in functions))
    for name in names:
        for value in vars(sys.modules[name]).values():
            is_ours = callable(value) and value.__module__.startswith("chartwright.")
            if is_ours and value.__module__ not in names:
                names.append(value.__module__)
    return [sys.modules[name] for name in names]
