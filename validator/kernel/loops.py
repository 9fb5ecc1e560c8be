"""The three calls into the kernel: one look, looks to a standstill, and a branching search."""

from collections.abc import Callable
from typing import NamedTuple

from .claims import SUPPOSING, Finding, State, View, is_contradiction
from .marking import go_to, mark
from .masks import Mask
from .trials import either_way, suppose

NEVER = -1
ENDLESS = 1_000_000


class Kernel(NamedTuple):
    findings: Callable[[View, State, int, Mask, list[Finding]], None]
    settle: Callable[[View, State, int, int, int], tuple[Mask, Mask, int]]
    search: Callable[[View, State, int, int, int, list[State]], tuple[int, Mask, Mask]]


def findings(view: View, state: State, techniques: int, area: Mask, found: list[Finding]) -> None:
    """`area` holds the squares to try marks on, or else the clues to look at. An empty one stands for all."""
    go_to(view, state)
    if techniques & SUPPOSING:
        found.clear()
        suppose(view, techniques, area or view.open, found)
        return
    tries_cases = techniques >> view.logic.either_way & 1
    view.among = view.none if tries_cases else area
    view.logic.look(view, techniques, 0, found)
    view.among = view.none
    if tries_cases and not (found and is_contradiction(found[0])):
        either_way(view, area or view.open, found)


def settle(view: View, state: State, together: int, in_turn: int, rounds: int) -> tuple[Mask, Mask, int]:
    """Apply whole rounds of findings, so that scan order cannot matter.

    Returns the squares decided, and the number of rounds before a contradiction showed, or NEVER.
    """
    go_to(view, state)
    broken = NEVER
    for done in range(rounds + 1):
        view.logic.look(view, together, in_turn, view.inner)
        filled = empty = view.none
        for finding in view.inner:
            filled |= finding.filled
            empty |= finding.empty
            if is_contradiction(finding):
                broken = done
        if broken != NEVER or not filled | empty or done == rounds:
            break
        if filled & empty:
            broken = done + 1
            break
        mark(view, filled, empty, view.applied)
    return view.filled, view.board.squares & ~(view.filled | view.open), broken


def branch_square(view: View) -> Mask:
    """An exit of the clue with the least freedom."""
    best, square = ENDLESS, view.open & -view.open
    for claim in view.claims:
        if claim.exits:
            freedom = claim.exits.bit_count() * 4 + (claim.room & view.open).bit_count() + claim.need
            if freedom < best:
                best, square = freedom, claim.exits & -claim.exits
    return square


def search(
    view: View, state: State, together: int, in_turn: int, nodes: int, pending: list[State]
) -> tuple[int, Mask, Mask]:
    """How many answers it finds, up to two, and those. The branches left after so many nodes stay `pending`."""
    count, first, second = 0, view.none, view.none
    pending.clear()
    pending.append(state)
    for _ in range(nodes):
        if not pending or count == 2:
            break
        filled, empty, broken = settle(view, pending.pop(), together, in_turn, ENDLESS)
        if broken != NEVER:
            continue
        if view.open:
            square = branch_square(view)
            pending.append(State(filled, empty | square))
            pending.append(State(filled | square, empty))
        else:
            count, first, second = count + 1, first or filled, filled
    return count, first, second
