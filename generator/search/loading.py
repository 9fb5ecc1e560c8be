"""Chooses between the interpreted and the compiled walk. Both give the same result, so the clock may choose."""

import atexit
from collections import defaultdict
from collections.abc import Callable
from contextlib import suppress
from dataclasses import replace
from functools import cache, partial
from time import perf_counter
from typing import Any

from chartwright.validator.chart import GENRES
from chartwright.validator.jit import Programs, compile_together
from chartwright.validator.judges import Notify, bit_width, compile_kernel, fastest, kernel_programs
from chartwright.validator.kernel import Frame, ticking

from ..drafts.constraints import GenreSearch
from ..genres import PARTS
from ..pool import Worker
from .walk import PlainStop, walk
from .weighing import Weigher

PATIENCE = 300
"""Divided by the area, the seconds of interpreting after which a job is long enough to wait for the compiler."""

_loaded: dict[tuple[str, int], Callable[..., PlainStop]] = {}
_interpreted_seconds: defaultdict[tuple[str, int], float] = defaultdict(float)


class _TooSlowError(Exception):
    pass


def walked(genre: str, frame: Frame, notify: Notify | None, weigher: Weigher, *rest: Any) -> PlainStop:
    """One call of the walk. With no compiled one in the cache, it is interpreted while another process compiles."""
    key = genre, bit_width(frame.width, frame.height) or 0
    left = PATIENCE / (frame.width * frame.height) - _interpreted_seconds[key]
    if left > 0 and not is_search_compiled(*key):
        _compile_in_background(*key)
        start = perf_counter()
        with suppress(_TooSlowError):
            stop = _interpreted_until(start + left, weigher, *rest)
            _interpreted_seconds[key] += perf_counter() - start
            return stop
    compile_search(genre, frame.width, frame.height, notify)
    return _loaded[key](weigher, *rest)


def _interpreted_until(deadline: float, weigher: Weigher, *rest: Any) -> PlainStop:
    """If the time runs out, the call leaves no trace."""
    chance, tally = weigher.constraints.grid.random_state, weigher.constraints.score.tally
    before = chance[:], tally[:]

    def tick() -> None:
        if perf_counter() > deadline:
            chance[:], tally[:] = before
            raise _TooSlowError

    reasoner = replace(weigher.reasoner, kernel=ticking(weigher.reasoner.kernel, tick))
    return walk(replace(weigher, reasoner=reasoner), *rest)


@cache
def _compile_in_background(genre: str, bits: int) -> None:
    """Each part that is finished before this process ends stays in the cache."""
    worker = Worker()
    atexit.register(worker.end)
    worker.send(partial(_compile, genre, bits))


def _compile(genre: str, bits: int, _: object = None) -> None:
    compile_together([*_programs(genre, bits), *kernel_programs(genre, bits)])


@cache
def _programs(genre: str, bits: int) -> tuple[Programs, Programs]:
    return Programs("walk", bits, [walk], are_entries=True), Programs(f"{genre}-search", bits, PARTS[genre].search)


def is_search_compiled(genre: str, bits: int) -> bool:
    """Whether `compile_search` would take about a second."""
    programs = *_programs(genre, bits), *kernel_programs(genre, bits)
    return (genre, bits) in _loaded or all(each.is_cached() for each in programs)


def compile_search(genre: str, width: int, height: int, notify: Notify | None = None) -> None:
    """Have this process use the compiled kernel and walk for charts of this size, where there are such."""
    bits = bit_width(width, height)
    if not bits or (genre, bits) in _loaded:
        return
    if notify and not is_search_compiled(genre, bits):
        notify(f"Compiling the {GENRES[genre].title} kernel for this size: up to a minute, the first time only.")
    _compile(genre, bits)
    compile_kernel(genre, width, height)
    (program,), parts = (programs.loaded for programs in _programs(genre, bits))
    engine, addresses = fastest(genre, width, height), GenreSearch._make(part.address for part in parts)

    def compiled_walk(weigher: Weigher, *rest: Any) -> PlainStop:
        view = replace(weigher.reasoner.marked, logic=engine.logic)
        reasoner = replace(weigher.reasoner, marked=view, kernel=engine.addresses)
        stop: PlainStop = program.entry(replace(weigher, genre=addresses, reasoner=reasoner), *rest)
        return stop

    _loaded[genre, bits] = compiled_walk
