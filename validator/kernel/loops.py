"""The loops that drive a genre's techniques: to a standstill, and through a branching search."""

import math
from typing import NamedTuple, TypeAlias

from .claims import Board, View
from .masks import Mask
from .trials import Look, Survey

NEVER = -1
ENDLESS = 1_000_000

PlainFinding: TypeAlias = tuple[int, Mask, Mask, Mask, Mask, bool]


class Logic(NamedTuple):
    """All that the loops know of a genre."""

    survey: Survey
    find: Look
    """It also tries marks, on the open squares of `focus`, if the techniques say so."""


def findings(logic: Logic, board: Board, filled: Mask, empty: Mask, techniques: int, focus: Mask) -> list[PlainFinding]:
    return [finding[:] for finding in logic.find(logic.survey(board, filled, empty), techniques, 0, focus)]


def settle(
    logic: Logic, board: Board, filled: Mask, empty: Mask, together: int, in_turn: int, rounds: int
) -> tuple[Mask, Mask, int]:
    """Apply whole rounds of findings, so that scan order cannot matter.

    Returns the squares decided, and the number of rounds before a contradiction showed, or NEVER.
    """
    for done in range(rounds + 1):
        found = logic.find(logic.survey(board, filled, empty), together, in_turn, board.squares)
        if not found:
            break
        now_filled, now_empty = filled, empty
        for finding in found:
            if not finding.filled | finding.empty:
                return filled, empty, done
            now_filled |= finding.filled
            now_empty |= finding.empty
        if done == rounds:
            break
        if now_filled & now_empty:
            return filled, empty, done + 1
        filled, empty = now_filled, now_empty
    return filled, empty, NEVER


def branch_square(view: View) -> Mask:
    """An exit of the clue with the least freedom."""
    best, square = math.inf, view.open & -view.open
    for claim in view.claims:
        if claim.exits:
            freedom = claim.exits.bit_count() * 4 + (claim.room & view.open).bit_count() + claim.need
            if freedom < best:
                best, square = freedom, claim.exits & -claim.exits
    return square


def search(
    logic: Logic, board: Board, filled: Mask, empty: Mask, together: int, in_turn: int, nodes: int
) -> tuple[list[Mask], list[tuple[Mask, Mask]]]:
    """Up to two answers, and the branches still unexplored after so many nodes, the next one last."""
    answers = [filled for _ in range(0)]
    pending = [(filled, empty)]
    for _ in range(nodes):
        if not pending or len(answers) == 2:
            break
        filled, empty = pending.pop()
        filled, empty, broken = settle(logic, board, filled, empty, together, in_turn, ENDLESS)
        if broken != NEVER:
            continue
        if filled | empty == board.squares:
            answers.append(filled)
        else:
            square = branch_square(logic.survey(board, filled, empty))
            pending.append((filled, empty | square))
            pending.append((filled | square, empty))
    return answers, pending
