"""Runs the studio's jobs in worker processes, so that the server itself never waits for a solver or a compiler."""

import asyncio
from collections.abc import AsyncGenerator, Callable
from concurrent.futures import Future
from contextlib import suppress
from functools import partial
from importlib import import_module
from typing import Any, NamedTuple

from chartwright.generator.pool import Worker, WorkerPool
from chartwright.validator.judges import bit_width, compile_kernel

Send = Callable[[Any], None]
Job = Callable[[Send], object]
"""It sends its pieces as they come. A dropped job ends at its next, so it may send None just to offer that chance."""

_SECONDS_FOR_DROPPED_JOB = 1.0
"""To reach its next piece, after which its process is ended."""
_SECONDS_FOR_BUSY_WORKER = 0.15
"""About what a new one takes to start."""
_WORKERS_PER_KERNEL = 2
"""So that a slow verdict or a repair leaves one for the next verdict."""
_MOST_IDLE = 3


class BoardSize(NamedTuple):
    """What decides which compiled kernel a job needs."""

    genre: str
    width: int
    height: int

    @property
    def kernel(self) -> tuple[str, int] | None:
        bits = bit_width(self.width, self.height)
        return (self.genre, bits) if bits else None


def warm_up(size: BoardSize, _: Send) -> None:
    """Load all that would otherwise make a later verdict wait, and the search too if it need not be compiled."""
    from chartwright.generator.search import compile_search, is_search_compiled

    (compile_search if size.kernel and is_search_compiled(*size.kernel) else compile_kernel)(*size)
    for module in ("ortools.sat.python.cp_model", f"{__package__}.editor.verdicts"):
        import_module(module)


def _send_result(task: Callable[[], object], send: Send) -> None:
    send(task())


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

        pending = worker.submit(job, arrive)
        pending.add_done_callback(arrive)
        try:
            if size:
                self.prepare(size)
            while (piece := await arrivals.get()) is not pending:
                if piece is not None:
                    yield piece
            pending.result()
        finally:
            self._release_after(pending, worker)

    async def result(self, task: Callable[[], Any]) -> Any:
        pieces = [piece async for piece in self.run(partial(_send_result, task))]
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
        with suppress(OSError):
            worker.send(None)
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
