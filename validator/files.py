"""Text in from files and streams, and whole files out."""

import os
import secrets
import stat
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import BinaryIO

import webencodings

from .errors import InputError

MAX_FILE_BYTES = 256 * 2**20


def read_text(path: Path | str) -> str:
    """A file's text: UTF-8, or UTF-16 with a byte-order mark. Every line ends in a plain line feed."""
    try:
        with Path(path).open("rb") as file:
            _check_length(os.fstat(file.fileno()).st_size, str(path))
            return read_stream(file, str(path))
    except FileNotFoundError:
        raise InputError(f"{path}: there is no such file.") from None
    except OSError as error:
        cause = "it is a folder" if Path(path).is_dir() else error.strerror
        raise InputError(f"{path}: cannot be read as a file ({cause}).") from None


def read_stream(stream: BinaryIO, name: str) -> str:
    """As `read_text`, for an open stream that messages call `name`."""
    data = stream.read(MAX_FILE_BYTES + 1)
    _check_length(len(data), name)
    try:
        text: str = webencodings.decode(data, "utf-8", errors="strict")[0]
    except UnicodeDecodeError as error:
        line = data.count(b"\n", 0, error.start) + 1
        raise InputError(f"{name}, line {line}: this is not UTF-8 text. Save the file as UTF-8.") from None
    if "\0" in text:
        raise InputError(f"{name}: this is not UTF-8 text (it holds NUL bytes). Save the file as UTF-8.")
    return text.replace("\r\n", "\n").replace("\r", "\n")


def _check_length(length: int, name: str) -> None:
    if length > MAX_FILE_BYTES:
        raise InputError(f"{name}: larger than the limit of {MAX_FILE_BYTES // 2**20} MB. Split it into parts.")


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
    with writing(path):
        target = Path(os.path.realpath(path))
        target.parent.mkdir(parents=True, exist_ok=True)
        draft = target.parent / f".chartwright-{secrets.token_hex(4)}.tmp"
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
