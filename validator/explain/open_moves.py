"""The moves that are open on a board, each at its simplest."""

from collections.abc import Iterator
from dataclasses import replace

from ..kernel.claims import FAULTS_ONLY, Finding
from ..kernel.ladder import EXPERT, Ladder
from ..kernel.masks import squares
from ..kernel.solver import Move, Solver, State, is_contradiction, only
from .citing import cited
from .narration import Narrator
from .refutation import supposing


def simplicity(ladder: Ladder, finding: Finding) -> tuple[int, ...]:
    """Orders the findings of one level: one look before cases, and what is seen before what is supposed."""
    has_cases = finding.technique == ladder.either_way or ladder.with_cases >> finding.technique & 1
    # Both marks on a square are as many cases as two ways out, but harder to think of.
    breadth = 2 * finding.other.bit_count() + 3 * (finding.other == finding.subject)
    return has_cases, finding.supposed, finding.technique, breadth if has_cases else 0, -finding.filled.bit_count()


def simplest(ladder: Ladder, found: list[Finding]) -> list[Finding]:
    """Simplest first, without those that decide nothing new, or that only weigh squares which simpler ones decide."""
    kept, covered = [], 0
    for finding in sorted(found, key=lambda finding: simplicity(ladder, finding)):
        if (finding.filled | finding.empty) & ~covered and (finding.other or -1) & ~covered:
            kept.append(finding)
            covered |= finding.filled | finding.empty
    return kept


def contradiction_in(found: list[Finding]) -> Finding | None:
    return min(filter(is_contradiction, found), key=lambda one: (one.technique, one.other.bit_count()), default=None)


def argued(solver: Solver, state: State, finding: Finding, choices: int = 1) -> Move:
    """The finding with its supposition's fault or its cases. One sentence for each case may cover fewer squares."""
    if finding.supposed:
        wrong = supposing(state, finding)
        fault = contradiction_in(solver.findings(wrong, 1 << finding.technique | FAULTS_ONLY))
        assert fault
        return Move(finding, state, choices, refutation=(Move(fault, wrong),))
    if finding.technique != solver.ladder.either_way:
        return Move(finding, state, choices)
    tried = [State(state.filled | way, state.empty) for way in squares(finding.other)]
    if finding.other == finding.subject:
        tried.append(State(state.filled, state.empty | finding.other))
    shown = []
    for case in tried:
        shown.append(_shown_in(solver, case, finding))
        if not is_contradiction(shown[-1]):
            finding = only(finding, shown[-1].filled & finding.filled | shown[-1].empty & finding.empty)
    decided = finding.filled | finding.empty
    cases = tuple(Move(only(one, decided), case) for one, case in zip(shown, tried, strict=True))
    return Move(finding, state, choices, cases=cases)


def _shown_in(solver: Solver, case: State, finding: Finding) -> Finding:
    """The simplest way in which a case fails or settles some of a finding. It may be the case's own mark."""
    if marked := finding.filled & case.filled | finding.empty & case.empty:
        return only(finding, marked)
    found = solver.findings(case, solver.ladder.in_a_case)
    settling = [one for one in found if one.filled & finding.filled | one.empty & finding.empty]
    return contradiction_in(found) or min(settling, key=lambda one: simplicity(solver.ladder, one))


def with_its_run(solver: Solver, narrator: Narrator, move: Move, found: list[Finding]) -> Move:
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


def open_moves(solver: Solver, narrator: Narrator, state: State) -> Iterator[Move]:
    """Every move up to hard, easiest first. A contradiction comes alone, if one shows."""
    ladder, covered = solver.ladder, 0
    seen = [solver.findings(state, techniques) for techniques in ladder.at_level]
    if fault := next(filter(None, map(contradiction_in, seen)), None):
        yield Move(fault, state)
        return
    for level in range(EXPERT):
        untried = solver.undecided(state) & ~covered
        found = [only(finding, untried) for finding in seen[level]]
        if level and untried:
            found += solver.suppositions(state, ladder.at_level[level], untried)
        found = simplest(ladder, found)
        for finding in found:
            if (finding.filled | finding.empty) & ~covered:
                move = argued(solver, state, finding)
                move = with_its_run(solver, narrator, move, found) if finding.supposed else move
                yield move
                covered |= move.decided
    for finding in sorted(solver.findings(state, 1 << ladder.either_way), key=lambda one: simplicity(ladder, one)):
        while (finding.filled | finding.empty) & ~covered:
            move = argued(solver, state, only(finding, ~covered))
            yield move
            covered |= move.decided
