"""The server's two connections to its database."""

import sqlite3
import time
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path
from typing import Concatenate, ParamSpec, TypeVar

import anyio

from ..database import DATABASE_NAME, LOCK_SECONDS, empty_log, open_for_writing, wait_for_locks

Arguments = ParamSpec("Arguments")
Result = TypeVar("Result")

_ERASE_INTERVAL = 2


class Store:
    """Reads are short and never wait for a writer, so they run in the event loop. Writes queue for one thread."""

    def __init__(self, data: Path) -> None:
        self._writer = open_for_writing(data / DATABASE_NAME)
        self.reader = open_for_writing(data / DATABASE_NAME)
        self.reader.execute("PRAGMA query_only = ON")
        self._one_at_a_time = anyio.CapacityLimiter(1)
        # An earlier run may have been killed before it could erase.
        self._erased = False

    async def write(
        self,
        change: Callable[Concatenate[sqlite3.Connection, Arguments], Result],
        *arguments: Arguments.args,
        **keywords: Arguments.kwargs,
    ) -> Result:
        """Make a change in one transaction, and return once it is on the disk."""
        # The time in the queue counts, or each writer behind a lock would wait out all those before it.
        deadline = time.monotonic() + LOCK_SECONDS

        def transaction() -> Result:
            wait_for_locks(self._writer, deadline - time.monotonic())
            with self._writer:
                self._writer.execute("BEGIN IMMEDIATE")
                return change(self._writer, *arguments, **keywords)

        return await anyio.to_thread.run_sync(transaction, limiter=self._one_at_a_time)

    async def erase(self) -> None:
        """Leave no trace on the disk of what has been deleted. If that must wait, `keep_erasing` finishes it."""

        def attempt() -> None:
            self._erased = False
            with suppress(sqlite3.Error):
                self._erased = empty_log(self._writer)

        await anyio.to_thread.run_sync(attempt, limiter=self._one_at_a_time)

    async def keep_erasing(self) -> None:
        while True:
            if not self._erased:
                await self.erase()
            await anyio.sleep(_ERASE_INTERVAL)

    def close(self) -> None:
        self.reader.close()
        self._writer.close()
