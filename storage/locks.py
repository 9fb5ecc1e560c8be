"""Keeps two writers apart. A lock ends with its process, however that ends."""

import os
from collections.abc import Iterator
from contextlib import AbstractContextManager, contextmanager, suppress
from pathlib import Path

from .errors import InputError

LOCK_NAME = ".chartwright.lock"
DRAFT_NAME = ".chartwright.tmp"
"""Only the holder of a folder's lock writes a draft there, so one that it finds was left by a run that was killed."""
_LONGEST_WAIT = 120


@contextmanager
def locked(folder: Path) -> Iterator[None]:
    """Wait for the folder's other writers, and keep them waiting. Hold it from reading a file to writing it back.

    The folder is made if need be. The thread that holds the lock may take it again.
    """
    refusal = f"another run has been writing to {folder} for {_LONGEST_WAIT} s. Try again when it has finished."
    with _holding(folder, LOCK_NAME, _LONGEST_WAIT, refusal, reentrant=True):
        with suppress(OSError):
            (folder / DRAFT_NAME).unlink()
        yield


def reserved(folder: Path, *, refusal: str) -> AbstractContextManager[None]:
    """For work that is too long to wait for: whoever else would reserve the folder is refused at once."""
    return _holding(folder, "lock", 0, refusal, reentrant=False)


@contextmanager
def _holding(folder: Path, name: str, wait: float, refusal: str, *, reentrant: bool) -> Iterator[None]:
    from filelock import FileLock, Timeout  # Slow to load, and most commands write nothing.

    path = Path(os.path.realpath(folder), name)
    # A job from cron may run as another user.
    lock = FileLock(path, mode=0o666, is_singleton=reentrant)
    try:
        path.parent.mkdir(parents=True, exist_ok=True)
        held = lock.acquire(timeout=wait)
    except Timeout:
        raise InputError(refusal) from None
    except OSError as error:
        raise InputError(f"{folder}: cannot be written ({error.strerror}). Choose another --out.") from None
    with held:
        try:
            yield
        finally:
            # Safe while it is held: whoever has opened the old file sees that it is gone, and starts again.
            if lock.lock_counter == 1:
                with suppress(OSError):
                    path.unlink()
