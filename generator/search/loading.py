"""Chooses between the interpreted and the compiled loop, which is kept on disk beside the kernel."""

from collections.abc import Callable
from functools import cache, partial
from pathlib import Path

from chartwright.validator.chart import GENRES
from chartwright.validator.jit import folder_for, is_whole, kept_in
from chartwright.validator.judges import (
    LADDERS,
    Notify,
    bit_width,
    compile_kernel,
    fastest,
    is_compiled,
    kernel_sources,
)
from chartwright.validator.kernel import Mask

from ..drafts.constraints import Constraints, Draft, GenreSearch, noted
from ..genres import PARTS
from .deducing import Tiers
from .walk import Origin, PlainStop, RunLimits, walk
from .weighing import Goal

Walk = Callable[[Constraints, Tiers, Goal, Origin, RunLimits, Draft, bool, Mask], PlainStop]

_loaded: dict[tuple[str, int | None], Walk] = {}


def fastest_walk(genre: str, width: int, height: int) -> Walk:
    """The compiled loop if this process has loaded it, else the interpreted one."""
    loaded = _loaded.get((genre, bit_width(width, height)))
    return loaded or partial(walk, LADDERS[genre].logic, PARTS[genre].genre_search)


def is_search_compiled(genre: str, bits: int) -> bool:
    """Whether `compile_search` would take about a second."""
    return (genre, bits) in _loaded or (is_compiled(genre, bits) and is_whole(_folder(genre, bits)))


def compile_search(genre: str, width: int, height: int, notify: Notify | None = None) -> None:
    """Have this process use the compiled kernel and loop for charts of this size, where there are such."""
    bits = bit_width(width, height)
    if bits and (genre, bits) not in _loaded:
        if notify and not is_search_compiled(genre, bits):
            notify(f"Compiling the {GENRES[genre].title} kernel for this size: up to a minute, the first time only.")
        compile_kernel(genre, width, height)
        PARTS[genre].patterns().refills()
        compiled, genre_search = kept_in(
            _folder(genre, bits),
            bits,
            lambda compiler: (
                compiler.entry(walk),
                GenreSearch(*(compiler.address(part) for part in PARTS[genre].genre_search)),
            ),
        )
        _loaded[genre, bits] = partial(compiled, fastest(genre, width, height).logic, genre_search)


@cache
def _folder(genre: str, bits: int) -> Path:
    folders = (Path(function.__code__.co_filename).parent for function in (walk, noted, PARTS[genre].genre_search.vary))
    sources = [source for folder in folders for source in folder.glob("*.py")]
    return folder_for(f"{genre}-{bits}-search", [*kernel_sources(genre), *sources])
