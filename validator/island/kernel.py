"""Island's techniques, on bitboards. A claim's region is a clue with its footprint."""

from ..kernel.claims import FAULTS_ONLY, SUPPOSING, Finding, Logic, View, claim_at, claim_of, fault, is_counting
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
from ..kernel.marking import mark, replace_claim, techniques_due, undo, unsettled_for
from ..kernel.masks import Mask, beside, flood, squares
from ..kernel.trials import ways_on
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


def update(view: View, filled: Mask, empty: Mask) -> Mask:
    """A clue is unsettled by a change in its room, to the land beside it, or to a neighbour that it can reach."""
    land, stride = view.filled & ~view.clues, view.stride
    changed = beside(flood(filled & land, land, stride), stride) | filled | empty
    unsettled = view.none
    for place in range(len(view.claims)):
        old = view.claims[place]
        if old.exits & (filled | empty) | old.room & empty:
            core = flood(old.core, land, stride) if old.exits & filled else old.core
            new = claim_of(view, old, old.number + 1, core, land | view.open)
            replace_claim(view, place, new)
            unsettled |= old.square | beside(old.room & ~new.room, stride) & view.clues
            if new.exits != old.exits:
                changed |= new.core | new.exits | old.exits
    for claim in view.claims:
        if (claim.room | claim.exits) & changed:
            unsettled |= claim.square
    return unsettled


def broken_rules(view: View, found: list[Finding]) -> None:
    count_faults(view, found)
    if not view.board.waived & CONNECTION_RULE:
        split_island(view, found)


def walls_of(view: View) -> Mask:
    """The squares that would at once overflow a number."""
    walls = view.none
    for claim in view.claims:
        walls |= overflowing(view, claim)
    return walls


def behind_walls(view: View, walls: Mask, deciding: bool, found: list[Finding]) -> None:
    """What one look shows once the `walls` are taken as water."""
    hemmed_in, first = view.none, len(found)
    for claim in view.claims:
        if claim.room & walls:
            hemmed_in |= claim.square
    mark(view, view.none, walls, 0)
    broken_rules(view, found)
    if len(found) == first and not view.board.waived & CONNECTION_RULE:
        stranded(STRANDED, view, unsettled_for(view, 1 << STRANDED), False, found)
    if deciding and len(found) == first:
        for clue in squares(hemmed_in & (view.among or view.clues)):
            if is_counting(claim_at(view, clue)):
                bottleneck(BOTTLENECK, view, claim_at(view, clue), found)
    undo(view)


def walled_in(view: View, deciding: bool, found: list[Finding]) -> None:
    walls, first = walls_of(view), len(found)
    if walls:
        behind_walls(view, walls, deciding, found)
    for place in range(first, len(found)):
        found[place] = Finding(WALLED_IN, found[place].filled, view.none, found[place].subject, walls, False)


def apply(technique: int, view: View, deciding: bool, found: list[Finding]) -> None:
    if technique == UNREACHABLE_POCKET:
        unreachable_pocket(technique, view, found)
    elif technique == OUT_OF_REACH:
        out_of_reach(technique, view, found)
    elif technique == BRIDGE:
        bridge(technique, view, found)
    elif technique == STRANDED:
        stranded(technique, view, unsettled_for(view, 1 << STRANDED), deciding, found)
    elif technique == WALLED_IN:
        walled_in(view, deciding, found)
    elif technique >= DIFFERENCE:
        sharing(technique, view, technique == SUM, deciding, found)
    else:
        for claim in view.focused:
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


def look(view: View, together: int, in_turn: int, found: list[Finding]) -> None:
    deciding = not (together | in_turn) & FAULTS_ONLY
    usable = (1 << EITHER_WAY) - 1 if deciding else SEEING_FAULTS
    if view.board.waived & CONNECTION_RULE:
        usable &= ~CONNECTING
    found.clear()
    broken_rules(view, found)
    if found and in_turn & SUPPOSING:
        found[0] = fault(STRANDED, found[0].subject, found[0].other)
    for technique in techniques_due(view, together, in_turn, usable, found):
        apply(technique, view, deciding, found)


LOGIC = Logic(update, look, ways_on, EITHER_WAY, IN_A_CASE)
