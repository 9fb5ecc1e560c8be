"""The solve path: among the steps of the easiest level, always the one nearest to the last."""

from .claims import SUPPOSING, Finding, State, decided, is_contradiction, only
from .masks import Mask, beside, squares
from .reasoner import (
    EASY,
    HARD,
    LARGE_BOARD,
    NO_TECHNIQUE,
    Link,
    Reasoner,
    contradiction_in,
    look,
    nothing,
    undecided,
    within,
)

MANY = 10_000
"""More than the squares of any board, twice over."""


def simplicity(reasoner: Reasoner, finding: Finding) -> int:
    """Orders the findings of one level: one look before cases, and what is seen before what is supposed."""
    has_cases = reasoner.tiers.with_cases >> finding.technique & 1
    # Both marks on a square are as many cases as two ways out, but harder to think of.
    breadth = 2 * finding.other.bit_count() + 3 * (finding.other == finding.subject)
    kind = (2 * has_cases + finding.supposed) * MANY + finding.technique
    return (kind * MANY + breadth * has_cases) * MANY - finding.filled.bit_count()


def keep_simplest(reasoner: Reasoner, found: list[Finding]) -> None:
    """Simplest first, without those that decide nothing new, or that only weigh squares which simpler ones decide."""
    for end in range(1, len(found)):
        finding, place = found[end], end
        while place and simplicity(reasoner, found[place - 1]) > simplicity(reasoner, finding):
            found[place] = found[place - 1]
            place -= 1
        found[place] = finding
    kept, covered = 0, reasoner.marked.none
    for finding in found:
        if decided(finding) & ~covered and (finding.other & ~covered or not finding.other):
            found[kept] = finding
            kept, covered = kept + 1, covered | decided(finding)
    while len(found) > kept:
        found.pop()


def reach_to(reasoner: Reasoner, last: Mask, goal: Mask) -> tuple[Mask, Mask]:
    """The widest ring about `last` that misses `goal`, if any does, and the narrowest that does not."""
    board, short, ring = reasoner.marked.board, reasoner.marked.none, within(reasoner, last, 1)
    while not ring & goal and ring != short:
        short, ring = ring, ring | beside(ring, board.stride) & board.squares
    return short, ring


def easiest_findings(reasoner: Reasoner, state: State, last: Mask, highest: int) -> list[Finding]:
    """Enough of the easiest level's findings to hold its nearest. Trying marks is slow, so it starts close by."""
    found, none, open_ = reasoner.found, reasoner.marked.none, undecided(reasoner, state)
    is_large = reasoner.marked.board.squares.bit_count() > LARGE_BOARD
    for level in range(highest + 1):
        techniques, seen = reasoner.tiers.at_level[level], none
        for finding in look(reasoner, state, techniques, none, found):
            seen |= decided(finding)
        is_enough = len(found) > 0 and (is_large or contradiction_in(reasoner, found).technique != NO_TECHNIQUE)
        untried = none if level == EASY or is_enough else open_ & reach_to(reasoner, last, seen)[0]
        for steps in (2, 5, 11, MANY):
            area = untried and untried & within(reasoner, last, steps)
            if area and look(reasoner, state, techniques | SUPPOSING, area, reasoner.supposed):
                for finding in reasoner.supposed:
                    found.append(finding)
                return found
            untried ^= area
        if found or not open_:
            return found
    # Cases tried far off may settle a square close by, so only a large board makes do with the nearest that succeed.
    for steps in (2, 5, 11, MANY):
        if highest == HARD and not found and (is_large or steps == MANY):
            look(reasoner, state, 1 << reasoner.marked.logic.either_way, within(reasoner, last, steps), found)
    return found


def next_finding(reasoner: Reasoner, state: State, last: Mask, highest: int) -> Finding:
    """The next step up to a level, or a contradiction, or nothing. All that it was chosen from is left in `found`."""
    found, seen = easiest_findings(reasoner, state, last, highest), reasoner.marked.none
    fault = contradiction_in(reasoner, found)
    if fault.technique != NO_TECHNIQUE or not found:
        return fault
    keep_simplest(reasoner, found)
    for finding in found:
        seen |= decided(finding)
    place, nearest = 0, reach_to(reasoner, last, seen)[1]
    while not decided(found[place]) & nearest:
        place += 1
    finding = by_cases(reasoner, state, found[place])
    # The simplest words for its cases may cover only far squares.
    return finding if decided(finding) & nearest else by_cases(reasoner, state, only(found[place], nearest))


def by_cases(reasoner: Reasoner, state: State, finding: Finding) -> Finding:
    """As much of either way as one sentence for each case covers. Those are left in `cases`."""
    reasoner.cases.clear()
    if finding.technique != reasoner.marked.logic.either_way:
        return finding
    for way in squares(finding.other):
        finding = _in_case(reasoner, State(state.filled | way, state.empty), finding)
    if finding.other == finding.subject:
        finding = _in_case(reasoner, State(state.filled, state.empty | finding.other), finding)
    return finding


def _in_case(reasoner: Reasoner, case: State, finding: Finding) -> Finding:
    """What is left of a finding after the simplest way in which a case fails or settles some of it."""
    shown = only(finding, finding.filled & case.filled | finding.empty & case.empty)
    if not decided(shown):
        found = look(reasoner, case, reasoner.marked.logic.in_a_case, reasoner.marked.none, reasoner.retaken)
        shown = nothing(reasoner)
        for other in found:
            is_simpler = shown.technique == NO_TECHNIQUE or simplicity(reasoner, other) < simplicity(reasoner, shown)
            if is_simpler and other.filled & finding.filled | other.empty & finding.empty:
                shown = other
        fault = contradiction_in(reasoner, found)
        shown = shown if fault.technique == NO_TECHNIQUE else fault
    reasoner.cases.append(Link(shown, case))
    if is_contradiction(shown):
        return finding
    return only(finding, shown.filled & finding.filled | shown.empty & finding.empty)
