"""Where orders are made: in this process, in worker processes, or on a cluster."""

import os
import pickle
import subprocess
import sys
import threading
from contextlib import closing, suppress
from queue import Empty, SimpleQueue
from typing import Protocol

from chartwright.packs.doors.calls import whole_number
from chartwright.validator import BudgetError, InputError
from chartwright.validator.doors.judges import Notify

from ..order import Order, Outcome
from .cluster import Cluster
from .worker import Maker, make_compiled

MAX_JOBS = 1024
_DEATHS_PER_ORDER = 3
_ONE_THREAD = dict.fromkeys(
    ("OMP_NUM_THREADS", "OPENBLAS_NUM_THREADS", "MKL_NUM_THREADS", "VECLIB_MAXIMUM_THREADS"), "1"
)


class Workers(Protocol):
    def has_room(self) -> bool: ...

    def start(self, order: Order) -> None: ...

    def next_finished(self) -> tuple[Order, Outcome]:
        """Wait for any one of the orders started."""

    def close(self) -> None:
        """Stop at once, dropping the work in hand."""


def usable_cores() -> int:
    return len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1


def check_jobs(jobs: int) -> None:
    if not 1 <= whole_number(jobs, "jobs") <= MAX_JOBS:
        raise InputError(f"jobs must be from 1 to {MAX_JOBS}, not {jobs}. One for each core is fastest.")


def open_workers(
    jobs: int, notify: Notify, scheduler: str | None = None, maker: Maker = make_compiled
) -> closing[Workers]:
    check_jobs(jobs)
    if scheduler is not None:
        return closing(Cluster(scheduler, maker, notify))
    return closing(ThisProcess(maker, notify) if jobs == 1 else Processes(jobs, maker, notify))


class ThisProcess:
    def __init__(self, maker: Maker, notify: Notify) -> None:
        self._maker, self._notify = maker, notify
        self._orders: list[Order] = []

    def has_room(self) -> bool:
        return not self._orders

    def start(self, order: Order) -> None:
        self._orders.append(order)

    def next_finished(self) -> tuple[Order, Outcome]:
        order = self._orders.pop()
        return order, self._maker(order, self._notify)

    def close(self) -> None:
        self._orders.clear()


class Processes:
    """Up to `jobs` workers, each started when first needed.

    They are fresh interpreters that import only the worker's module. Unlike `multiprocessing`, that never runs the
    caller's script again, and a dead worker costs only its own order.
    """

    def __init__(self, jobs: int, maker: Maker, notify: Notify) -> None:
        self._jobs, self._maker, self._notify = jobs, maker, notify
        self._idle: list[subprocess.Popen[bytes]] = []
        self._busy: dict[subprocess.Popen[bytes], tuple[Order, int]] = {}
        """Each one's order, and how many workers have died on it."""
        self._replies: SimpleQueue[tuple[subprocess.Popen[bytes], Outcome | Exception | str | None]] = SimpleQueue()

    def has_room(self) -> bool:
        return len(self._busy) < self._jobs

    def start(self, order: Order, deaths: int = 0) -> None:
        process = self._idle.pop() if self._idle else self._spawn()
        self._busy[process] = order, deaths
        assert process.stdin
        # If the worker has died, its listener says so.
        with suppress(OSError):
            process.stdin.write(pickle.dumps((self._maker, order)))
            process.stdin.flush()

    def next_finished(self) -> tuple[Order, Outcome]:
        while True:
            try:
                # On Windows, a wait without a time-out would not see Ctrl-C.
                process, reply = self._replies.get(timeout=0.2)
            except Empty:
                continue
            if isinstance(reply, Outcome):
                self._idle.append(process)
                return self._busy.pop(process)[0], reply
            if isinstance(reply, Exception):
                raise reply
            if reply is None:
                self._replace(process)
            else:
                self._notify(reply)

    def close(self) -> None:
        for process in (*self._idle, *self._busy):
            _end(process)

    def _spawn(self) -> subprocess.Popen[bytes]:
        process = spawn_worker()
        threading.Thread(target=self._listen, args=(process,), daemon=True).start()
        return process

    def _listen(self, process: subprocess.Popen[bytes]) -> None:
        assert process.stdout
        try:
            with process.stdout, suppress(EOFError, pickle.UnpicklingError):
                while True:
                    self._replies.put((process, pickle.load(process.stdout)))
        finally:
            self._replies.put((process, None))

    def _replace(self, process: subprocess.Popen[bytes]) -> None:
        _end(process)
        if process in self._idle:
            self._idle.remove(process)
            return
        order, deaths = self._busy.pop(process)
        if deaths + 1 >= _DEATHS_PER_ORDER:
            raise BudgetError(
                f"{_DEATHS_PER_ORDER} workers in turn died on one {order.width}×{order.height} chart, "
                f"the last with exit code {process.returncode}. If memory ran out, use fewer jobs."
            )
        self._notify(f"Worker {process.pid} died. Another takes over its chart.")
        self.start(order, deaths + 1)


def spawn_worker() -> subprocess.Popen[bytes]:
    return subprocess.Popen(
        [sys.executable, "-P", "-c", f"from {__package__}.worker import serve; serve()"],
        stdin=subprocess.PIPE,
        stdout=subprocess.PIPE,
        env={**os.environ, **_ONE_THREAD, "PYTHONPATH": os.pathsep.join(filter(None, sys.path))},
        # A group of its own keeps the terminal's Ctrl-C away: the parent alone answers that.
        start_new_session=True,
        creationflags=getattr(subprocess, "CREATE_NEW_PROCESS_GROUP", 0),
    )


def _end(process: subprocess.Popen[bytes]) -> None:
    process.kill()
    assert process.stdin
    with suppress(OSError):
        process.stdin.close()
    process.wait()
