"""The calls into a genre's kernel, which are the same whether it is compiled or not."""

from collections.abc import Callable
from typing import NamedTuple

from .claims import Board, Finding
from .loops import doubt, number, search, settle
from .masks import Mask
from .trials import Find, Look, Survey


class Kernel(NamedTuple):
    findings: Callable[[Board, Mask, Mask, int, Mask], list[Finding]]
    settle: Callable[[Board, Mask, Mask, int, int, int], tuple[Mask, Mask, int]]
    search: Callable[[Board, Mask, Mask, int, int, int], tuple[list[Mask], list[tuple[Mask, Mask]]]]
    doubt: Callable[[Board, Mask, Mask, int], float]
    number: Callable[[Board, Mask], int]


def bind(survey: Survey, look: Look, find: Find) -> Kernel:
    def findings_entry(board: Board, filled: Mask, empty: Mask, techniques: int, focus: Mask) -> list[Finding]:
        return find(survey, survey(board, filled, empty), techniques, 0, focus)

    def settle_entry(
        board: Board, filled: Mask, empty: Mask, together: int, in_turn: int, rounds: int
    ) -> tuple[Mask, Mask, int]:
        return settle(survey, look, board, filled, empty, together, in_turn, rounds)

    def search_entry(
        board: Board, filled: Mask, empty: Mask, together: int, in_turn: int, nodes: int
    ) -> tuple[list[Mask], list[tuple[Mask, Mask]]]:
        return search(survey, look, board, filled, empty, together, in_turn, nodes)

    def doubt_entry(board: Board, filled: Mask, empty: Mask, limit: int) -> float:
        return doubt(survey(board, filled, empty), limit)

    def number_entry(board: Board, answer: Mask) -> int:
        return number(survey, look, board, answer)

    return Kernel(findings_entry, settle_entry, search_entry, doubt_entry, number_entry)
