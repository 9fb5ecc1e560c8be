"""The server's two connections to its database."""

import sqlite3
import threading
import time
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path
from typing import TypeVar, TypeVarTuple

import anyio

from ..database import DATABASE_NAME, LOCK_SECONDS, empty_log, open_for_writing, wait_for_locks

Arguments = TypeVarTuple("Arguments")
Result = TypeVar("Result")

_ERASE_INTERVAL = 2


class Store:
    """Reads are short and never wait for a writer, so they run in the event loop. Writes queue for one thread."""

    def __init__(self, data: Path) -> None:
        self._writer = open_for_writing(data / DATABASE_NAME)
        self.reader = open_for_writing(data / DATABASE_NAME)
        self.reader.execute("PRAGMA query_only = ON")
        self._queue = anyio.CapacityLimiter(1)
        self._writing = threading.Lock()
        self._retry: threading.Timer | None = None
        self._closed = False
        # An earlier run may have been killed before it could erase.
        self._erase()

    async def write(self, change: Callable[[sqlite3.Connection, *Arguments], Result], *arguments: *Arguments) -> Result:
        """Make a change in one transaction, and return once it is on the disk."""
        # The time in the queue counts, or each writer behind a lock would wait out all those before it.
        deadline = time.monotonic() + LOCK_SECONDS

        def transaction() -> Result:
            with self._writing, self._writer:
                wait_for_locks(self._writer, deadline - time.monotonic())
                self._writer.execute("BEGIN IMMEDIATE")
                return change(self._writer, *arguments)

        return await anyio.to_thread.run_sync(transaction, limiter=self._queue)

    async def erase(self) -> None:
        """Leave no trace on the disk of what has been deleted. If a reader holds that up, it is finished later."""
        await anyio.to_thread.run_sync(self._erase, limiter=self._queue)

    def close(self) -> None:
        with self._writing:
            self._closed = True
            self.reader.close()
            self._writer.close()

    def _erase(self) -> None:
        with self._writing:
            if self._retry:
                self._retry.cancel()
            with suppress(sqlite3.Error):
                if self._closed or empty_log(self._writer):
                    return
            # A timer, since an application that is mounted in another has no lifespan in which to run a task.
            self._retry = threading.Timer(_ERASE_INTERVAL, self._erase)
            self._retry.daemon = True
            self._retry.start()
