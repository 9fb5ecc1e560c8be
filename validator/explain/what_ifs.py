"""Finds the what-ifs that open a stalled chart."""

from collections.abc import Iterator, Sequence
from itertools import count

from ..kernel.claims import Finding, empties, fills
from ..kernel.ladder import HARD
from ..kernel.loops import ENDLESS, branch_square
from ..kernel.masks import Mask, squares
from ..kernel.solver import Move, Solver, State
from .refutation import Argument, follow, narrow, supposing, trim

CANDIDATES = 6
"""How many refutations are written out, to choose the best."""
SHORT_ENOUGH = 6
"""A longer refutation is a last resort, however much it opens."""
WORTH_OPENING = 4
"""And so is one that decides fewer squares, with what follows from it."""


def conclusions(solver: Solver, state: State, technique: int, answers: Sequence[Mask]) -> Iterator[Finding]:
    """All that a what-if could conclude. Known `answers` spare trying what they disprove."""
    for square in squares(solver.undecided(state)):
        if all(answer & square for answer in answers):
            yield fills(technique, square, square, 0)
        if not any(answer & square for answer in answers):
            yield empties(technique, square, square, 0)


def rounds_to_refute(solver: Solver, state: State, conclusion: Finding) -> int | None:
    """How many rounds a what-if takes to refute the opposite, if it can."""
    ladder = solver.ladder
    return solver.rounds_to_refute(supposing(state, conclusion), ladder.supposing, 0, ladder.rounds)


def written_out(solver: Solver, state: State, conclusion: Finding, choices: int) -> Move | None:
    moves, stall = follow(solver, supposing(state, conclusion), [solver.ladder.supposing])
    return None if stall else Move(conclusion, state, choices, trim(solver, tuple(moves)))


def what_if(solver: Solver, state: State, answers: Sequence[Mask]) -> Move | None:
    """The what-if that opens most for the length of its refutation."""
    ladder, candidates = solver.ladder, []
    for conclusion in conclusions(solver, state, ladder.what_if, answers):
        rounds = rounds_to_refute(solver, state, conclusion)
        if rounds is not None:
            after = solver.settle_with(state.after(conclusion), ladder.cheap, ladder.up_to[HARD]) or state
            opened = (solver.undecided(state) ^ solver.undecided(after)).bit_count()
            candidates.append((rounds, opened, conclusion))

    def worth(length: int, opened: int) -> tuple[bool, bool, float]:
        return length <= SHORT_ENOUGH, opened >= WORTH_OPENING, opened / (length + 1)

    candidates.sort(key=lambda candidate: worth(*candidate[:2]), reverse=True)
    best, best_worth = None, worth(ENDLESS, -1)
    for place, (rounds, opened, conclusion) in enumerate(candidates):
        # No refutation has fewer steps than rounds.
        if worth(rounds, opened) <= best_worth or (place >= CANDIDATES and best_worth[0]):
            break
        move = written_out(solver, state, conclusion, len(candidates))
        if move and worth(move.length, opened) > best_worth:
            best, best_worth = move, worth(move.length, opened)
    return best


def what_ifs(solver: Solver, state: State, answers: Sequence[Mask]) -> list[Move]:
    """The what-ifs that take a stalled chart as far as they go, less those whose squares would fall out anyway."""
    chosen, end = [], state
    while move := what_if(solver, end, answers):
        chosen.append(move)
        end = solver.settle(end.after(move.finding), HARD) or end.after(move.finding)
    place = 0
    while place < len(chosen) - 1:
        rest = _without_first(solver, chosen[place:], end)
        if rest is None:
            place += 1
        else:
            chosen[place:] = rest
    return [Move(move.finding, move.before, move.choices, narrow(solver, move.refutation)) for move in chosen]


def _without_first(solver: Solver, moves: list[Move], end: State) -> list[Move] | None:
    """The later what-ifs, if they reach `end` by themselves, and none grows too long by it."""
    state, waiting, taken = moves[0].before, moves[1:], []
    longest = max(SHORT_ENOUGH, *(move.length for move in moves))
    while state != end:
        waiting = [move for move in waiting if move.decided & solver.undecided(state)]
        refutable = (move for move in waiting if rounds_to_refute(solver, state, move.finding) is not None)
        written = (written_out(solver, state, move.finding, move.choices) for move in refutable)
        move = next((move for move in written if move and move.length <= longest), None)
        if move is None:
            return None
        taken.append(move)
        state = solver.settle(state.after(move.finding), HARD) or end
    return taken


def deep_what_if(solver: Solver, state: State, answer: Mask) -> Move:
    """A what-if of any length, nested only if it must be. One always exists while the only answer is unfinished."""
    ladder = solver.ladder
    possible = list(conclusions(solver, state, ladder.deep_what_if, [answer]))
    flat = []
    for conclusion in possible:
        rounds = solver.rounds_to_refute(supposing(state, conclusion), ladder.cheap, ladder.up_to[HARD], ENDLESS)
        if rounds is not None:
            flat.append((rounds, conclusion))
    candidates = [conclusion for _, conclusion in sorted(flat)]
    for doubling in count(2):
        if candidates:
            break
        candidates = [one for one in possible if solver.answers(supposing(state, one), nodes=2**doubling) == []]
    moves = [
        Move(conclusion, state, len(candidates), _refute(solver, supposing(state, conclusion)))
        for conclusion in candidates[:CANDIDATES]
    ]
    return min(moves, key=lambda move: move.length)


def _refute(solver: Solver, state: State) -> Argument:
    """Argue that `state`, which has no answer, is wrong, supposing further wherever deduction stalls."""
    argument: list[Move] = []
    while True:
        moves, stall = follow(solver, state, solver.ladder.at_level)
        argument += moves
        if stall is None:
            return trim(solver, tuple(argument))
        square = branch_square(solver.ladder.logic.survey(solver.board, *stall))
        conclusion = empties(solver.ladder.deep_what_if, square, square, 0)
        argument.append(Move(conclusion, stall, refutation=_refute(solver, supposing(stall, conclusion))))
        state = stall.after(conclusion)
