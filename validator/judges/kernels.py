"""Chooses between the interpreted and the compiled kernel."""

from collections.abc import Callable
from functools import cache, partial
from pathlib import Path
from typing import TYPE_CHECKING

from ..chart.genres import GENRES
from ..jit.disk_cache import folder_for, is_whole, kept_in
from ..kernel.entries import Kernel, bind
from ..kernel.loops import Logic
from .ladders import LADDERS

if TYPE_CHECKING:
    from ..jit.compiler import Compiler

WIDTHS = (128, 256, 512)
"""Enough for 10×10, 15×15 and 20×20. Wider bitboards take minutes to compile, so larger charts are interpreted."""

_loaded: dict[tuple[str, int], Kernel] = {}


def bit_width(width: int, height: int) -> int | None:
    return next((bits for bits in WIDTHS if (width + 1) * height <= bits), None)


@cache
def interpreted(genre: str) -> Kernel:
    return bind(LADDERS[genre].logic)


def fastest(genre: str, width: int, height: int) -> Kernel:
    """The compiled kernel if this process has loaded it, else the interpreted one."""
    return _loaded.get((genre, bit_width(width, height) or 0)) or interpreted(genre)


def is_loaded(genre: str, bits: int) -> bool:
    return (genre, bits) in _loaded


def kernel_sources(genre: str) -> list[Path]:
    genre_folder = Path(LADDERS[genre].logic.find.__code__.co_filename).parent
    return [*Path(bind.__code__.co_filename).parent.glob("*.py"), *genre_folder.glob("kernel*.py")]


@cache
def _folder(genre: str, bits: int) -> Path:
    return folder_for(f"{genre}-{bits}", kernel_sources(genre))


def is_compiled(genre: str, bits: int) -> bool:
    """Whether `load` would take about a second, rather than half a minute."""
    return is_loaded(genre, bits) or is_whole(_folder(genre, bits))


def load(genre: str, bits: int, notify: Callable[[str], None] | None = None) -> Kernel:
    """The compiled kernel, compiling it if need be."""
    if not is_loaded(genre, bits):
        if notify and not is_compiled(genre, bits):
            notify(
                f"Compiling the {GENRES[genre].title} kernel for this size: under half a minute, the first time only."
            )
        _loaded[genre, bits] = kept_in(_folder(genre, bits), bits, partial(_compile, genre))
    return _loaded[genre, bits]


def _compile(genre: str, compiler: "Compiler") -> Kernel:
    return bind(Logic(*(compiler.address(part) for part in LADDERS[genre].logic)), compiler.entry)
