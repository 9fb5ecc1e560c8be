"""Runs the studio's jobs in worker processes, so that the server itself never waits for a solver or a compiler."""

import asyncio
import operator
from collections.abc import AsyncGenerator, Callable
from concurrent.futures import Future
from contextlib import suppress
from functools import partial
from typing import Any

from chartwright.generator.pool import Worker, WorkerPool

from .jobs import BoardSize, Job, JobEnd, advance, warm_up

_SECONDS_FOR_DROPPED_JOB = 1.0
"""To finish its piece, after which its process is ended."""
_SECONDS_FOR_BUSY_WORKER = 0.15
"""About what a new one takes to start."""
_WORKERS_PER_KERNEL = 2
"""So that a slow verdict or a repair leaves one for the next verdict."""
_MOST_IDLE = 3


class JobPool:
    def __init__(self) -> None:
        self._pool = WorkerPool()
        self._freed = asyncio.Event()
        self._warming: dict[tuple[str, int] | None, asyncio.Task[None]] = {}

    async def run(self, job: Job, size: BoardSize | None = None) -> AsyncGenerator[Any, None]:
        """The pieces of a job, from a worker that has the compiled kernel for `size` if there is one."""
        worker = await self._take(size.kernel if size else None)
        loop, arrivals = asyncio.get_running_loop(), asyncio.Queue[Any]()

        def arrive(piece_or_end: object) -> None:
            loop.call_soon_threadsafe(arrivals.put_nowait, piece_or_end)

        pending = worker.submit(partial(advance, job), arrive)
        try:
            if size:
                self.prepare(size)
            while True:
                pending.add_done_callback(arrive)
                while (sent := await arrivals.get()) is not pending:
                    yield sent
                if isinstance(piece := pending.result(), JobEnd):
                    return
                if piece is not None:
                    yield piece
                pending = worker.submit(partial(advance, None), arrive)
        finally:
            self._release_after(pending, worker)

    async def result(self, task: Callable[[], Any]) -> Any:
        pieces = [piece async for piece in self.run(partial(map, operator.call, [task]))]
        return pieces[0] if pieces else None

    def prepare(self, size: BoardSize) -> None:
        """Get workers ready for this size in the background, one at a time."""
        if size.kernel not in self._warming:
            self._warming[size.kernel] = asyncio.create_task(self._warm(size))

    def close(self) -> None:
        self._pool.close()

    async def _take(self, kernel: tuple[str, int] | None) -> Worker:
        holders = self._holders(kernel)
        if holders and holders.isdisjoint(self._pool.idle):
            self._freed.clear()
            with suppress(TimeoutError):
                await asyncio.wait_for(self._freed.wait(), _SECONDS_FOR_BUSY_WORKER)
        return self._pool.take(sorted(self._pool.idle, key=lambda worker: kernel not in worker.kernels))

    async def _warm(self, size: BoardSize) -> None:
        # If this fails the kernel stays in `_warming`, so verdicts are interpreted and it is not tried for ever.
        with suppress(Exception):
            while len(holders := self._holders(size.kernel)) < _WORKERS_PER_KERNEL:
                spare = [worker for worker in self._pool.idle if worker not in holders and len(self._pool.idle) > 1]
                worker = self._pool.take(spare)
                try:
                    await asyncio.wrap_future(worker.submit(partial(warm_up, size)))
                    worker.kernels.add(size.kernel)
                finally:
                    self._release(worker)
            del self._warming[size.kernel]

    def _holders(self, kernel: tuple[str, int] | None) -> set[Worker]:
        return {worker for worker in self._pool.workers if kernel in worker.kernels}

    def _release_after(self, pending: Future[Any], worker: Worker) -> None:
        if pending.done():
            self._release(worker)
            return
        ending = asyncio.get_running_loop().call_later(_SECONDS_FOR_DROPPED_JOB, self._pool.end, worker)

        def finished(piece: asyncio.Future[Any]) -> None:
            piece.exception()  # Otherwise asyncio logs it as never retrieved.
            ending.cancel()
            self._release(worker)

        asyncio.wrap_future(pending).add_done_callback(finished)

    def _release(self, worker: Worker) -> None:
        self._pool.release(worker)
        self._freed.set()
        if len(self._pool.idle) > _MOST_IDLE:
            self._pool.end(min(self._pool.idle, key=lambda worker: len(worker.kernels)))
