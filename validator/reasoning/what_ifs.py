"""Finds the easiest what-if in a stalled chart."""

from collections.abc import Iterator, Sequence
from itertools import count

from ..kernel.claims import Finding
from ..kernel.loops import ENDLESS, branch_square
from ..kernel.masks import Mask, squares
from .ladder import EXPERT, HARD
from .refutation import Argument, follow, narrow, supposing, trim
from .solver import Move, Solver, State

DEEP_CANDIDATES = 4
"""How many long refutations are written out, to choose the shortest."""


def conclusions(solver: Solver, state: State, technique: int, answers: Sequence[Mask]) -> Iterator[Finding]:
    """All that a what-if could conclude. Known `answers` spare trying what they disprove."""
    for square in squares(solver.undecided(state)):
        if all(answer & square for answer in answers):
            yield Finding(technique, square, 0, square, 0, 0)
        if not any(answer & square for answer in answers):
            yield Finding(technique, 0, square, square, 0, 0)


def _refutable(solver: Solver, state: State, answers: Sequence[Mask], techniques: int) -> Iterator[tuple[int, Finding]]:
    """Each conclusion whose opposite these techniques refute in the rounds allowed, with the rounds that it takes."""
    for conclusion in conclusions(solver, state, solver.ladder.what_if, answers):
        rounds = solver.rounds_to_refute(supposing(state, conclusion), techniques, 0, solver.ladder.rounds)
        if rounds is not None:
            yield rounds, conclusion


def what_if(solver: Solver, state: State, answers: Sequence[Mask], sets: Sequence[int]) -> Move | None:
    """The what-if with the shortest refutation, by the first of these sets of techniques that has one."""
    for techniques in sets:
        candidates = sorted(_refutable(solver, state, answers, techniques))
        best: Move | None = None
        for rounds, conclusion in candidates:
            # No refutation has fewer steps than rounds.
            if best and rounds >= best.length:
                break
            moves, stall = follow(solver, supposing(state, conclusion), [_spelled_out(techniques)])
            if stall is None:
                move = Move(conclusion, state, len(candidates), trim(solver, tuple(moves)))
                best = move if best is None or move.length < best.length else best
        if best:
            return Move(best.finding, state, best.choices, narrow(solver, best.refutation))
    return None


def _spelled_out(techniques: int) -> int:
    """With every technique that is easier than the hardest, so that each step gets the simplest name."""
    return (1 << techniques.bit_length()) - 1


def deep_what_if(solver: Solver, state: State, answer: Mask) -> Move:
    """A what-if of any length, nested only if it must be. One always exists while the only answer is unfinished."""
    ladder = solver.ladder
    possible = list(conclusions(solver, state, ladder.deep_what_if, [answer]))
    flat = []
    for conclusion in possible:
        rounds = solver.rounds_to_refute(supposing(state, conclusion), ladder.cheap, ladder.costly[HARD], ENDLESS)
        if rounds is not None:
            flat.append((rounds, conclusion))
    candidates = [conclusion for _, conclusion in sorted(flat)]
    for doubling in count(2):
        if candidates:
            break
        candidates = [one for one in possible if solver.answers(supposing(state, one), nodes=2**doubling) == []]
    moves = [
        Move(conclusion, state, len(candidates), _refute(solver, supposing(state, conclusion)))
        for conclusion in candidates[:DEEP_CANDIDATES]
    ]
    return min(moves, key=lambda move: move.length)


def _refute(solver: Solver, state: State) -> Argument:
    """Argue that `state`, which has no answer, is wrong, supposing further wherever deduction stalls."""
    argument: list[Move] = []
    while True:
        moves, stall = follow(solver, state, solver.ladder.at_level[:EXPERT])
        argument += moves
        if stall is None:
            return trim(solver, tuple(argument))
        square = branch_square(solver.ladder.survey(solver.board, *stall))
        conclusion = Finding(solver.ladder.deep_what_if, 0, square, square, 0, 0)
        argument.append(Move(conclusion, stall, refutation=_refute(solver, supposing(stall, conclusion))))
        state = stall.after(conclusion)
