"""Marks squares and takes them back, and keeps track of which clues are worth looking at again."""

from collections.abc import Iterator

from .claims import FAULTS_ONLY, RULES, Claim, Finding, Marking, State, View, claim_at
from .masks import Mask, squares


def survey(view: View, state: State) -> None:
    """Build every claim afresh, as a new board needs."""
    board = view.board
    view.stride, view.clues, view.quiet = board.stride, board.clues, 0
    view.filled, view.open = state.filled, board.squares & ~(state.filled | state.empty)
    view.claims.clear()
    for clue in squares(board.clues):
        view.claims.append(Claim(clue, board.numbers[len(view.claims)], clue, 0, board.squares, board.squares, 0))
    view.logic.update(view, board.squares & state.filled, state.empty)
    view.markings.clear()
    view.replaced.clear()
    view.work += 1


def mark(view: View, filled: Mask, empty: Mask, applied: int) -> None:
    """The marks include all that the `applied` techniques found."""
    was_filled, was_open, replaced = view.filled, view.open, len(view.replaced)
    view.filled, view.open = was_filled | filled, was_open & ~(filled | empty)
    unsettled = view.logic.update(view, filled, empty)
    view.markings.append(Marking(was_filled, was_open, view.quiet, replaced, unsettled, view.quiet | applied))
    view.quiet = 0


def replace_claim(view: View, place: int, claim: Claim) -> None:
    view.replaced.append((place, view.claims[place]))
    view.claims[place] = claim


def undo(view: View) -> None:
    view.filled, view.open, view.quiet, replaced, _, _ = view.markings.pop()
    while len(view.replaced) > replaced:
        place, claim = view.replaced.pop()
        view.claims[place] = claim


def go_to(view: View, state: State) -> None:
    """Take back the marks that `state` lacks, and make the rest."""
    while view.markings and not _leads_to(view, state):
        undo(view)
    if not view.claims or not _leads_to(view, state):
        survey(view, state)
    elif view.open & (state.filled | state.empty):
        mark(view, view.open & state.filled, view.open & state.empty, 0)


def _leads_to(view: View, state: State) -> bool:
    return not view.filled & ~state.filled | view.board.squares & ~(view.filled | view.open | state.empty)


def unsettled_for(view: View, techniques: int) -> Mask:
    """The clues that have been unsettled since these techniques last had nothing more to find."""
    clues, place = view.none, len(view.markings)
    techniques &= ~view.quiet
    while techniques and place:
        place -= 1
        clues |= view.markings[place].unsettled
        techniques &= ~view.markings[place].exhausted
    return view.clues if techniques else clues


def techniques_due(view: View, together: int, in_turn: int, usable: int, found: list[Finding]) -> Iterator[int]:
    """What a look has to apply once `found` holds the broken rules, each with the view focused for it."""
    view.work += 1
    view.applied = 0
    if found:
        return
    view.quiet |= RULES
    is_whole = not view.among and not (together | in_turn) & FAULTS_ONLY
    together, in_turn = together & usable & ~view.quiet, in_turn & usable & ~view.quiet & ~together
    focused_for, technique = 0, -1
    while (together | in_turn) >> technique + 1:
        technique += 1
        group = together if together >> technique & 1 else in_turn if not found else 0
        if not group >> technique & 1:
            continue
        if group != focused_for:
            _focus_on(view, unsettled_for(view, group) & (view.among or view.clues))
            focused_for = group
        before = len(found)
        yield technique
        if is_whole:
            view.applied |= 1 << technique
            view.quiet |= (len(found) == before) << technique


def _focus_on(view: View, clues: Mask) -> None:
    view.focused.clear()
    for clue in squares(clues):
        view.focused.append(claim_at(view, clue))
