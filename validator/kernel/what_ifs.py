"""Finds the what-ifs that open a stalled chart."""

from collections.abc import Iterator

from .claims import Finding, State, after, decided, empties, fills, supposing
from .loops import ENDLESS, NEVER
from .masks import Mask, squares
from .reasoner import HARD, MEDIUM, Reasoner, WhatIf, closed, nothing, settled, undecided
from .refutation import follow, is_refutation, retake, trim

CANDIDATES = 6
"""How many refutations are written out, to choose the best."""
SHORT_ENOUGH = 6
"""A longer refutation is a last resort, however much it opens."""
WORTH_OPENING = 4
"""And so is one that decides fewer squares, with what follows from it."""


def conclusions(reasoner: Reasoner, area: Mask, technique: int) -> Iterator[Finding]:
    """All that a what-if could conclude, less what the known answers disprove."""
    for square in squares(area):
        if not square & reasoner.marked.known.empty:
            yield fills(technique, square, square, square & 0)
        if not square & reasoner.marked.known.filled:
            yield empties(technique, square, square, square & 0)


def rounds_to_refute(reasoner: Reasoner, state: State, conclusion: Finding) -> int:
    """How many rounds a what-if takes to refute the opposite, or NEVER."""
    tiers, wrong = reasoner.tiers, supposing(state, conclusion)
    return reasoner.kernel.settle(reasoner.marked, wrong, tiers.up_to[MEDIUM], 0, tiers.rounds)[2]


def written_out(reasoner: Reasoner, state: State, conclusion: Finding, choices: int) -> WhatIf:
    """Leaves its refutation in `argument`. Its length is ENDLESS if there is none."""
    argument, inner, argued = reasoner.argument, 0, reasoner.marked.none
    follow(reasoner, supposing(state, conclusion), (reasoner.tiers.up_to[MEDIUM], 0, 0))
    if not is_refutation(argument):
        return WhatIf(conclusion, state, choices, ENDLESS, inner, argued)
    trim(reasoner, retake, argument, reasoner.replayed)
    for place in range(len(argument) - 1):
        inner, argued = inner | 1 << argument[place].finding.technique, argued | decided(argument[place].finding)
    return WhatIf(conclusion, state, choices, len(argument) - 1, inner, argued)


def _worth(length: int, opened: int) -> float:
    return ENDLESS * (2 * (length <= SHORT_ENOUGH) + (opened >= WORTH_OPENING)) + opened / (length + 1)


def best_what_if(reasoner: Reasoner, state: State) -> WhatIf:
    """The one that opens most for the length of its refutation. Its length is ENDLESS if there is none."""
    refutable, open_ = reasoner.refutable, undecided(reasoner, state)
    refutable.clear()
    for conclusion in conclusions(reasoner, open_, reasoner.marked.logic.either_way + 1):
        rounds = rounds_to_refute(reasoner, state, conclusion)
        if rounds != NEVER:
            left = undecided(reasoner, settled(reasoner, after(state, conclusion), reasoner.tiers.up_to[HARD]))
            place, opened = len(refutable), (open_ ^ left).bit_count()
            refutable.append((conclusion, rounds, opened))
            while place and _worth(refutable[place - 1][1], refutable[place - 1][2]) < _worth(rounds, opened):
                refutable[place] = refutable[place - 1]
                place -= 1
            refutable[place] = (conclusion, rounds, opened)
    best, best_worth = WhatIf(nothing(reasoner), state, 0, ENDLESS, 0, open_), -1.0
    for place in range(len(refutable)):
        conclusion, rounds, opened = refutable[place]
        # No refutation has fewer steps than rounds.
        if _worth(rounds, opened) <= best_worth or (place >= CANDIDATES and best.length <= SHORT_ENOUGH):
            break
        what_if = written_out(reasoner, state, conclusion, len(refutable))
        if what_if.length < ENDLESS and _worth(what_if.length, opened) > best_worth:
            best, best_worth = what_if, _worth(what_if.length, opened)
    return best


def plan_what_ifs(reasoner: Reasoner, state: State) -> State:
    """How far what-ifs take a stalled chart. They are left in `plan`, less those whose squares fall out anyway."""
    plan = reasoner.plan
    plan.clear()
    while True:
        what_if = best_what_if(reasoner, state)
        if what_if.length == ENDLESS:
            break
        plan.append(what_if)
        state = closed(reasoner, after(state, what_if.finding), HARD)
    place = 0
    while place < len(plan) - 1:
        if _can_skip(reasoner, place, state):
            while len(plan) > place:
                plan.pop()
            for what_if in reasoner.shorter_plan:
                plan.append(what_if)
        else:
            place += 1
    return state


def _can_skip(reasoner: Reasoner, skipped: int, end: State) -> bool:
    """Whether the later what-ifs reach `end` by themselves, with none too long. They are left in `shorter_plan`."""
    plan, taken = reasoner.plan, reasoner.shorter_plan
    state, longest = plan[skipped].before, SHORT_ENOUGH
    for place in range(skipped, len(plan)):
        longest = max(longest, plan[place].length)
    taken.clear()
    while state != end:
        count = len(taken)
        for place in range(skipped + 1, len(plan)):
            finding = plan[place].finding
            if decided(finding) & undecided(reasoner, state) and rounds_to_refute(reasoner, state, finding) != NEVER:
                what_if = written_out(reasoner, state, finding, plan[place].choices)
                if what_if.length <= longest:
                    taken.append(what_if)
                    state = closed(reasoner, after(state, finding), HARD)
                    break
        if len(taken) == count:
            return False
    return True
