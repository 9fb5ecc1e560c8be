"""The moves up to hard: those along the kernel's path, and all that are open on a board."""

from collections.abc import Iterator
from dataclasses import replace
from functools import partial

from ..kernel.claims import SUPPOSING, Finding, State, after, decided, only
from ..kernel.masks import Mask, beside
from ..kernel.path import keep_simplest, next_finding, simplicity
from ..kernel.reasoner import EASY, EXPERT, HARD, NO_TECHNIQUE
from ..kernel.solver import Solver
from .citing import cited
from .moves import SolverMove, argued, fault_in, with_grounds
from .narration import Narrator


def plain_moves(solver: Solver, narrator: Narrator, state: State, last: Mask = 0) -> Iterator[SolverMove]:
    """Until they stall. If they meet a contradiction, that is the last."""
    while (nearest := next_finding(solver.reasoner, state, last, HARD)).technique != NO_TECHNIQUE:
        if not decided(nearest):
            yield SolverMove(nearest, state)
            return
        found, level, taken = solver.reasoner.found[:], solver.ladder.level_of(nearest.technique), [nearest]
        if solver.is_large and level == EASY:
            taken = _independent([one for one in found if one.technique == found[0].technique], solver.board.stride)
        for finding in taken:
            move = with_grounds(solver, state, finding, len(found))
            if finding.supposed and not solver.is_large:
                others = solver.findings(state, solver.ladder.tiers.at_level[level] | SUPPOSING)
                move = _with_its_run(solver, narrator, move, list(dict.fromkeys(found + others)))
            yield move
            state, last = after(state, move.finding), move.decided


def _independent(found: list[Finding], stride: int) -> list[Finding]:
    taken, changed = [], 0
    for finding in found:
        evidence = decided(finding) | finding.subject | finding.other
        if not changed & (evidence | beside(evidence, stride)):
            taken.append(finding)
            changed |= decided(finding)
    return taken


def _with_its_run(solver: Solver, narrator: Narrator, move: SolverMove, found: list[Finding]) -> SolverMove:
    """A supposition, with each of `found` whose fault is told in the same words."""
    first, clues = move.finding, solver.board.clues
    rivals = [
        argued(solver, move.before, one)
        for one in found
        if one.supposed
        and one != first
        and (one.technique, not one.filled) == (first.technique, not first.filled)
        and (one.subject & first.subject & clues or not (one.subject | first.subject) & clues)
    ]
    words = narrator.fault_in(cited(solver, move)) if rivals else None
    for rival in rivals:
        if rival.decided & ~move.decided and narrator.fault_in(cited(solver, rival)) == words:
            both = move.finding._replace(
                filled=move.finding.filled | rival.finding.filled, empty=move.finding.empty | rival.finding.empty
            )
            move = replace(move, finding=both, alike=move.alike + rival.refutation)
    return move


def open_moves(solver: Solver, narrator: Narrator, state: State) -> Iterator[SolverMove]:
    """Every move up to hard, easiest first. A contradiction comes alone, if one shows."""
    ladder, covered = solver.ladder, 0
    seen = [solver.findings(state, techniques) for techniques in ladder.tiers.at_level]
    if fault := next(filter(None, (fault_in(solver, found) for found in seen)), None):
        yield SolverMove(fault, state)
        return
    for level in range(EXPERT):
        untried = solver.undecided(state) & ~covered
        found = [only(finding, untried) for finding in seen[level]]
        if level and untried:
            found += solver.findings(state, ladder.tiers.at_level[level] | SUPPOSING, untried)
        keep_simplest(solver.reasoner, found)
        for finding in found:
            if (finding.filled | finding.empty) & ~covered:
                move = argued(solver, state, finding)
                move = _with_its_run(solver, narrator, move, found) if finding.supposed else move
                yield move
                covered |= move.decided
    for finding in sorted(solver.findings(state, 1 << ladder.either_way), key=partial(simplicity, solver.reasoner)):
        while (finding.filled | finding.empty) & ~covered:
            move = argued(solver, state, only(finding, ~covered))
            yield move
            covered |= move.decided
