"""The server's two connections to its database."""

import sqlite3
from collections.abc import Callable
from pathlib import Path
from typing import Concatenate, ParamSpec, TypeVar

import anyio

from ..database import DATABASE_NAME, open_for_writing

Arguments = ParamSpec("Arguments")
Result = TypeVar("Result")


class Store:
    """Reads are short and never wait for a writer, so they run in the event loop. Writes queue for one thread."""

    def __init__(self, data: Path) -> None:
        self._writer = open_for_writing(data / DATABASE_NAME)
        self.reader = open_for_writing(data / DATABASE_NAME)
        self.reader.execute("PRAGMA query_only = ON")
        self._one_at_a_time = anyio.CapacityLimiter(1)

    async def write(
        self,
        change: Callable[Concatenate[sqlite3.Connection, Arguments], Result],
        *arguments: Arguments.args,
        **keywords: Arguments.kwargs,
    ) -> Result:
        """Make a change in one transaction, and return once it is on the disk."""

        def transaction() -> Result:
            with self._writer:
                self._writer.execute("BEGIN IMMEDIATE")
                return change(self._writer, *arguments, **keywords)

        return await anyio.to_thread.run_sync(transaction, limiter=self._one_at_a_time)

    def close(self) -> None:
        self.reader.close()
        self._writer.close()
