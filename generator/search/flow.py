"""Foretells the jumps in a solve, by going as a grading does: always to the nearest step of the easiest level."""

from chartwright.validator.kernel import EASY, EXPERT, HARD, Mask, beside, grow

from ..measures.pace import FAR
from .deducing import Solve, spend, tried, undecided, what_if


def jumps(solve: Solve, highest: int, exact: bool) -> tuple[int, int, Mask]:
    """How many there are, in how many marks, and the squares where they start and land."""
    known, none = solve.board.clues, solve.answer & 0
    count, places, step, last, second, third = 0, none, none, none, none, none
    while undecided(solve, known):
        close = grow(last | second | third, solve.board.squares, FAR - 1, solve.board.stride)
        step = _next_step(solve, known, step, close, highest, exact)
        if not step:
            break
        known, waiting = known | step, step
        while waiting:
            mark = _nearest(solve, waiting, last)
            if last and not mark & grow(last | second | third, solve.board.squares, FAR - 1, solve.board.stride):
                count, places = count + 1, places | mark | last
            waiting, last, second, third = waiting ^ mark, mark, last, second
    return count, (known ^ solve.board.clues).bit_count(), places


def _nearest(solve: Solve, area: Mask, origin: Mask) -> Mask:
    reach = origin or area
    while area and not reach & area:
        reach |= beside(reach, solve.board.stride) & solve.board.squares
    return reach & area & -(reach & area)


def _next_step(solve: Solve, known: Mask, last: Mask, close: Mask, highest: int, exact: bool) -> Mask:
    logic, tiers, board, answer, _, most_tried, tally = solve
    view = logic.survey(board, known & answer, known & ~answer)
    for level in range(min(highest, HARD) + 1):
        spend(solve, 1 + 3 * level)
        techniques = tiers.up_to[level] & ~tiers.up_to[level - 1] if level > EASY else tiers.up_to[EASY]
        found, seen = logic.find(view, techniques, 0, board.squares), view.none
        for finding in found:
            seen |= finding.filled | finding.empty
        for focus in (close, board.squares & ~close):
            if not seen & (close | focus):
                supposed = tried(Solve(logic, tiers, board, answer, focus, most_tried, tally), known, level, False)
                if supposed != known:
                    return _nearest(solve, supposed ^ known, last)
        nearest = _nearest(solve, seen, last)
        for finding in found:
            if (finding.filled | finding.empty) & nearest:
                return finding.filled | finding.empty
    return what_if(solve, known, exact)[0] if highest == EXPERT else view.none
