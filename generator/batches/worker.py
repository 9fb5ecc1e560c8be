"""A worker process. It reads pickled orders on standard input, and writes pickled replies on standard output."""

import gc
import os
import pickle
import threading
import traceback
from collections.abc import Callable
from queue import SimpleQueue
from typing import BinaryIO

from chartwright.validator.doors.judges import Notify

from ..order import Order, Outcome
from ..search.loading import compile_search
from ..search.making import make_chart

Maker = Callable[[Order, Notify], Outcome]


def make_compiled(order: Order, notify: Notify) -> Outcome:
    """Make a chart with the compiled kernel. The first process to need a kernel compiles it, and the others wait."""
    compile_search(order.genre, order.width, order.height, notify)
    return make_chart(order)


def serve() -> None:
    # A search makes millions of short-lived tuples, and hardly any cycles.
    gc.set_threshold(50_000)
    # The pipes get private descriptors, so that nothing a library prints or reads can disturb them.
    requests, replies = os.fdopen(os.dup(0), "rb"), os.fdopen(os.dup(1), "wb")
    os.dup2(os.open(os.devnull, os.O_RDONLY), 0)
    os.dup2(2, 1)

    def reply(message: Outcome | Exception | str) -> None:
        data = pickle.dumps(message)
        try:
            replies.write(data)
            replies.flush()
        except OSError:
            os._exit(0)

    inbox: SimpleQueue[tuple[Maker, Order]] = SimpleQueue()
    threading.Thread(target=_listen, args=(requests, inbox), daemon=True).start()
    while True:
        maker, order = inbox.get()
        try:
            reply(maker(order, reply))
        except Exception as error:
            error.add_note(f"In a worker, on {order}:\n{traceback.format_exc()}")
            reply(error)


def _listen(requests: BinaryIO, inbox: SimpleQueue[tuple[Maker, Order]]) -> None:
    """However the parent ends, its pipe closes, and that ends this process in the middle of any work."""
    try:
        while True:
            inbox.put(pickle.load(requests))
    except EOFError:
        pass
    except Exception:
        traceback.print_exc()
    finally:
        os._exit(0)
