"""The worker processes of batches, of the studio, and of compiling in the background.

Each is a fresh interpreter, joined to this one by two pipes. The libraries' pools do not serve: those built on
`multiprocessing` run the caller's script again, and loky's workers outlive a killed parent and all fail if one dies.
"""

import gc
import os
import pickle
import subprocess
import sys
import threading
import traceback
from collections.abc import Callable, Sequence
from concurrent.futures import CancelledError, Future, ThreadPoolExecutor
from contextlib import suppress
from queue import SimpleQueue
from typing import Any

from chartwright.validator import BudgetError
from chartwright.validator.judges import Notify

Task = Callable[[Notify], Any]

_STOPPING = "Chartwright is stopping."
_ONE_THREAD = dict.fromkeys(
    ("OMP_NUM_THREADS", "OPENBLAS_NUM_THREADS", "MKL_NUM_THREADS", "VECLIB_MAXIMUM_THREADS"), "1"
)


class WorkerDiedError(BudgetError):
    """The process ended in the middle of a task."""


class Worker:
    def __init__(self) -> None:
        self.kernels: set[tuple[str, int] | None] = {None}
        """The compiled kernels that it is known to have loaded. None stands for the interpreted one."""
        self.process = subprocess.Popen(
            [sys.executable, "-P", "-c", f"from {__name__} import serve; serve()"],
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            env={**os.environ, **_ONE_THREAD, "PYTHONPATH": os.pathsep.join(filter(None, sys.path))},
            # A group of its own keeps the terminal's Ctrl-C away: the parent alone answers that.
            start_new_session=True,
            creationflags=getattr(subprocess, "CREATE_NEW_PROCESS_GROUP", 0),
        )
        self._thread = ThreadPoolExecutor(1)

    def submit(self, task: Task, notify: Notify = lambda _: None) -> Future[Any]:
        """`notify` is called in another thread."""
        try:
            return self._thread.submit(self._exchange, task, notify)
        except RuntimeError:
            raise BudgetError(_STOPPING) from None

    def send(self, task: Task | None) -> None:
        """Start a task without waiting for its reply. None cancels the one in hand, at its next notice."""
        assert self.process.stdin
        self.process.stdin.write(pickle.dumps(task))
        self.process.stdin.flush()

    def end(self) -> None:
        self.process.kill()
        self._thread.shutdown()
        # Leaving the block closes the pipes and reaps the process.
        with suppress(OSError), self.process:
            pass

    def _exchange(self, task: Task, notify: Notify) -> Any:
        assert self.process.stdout
        try:
            self.send(task)
            while (reply := pickle.load(self.process.stdout))[0] == "notice":
                notify(reply[1])
        except (EOFError, OSError, pickle.UnpicklingError):
            self.process.kill()
            self.process.wait()
            raise WorkerDiedError("the worker process died, perhaps for lack of memory. Try again.") from None
        if reply[0] == "error":
            raise reply[1]
        return reply[1]


class WorkerPool:
    """Starts workers as they are needed, and keeps them for the next task. It is for use from one thread."""

    def __init__(self) -> None:
        self.workers: set[Worker] = set()
        self.idle: list[Worker] = []
        self._closed = False

    def take(self, choices: Sequence[Worker]) -> Worker:
        """The first of these idle workers that is still alive, or else a new one."""
        if self._closed:
            raise BudgetError(_STOPPING)
        for worker in list(choices):
            if worker.process.poll() is None:
                self.idle.remove(worker)
                return worker
            self.end(worker)
        self.workers.add(worker := Worker())
        return worker

    def release(self, worker: Worker) -> None:
        if worker.process.poll() is None:
            self.idle.append(worker)
        else:
            self.end(worker)

    def end(self, worker: Worker) -> None:
        worker.end()
        self.workers.discard(worker)
        with suppress(ValueError):
            self.idle.remove(worker)

    def close(self) -> None:
        """Stop at once, dropping the work in hand."""
        self._closed = True
        for worker in list(self.workers):
            self.end(worker)


def serve() -> None:
    """The worker's side. It reads pickled tasks on standard input, and writes pickled replies on standard output."""
    # A search makes millions of short-lived tuples, and hardly any cycles.
    gc.set_threshold(50_000)
    # The pipes get private descriptors, so that nothing a library prints or reads can disturb them.
    requests, replies = os.fdopen(os.dup(0), "rb"), os.fdopen(os.dup(1), "wb")
    os.dup2(os.open(os.devnull, os.O_RDONLY), 0)
    os.dup2(2, 1)
    tasks: SimpleQueue[Task | None] = SimpleQueue()

    def listen() -> None:
        """However the parent ends, its pipe closes, and that ends this process in the middle of any work."""
        try:
            while True:
                tasks.put(pickle.load(requests))
        except EOFError:
            pass
        except Exception:
            traceback.print_exc()
        finally:
            os._exit(0)

    def reply(kind: str, value: object) -> None:
        data = pickle.dumps((kind, value))
        try:
            replies.write(data)
            replies.flush()
        except OSError:
            os._exit(0)

    def notify(notice: object) -> None:
        if not tasks.empty():
            raise CancelledError
        reply("notice", notice)

    threading.Thread(target=listen, daemon=True).start()
    while True:
        try:
            if task := tasks.get():
                reply("result", task(notify))
        except Exception as error:
            error.add_note(f"In a worker, on {task}:\n{traceback.format_exc()}")
            reply("error", error)
