"""The kernel's what-ifs as moves, and the deep ones that a chart past expert needs."""

from dataclasses import replace
from itertools import count

from ..kernel.claims import Finding, State, View, after, decided, empties, only, supposing
from ..kernel.loops import ENDLESS, NEVER, branch_square
from ..kernel.marking import survey
from ..kernel.masks import squares
from ..kernel.reasoner import HARD, Link, Reasoner, nothing, undecided
from ..kernel.refutation import follow, is_refutation, replay, retake, trim
from ..kernel.solver import Solver
from ..kernel.what_ifs import CANDIDATES, conclusions, plan_what_ifs, written_out
from .moves import SolverMove


def what_ifs(solver: Solver, state: State) -> list[SolverMove]:
    reasoner, moves = solver.reasoner, []
    plan_what_ifs(reasoner, state)
    for finding, before, choices, *_ in reasoner.plan:
        written_out(reasoner, before, finding, choices)
        moves.append(SolverMove(finding, before, choices, _narrowed(reasoner, _joined(solver, reasoner.argument))))
    return moves


def _joined(solver: Solver, links: list[Link]) -> list[SolverMove]:
    """Trimming can bring two steps of one count together. They are one, if the first's board shows both."""
    moves: list[SolverMove] = []
    for finding, before in links:
        last = moves[-1].finding if moves else nothing(solver.reasoner)
        is_same = (last.technique, last.subject) == (finding.technique, finding.subject)
        if is_same and decided(finding) and solver.ladder.own_number >> finding.technique & 1:
            both = last._replace(filled=last.filled | finding.filled, empty=last.empty | finding.empty)
            shown = retake(solver.reasoner, moves[-1].before, Link(both, before))
            if decided(shown.finding) == decided(both):
                moves[-1] = SolverMove(*shown)
                continue
        moves.append(SolverMove(finding, before))
    return moves


def _narrowed(reasoner: Reasoner, argument: list[SolverMove]) -> tuple[SolverMove, ...]:
    """Each move decides only the squares that the rest of the argument uses."""
    for place in reversed(range(len(argument) - 1)):
        for square in squares(argument[place].decided):
            if place >= len(argument) - 1 or argument[place].decided & ~square == 0:
                break
            fewer = replace(argument[place], finding=only(argument[place].finding, ~square))
            narrower: list[SolverMove] = []
            if replay(reasoner, _again, fewer.before, [fewer, *argument[place + 1 :]], 0, narrower):
                argument[place:] = narrower
    return tuple(argument)


def _again(reasoner: Reasoner, state: State, move: SolverMove) -> SolverMove:
    if not move.refutation:
        return SolverMove(*retake(reasoner, state, move))
    inner: list[SolverMove] = []
    is_open = move.decided & undecided(reasoner, state)
    if is_open and replay(reasoner, _again, supposing(state, move.finding), list(move.refutation), 0, inner):
        return SolverMove(move.finding, state, refutation=tuple(inner))
    return SolverMove(nothing(reasoner), state)


def deep_what_if(solver: Solver, state: State) -> SolverMove:
    """A what-if of any length, nested only if it must be. One always exists while the only answer is unfinished."""
    reasoner, tiers = solver.reasoner, solver.ladder.tiers
    possible = list(conclusions(reasoner, solver.undecided(state), solver.ladder.deep_what_if))

    def rounds(conclusion: Finding) -> int:
        wrong = supposing(state, conclusion)
        return reasoner.kernel.settle(reasoner.marked, wrong, tiers.cheap, tiers.up_to[HARD], ENDLESS)[2]

    candidates = [one for needed, one in sorted((rounds(one), one) for one in possible) if needed != NEVER]
    for doubling in count(2):
        if candidates:
            break
        candidates = [one for one in possible if solver.answers(supposing(state, one), nodes=2**doubling) == []]
    moves = [
        SolverMove(conclusion, state, len(candidates), _refute(solver, supposing(state, conclusion)))
        for conclusion in candidates[:CANDIDATES]
    ]
    return min(moves, key=lambda move: move.length)


def _refute(solver: Solver, state: State) -> tuple[SolverMove, ...]:
    """Argue that `state`, which has no answer, is wrong, supposing further wherever deduction stalls."""
    reasoner, view = solver.reasoner, View(solver.ladder.logic, solver.board)
    argument: list[SolverMove] = []
    while True:
        stall = follow(reasoner, state, solver.ladder.tiers.at_level)
        argument += (SolverMove(*link) for link in reasoner.argument)
        if is_refutation(reasoner.argument):
            trim(reasoner, _again, argument, [])
            return tuple(argument)
        survey(view, stall)
        conclusion = empties(solver.ladder.deep_what_if, branch_square(view), branch_square(view), 0)
        argument.append(SolverMove(conclusion, stall, refutation=_refute(solver, supposing(stall, conclusion))))
        state = after(stall, conclusion)
