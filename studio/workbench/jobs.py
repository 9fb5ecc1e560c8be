"""The worker's side of a job.

A job is a generator function. The server asks for one piece at a time, so it can drop a job between any two pieces
without ending the process. A job yields None just to offer that chance.
"""

from collections.abc import Callable, Iterator
from importlib import import_module
from typing import Any, NamedTuple

from chartwright.validator import deduction
from chartwright.validator.chart import Chart
from chartwright.validator.kernel import loading

Job = Callable[[], Iterator[Any]]


class Finished:
    """What comes after a job's last piece."""


class Size(NamedTuple):
    """What decides which compiled kernel a job needs."""

    genre: str
    width: int
    height: int

    @classmethod
    def of(cls, chart: Chart) -> "Size":
        return cls(chart.genre, chart.width, chart.height)

    @property
    def kernel(self) -> tuple[str, int] | None:
        bits = loading.bit_width(self.width, self.height)
        return (self.genre, bits) if bits else None


_current: list[Iterator[Any]] = []


def advance(job: Job | None, _notify: object) -> Any:
    """The first piece of `job`, or with None the next piece of the job in hand."""
    if job is not None:
        _current[:] = [job()]
    return next(_current[0], Finished())


def warm_up(size: Size) -> Iterator[None]:
    """Load all that would otherwise make some later verdict wait."""
    deduction.compile_kernel(*size)
    for module in ("ortools.sat.python.cp_model", f"{__package__}.verdicts"):
        import_module(module)
    yield


def offers(*arguments: Any) -> Iterator[Any]:
    """`offers.offers`, for a server that should not itself load CP-SAT just to name it."""
    from .offers import offers

    return offers(*arguments)
