"""Where orders are made: in this process, in worker processes, or on a cluster."""

import os
from concurrent.futures import FIRST_COMPLETED, Future, wait
from contextlib import closing
from functools import partial

from chartwright.packs.validation import whole_argument
from chartwright.validator import BudgetError
from chartwright.validator.judges import Notify

from ..order import Order, Outcome
from ..pool import Worker, WorkerDiedError, WorkerPool
from ..search.loading import compile_search
from ..search.making import make_chart
from .cluster import Cluster, Maker

MAX_JOBS = 1024
_DEATHS_PER_ORDER = 3


def usable_cores() -> int:
    return len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1


def check_jobs(jobs: int) -> None:
    whole_argument(jobs, "jobs", 1, MAX_JOBS)


def make_compiled(order: Order, notify: Notify) -> Outcome:
    """For a job that is sure to be long enough to repay compiling."""
    compile_search(order.genre, order.width, order.height, notify)
    return make_chart(order)


class ThisProcess:
    room = 1

    def __init__(self, maker: Maker, notify: Notify) -> None:
        self._maker, self._notify = maker, notify

    def start(self, order: Order) -> None:
        self._order = order

    def next_finished(self) -> tuple[Order, Outcome]:
        return self._order, self._maker(self._order, self._notify)

    def close(self) -> None:
        """It holds no process."""


class Processes:
    """Up to `jobs` workers. One that dies costs only its own order, which another takes over."""

    def __init__(self, jobs: int, maker: Maker, notify: Notify) -> None:
        self.room, self._maker, self._notify = jobs, maker, notify
        self._pool = WorkerPool()
        self._started: dict[Future[Outcome], tuple[Worker, Order, int]] = {}
        """With the number of workers that have died on the order."""

    def start(self, order: Order, deaths: int = 0) -> None:
        worker = self._pool.take(self._pool.idle)
        self._started[worker.submit(partial(self._maker, order), self._notify)] = worker, order, deaths

    def next_finished(self) -> tuple[Order, Outcome]:
        while True:
            # On Windows, a wait without a time-out would not see Ctrl-C.
            for future in wait(self._started, 0.2, FIRST_COMPLETED).done:
                worker, order, deaths = self._started.pop(future)
                self._pool.release(worker)
                if not isinstance(future.exception(), WorkerDiedError):
                    return order, future.result()
                if deaths + 1 == _DEATHS_PER_ORDER:
                    raise BudgetError(
                        f"{_DEATHS_PER_ORDER} workers in turn died on one {order.width}×{order.height} chart, "
                        f"the last with exit code {worker.process.returncode}. If memory ran out, use fewer jobs."
                    )
                self._notify(f"Worker {worker.process.pid} died. Another takes over its chart.")
                self.start(order, deaths + 1)

    def close(self) -> None:
        self._pool.close()


Workers = ThisProcess | Processes | Cluster
"""Each has `room` for so many orders at once. It waits for any to finish, and drops the rest when it is closed."""


def open_workers(
    jobs: int, notify: Notify, scheduler: str | None = None, maker: Maker = make_compiled
) -> closing[Workers]:
    check_jobs(jobs)
    if scheduler is not None:
        return closing(Cluster(scheduler, maker, notify))
    return closing(ThisProcess(maker, notify) if jobs == 1 else Processes(jobs, maker, notify))
