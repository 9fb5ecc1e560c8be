"""Island's techniques, on bitboards. A claim's region is a clue with its footprint."""

from ..kernel.claims import (
    FAULTS_ONLY,
    FIRST_FAULT,
    SUPPOSING,
    Board,
    Finding,
    View,
    blank_claims,
    claim_of,
    fault,
    is_counting,
    no_findings,
)
from ..kernel.counting import (
    bottleneck,
    close_off,
    count_faults,
    elbow,
    exact_fit,
    only_exit,
    out_of_reach,
    overflow,
    overflowing,
)
from ..kernel.masks import Mask, beside, flood
from ..kernel.trials import either_way, marked, suppose, ways_out
from .kernel_connection import CONNECTION_RULE, bridge, split_island, stranded, unreachable_pocket
from .kernel_sharing import sharing

(
    ZERO,
    COUNT_COMPLETE,
    ONLY_EXIT,
    OVERFLOW,
    EXACT_FIT,
    UNREACHABLE_POCKET,
    BRIDGE,
    OUT_OF_REACH,
    BOTTLENECK,
    ELBOW,
    STRANDED,
    WALLED_IN,
    DIFFERENCE,
    SUM,
    EITHER_WAY,
) = range(15)

CONNECTING = 1 << UNREACHABLE_POCKET | 1 << BRIDGE | 1 << STRANDED
SEEING_FAULTS = 1 << STRANDED | 1 << WALLED_IN | 1 << DIFFERENCE | 1 << SUM
IN_A_CASE = (1 << SUM) - 1
"""What may settle a case, or show its fault."""


def survey(board: Board, filled: Mask, empty: Mask) -> View:
    land = filled & ~board.clues
    open_ = board.squares & ~(filled | empty)
    claims, unseen = blank_claims(board), board.clues
    for place in range(len(claims)):
        square, number = unseen & -unseen, board.numbers[place]
        unseen ^= square
        core = flood(square, land, board.stride)
        claims[place] = claim_of(square, number, number + 1, core, land | open_, open_, board.stride)
    return View(board, board.stride, board.clues, filled, open_, filled & 0, claims)


def broken_rules(view: View) -> list[Finding]:
    found = no_findings(view)
    count_faults(view, found)
    if not view.board.waived & CONNECTION_RULE:
        split_island(view, found)
    return found


def walls_of(view: View) -> Mask:
    """The squares that would at once overflow a number."""
    walls = view.none
    for claim in view.claims:
        walls |= overflowing(view, claim)
    return walls


def behind_walls(view: View, walls: Mask, focus: Mask, deciding: bool) -> list[Finding]:
    """What one look shows once the `walls` are taken as water."""
    walled = marked(survey, view, view.none, walls)
    found = broken_rules(walled)
    if not found and not view.board.waived & CONNECTION_RULE:
        stranded(STRANDED, walled, focus, False, found)
    if deciding and not found:
        for place in range(len(view.claims)):
            claim = walled.claims[place]
            if claim.square & focus and is_counting(claim) and view.claims[place].room & walls:
                bottleneck(BOTTLENECK, walled, claim, found)
    return found


def walled_in(view: View, focus: Mask, deciding: bool, found: list[Finding]) -> None:
    walls = walls_of(view)
    if walls:
        for inner in behind_walls(view, walls, focus, deciding):
            found.append(Finding(WALLED_IN, inner.filled, inner.empty, inner.subject, walls, False))


def apply(technique: int, view: View, focus: Mask, deciding: bool, found: list[Finding]) -> None:
    if technique == UNREACHABLE_POCKET:
        unreachable_pocket(technique, view, found)
    elif technique == OUT_OF_REACH:
        out_of_reach(technique, view, found)
    elif technique == BRIDGE:
        bridge(technique, view, found)
    elif technique == STRANDED:
        stranded(technique, view, focus, deciding, found)
    elif technique == WALLED_IN:
        walled_in(view, focus, deciding, found)
    else:
        for claim in view.claims:
            if not claim.exits or not claim.square & focus:
                continue
            if technique == (COUNT_COMPLETE if claim.number else ZERO):
                close_off(technique, claim, found)
            elif not is_counting(claim):
                continue
            elif technique == ONLY_EXIT:
                only_exit(technique, view, claim, found)
            elif technique == OVERFLOW:
                overflow(technique, view, claim, found)
            elif technique == EXACT_FIT:
                exact_fit(technique, view, claim, found)
            elif technique == BOTTLENECK:
                bottleneck(technique, view, claim, found)
            elif technique == ELBOW:
                elbow(technique, view, claim, found)
            elif technique >= DIFFERENCE:
                sharing(technique, view, claim, technique == SUM, deciding, found)


def look(view: View, together: int, in_turn: int, focus: Mask) -> list[Finding]:
    """As `find`, but it tries no marks."""
    found, deciding = broken_rules(view), not (together | in_turn) & FAULTS_ONLY
    usable = -1 if deciding else SEEING_FAULTS
    if view.board.waived & CONNECTION_RULE:
        usable &= ~CONNECTING
    if not found:
        for technique in range(EITHER_WAY):
            if usable >> technique & 1 and (together >> technique & 1 or (in_turn >> technique & 1 and not found)):
                apply(technique, view, focus, deciding, found)
    return found


def faults(view: View, techniques: int, square: Mask) -> list[Finding]:
    """Only the clues whose room meets what the mark has changed can have a new fault."""
    near = changed = beside(flood(square, view.filled & ~view.clues, view.stride), view.stride) | square
    for claim in view.claims:
        if claim.core & square:
            changed |= claim.core | claim.exits
    focus = view.none
    for claim in view.claims:
        if claim.room & changed or claim.exits & near:
            focus |= claim.square
    found = look(view, 0, techniques | FAULTS_ONLY, focus)
    if found and found[0].technique >= FIRST_FAULT:
        found[0] = fault(STRANDED, found[0].subject, found[0].other)
    return found


def find(view: View, together: int, in_turn: int, focus: Mask) -> list[Finding]:
    found = look(view, together, in_turn, focus)
    if found and found[0].technique >= FIRST_FAULT:
        return found
    if together & SUPPOSING or (in_turn & SUPPOSING and not found):
        suppose(survey, faults, view, together | in_turn, focus, found)
    if together >> EITHER_WAY & 1 or (in_turn >> EITHER_WAY & 1 and not found):
        either_way(survey, look, EITHER_WAY, view, ways_out(view), IN_A_CASE, focus, found)
    return found
