"""Compiles functions that keep the kernel's rules, for one width of bitboard, through Numba's cache on disk."""

import inspect
from collections.abc import Callable, Iterable
from dataclasses import is_dataclass
from functools import cache
from pathlib import Path
from types import ModuleType
from typing import Any, get_args, get_origin, get_type_hints

import numba
from numba import types
from numba.extending import register_jitable

from ..kernel.masks import Mask
from .addresses import Address
from .bits import Bits
from .linking import AsPart, AsProgram
from .locating import cache_in
from .records import List, Record

_OPTIONS = {"no_cfunc_wrapper": True, "error_model": "numpy", "_nrt": False}
_PLAIN = {int: types.int64, float: types.float64, bool: types.boolean, type(None): types.none, None: types.none}
# `array[int]` cannot be evaluated before Python 3.12, so a set stands in for it.
_STAND_INS = {"array": set}


@cache
def _register(module: ModuleType) -> None:
    """Make every function of a module callable from compiled code."""
    for function in vars(module).values():
        if inspect.isfunction(function) and function.__module__ == module.__name__:
            register_jitable(no_cpython_wrapper=True, pipeline_class=AsPart, **_OPTIONS)(function)


@cache
def _types_in(annotated: Any, width: int) -> dict[str, Any]:
    hints = get_type_hints(annotated, localns=_STAND_INS, include_extras=True)
    return {name: _type(hint, width) for name, hint in hints.items()}


def _type(hint: Any, width: int) -> Any:
    origin, parts = get_origin(hint), get_args(hint)
    if hint == Mask:
        return Bits(width)
    if isinstance(hint, type) and is_dataclass(hint):
        return Record(hint, width, _types_in)
    if origin is None:
        return _PLAIN.get(hint) or types.BaseTuple.from_types(list(_types_in(hint, width).values()), hint)
    if origin is tuple:
        return types.BaseTuple.from_types([_type(part, width) for part in parts])
    if origin is list:
        return List(_type(parts[0], width))
    if origin is set:
        return types.PyArray(_type(parts[0], width), 1, "C")
    return Address(_type(parts[1], width)(*(_type(part, width) for part in parts[0])))


def compiled(
    function: Callable[..., Any], modules: Iterable[ModuleType], width: int, folder: Path | None, is_entry: bool
) -> tuple[Any, int]:
    """Its entry point, if it is an entry, and its address. `modules` hold all that it calls."""
    for module in modules:
        _register(module)
    *arguments, result = _types_in(function, width).values()
    dispatcher = numba.njit(pipeline_class=AsProgram, no_cpython_wrapper=not is_entry, nogil=True, **_OPTIONS)(function)
    if folder:
        dispatcher._cache = cache_in(folder, function)
    dispatcher.compile(result(*arguments))
    program = dispatcher.overloads[tuple(arguments)]
    return program.entry_point, program.library.get_pointer_to_function(program.fndesc.llvm_func_name)
