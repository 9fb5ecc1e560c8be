"""The worker processes, so that the server itself never waits for a solver or a compiler."""

import asyncio
import pickle
from collections.abc import AsyncGenerator, Coroutine
from concurrent.futures import ThreadPoolExecutor
from contextlib import aclosing, suppress
from functools import partial
from typing import Any

from chartwright.generator.doors.batches import spawn_worker
from chartwright.validator import BudgetError

from .board_size import Size
from .jobs import Finished, Job, advance, warm_up

GRACE = 1.0
"""Seconds that a dropped job has to finish its piece, after which its process is ended."""
PATIENCE = 0.15
"""Seconds that a job waits for a busy worker, which is about what a new one takes to start."""
READY = 2
"""Workers kept with the kernel in use, so that a slow verdict or a repair leaves one for the next verdict."""
MOST_IDLE = 3


class Worker:
    """The generator's worker process, which ends by itself when this process does."""

    def __init__(self) -> None:
        self.kernels: set[tuple[str, int] | None] = {None}
        self._ended = False
        self._thread = ThreadPoolExecutor(1)
        self._process = spawn_worker()

    @property
    def is_alive(self) -> bool:
        return self._process.poll() is None

    def next_piece(self, job: Job | None) -> "asyncio.Future[Any]":
        if self._ended:
            raise BudgetError("the studio is stopping.")
        return asyncio.wrap_future(self._thread.submit(self._exchange, job))

    def end(self) -> None:
        self._ended = True
        self._process.kill()
        self._thread.submit(self._clear_up)
        self._thread.shutdown(wait=False)

    def _exchange(self, job: Job | None) -> Any:
        assert self._process.stdin
        assert self._process.stdout
        try:
            self._process.stdin.write(pickle.dumps((advance, job)))
            self._process.stdin.flush()
            return pickle.load(self._process.stdout)
        except (EOFError, OSError, pickle.UnpicklingError):
            self._process.kill()
            self._process.wait()
            return BudgetError("the worker process died, perhaps for lack of memory. Try again.")

    def _clear_up(self) -> None:
        """Closes the pipes and reaps the process."""
        with suppress(OSError), self._process:
            pass


class Pool:
    def __init__(self) -> None:
        self._workers: set[Worker] = set()
        self._idle: list[Worker] = []
        self._freed = asyncio.Event()
        self._warming: set[tuple[str, int] | None] = set()
        self._chores: set[asyncio.Task[None]] = set()
        self._closed = False

    async def run(self, job: Job, size: Size | None = None) -> AsyncGenerator[Any, None]:
        """The pieces of a job, from a worker that has the compiled kernel for `size` if there is one."""
        worker = await self._take(size)
        if size:
            self.prepare(size)
        async with aclosing(self._pieces(worker, job)) as pieces:
            async for piece in pieces:
                yield piece

    async def result(self, job: Job) -> Any:
        """What a job with just one piece yields."""
        (piece,) = [piece async for piece in self.run(job)]
        return piece

    def prepare(self, size: Size) -> None:
        """Get workers ready for this size in the background, one at a time."""
        if size.kernel not in self._warming and self._holders(size) < READY:
            self._warming.add(size.kernel)
            self._start(self._warm(size))

    def close(self) -> None:
        self._closed = True
        for chore in self._chores:
            chore.cancel()
        for worker in list(self._workers):
            self._end(worker)

    async def _take(self, size: Size | None) -> Worker:
        for worker in [worker for worker in self._idle if not worker.is_alive]:
            self._end(worker)
        kernel = size.kernel if size else None
        is_held = any(kernel in worker.kernels for worker in self._workers)
        if is_held and not any(kernel in worker.kernels for worker in self._idle):
            self._freed.clear()
            with suppress(TimeoutError):
                await asyncio.wait_for(self._freed.wait(), PATIENCE)
        if not self._idle:
            return self._spawn()
        worker = max(self._idle, key=lambda worker: kernel in worker.kernels)
        self._idle.remove(worker)
        return worker

    async def _pieces(self, worker: Worker, job: Job) -> AsyncGenerator[Any, None]:
        pending = worker.next_piece(job)
        try:
            while not isinstance(piece := await asyncio.shield(pending), Finished):
                if isinstance(piece, Exception):
                    raise piece
                if piece is not None:
                    yield piece
                pending = worker.next_piece(None)
        finally:
            if pending.done():
                self._release(worker)
            else:
                self._start(self._release_or_end(worker, pending))

    async def _release_or_end(self, worker: Worker, pending: "asyncio.Future[Any]") -> None:
        await asyncio.wait([pending], timeout=GRACE)
        (self._release if pending.done() else self._end)(worker)

    async def _warm(self, size: Size) -> None:
        # If this fails the kernel stays in `_warming`, so verdicts are interpreted and it is not tried for ever.
        with suppress(Exception):
            while self._holders(size) < READY:
                lacking = [worker for worker in self._idle if size.kernel not in worker.kernels]
                if lacking and len(self._idle) > 1:
                    self._idle.remove(worker := lacking[0])
                else:
                    worker = self._spawn()
                if isinstance(failure := await worker.next_piece(partial(warm_up, size)), Exception):
                    self._end(worker)
                    raise failure
                worker.kernels.add(size.kernel)
                self._release(worker)
            self._warming.remove(size.kernel)

    def _holders(self, size: Size) -> int:
        return sum(size.kernel in worker.kernels for worker in self._workers)

    def _spawn(self) -> Worker:
        if self._closed:
            raise BudgetError("the studio is stopping.")
        self._workers.add(worker := Worker())
        return worker

    def _release(self, worker: Worker) -> None:
        if worker not in self._workers:
            return
        self._idle.append(worker)
        self._freed.set()
        if len(self._idle) > MOST_IDLE:
            self._end(min(self._idle, key=lambda worker: len(worker.kernels)))

    def _end(self, worker: Worker) -> None:
        if worker in self._idle:
            self._idle.remove(worker)
        if worker in self._workers:
            self._workers.remove(worker)
            worker.end()

    def _start(self, chore: Coroutine[None, None, None]) -> None:
        task = asyncio.create_task(chore)
        self._chores.add(task)
        task.add_done_callback(self._chores.discard)
