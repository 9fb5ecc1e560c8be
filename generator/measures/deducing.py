"""The floors that take some deduction, but no whole solve."""

from chartwright.validator.chained import CORNER_RULE, CORNERING, FILLING_IN, SHAPE_RULE, SHAPING
from chartwright.validator.island import CONNECTING, CONNECTION_RULE
from chartwright.validator.kernel import EASY, Board, Reasoner, State, look, settled, undecided

from .score import Count, Score, charge, is_asked, measure

NO_START = 10_000.0
"""A draft with no easy first step is not worth solving."""
RULE_COST = 2.0
UNUSED_RULE_COST = 4.0
SECOND_ANSWER_NODES = 2000


def start_of(reasoner: Reasoner) -> State:
    return State(reasoner.marked.board.clues, reasoner.marked.none)


def turn_to(reasoner: Reasoner, board: Board) -> None:
    reasoner.marked.board = board
    reasoner.marked.claims.clear()
    reasoner.marked.markings.clear()


def measure_opening(score: Score, reasoner: Reasoner) -> None:
    start, none = start_of(reasoner), reasoner.marked.none
    if is_asked(score, Count.EASY_START):
        found = look(reasoner, start, reasoner.tiers.up_to[EASY], none, reasoner.found)
        measure(score, Count.EASY_START, 1.0 if found else 0.0, NO_START, none)
    if is_asked(score, Count.MIN_OPEN):
        blanks = max(undecided(reasoner, start).bit_count(), 1)
        still_open = undecided(reasoner, settled(reasoner, start, FILLING_IN)).bit_count()
        measure(score, Count.MIN_OPEN, still_open / blanks, float(blanks), none)


def charge_for_unused_rules(score: Score, reasoner: Reasoner, stall: State) -> None:
    """A chart cannot need a rule whose techniques it can do without. `stall` is where the easy ones end."""
    for floor, techniques in (
        (Count.NEEDS_CONNECTION, CONNECTING),
        (Count.NEEDS_SHAPE_RULE, SHAPING),
        (Count.NEEDS_CORNER_RULE, CORNERING),
    ):
        others = reasoner.tiers.up_to[EASY] & ~techniques
        if is_asked(score, floor) and settled(reasoner, start_of(reasoner), others) == stall:
            charge(score, floor, UNUSED_RULE_COST, reasoner.marked.none)


def measure_rules_needed(score: Score, reasoner: Reasoner) -> None:
    """A rule is needed if there is a second answer without it."""
    board, tiers, none = reasoner.marked.board, reasoner.tiers, reasoner.marked.none
    for floor, rule in (
        (Count.NEEDS_CONNECTION, CONNECTION_RULE),
        (Count.NEEDS_SHAPE_RULE, SHAPE_RULE),
        (Count.NEEDS_CORNER_RULE, CORNER_RULE),
    ):
        if is_asked(score, floor):
            turn_to(reasoner, Board(board.stride, board.squares, board.clues, board.numbers, rule))
            answers, _, _ = reasoner.kernel.search(
                reasoner.marked, start_of(reasoner), tiers.cheap, tiers.searching, SECOND_ANSWER_NODES, reasoner.pending
            )
            measure(score, floor, 1.0 if answers == 2 else 0.0, RULE_COST, none)
            turn_to(reasoner, board)
