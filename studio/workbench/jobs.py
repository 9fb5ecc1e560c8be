"""The worker's side of a job.

A job is a generator function. The server asks for one piece at a time, so it can drop a job between any two pieces
without ending the process. A job yields None just to offer that chance. From deep in a call it can `send_piece`.
"""

from collections.abc import Callable, Iterator
from contextvars import ContextVar
from importlib import import_module
from typing import Any, NamedTuple

from chartwright.validator.judges import bit_width, compile_kernel

Job = Callable[[], Iterator[Any]]


class BoardSize(NamedTuple):
    """What decides which compiled kernel a job needs."""

    genre: str
    width: int
    height: int

    @property
    def kernel(self) -> tuple[str, int] | None:
        bits = bit_width(self.width, self.height)
        return (self.genre, bits) if bits else None


class JobEnd:
    """What comes after a job's last piece."""


_current: list[Iterator[Any]] = []
_sender: ContextVar[Callable[[Any], None]] = ContextVar("sender", default=lambda _: None)


def send_piece(piece: Any) -> None:
    _sender.get()(piece)


def advance(job: Job | None, notify: Callable[[Any], None]) -> Any:
    """The first piece of `job`, or with None the next piece of the job in hand."""
    _sender.set(notify)
    if job is not None:
        _current[:] = [job()]
    return next(_current[0], JobEnd())


def warm_up(size: BoardSize, _notify: object) -> None:
    """Load all that would otherwise make a later verdict wait, and the search too if it need not be compiled."""
    from chartwright.generator.search import compile_search, is_search_compiled

    (compile_search if size.kernel and is_search_compiled(*size.kernel) else compile_kernel)(*size)
    for module in ("ortools.sat.python.cp_model", f"{__package__}.editor.verdicts"):
        import_module(module)
