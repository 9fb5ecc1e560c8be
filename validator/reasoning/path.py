"""The solve path: always an easiest step, and among easy ones the nearest to the last."""

from collections.abc import Iterator

from ..kernel.claims import Finding
from ..kernel.masks import Mask, beside
from .ladder import EASY, EXPERT
from .solver import Move, Solver, State, is_contradiction

LARGE_BOARD = 400
"""Past so many squares, one look at the board yields every easy step that is independent of the others."""


def easiest(found: list[Finding]) -> Finding:
    """A contradiction if there is one. The choice does not depend on the way here, so the generator can foresee it."""
    return min(found, key=lambda one: (not is_contradiction(one), one.technique, one.weight, one.subject))


def plain_moves(solver: Solver, state: State, last: Mask = 0) -> Iterator[Move]:
    """Steps up to hard, until they stall. If they meet a contradiction, that is the last."""
    large = solver.board.squares.bit_count() > LARGE_BOARD
    while True:
        for level in range(EXPERT):
            found = solver.findings(state, solver.ladder.at_level[level])
            if found:
                break
        else:
            return
        choices = len({finding.subject for finding in found})
        first = easiest(found)
        if is_contradiction(first):
            yield Move(first, state)
            return
        if level != EASY:
            taken = [first]
        elif large:
            taken = _independent([one for one in found if one.technique == first.technique], solver.board.stride)
        else:
            rivals = [one for one in found if (one.technique, one.weight) == (first.technique, first.weight)]
            taken = [_nearest(rivals, last, solver.board.stride)]
        for finding in taken:
            yield Move(finding, state, choices)
            state, last = state.after(finding), finding.filled | finding.empty


def _nearest(found: list[Finding], last: Mask, stride: int) -> Finding:
    row, column = divmod(max(last.bit_length() - 1, 0), stride)

    def distance(finding: Finding) -> int:
        other_row, other_column = divmod((finding.filled | finding.empty).bit_length() - 1, stride)
        return abs(other_row - row) + abs(other_column - column)

    return min(found, key=distance)


def _independent(found: list[Finding], stride: int) -> list[Finding]:
    taken, changed = [], 0
    for finding in found:
        evidence = finding.filled | finding.empty | finding.subject | finding.other
        if not changed & (evidence | beside(evidence, stride)):
            taken.append(finding)
            changed |= finding.filled | finding.empty
    return taken
