"""Finds the clues whose values a move relies on, by turning the others to `?`."""

from array import array
from dataclasses import replace
from functools import reduce
from operator import or_

from ..kernel.claims import FAULTS_ONLY, FIRST_FAULT, UNKNOWN, Board, Finding, is_contradiction, only
from ..kernel.masks import Mask, beside, squares
from ..kernel.solver import Solver
from .moves import SolverMove


def with_numbers(board: Board, numbers: Mask) -> Board:
    """`board` with every other clue turned to `?`."""
    values = (
        value if clue & numbers else UNKNOWN for clue, value in zip(squares(board.clues), board.numbers, strict=True)
    )
    return board._replace(numbers=array("q", values))


def cited(solver: Solver, move: SolverMove) -> SolverMove:
    """`move` with its `numbers`, as it is found when only those are known."""
    finding, ladder = move.finding, solver.ladder
    if move.refutation or move.cases:
        parts = move.refutation, move.cases, move.alike
        refutation, cases, alike = (tuple(cited(solver, inner) for inner in part) for part in parts)
        pivot = finding.subject & solver.board.clues if cases else 0
        numbers = reduce(or_, (inner.numbers for inner in refutation + cases + alike), pivot)
        return replace(move, refutation=refutation, cases=cases, alike=alike, numbers=numbers)
    if ladder.no_number >> finding.technique & 1 or finding.technique == ladder.either_way:
        return move
    if ladder.own_number >> finding.technique & 1:
        return replace(move, numbers=finding.subject & solver.numbered)
    return _fewest_numbers(solver, move)


def _fewest_numbers(solver: Solver, move: SolverMove) -> SolverMove:
    """Widen the circle of known clues until the move shows, then drop all that it can do without, farthest first."""
    nearest_first: list[Mask] = []
    area, finding = move.finding.subject, None
    while not finding:
        new = area & solver.numbered & ~sum(nearest_first)
        nearest_first += squares(new)
        if new or area == move.finding.subject:
            finding = _found_with(solver, move, sum(nearest_first))
        if sum(nearest_first) == solver.numbered:
            finding = finding or move.finding
        for _ in range(2 + len(nearest_first) // 4):
            area |= beside(area, solver.board.stride) & solver.board.squares
    numbers = sum(nearest_first)
    for clue in () if solver.is_large else reversed(nearest_first):
        if without := _found_with(solver, move, numbers ^ clue):
            numbers, finding = numbers ^ clue, without
    return replace(move, finding=finding, numbers=numbers)


def _found_with(solver: Solver, move: SolverMove, numbers: Mask) -> Finding | None:
    wanted = move.finding
    techniques = 0 if wanted.technique >= FIRST_FAULT else 1 << wanted.technique | (0 if move.decided else FAULTS_ONLY)
    for finding in solver.on(with_numbers(solver.board, numbers)).findings(move.before, techniques):
        if finding.technique != wanted.technique or not finding.subject & wanted.subject:
            continue
        if is_contradiction(finding) == is_contradiction(wanted) and only(finding, move.decided)[1:3] == wanted[1:3]:
            return only(finding, move.decided)
    return None
