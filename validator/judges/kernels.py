"""Chooses between the interpreted and the compiled kernel."""

from collections.abc import Callable
from functools import cache
from typing import Any

from ..chart.genres import GENRES
from ..jit.programs import Programs, compile_together
from ..kernel import loops
from ..kernel.claims import Finding, State
from ..kernel.loops import Kernel
from ..kernel.solver import Engine
from .ladders import LADDERS

WIDTHS = (128, 256, 512)
"""Enough for 10×10, 15×15 and 20×20. Wider bitboards take minutes to compile, so larger charts are interpreted."""

_CALLS = Kernel(loops.findings, loops.settle, loops.search)
_loaded: dict[tuple[str, int], Engine] = {}


def bit_width(width: int, height: int) -> int | None:
    return next((bits for bits in WIDTHS if (width + 1) * height <= bits), None)


def interpreted(genre: str) -> Engine:
    return Engine(LADDERS[genre].logic, _CALLS, _CALLS)


def fastest(genre: str, width: int, height: int) -> Engine:
    """The compiled kernel if this process has loaded it, else the interpreted one."""
    return _loaded.get((genre, bit_width(width, height) or 0)) or interpreted(genre)


def is_loaded(genre: str, bits: int) -> bool:
    return (genre, bits) in _loaded


@cache
def kernel_programs(genre: str, bits: int) -> tuple[Programs, Programs]:
    """The genre's own, and the calls that the genres share."""
    return Programs(genre, bits, LADDERS[genre].logic[:3]), Programs("kernel", bits, _CALLS, are_entries=True)


def is_compiled(genre: str, bits: int) -> bool:
    """Whether `load` would take about a second."""
    return is_loaded(genre, bits) or all(programs.is_cached() for programs in kernel_programs(genre, bits))


def load(genre: str, bits: int, notify: Callable[[str], None] | None = None) -> Engine:
    """The compiled kernel, compiling it if need be."""
    if not is_loaded(genre, bits):
        if notify and not is_compiled(genre, bits):
            notify(f"Compiling the {GENRES[genre].title} kernel for this size: some seconds, the first time only.")
        own, shared = compile_together(kernel_programs(genre, bits))
        update, look, ways = (program.address for program in own)
        findings, settle, search = (program.entry for program in shared)
        _loaded[genre, bits] = Engine(
            LADDERS[genre].logic._replace(update=update, look=look, ways=ways),
            Kernel(_filling(findings, Finding._make), settle, _filling(search, State._make)),
            Kernel._make(program.address for program in shared),
        )
    return _loaded[genre, bits]


def _filling(entry: Callable[..., Any], named: Callable[[Any], Any]) -> Callable[..., Any]:
    """An entry fills the list that is its last argument with plain tuples."""

    def call(*arguments: Any) -> Any:
        plain: list[Any] = []
        result = entry(*arguments[:-1], plain)
        arguments[-1][:] = map(named, plain)
        return result

    return call
