"""The reasoning that tries a mark and looks once at what follows, for both genres."""

from .claims import FAULTS_ONLY, Claim, Finding, State, View, is_contradiction, is_counting
from .marking import mark, undo
from .masks import Mask, squares

MOST_CASES = 4


def suppose(view: View, techniques: int, area: Mask, found: list[Finding]) -> None:
    """Suppose a square is the opposite, and one named fault shows at once."""
    for square in squares(view.open & area):
        for filled in (view.none, square):
            if not square & (view.known.filled if filled else view.known.empty):
                mark(view, filled, square ^ filled, 0)
                view.logic.look(view, 0, techniques | FAULTS_ONLY, view.inner)
                undo(view)
                if view.inner:
                    first = view.inner[0]
                    found.append(Finding(first.technique, square ^ filled, filled, first.subject, first.other, True))


def consequences(view: View, filled: Mask, empty: Mask) -> State:
    """What one look settles, given a mark. A mark that shows a fault settles anything."""
    mark(view, filled, empty, 0)
    view.logic.look(view, view.logic.in_a_case, 0, view.inner)
    undo(view)
    for finding in view.inner:
        if is_contradiction(finding):
            return State(view.open, view.open)
        filled |= finding.filled
        empty |= finding.empty
    return State(filled, empty)


def ways_on(view: View, claim: Claim) -> Mask:
    return claim.exits & claim.room if is_counting(claim) else view.none


def either_way(view: View, area: Mask, found: list[Finding]) -> None:
    """What follows in one look from each of a clue's few ways, or from both marks on one square.

    A finding's `subject` is the clue and `other` its ways, or both are the square.
    """
    technique, tried, if_filled = view.logic.either_way, view.open & area, view.consequences
    if_filled.clear()
    for square in squares(tried):
        if_filled.append(consequences(view, square, view.none))
    for finished in (False, True):
        for claim in view.claims:
            ways = view.logic.ways(view, claim) if (claim.need == 0) == finished else view.none
            if 2 <= ways.bit_count() <= MOST_CASES and not ways & ~tried:
                filled = empty = view.open
                for way in squares(ways):
                    follows = if_filled[(tried & ~-way).bit_count()]
                    filled, empty = filled & follows.filled, empty & follows.empty
                if filled ^ empty:
                    found.append(Finding(technique, filled & ~empty, empty & ~filled, claim.square, ways, False))
    for square in squares(tried):
        filled, empty = if_filled[(tried & ~-square).bit_count()]
        if filled | empty != square:
            follows = consequences(view, view.none, square)
            filled, empty = filled & follows.filled, empty & follows.empty
            if filled ^ empty:
                found.append(Finding(technique, filled & ~empty, empty & ~filled, square, square, False))
