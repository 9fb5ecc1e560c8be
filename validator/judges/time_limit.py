"""Runs work on a chart against a time limit, with the fastest kernel that is to hand."""

import math
import time
from collections.abc import Callable, Iterable
from dataclasses import dataclass
from numbers import Real
from typing import TypeVar

from chartwright.storage import InputError

from ..chart.chart import Chart, require_chart
from ..kernel.claims import Board, View
from ..kernel.frame import Frame
from ..kernel.masks import Mask
from ..kernel.solver import Solver
from . import kernels as loading
from .ladders import LADDERS, waived_rules

PATIENCE = 0.5
"""Seconds of interpreting after which loading a kernel that is already compiled is the quicker way."""

Result = TypeVar("Result")


class OutOfTimeError(Exception):
    pass


class _PatienceEndedError(Exception):
    pass


@dataclass
class Clock:
    deadline: float
    patience_ends: float = math.inf

    @property
    def left(self) -> float:
        return self.deadline - time.perf_counter()

    def tick(self) -> None:
        now = time.perf_counter()
        if now > self.patience_ends:
            raise _PatienceEndedError
        if now > self.deadline:
            raise OutOfTimeError


def within(time_limit: float, chart: Chart, without: Iterable[str], work: Callable[[Solver, Clock], Result]) -> Result:
    """Never compiles. Work that proves slow starts again on a compiled kernel, if the cache has one."""
    require_chart(chart)
    if not (isinstance(time_limit, Real) and time_limit > 0):
        raise InputError(f"the time limit must be more than 0 seconds, not {time_limit!r}.")
    genre, bits = chart.genre, loading.bit_width(chart.width, chart.height)
    ladder, board = LADDERS[genre], Frame(chart.width, chart.height).board(chart, waived_rules(genre, without))
    if bits is None or not loading.is_loaded(genre, bits):
        start = time.perf_counter()
        patience = min(PATIENCE, time_limit / 4) if bits and loading.is_compiled(genre, bits) else math.inf
        clock = Clock(start + time_limit, start + patience)
        try:
            return work(_interpreted(genre, board, clock), clock)
        except _PatienceEndedError:
            time_limit -= patience
    assert bits is not None
    kernel = loading.load(genre, bits)
    clock = Clock(time.perf_counter() + time_limit)
    return work(Solver(ladder, kernel, board, clock.tick), clock)


def _interpreted(genre: str, board: Board, clock: Clock) -> Solver:
    """One call can take minutes on a large board, so it also reads the clock at every mark."""
    ladder, engine = LADDERS[genre], loading.interpreted(genre)

    def update(view: View, filled: Mask, empty: Mask) -> Mask:
        clock.tick()
        return ladder.logic.update(view, filled, empty)

    return Solver(ladder, engine._replace(logic=ladder.logic._replace(update=update)), board, clock.tick)
