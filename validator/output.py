"""The one way to write output. It replaces only what Chartwright made, and keeps or refuses anything else."""

import hashlib
import re
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from itertools import count
from os.path import lexists
from pathlib import Path

from .errors import InputError
from .files import encoded, is_stream, write_atomically, writing

_SEAL = re.compile(rb"(?:<!--|/\*) Chartwright ([0-9a-f]{16}) (?:-->|\*/)\n")


@dataclass(frozen=True)
class Kind:
    """A kind of file that Chartwright writes."""

    name: str
    may_replace: Callable[[bytes], bool]
    """Whether a file with this content may give way to a new one. Any other is refused."""
    always_kept: bool = False
    """For a kind that may hold a person's work without showing it."""
    comment: str | None = None
    """The form of a comment. Such a file ends in a seal, a digest of itself, so that one edited since can be kept."""


@dataclass(frozen=True)
class Output:
    path: Path
    kind: Kind
    content: str | bytes


def is_sealed(content: bytes) -> bool:
    return _SEAL.search(content) is not None


def is_edited(content: bytes) -> bool:
    seal = _SEAL.search(content)
    return seal is not None and seal[1].decode() != _digest(content[: seal.start()] + content[seal.end() :])


def check_file(path: Path, kind: Kind) -> None:
    """Raise now whatever refusal `write_file` would, before any long work."""
    if not is_stream(path):
        _earlier_content(path, kind)


def check_folder(folder: Path, kinds: Mapping[str, Kind]) -> None:
    """As `check_file`, for a folder that will get files with these names."""
    if folder.exists() and not folder.is_dir():
        raise InputError(f"{folder} is a file, so a folder of files cannot be written there. Give a folder.")
    for name, kind in kinds.items():
        _earlier_content(folder / name, kind)


def write_file(path: Path, kind: Kind, content: str | bytes, *, keep_in: Path | None = None) -> Path | None:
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
    changes = [
        (output.path, output.kind, _bytes(output), _earlier_content(output.path, output.kind)) for output in outputs
    ]
    kept = []
    for path, kind, new, old in changes:
        if old and old != new and (kind.always_kept or is_edited(old)):
            names = ((keep_in or path.parent) / f"{path.name}.{number}.bak" for number in count(1))
            kept.append(next(name for name in names if not lexists(name)))
            write_atomically(kept[-1], old, like=path)
        if old != new:
            write_atomically(path, new)
    return kept


def kept_note(kept: Sequence[Path]) -> str:
    if len(kept) == 1:
        return f"The earlier file is kept as {kept[0]}."
    return f"{len(kept)} earlier files are kept, such as {kept[0]}."


def _earlier_content(path: Path, kind: Kind) -> bytes | None:
    with writing(path):
        if blocker := next((above for above in path.parents if above.exists() and not above.is_dir()), None):
            raise InputError(f"{path}: cannot be written, because {blocker} is a file and not a folder.")
        if not path.exists():
            return None
        if path.is_dir():
            raise InputError(f"{path} is a folder, but {kind.name} is written as one file. Give a file's name.")
        if path.is_file() and (not (content := path.read_bytes()) or kind.may_replace(content)):
            return content
    raise InputError(f"{path} is not {kind.name}, and is left as it is. Move it, or choose another --out.")


def _bytes(output: Output) -> bytes:
    content = encoded(output.content, output.path)
    if output.kind.comment is None:
        return content
    return content + f"{output.kind.comment.format(f'Chartwright {_digest(content)}')}\n".encode()


def _digest(content: bytes) -> str:
    return hashlib.sha256(content).hexdigest()[:16]
