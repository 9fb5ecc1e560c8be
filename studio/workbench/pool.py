"""Runs the studio's jobs in worker processes, so that the server itself never waits for a solver or a compiler."""

import asyncio
from collections.abc import AsyncGenerator, Callable
from contextlib import suppress
from functools import partial
from importlib import import_module
from typing import Any

from chartwright.generator.pool import Worker, WorkerPool
from chartwright.validator.judges import bit_width, compile_kernel

Send = Callable[[Any], None]
Job = Callable[[Send], object]
"""It sends its pieces as they come. A dropped job ends at its next, so it may send None just to offer that chance."""
BoardSize = tuple[str, int, int]
"""The genre, width and height, which decide the compiled kernel that a job needs."""

_SECONDS_FOR_DROPPED_JOB = 1.0
"""To reach its next piece, after which its process is ended."""
_SECONDS_FOR_BUSY_WORKER = 0.15
"""About what a new one takes to start."""
_WORKERS_PER_KERNEL = 2
"""So that a slow verdict or a repair leaves one for the next verdict."""
_MOST_IDLE = 3


def kernel_for(genre: str, width: int, height: int) -> tuple[str, int] | None:
    bits = bit_width(width, height)
    return (genre, bits) if bits else None


def warm_up(size: BoardSize, _: Send) -> None:
    """Load all that would otherwise make a later verdict wait, and the search too if it need not be compiled."""
    from chartwright.generator.search import compile_search, is_search_compiled

    kernel = kernel_for(*size)
    (compile_search if kernel and is_search_compiled(*kernel) else compile_kernel)(*size)
    for module in ("ortools.sat.python.cp_model", f"{__package__}.editor.verdicts"):
        import_module(module)


def _without_pieces(task: Callable[[], object], _: Send) -> object:
    return task()


class JobPool(WorkerPool):
    def __init__(self) -> None:
        super().__init__()
        self._freed = asyncio.Event()
        self._warming: dict[tuple[str, int] | None, asyncio.Task[None]] = {}

    async def result(self, task: Callable[[], Any]) -> Any:
        return await self._start(self.take(self.idle), partial(_without_pieces, task))

    async def run(self, job: Job, size: BoardSize) -> AsyncGenerator[Any, None]:
        """The pieces of a job, from a worker that has its kernel if there is one. Others load that meanwhile."""
        loop, arrivals, kernel = asyncio.get_running_loop(), asyncio.Queue[Any](), kernel_for(*size)
        if (holders := self._holders(kernel)) and holders.isdisjoint(self.idle):
            self._freed.clear()
            with suppress(TimeoutError):
                await asyncio.wait_for(self._freed.wait(), _SECONDS_FOR_BUSY_WORKER)
        worker = self.take(sorted(self.idle, key=lambda worker: kernel not in worker.kernels))
        pending = self._start(worker, job, lambda piece: loop.call_soon_threadsafe(arrivals.put_nowait, piece))
        pending.add_done_callback(arrivals.put_nowait)
        self.prepare(size)
        try:
            while (piece := await arrivals.get()) is not pending:
                if piece is not None:
                    yield piece
            pending.result()
        finally:
            if not pending.done():
                with suppress(OSError):
                    worker.send(None)
                ending = loop.call_later(_SECONDS_FOR_DROPPED_JOB, self.end, worker)
                pending.add_done_callback(lambda _: ending.cancel())

    def prepare(self, size: BoardSize) -> None:
        """Get workers ready for this size in the background, one at a time."""
        if (kernel := kernel_for(*size)) not in self._warming:
            self._warming[kernel] = asyncio.create_task(self._warm(size))

    def _holders(self, kernel: tuple[str, int] | None) -> set[Worker]:
        return {worker for worker in self.workers if kernel in worker.kernels}

    def _start(self, worker: Worker, job: Job, send: Callable[[Any], Any] = lambda _: None) -> asyncio.Future[Any]:
        def release(pending: asyncio.Future[Any]) -> None:
            if not pending.cancelled():
                pending.exception()  # Otherwise asyncio logs a dropped job's as never retrieved.
            self.release(worker)
            self._freed.set()
            if len(self.idle) > _MOST_IDLE:
                self.end(min(self.idle, key=lambda worker: len(worker.kernels)))

        pending = asyncio.wrap_future(worker.submit(job, send))
        pending.add_done_callback(release)
        return pending

    async def _warm(self, size: BoardSize) -> None:
        kernel = kernel_for(*size)
        # If this fails the kernel stays in `_warming`, so verdicts are interpreted and it is not tried for ever.
        with suppress(Exception):
            while len(self._holders(kernel)) < _WORKERS_PER_KERNEL:
                worker = self.take([each for each in self.idle if kernel not in each.kernels and len(self.idle) > 1])
                await self._start(worker, partial(warm_up, size))
                worker.kernels.add(kernel)
            del self._warming[kernel]
