"""The solve path: among the steps of the easiest level, always the one nearest to the last."""

from collections.abc import Iterator

from ..kernel.claims import Finding
from ..kernel.ladder import EASY, EXPERT
from ..kernel.masks import Mask, beside
from ..kernel.solver import Move, Solver, State, only
from .narration import Narrator
from .open_moves import argued, contradiction_in, simplest, with_its_run


def plain_moves(solver: Solver, narrator: Narrator, state: State, last: Mask = 0) -> Iterator[Move]:
    """Steps up to hard, until they stall. If they meet a contradiction, that is the last."""
    while True:
        rings = _rings(solver, last)
        found = easiest_findings(solver, state, rings)
        if fault := contradiction_in(found):
            yield Move(fault, state)
        if fault or not found:
            return
        found = simplest(solver.ladder, found)
        if solver.is_large and solver.ladder.at_level[EASY] >> found[0].technique & 1:
            taken = _independent([one for one in found if one.technique == found[0].technique], solver.board.stride)
        else:
            taken = [next(one for ring in rings for one in found if (one.filled | one.empty) & ring)]
        for finding in taken:
            move = argued(solver, state, finding, len(found))
            nearest = next(ring for ring in rings if (finding.filled | finding.empty) & ring)
            if not move.decided & nearest:
                # The simplest words for its cases cover only far squares.
                move = argued(solver, state, only(finding, nearest), len(found))
            if finding.supposed and not solver.is_large:
                others = solver.suppositions(
                    state, solver.ladder.at_level[solver.ladder.level_of(finding.technique)], solver.undecided(state)
                )
                move = with_its_run(solver, narrator, move, list(dict.fromkeys(found + others)))
            yield move
            state, last = state.after(move.finding), move.decided


def _rings(solver: Solver, last: Mask) -> list[Mask]:
    """The squares within one step of `last`, within two, and so on to the whole board."""
    whole, stride = solver.board.squares, solver.board.stride
    rings = [last | beside(last, stride) & whole or whole]
    while rings[-1] != whole:
        rings.append(rings[-1] | beside(rings[-1], stride) & whole)
    return rings


def easiest_findings(solver: Solver, state: State, rings: list[Mask], lowest: int = EASY) -> list[Finding]:
    """Enough of the easiest level's findings to hold its nearest. Trying marks is slow, so it starts close by."""
    ladder, open_ = solver.ladder, solver.undecided(state)
    widening = [*(rings[reach] for reach in (1, 4, 10) if reach < len(rings) - 1), rings[-1]]
    for level in range(lowest, EXPERT):
        found = solver.findings(state, ladder.at_level[level])
        seen = 0
        for finding in found:
            seen |= finding.filled | finding.empty
        nearer = max((ring for ring in rings if not ring & seen), default=0)
        untried = 0 if level == EASY or contradiction_in(found) or (found and solver.is_large) else open_ & nearer
        for ring in widening:
            if area := untried & ring:
                if supposed := solver.suppositions(state, ladder.at_level[level], area):
                    return found + supposed
                untried ^= area
        if found or not open_:
            return found
    # Cases tried far off may settle a square close by, so only a large board makes do with the nearest that succeed.
    areas = widening if solver.is_large else widening[-1:]
    return next(filter(None, (solver.findings(state, 1 << ladder.either_way, area) for area in areas)), [])


def _independent(found: list[Finding], stride: int) -> list[Finding]:
    taken, changed = [], 0
    for finding in found:
        evidence = finding.filled | finding.empty | finding.subject | finding.other
        if not changed & (evidence | beside(evidence, stride)):
            taken.append(finding)
            changed |= finding.filled | finding.empty
    return taken
