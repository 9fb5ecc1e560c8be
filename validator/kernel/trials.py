"""The reasoning that tries a mark and looks once at what follows, for both genres."""

from collections.abc import Callable
from typing import TypeAlias

from .claims import SUPPOSING_EMPTY, SUPPOSING_FILLED, Board, Finding, View, is_counting
from .masks import Mask, squares

Survey: TypeAlias = Callable[[Board, Mask, Mask], View]
Look: TypeAlias = Callable[[View, int, int, Mask], list[Finding]]
"""`look(view, together, in_turn, focus)`: the broken rules if there are any, else all findings of the
`together` techniques, else those of the first `in_turn` technique that has any. Clues outside `focus`
may be passed over."""
Faults: TypeAlias = Callable[[View, int, Mask], list[Finding]]
"""`faults(view, techniques, square)`: what is wrong now that `square` is marked, under a technique's name."""

MOST_CASES = 4


def marked(survey: Survey, view: View, filled: Mask, empty: Mask) -> View:
    """`view` with more marks."""
    return survey(view.board, view.filled | filled, view.board.squares & ~(view.filled | view.open) | empty)


def suppose(survey: Survey, faults: Faults, view: View, techniques: int, focus: Mask, found: list[Finding]) -> None:
    """Suppose a square is the opposite, and one named fault shows at once."""
    for square in squares(view.open & focus):
        for turn in range(0 if techniques & SUPPOSING_EMPTY else 1, 2 if techniques & SUPPOSING_FILLED else 1):
            filled = square if turn else view.none
            wrong = faults(marked(survey, view, filled, square ^ filled), techniques, square)
            if wrong:
                first = wrong[0]
                found.append(Finding(first.technique, square ^ filled, filled, first.subject, first.other, True))


def consequences(
    survey: Survey, look: Look, view: View, filled: Mask, empty: Mask, techniques: int
) -> tuple[Mask, Mask]:
    """What one look settles, given a mark. A mark that shows a fault settles anything."""
    for finding in look(marked(survey, view, filled, empty), techniques, 0, view.board.squares):
        if not finding.filled | finding.empty:
            return view.open, view.open
        filled |= finding.filled
        empty |= finding.empty
    return filled, empty


def ways_out(view: View) -> list[tuple[Mask, Mask]]:
    """Each clue that must go on, with the squares of which it takes one at least."""
    return [(claim.square, claim.exits & claim.room) for claim in view.claims if is_counting(claim)]


def either_way(
    survey: Survey,
    look: Look,
    technique: int,
    view: View,
    choices: list[tuple[Mask, Mask]],
    techniques: int,
    focus: Mask,
    found: list[Finding],
) -> None:
    """What follows in one look from each of a clue's few ways, or from both marks on one square.

    A finding's `subject` is the clue and `other` its ways, or both are the square.
    """
    tried = view.open & focus
    if_filled = [consequences(survey, look, view, square, view.none, techniques) for square in squares(tried)]
    for subject, ways in choices:
        if 2 <= ways.bit_count() <= MOST_CASES and not ways & ~tried:
            filled = empty = view.open
            for way in squares(ways):
                follows = if_filled[(tried & ~-way).bit_count()]
                filled, empty = filled & follows[0], empty & follows[1]
            if filled ^ empty:
                found.append(Finding(technique, filled & ~empty, empty & ~filled, subject, ways, False))
    for square in squares(tried):
        filled, empty = if_filled[(tried & ~-square).bit_count()]
        if filled | empty != square:
            follows = consequences(survey, look, view, view.none, square, techniques)
            filled, empty = filled & follows[0], empty & follows[1]
            if filled ^ empty:
                found.append(Finding(technique, filled & ~empty, empty & ~filled, square, square, False))
