"""The kernel's path up to hard, as moves."""

from collections.abc import Iterator

from ..kernel.claims import SUPPOSING, Finding, State, after, decided
from ..kernel.masks import Mask, beside
from ..kernel.path import next_finding
from ..kernel.reasoner import EASY, HARD, NO_TECHNIQUE
from ..kernel.solver import Solver
from .moves import SolverMove, with_grounds
from .narration import Narrator
from .open_moves import with_its_run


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
                move = with_its_run(solver, narrator, move, list(dict.fromkeys(found + others)))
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
