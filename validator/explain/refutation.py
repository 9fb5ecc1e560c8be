"""Follows a supposition to its contradiction, and trims the argument to the steps that it needs."""

from collections.abc import Sequence
from dataclasses import replace

from ..kernel.claims import FIRST_FAULT, Finding
from ..kernel.masks import squares
from ..kernel.solver import Move, Solver, State, is_contradiction

Argument = tuple[Move, ...]
"""Moves, of which the last is a contradiction."""


def supposing(state: State, conclusion: Finding) -> State:
    """`state` with the opposite of a what-if's conclusion."""
    return State(state.filled | conclusion.empty, state.empty | conclusion.filled)


def follow(solver: Solver, state: State, tiers: Sequence[int]) -> tuple[list[Move], State | None]:
    """Take findings a round at a time, from the first of the `tiers` of techniques that has any.

    Returns the moves, and the state in which they stall, or None if they end in a contradiction.
    """
    moves: list[Move] = []
    while True:
        found = next(filter(None, (solver.findings(state, techniques) for techniques in tiers)), None)
        if not found:
            return moves, state
        for finding in sorted(found, key=lambda finding: not is_contradiction(finding)):
            move = _retake(solver, state, Move(finding, state))
            if move:
                moves.append(move)
                if is_contradiction(move.finding):
                    return moves, None
                state = state.after(move.finding)


def trim(solver: Solver, argument: Argument) -> Argument:
    """Drop every move, and every square of a move, that the contradiction does not rest on."""
    end, stretch = len(argument) - 1, 1
    while end > 0:
        start = max(0, end - stretch)
        shorter = _replay(solver, argument[start].before, argument[end:])
        if shorter:
            argument, end, stretch = argument[:start] + shorter, start, stretch * 2
        elif stretch > 1:
            stretch = 1
        else:
            end -= 1
    return argument


def narrow(solver: Solver, argument: Argument) -> Argument:
    """Have each move decide only the squares that the rest of the argument uses."""
    for place in reversed(range(len(argument) - 1)):
        for square in squares(argument[place].decided):
            if place >= len(argument) - 1 or argument[place].decided & ~square == 0:
                break
            move = argument[place]
            fewer = move.finding._replace(filled=move.finding.filled & ~square, empty=move.finding.empty & ~square)
            narrower = _replay(solver, move.before, (replace(move, finding=fewer), *argument[place + 1 :]))
            if narrower:
                argument = argument[:place] + narrower
    return argument


def _replay(solver: Solver, state: State, argument: Argument) -> Argument | None:
    """The same moves, each found afresh from `state`, if they still reach a contradiction."""
    moves = []
    for earlier in argument:
        move = _retake(solver, state, earlier)
        if move:
            moves.append(move)
            if is_contradiction(move.finding):
                return tuple(moves)
            state = state.after(move.finding)
    return None


def _retake(solver: Solver, state: State, move: Move) -> Move | None:
    """What is left of `move` in another state: as much as its technique still shows, or a contradiction."""
    wanted = move.finding
    if move.decided and not (wanted.filled & ~state.filled | wanted.empty & ~state.empty):
        return None
    if move.refutation:
        if not move.decided & solver.undecided(state):
            return None
        refutation = _replay(solver, supposing(state, wanted), move.refutation)
        return Move(wanted, state, refutation=refutation) if refutation else None
    techniques = 1 << wanted.technique if wanted.technique < FIRST_FAULT else 0
    found = solver.findings(state, techniques, wanted.subject & solver.board.clues)
    found.sort(key=lambda one: (not is_contradiction(one), one.subject != wanted.subject, one.other != wanted.other))
    for finding in found:
        filled, empty = finding.filled & wanted.filled, finding.empty & wanted.empty
        if filled | empty or is_contradiction(finding):
            return Move(finding._replace(filled=filled, empty=empty), state)
    return None
