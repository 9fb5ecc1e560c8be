"""Quick deduction on a draft. With its answer known, a state is the squares decided. Only wrong marks are tried."""

from array import array
from typing import NamedTuple

from chartwright.validator.kernel import (
    ENDLESS,
    EXPERT,
    HARD,
    MEDIUM,
    NEVER,
    SUPPOSING_EMPTY,
    SUPPOSING_FILLED,
    Board,
    Logic,
    Mask,
    search,
    settle,
)

from ..drafts.constraints import Count
from ..measures.candidates import SECOND_ANSWER_NODES


class Tiers(NamedTuple):
    """Sets of a ladder's techniques."""

    up_to: tuple[int, int, int]
    cheap: int
    either_way: int
    searching: int
    filling_in: int
    rounds: int
    """Of a what-if."""
    thorough: bool
    """Whether to try even the what-ifs that seldom succeed."""


class Solve(NamedTuple):
    logic: Logic
    tiers: Tiers
    board: Board
    answer: Mask
    focus: Mask
    """Where marks may be tried."""
    most_tried: tuple[int, int, int, int]
    """For each level: with more squares open it tries no marks, since that costs most of all."""
    tally: "array[int]"


def spend(solve: Solve, looks: int) -> None:
    solve.tally[Count.DEDUCTIONS.value] += 1
    solve.tally[Count.WORK.value] += looks


def undecided(solve: Solve, known: Mask) -> Mask:
    return solve.board.squares & ~known


def settled(solve: Solve, known: Mask, techniques: int) -> Mask:
    """Where techniques that try no marks come to a stand."""
    cheap, answer = solve.tiers.cheap & techniques, solve.answer
    filled, empty, _ = settle(
        solve.logic, solve.board, known & answer, known & ~answer, cheap, techniques & ~cheap, ENDLESS
    )
    rounds = 3 + (filled | empty).bit_count() // 3 - known.bit_count() // 3
    spend(solve, rounds * (3 if techniques == solve.tiers.up_to[HARD] else 1))
    return filled | empty


def shown(solve: Solve, known: Mask, techniques: int, focus: Mask, first_only: bool) -> Mask:
    """`known`, and what one call of the techniques adds."""
    view = solve.logic.survey(solve.board, known & solve.answer, known & ~solve.answer)
    for finding in solve.logic.find(view, 0, techniques, focus):
        known |= finding.filled | finding.empty
        if first_only:
            break
    return known


def tried(solve: Solve, known: Mask, level: int, first_only: bool) -> Mask:
    """`known`, and some of what trying marks at this level adds."""
    area, after = undecided(solve, known) & solve.focus, known
    if undecided(solve, known).bit_count() > solve.most_tried[level]:
        return known
    for attempt in range(3 if level == HARD else 2):
        techniques = solve.tiers.up_to[level] | (SUPPOSING_FILLED if attempt else SUPPOSING_EMPTY)
        untried = area & (~solve.answer if attempt else solve.answer)
        if attempt == 2:
            techniques, untried = solve.tiers.either_way, area
        while untried and after == known:
            # One success is enough to go on with. Either way compares squares, so it takes them all at once.
            batch = untried if attempt == 2 or level == MEDIUM else _first_few(untried)
            spend(solve, batch.bit_count() * (10 if attempt == 2 else 1 if level == MEDIUM else 4))
            after, untried = shown(solve, known, techniques, batch, first_only), untried ^ batch
    return after


def _first_few(area: Mask) -> Mask:
    rest = area
    for _ in range(5):
        rest ^= rest & -rest
    return area ^ rest


def closed(solve: Solve, known: Mask, level: int, enough: int) -> Mask:
    """Where all up to a level comes to a stand, or anywhere on the way once `enough` squares are known."""
    while True:
        known = stall = settled(solve, known, solve.tiers.up_to[level])
        for each in range(MEDIUM, level + 1):
            if known == stall and stall.bit_count() < enough:
                known = tried(solve, stall, each, False)
        if known == stall:
            return stall


def one_step(solve: Solve, known: Mask, level: int) -> Mask:
    """`known` is where the level below stalls."""
    spend(solve, 2)
    techniques = solve.tiers.up_to[level] & ~solve.tiers.up_to[level - 1]
    after = shown(solve, known, techniques, solve.board.squares, True)
    return after if after != known else tried(solve, known, level, True)


def what_if(solve: Solve, known: Mask, choosy: bool) -> tuple[Mask, Mask]:
    """A what-if's square, and what is then known. The first or, if `choosy`, the best opener up to a round longer."""
    answer, tiers = solve.answer, solve.tiers
    untried, key, best = undecided(solve, known) & solve.focus, known & 0, known
    while untried and undecided(solve, known).bit_count() <= solve.most_tried[EXPERT]:
        square = untried & -untried
        filled, empty = (known | square) & (answer ^ square), (known | square) & ~(answer ^ square)
        most_rounds = tiers.rounds + choosy
        filled, empty, rounds = settle(solve.logic, solve.board, filled, empty, tiers.up_to[MEDIUM], 0, most_rounds)
        spend(solve, 6)
        if rounds == NEVER:
            # What follows from a supposition that stands will seldom fall when it is supposed itself.
            untried &= ~(square if tiers.thorough else filled & ~answer | empty & answer)
            continue
        after = settled(solve, known | square, tiers.up_to[HARD])
        if not choosy:
            return square, after
        if after.bit_count() > best.bit_count():
            key, best = square, after
        untried &= ~after
    return key, best


def has_second_answer(solve: Solve, waived: int) -> bool:
    """Without some of the rules."""
    stride, whole, clues, numbers, _ = solve.board
    lenient = Board(stride, whole, clues, numbers, waived)
    answers, pending = search(
        solve.logic, lenient, clues, clues & 0, solve.tiers.cheap, solve.tiers.searching, SECOND_ANSWER_NODES
    )
    spend(solve, 5 * SECOND_ANSWER_NODES if pending and len(answers) < 2 else 200)
    return len(answers) == 2
