"""A whole solve along the path, in compact steps."""

from typing import NamedTuple

from .claims import SUPPOSING, Board, Finding, State, after, decided
from .masks import Mask, beside
from .path import next_finding
from .reasoner import EASY, EXPERT, HARD, MEDIUM, NO_TECHNIQUE, Reasoner, look, undecided, within
from .what_ifs import plan_what_ifs

RUN = 3
"""How far from a supposition others with the same fault are looked for."""


class Traced(NamedTuple):
    technique: int
    level: int
    decided: Mask
    length: int
    """The steps of its refutation."""
    inner: int
    """The techniques of those, with a bit for each."""
    argued: Mask
    """The squares that those decide."""


def nearest_of(board: Board, area: Mask, origin: Mask) -> Mask:
    """The first of the nearest."""
    reach = origin or area
    while area and not reach & area:
        reach |= beside(reach, board.stride) & board.squares
    return reach & area & -(reach & area)


def outline_solve(reasoner: Reasoner, stall: State, trace: list[Traced]) -> State:
    """A trace with only the what-ifs from `stall` on, each with all that follows it. Gives where they end."""
    end, plan, clues = plan_what_ifs(reasoner, stall), reasoner.plan, reasoner.marked.board.clues
    trace.clear()
    trace.append(Traced(0, HARD, (stall.filled | stall.empty) & ~clues, 0, 0, clues & 0))
    for place in range(len(plan)):
        finding, before, _, length, inner, argued = plan[place]
        opened = undecided(reasoner, before) ^ undecided(
            reasoner, plan[place + 1].before if place + 1 < len(plan) else end
        )
        trace.append(Traced(finding.technique, EXPERT, opened, length, inner, argued))
    return end


def trace_solve(reasoner: Reasoner, highest: int, trace: list[Traced]) -> State:
    """Gives where the steps up to the `highest` level end. It takes up any what-ifs that are already planned."""
    state, last, plan = State(reasoner.marked.board.clues, reasoner.marked.none), reasoner.marked.none, reasoner.plan
    planned = 0
    trace.clear()
    while undecided(reasoner, state):
        if planned < len(plan) and plan[planned].before == state:
            finding, _, _, length, inner, argued = plan[planned]
            trace.append(Traced(finding.technique, EXPERT, decided(finding), length, inner, argued))
            planned += 1
        else:
            finding = next_finding(reasoner, state, last, min(highest, HARD))
            if finding.technique == NO_TECHNIQUE:
                planned = 0
                if highest < EXPERT or plan_what_ifs(reasoner, state) == state:
                    break
                continue
            level = level_of(reasoner, finding.technique)
            finding = _with_its_run(reasoner, state, finding, level) if finding.supposed else finding
            trace.append(Traced(finding.technique, level, decided(finding), 0, 0, last & 0))
        state, last = after(state, finding), decided(finding)
    return state


def level_of(reasoner: Reasoner, technique: int) -> int:
    easy, medium, _ = reasoner.tiers.at_level
    return EASY if easy >> technique & 1 else MEDIUM if medium >> technique & 1 else HARD


def _with_its_run(reasoner: Reasoner, state: State, first: Finding, level: int) -> Finding:
    """The squares nearby whose supposition has the very same fault. One sentence usually serves for them all."""
    technique, filled, empty, subject, other, _ = first
    area = within(reasoner, decided(first), RUN)
    for rival in look(reasoner, state, reasoner.tiers.at_level[level] | SUPPOSING, area, reasoner.supposed):
        if rival.technique == technique and rival.subject == subject and rival.other == other:
            filled, empty = (filled | rival.filled, empty) if first.filled else (filled, empty | rival.empty)
    return Finding(technique, filled, empty, subject, other, True)
