"""Keeps a second process out of an output folder."""

from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from filelock import FileLock, Timeout

from chartwright.validator import InputError


@contextmanager
def locked(folder: Path, subfolder: str, *, refusal: str) -> Iterator[None]:
    """Hold a lock in `folder / subfolder`, which is made if need be. The lock ends with the process."""
    try:
        (folder / subfolder).mkdir(parents=True, exist_ok=True)
        held = FileLock(folder / subfolder / "lock").acquire(blocking=False)
    except Timeout:
        raise InputError(refusal) from None
    except OSError as error:
        raise InputError(f"{folder}: cannot be written ({error.strerror}). Choose another --out.") from None
    with held:
        yield
