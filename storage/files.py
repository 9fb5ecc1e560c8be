"""Text in from files and streams, and whole files out."""

import os
import reprlib
import stat
from collections.abc import Iterable, Iterator
from contextlib import AbstractContextManager, contextmanager, nullcontext, suppress
from pathlib import Path
from typing import Any, BinaryIO

import webencodings

from .errors import InputError
from .locks import DRAFT_NAME, locked

MAX_FILE_BYTES = 256 * 2**20
_NEVER_TEXT = (b"%PDF", b"PK\3\4", b"\x89PNG", b"\xff\xd8\xff")


def as_path(value: object, name: str) -> Path:
    if not isinstance(value, str | os.PathLike) or "\0" in str(value):
        raise InputError(f"{name} must be a path, not {reprlib.repr(value)}.")
    return Path(value)


def listed(items: object) -> list[Any]:
    """A lone name, path or pack is a list of one, and a name is never a list of its letters."""
    return list(items) if isinstance(items, Iterable) and not isinstance(items, str | bytes) else [items]


def read_text(path: Path | str, wanted: str = "plain text") -> str:
    """A file's text: UTF-8, or UTF-16 with a byte-order mark. Every line ends in a plain line feed.

    `wanted` ends the sentence "Give …", for someone who gave a workbook, a picture or the like.
    """
    try:
        with Path(path).open("rb") as file:
            return read_stream(file, str(path), wanted)
    except FileNotFoundError:
        raise InputError(f"{path}: there is no such file.") from None
    except OSError as error:
        cause = "it is a folder" if Path(path).is_dir() else error.strerror
        raise InputError(f"{path}: cannot be read as a file ({cause}).") from None


def read_stream(stream: BinaryIO, name: str, wanted: str = "plain text") -> str:
    """As `read_text`, for an open stream that messages call `name`."""
    data = stream.read(MAX_FILE_BYTES + 1)
    if len(data) > MAX_FILE_BYTES:
        raise InputError(f"{name}: larger than the limit of {MAX_FILE_BYTES // 2**20} MB. Split it into parts.")
    try:
        text: str = webencodings.decode(data, "utf-8", errors="strict")[0]
    except UnicodeDecodeError as error:
        line = data.count(b"\n", 0, error.start) + 1
        fault = f"{name}, line {line}: this is not UTF-8 text."
    else:
        if "\0" not in text and not data.startswith(_NEVER_TEXT):
            return text.replace("\r\n", "\n").replace("\r", "\n")
        fault = f"{name}: this is not UTF-8 text (it holds NUL bytes)."
    # Saving it as UTF-8 would not help.
    if b"\0\0" in data or data.startswith(_NEVER_TEXT):
        raise InputError(f"{name} is not a text file. Give {wanted}.")
    raise InputError(f"{fault} Save the file as UTF-8.")


def check_unicode(text: str, name: str) -> str:
    """The text, unless it holds half of a surrogate pair, as Python also makes of a byte that is not UTF-8."""
    try:
        text.encode("utf-8")
    except UnicodeEncodeError as error:
        broken = repr(text[max(0, error.start - 20) : error.start + 1])
        raise InputError(f"{name} is not UTF-8 text: it is broken at {broken}. Type it again.") from None
    return text


def encoded(content: str | bytes, path: Path) -> bytes:
    return check_unicode(content, f"what would go into {path}").encode() if isinstance(content, str) else content


def is_stream(path: Path) -> bool:
    """Whether this is a pipe, a terminal or an open descriptor, which can be written to but not replaced."""
    with writing(path):
        return path.is_fifo() or path.is_char_device() or path.match("/dev/std*") or path.match("/dev/fd/*")


def updating(path: Path) -> AbstractContextManager[None]:
    """Keeps other writers from the file, from reading it to writing it back."""
    return nullcontext() if is_stream(path) else locked(real_folder(path))


def real_folder(path: Path) -> Path:
    """Where a file is written, since a symbolic link is followed."""
    return (Path(os.path.realpath(path)) if path.is_symlink() else path).parent


def has_content(path: Path) -> bool:
    """Whether an output that is to be extended has been begun."""
    return not is_stream(path) and path.is_file() and path.stat().st_size > 0


@contextmanager
def writing(path: Path) -> Iterator[None]:
    """Explains a failure to write `path`."""
    try:
        yield
    except BrokenPipeError:
        raise
    except OSError as error:
        raise InputError(f"{path}: cannot be written ({error.strerror}).") from error


def write_atomically(path: Path | str, data: str | bytes, *, like: Path | None = None) -> None:
    """Write a file, and any folder above it, so that a reader sees all of the old content or all of the new.

    It follows a symbolic link, and gives the file the mode and owner that it had, or those of `like`. It replaces
    whatever is there, so a path that a user chose goes through `output.write_file` instead.
    """
    path = Path(path)
    content = encoded(data, path)
    with writing(path), locked(real_folder(path)):
        target = Path(os.path.realpath(path))
        draft = target.parent / DRAFT_NAME
        try:
            with draft.open("xb") as file:
                with suppress(FileNotFoundError):
                    _take_permissions(draft, (like or target).stat())
                file.write(content)
                file.flush()
                os.fsync(file.fileno())
            draft.replace(target)
        finally:
            draft.unlink(missing_ok=True)


def _take_permissions(path: Path, model: os.stat_result) -> None:
    # Only root may give a file away, and some file systems have neither owners nor modes.
    if hasattr(os, "chown"):
        with suppress(OSError):
            os.chown(path, model.st_uid if os.geteuid() == 0 else -1, model.st_gid)
    with suppress(OSError):
        path.chmod(stat.S_IMODE(model.st_mode))
