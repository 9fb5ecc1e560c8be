"""The one way to write output. It replaces only what Chartwright made, and keeps or refuses anything else."""

import hashlib
import os
import re
from collections.abc import Callable, Iterable, Mapping, Sequence
from contextlib import ExitStack, suppress
from dataclasses import dataclass
from itertools import count
from os.path import lexists
from pathlib import Path

from .errors import InputError
from .files import encoded, is_stream, real_folder, write_atomically, writing
from .locks import locked

PLAYER_MARK = b'<meta name="generator" content="Chartwright player">'
_DAILY_MARK = b'<script type="application/json" id="days">'
_SEAL = re.compile(rb'(?:<!-- |/\* |% |"generator": ")Chartwright ([0-9a-f]{16})(?: -->| \*/|",|)\r?\n')


@dataclass(frozen=True)
class FileKind:
    """A kind of file that Chartwright writes."""

    name: str
    may_replace: Callable[[bytes], bool]
    """Whether a file with this content may give way to a new one. Any other is refused."""
    is_kept: bool = True
    """Whether a copy is kept of one that gives way, unless its seal proves that it holds nobody's work."""
    comment: str | None = None
    """The form of a comment. Such a file ends in a seal, a digest of itself, so that one edited since can be kept."""


@dataclass(frozen=True)
class Output:
    path: Path
    kind: FileKind
    content: str | bytes


def is_sealed(content: bytes) -> bool:
    return _SEAL.search(content) is not None


def is_unchanged(content: bytes) -> bool:
    """Whether its seal proves that we wrote it, and that nothing but its line ends has changed since."""
    seal = _SEAL.search(content)
    if seal is None:
        return False
    rest = content[: seal.start()] + content[seal.end() :]
    return seal[1].decode() in (_digest(rest), _digest(rest.replace(b"\r\n", b"\n")))


def seal(content: bytes, comment: str) -> bytes:
    """A line that vouches for the content, wherever in it the line is put."""
    return f"{comment.format(f'Chartwright {_digest(content)}')}\n".encode()


def is_protected(path: Path) -> bool:
    # Root has access to any file, but its mode still says what its owner wants.
    return not (path.stat().st_mode & 0o222 and os.access(path, os.W_OK))


def check_file(path: Path, kind: FileKind) -> None:
    """Raise now whatever refusal `write_file` would, before any long work."""
    if not is_stream(path):
        _refuse_daily_sites([path])
        _earlier_content(path, kind)


def check_folder(folder: Path, kinds: Mapping[str, FileKind], *, daily: bool = False) -> None:
    """As `check_file`, for a folder that will get files with these names. A daily site is refused, unless `daily`."""
    if folder.exists() and not folder.is_dir():
        raise InputError(f"{folder} is a file, so a folder of files cannot be written there. Give a folder.")
    if not daily:
        _refuse_daily_sites([folder])
    for name, kind in kinds.items():
        _earlier_content(folder / name, kind)


def write_file(path: Path, kind: FileKind, content: str | bytes, *, keep_in: Path | None = None) -> Path | None:
    """Returns where the earlier file is kept, if it is. A pipe or a terminal is simply written to."""
    check_file(path, kind)
    output = Output(path, kind, content)
    if is_stream(path):
        with writing(path), path.open("ab") as stream:
            stream.write(_bytes(output))
        return None
    return next(iter(write_files([output], keep_in=keep_in)), None)


def write_files(outputs: Sequence[Output], *, keep_in: Path | None = None) -> list[Path]:
    """Write them in order, or none if one is refused.

    Returns the earlier files that were kept, each as `NAME.N.bak` in `keep_in` or beside the new one.
    """
    with ExitStack() as locks:
        for folder in sorted({real_folder(output.path) for output in outputs}):
            locks.enter_context(locked(folder))
        _refuse_daily_sites(output.path for output in outputs)
        changes = [(each.path, each.kind, _bytes(each), _earlier_content(each.path, each.kind)) for each in outputs]
        kept = []
        for path, kind, new, old in changes:
            if old and old != new and kind.is_kept and not is_unchanged(old):
                kept.append(keep_copy(path, old, keep_in))
            if old != new:
                write_atomically(path, new)
    return kept


def keep_copy(path: Path, content: bytes, folder: Path | None = None) -> Path:
    """Writes what a file held as `NAME.N.bak`, in `folder` or beside it."""
    names = ((folder or path.parent) / f"{path.name}.{number}.bak" for number in count(1))
    write_atomically(copy := next(name for name in names if not lexists(name)), content, like=path)
    return copy


def kept_note(kept: Sequence[Path]) -> str:
    if len(kept) == 1:
        return f"The earlier file is kept as {kept[0]}."
    return f"{len(kept)} earlier files are kept, such as {kept[0]}."


def _refuse_daily_sites(paths: Iterable[Path]) -> None:
    """Such a folder is published whole, and nothing else that we write knows which charts are still to come."""
    spellings = {Path(spell(path)) for path in paths for spell in (os.path.abspath, os.path.realpath)}
    for folder in sorted({above for path in spellings for above in (path, *path.parents)}):
        if _is_daily_page(folder / "index.html"):
            raise InputError(
                f"{folder} is a daily site, and whatever is written there would be published, coming charts too. "
                "To bring the site up to date, export it with --calendar. For anything else, choose another --out."
            )


def _is_daily_page(path: Path) -> bool:
    with suppress(OSError):
        if path.is_file():
            with path.open("rb") as page:
                return PLAYER_MARK in (start := page.read(1024)) and _DAILY_MARK in start + page.read()
    return False


def _earlier_content(path: Path, kind: FileKind) -> bytes | None:
    with writing(path):
        if blocker := next((above for above in path.parents if above.exists() and not above.is_dir()), None):
            raise InputError(f"{path}: cannot be written, because {blocker} is a file and not a folder.")
        if not path.exists():
            return None
        if path.is_dir():
            raise InputError(f"{path} is a folder, but {kind.name} is written as one file. Give a file's name.")
        if is_protected(path):
            raise InputError(f"{path} is read-only, and is left as it is. Make it writable, or choose another --out.")
        if path.is_file() and (not (content := path.read_bytes()) or kind.may_replace(content)):
            return content
    raise InputError(f"{path} is not {kind.name}, and is left as it is. Move it, or choose another --out.")


def _bytes(output: Output) -> bytes:
    content = encoded(output.content, output.path)
    return content + seal(content, output.kind.comment) if output.kind.comment else content


def _digest(content: bytes) -> str:
    return hashlib.sha256(content).hexdigest()[:16]
