"""Compiles functions that keep the kernel's rules, for one width of bitboard, through Numba's cache on disk."""

import inspect
import sys
from collections.abc import Callable
from functools import cache
from pathlib import Path
from typing import Any, NamedTuple, get_args, get_origin, get_type_hints

import numba
from numba import types
from numba.extending import register_jitable

from ..kernel.masks import Mask
from .addresses import Address
from .bits import Bits
from .linking import AsPart, AsProgram
from .locating import cache_in

_OPTIONS = {"no_cfunc_wrapper": True, "error_model": "numpy"}
_PLAIN = {int: types.int64, float: types.float64, bool: types.boolean}
# `array[int]` cannot be evaluated before Python 3.12, so a set stands in for it.
_STAND_INS = {"array": set}


@cache
def _register(module_name: str) -> None:
    """Make every function of a kernel module, and of those that it draws on, callable from compiled code."""
    for function in vars(sys.modules[module_name]).values():
        if not inspect.isfunction(function) or not function.__module__.startswith("chartwright."):
            continue
        if function.__module__ == module_name:
            register_jitable(no_cpython_wrapper=True, pipeline_class=AsPart, **_OPTIONS)(function)
        else:
            _register(function.__module__)


def _types_in(annotated: Any, width: int) -> list[Any]:
    return [_type(hint, width) for hint in get_type_hints(annotated, localns=_STAND_INS, include_extras=True).values()]


def _type(hint: Any, width: int) -> Any:
    origin, parts = get_origin(hint), get_args(hint)
    if hint == Mask:
        return Bits(width)
    if origin is None:
        return _PLAIN.get(hint) or types.BaseTuple.from_types(_types_in(hint, width), hint)
    if origin is tuple:
        return types.BaseTuple.from_types([_type(part, width) for part in parts])
    if origin is list:
        return types.List(_type(parts[0], width))
    if origin is set:
        return types.PyArray(_type(parts[0], width), 1, "C")
    return Address(_type(parts[1], width)(*(_type(part, width) for part in parts[0])))


def _compile(function: Callable[..., Any], width: int, folder: Path | None, **options: bool) -> Any:
    _register(function.__module__)
    *arguments, result = _types_in(function, width)
    dispatcher = numba.njit(pipeline_class=AsProgram, **_OPTIONS, **options)(function)
    if folder:
        dispatcher._cache = cache_in(folder, function)
    dispatcher.compile(result(*arguments))
    return dispatcher.overloads[tuple(arguments)]


class Compiler(NamedTuple):
    width: int
    folder: Path | None

    def entry(self, function: Callable[..., Any]) -> Any:
        """For Python to call. It is the entry point itself, since Numba's dispatcher would refuse a large int."""
        return _compile(function, *self, nogil=True).entry_point

    def address(self, function: Callable[..., Any]) -> Any:
        """What stands for `function` among the arguments of an entry."""
        program = _compile(function, *self, no_cpython_wrapper=True)
        return program.library.get_pointer_to_function(program.fndesc.llvm_func_name)
