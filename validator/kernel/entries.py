"""The calls into a genre's kernel, which are the same whether it is compiled or not."""

from collections.abc import Callable
from functools import partial
from typing import Any, NamedTuple

from .claims import Board
from .loops import Logic, PlainFinding, findings, search, settle
from .masks import Mask


class Kernel(NamedTuple):
    logic: Logic
    """For other code that is compiled in the same way. Python cannot call a compiled kernel's."""
    findings: Callable[[Board, Mask, Mask, int, Mask], list[PlainFinding]]
    settle: Callable[[Board, Mask, Mask, int, int, int], tuple[Mask, Mask, int]]
    search: Callable[[Board, Mask, Mask, int, int, int], tuple[list[Mask], list[tuple[Mask, Mask]]]]


def bind(logic: Logic, entry: Callable[[Any], Any] = lambda loop: loop) -> Kernel:
    return Kernel(logic, *(partial(entry(loop), logic) for loop in (findings, settle, search)))
