"""Text in from files and streams, and whole files out."""

import os
import secrets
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


def write_atomically(path: Path | str, data: str | bytes) -> None:
    """Write a file, and any folder above it, so that a reader sees all of the old content or all of the new."""
    path = Path(path)
    draft = path.parent / f".{path.name}.{secrets.token_hex(4)}.tmp"
    try:
        path.parent.mkdir(parents=True, exist_ok=True)
        try:
            with draft.open("xb") as file:
                file.write(data.encode("utf-8") if isinstance(data, str) else data)
                file.flush()
                os.fsync(file.fileno())
            draft.replace(path)
        finally:
            draft.unlink(missing_ok=True)
    except OSError as error:
        raise InputError(f"{path}: cannot be written ({error.strerror}).") from error
