"""Makes orders on a Dask cluster."""

import logging
import pickle
import threading
import time
from collections.abc import Callable, Mapping
from concurrent.futures import CancelledError
from contextlib import suppress
from queue import Empty, SimpleQueue
from typing import Any

from chartwright.validator import BudgetError, InputError
from chartwright.validator.judges import Notify

from ..order import Order, Outcome
from ..provenance import provenance

Maker = Callable[[Order, Notify], Outcome]

_CONNECT_SECONDS = 10
_SECONDS_BETWEEN_COUNTS = 2
# An order in hand and one waiting, so that no worker idles for a trip over the network.
_ORDERS_PER_WORKER = 2
# Without these two addresses, a worker takes tasks from every network, and serves its status pages to all.
_WORKER_OPTIONS = "--host ITS_PRIVATE_ADDRESS --dashboard-address 127.0.0.1:0 --nworkers -1 --nthreads 1"

# A Dask worker may have several threads, but the maker's caches belong to the process.
_one_at_a_time = threading.Lock()


class Cluster:
    def __init__(self, address: str, maker: Maker, notify: Notify) -> None:
        self._address, self._maker, self._notify = address, maker, notify
        self._client = _connect(address)
        self._started: dict[Any, Order] = {}
        self._finished: SimpleQueue[Any] = SimpleQueue()
        self.room, self._counted_at = 1, 0.0
        try:
            self._check_workers()
            self._count_workers()
        except BaseException:
            self.close()
            raise

    def start(self, order: Order) -> None:
        if self._client.status != "running":
            raise self._scheduler_lost()
        # Dask sees only bytes: a worker that cannot unpickle a task never answers, but one that fails in a task does.
        task = pickle.dumps(_Task(self._maker, order))
        future = self._client.submit(pickle.loads, task, key=f"chart-{order.seed}-{time.time_ns()}")
        self._started[future] = order
        future.add_done_callback(self._finished.put)

    def next_finished(self) -> tuple[Order, Outcome]:
        from distributed import KilledWorker

        try:
            future = None
            while future is None:
                if time.monotonic() - self._counted_at > _SECONDS_BETWEEN_COUNTS:
                    self._count_workers()
                with suppress(Empty):
                    future = self._finished.get(timeout=0.2)
            if future.status == "error":
                self._check_workers()
            return self._started.pop(future), future.result()
        except (CancelledError, OSError):
            raise self._scheduler_lost() from None
        except KilledWorker:
            raise BudgetError("several workers in turn died on one chart. Did memory run out?") from None

    def close(self) -> None:
        self._client.close(timeout=_CONNECT_SECONDS)

    def _count_workers(self) -> None:
        if self._client.status != "running":
            raise self._scheduler_lost()
        workers = len(self._client.nthreads())
        self.room, self._counted_at = max(1, workers) * _ORDERS_PER_WORKER, time.monotonic()
        if not workers:
            self._notify(f"Waiting for workers. Start them with: dask worker {self._address} {_WORKER_OPTIONS}")

    def _check_workers(self) -> None:
        for worker, theirs in self._client.run(provenance, on_error="return").items():
            _refuse_if_different(f"the worker {worker}", theirs, provenance())

    def _scheduler_lost(self) -> BudgetError:
        return BudgetError(f"the scheduler at {self._address} was lost. Start it again, and repeat this command.")


class _Task:
    """Unpickling it makes the chart."""

    def __init__(self, maker: Maker, order: Order) -> None:
        self._arguments = maker, order, provenance()

    def __reduce__(self) -> tuple[Callable[..., Outcome], tuple[object, ...]]:
        return _make, self._arguments


def _make(maker: Maker, order: Order, expected: Mapping[str, str]) -> Outcome:
    from distributed import get_worker

    # A worker may have joined since the build checked them all.
    _refuse_if_different(f"the worker {get_worker().address}", provenance(), expected)
    with _one_at_a_time:
        return maker(order, logging.getLogger("distributed.worker").info)


def _refuse_if_different(machine: str, theirs: Mapping[str, str] | BaseException, ours: Mapping[str, str]) -> None:
    if isinstance(theirs, BaseException):
        raise InputError(f"{machine} cannot run Chartwright ({theirs}). Install this version there.")
    if differences := [f"{key} {theirs.get(key)}, not {ours[key]}" for key in ours if theirs.get(key) != ours[key]]:
        raise InputError(
            f"{machine} would make other charts than this machine: it has {'; '.join(differences)}. "
            "Stop it, or give it the same versions on the same platform."
        )


def _connect(address: str) -> Any:
    try:
        from distributed import Client
    except ImportError:
        raise InputError("a scheduler needs Dask. Install it with: pip install 'chartwright[cluster]'") from None
    if not address.strip():
        raise InputError("the scheduler's address is empty. Give one such as tcp://HOST:8786.")
    # Dask logs a traceback for every broken connection, and each is reported here in words.
    logging.getLogger("distributed").setLevel(logging.CRITICAL)
    try:
        return Client(address, timeout=_CONNECT_SECONDS, set_as_default=False)  # type: ignore[no-untyped-call]
    except (OSError, ValueError, RuntimeError) as error:
        raise InputError(
            f"no Dask scheduler answers at {address} ({error}). Give the address that `dask scheduler` prints."
        ) from None
