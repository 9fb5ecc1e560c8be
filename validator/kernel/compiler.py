"""Compiles a genre's kernel for one width of bitboard, through Numba's cache on disk."""

import inspect
import sys
from collections.abc import Callable
from functools import cache
from pathlib import Path
from typing import Any, get_type_hints

import numba
from numba import types
from numba.extending import register_jitable

from .bits import Bits
from .claims import Board
from .entries import Kernel
from .masks import Mask

# Only the entries are called from Python, and wrappers for the rest would slow compiling by a third.
_INNER_OPTIONS = {"no_cpython_wrapper": True, "no_cfunc_wrapper": True, "error_model": "numpy"}


@cache
def _register(module_name: str) -> None:
    """Make every function of a kernel module, and of those that it draws on, callable from compiled code."""
    for function in vars(sys.modules[module_name]).values():
        if not inspect.isfunction(function) or not function.__module__.startswith("chartwright."):
            continue
        if function.__module__ == module_name:
            register_jitable(**_INNER_OPTIONS)(function)
        else:
            _register(function.__module__)


def _signature(entry: Callable[..., Any], width: int) -> tuple[Any, ...]:
    bits = Bits(width)
    board = types.NamedTuple((types.int64, bits, bits, types.PyArray(types.int64, 1, "C"), types.int64), Board)
    hints = get_type_hints(entry, include_extras=True)
    return tuple(
        {int: types.int64, Mask: bits, Board: board}[hints[name]] for name in inspect.signature(entry).parameters
    )


def compiled(kernel: Kernel, modules: list[str], width: int, folder: Path | None) -> Kernel:
    """`kernel` as machine code, kept in `folder` if there is one."""
    for module in modules:
        _register(module)
    usual_folder = numba.config.CACHE_DIR
    numba.config.CACHE_DIR = str(folder or "")
    try:
        # `compile` returns the entry point itself; Numba's dispatcher would refuse a large int.
        jit = numba.njit(cache=folder is not None, no_cfunc_wrapper=True, nogil=True)
        return Kernel(*(jit(entry).compile(_signature(entry, width)) for entry in kernel))
    finally:
        numba.config.CACHE_DIR = usual_folder
