"""Chooses between the interpreted and the compiled loop, which is kept on disk beside the kernel."""

from collections.abc import Callable
from functools import cache, partial
from pathlib import Path

from chartwright.validator.doors.engine import LADDERS, Mask, folder_for, is_whole, kept_in, kernel_sources
from chartwright.validator.doors.judges import Notify, bit_width, compile_kernel, fastest, is_compiled
from chartwright.validator.doors.values import GENRES

from ..genres import PARTS
from ..loop import annealing
from ..loop.annealing import Origin, PlainStop, Stint
from ..loop.brief import Brief, Craft, Draft
from ..loop.deducing import Tiers
from ..loop.weighing import Goal

Walk = Callable[[Brief, Tiers, Goal, Origin, Stint, Draft, bool, Mask], PlainStop]

_loaded: dict[tuple[str, int | None], Walk] = {}


def fastest_walk(genre: str, width: int, height: int) -> Walk:
    """The compiled loop if this process has loaded it, else the interpreted one."""
    loaded = _loaded.get((genre, bit_width(width, height)))
    return loaded or partial(annealing.walk, LADDERS[genre].logic, PARTS[genre].craft)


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
        walk, craft = kept_in(_folder(genre, bits), partial(_compile, genre, bits))
        _loaded[genre, bits] = partial(walk, fastest(genre, width, height).logic, craft)


@cache
def _folder(genre: str, bits: int) -> Path:
    folders = (Path(function.__code__.co_filename).parent for function in (annealing.walk, PARTS[genre].craft.vary))
    sources = [source for folder in folders for source in folder.glob("*.py")]
    return folder_for(f"{genre}-{bits}-search", [*kernel_sources(genre), *sources])


def _compile(genre: str, bits: int, folder: Path | None) -> tuple[Callable[..., PlainStop], Craft]:
    from chartwright.validator.doors.compiler import address, entry

    return entry(annealing.walk, bits, folder), Craft(*(address(part, bits, folder) for part in PARTS[genre].craft))
