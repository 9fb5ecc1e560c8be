"""The floors on a solve's steps, which are measured on its trace."""

from array import array
from collections.abc import Iterator
from typing import NamedTuple

from chartwright.validator.kernel import EASY, EXPERT, Board, Mask, Traced, beside, grow, nearest_of

from .score import Count, Score, charge, measure

FAR = 4
"""A jump is a mark so many squares or more, across plus down, from each of the three marks before it."""
STEP_COST = 2.0
"""For each that is missing at the wanted level."""
LATENESS_COST = 0.25
"""For each square too many that is decided before the first of those."""
JUMP_COST = 1.5


class Wishes(NamedTuple):
    """What a theme asks of the techniques."""

    needed: "array[int]"
    """How many steps, for each place in the ladder."""
    avoided: int


def marks_in(board: Board, trace: list[Traced]) -> Iterator[tuple[Mask, Mask]]:
    """Each mark, with the one before if it is a jump. Within a step, each is the nearest to the one before."""
    last = second = third = board.clues & 0
    for step in trace:
        waiting = step.decided
        while waiting:
            mark = nearest_of(board, waiting, last)
            is_near = mark & grow(last | second | third, board.squares, FAR - 1, board.stride)
            yield mark, last & 0 if is_near else last
            waiting, last, second, third = waiting ^ mark, mark, last, second


def before_idea(board: Board, trace: list[Traced], level: int) -> Mask:
    """What is decided before the first step at this level."""
    decided = board.clues & 0
    for step in trace:
        if step.level == level:
            break
        decided |= step.decided
    return decided


def opened_by_what_ifs(board: Board, trace: list[Traced]) -> Iterator[Mask]:
    """For each what-if, what it decides with the steps up to the next."""
    opened = board.clues & 0
    for step in trace:
        if step.level >= EXPERT and opened:
            yield opened
        if step.level >= EXPERT or opened:
            opened = step.decided if step.level >= EXPERT else opened | step.decided
    if opened:
        yield opened


def measure_lateness(score: Score, board: Board, decided: Mask) -> None:
    """The idea comes sooner if less is decided just before it."""
    blanks = board.squares & ~board.clues
    last = decided & beside(blanks & ~decided, board.stride)
    count = max(blanks.bit_count(), 1)
    measure(score, Count.MAX_BEFORE_IDEA, decided.bit_count() / count, LATENESS_COST * count, last)


def measure_flow(score: Score, board: Board, trace: list[Traced]) -> None:
    marks, jumps, places = 0, 0, board.clues & 0
    for mark, jumped_from in marks_in(board, trace):
        marks += 1
        if jumped_from:
            jumps, places = jumps + 1, places | mark | jumped_from
    measure(score, Count.MAX_JUMPS, 100 * jumps / max(marks, 1), JUMP_COST * marks / 100, places)


def measure_steps(score: Score, board: Board, trace: list[Traced], level: int) -> None:
    """Of a whole solve that is meant to be at this level."""
    steps, what_ifs, none = 0, 0, board.clues & 0
    for step in trace:
        steps += step.level == level
        if step.level >= EXPERT:
            measure(score, Count.MAX_REFUTATION_STEPS, float(step.length), STEP_COST / 2, step.argued)
    charge(score, Count.TOO_EASY, 0.0 if steps or level == EASY else STEP_COST, none)
    decided = before_idea(board, trace, level)
    measure(
        score, Count.MIN_LEVEL_STEPS, float(steps), STEP_COST, decided & beside(~decided & board.squares, board.stride)
    )
    measure_lateness(score, board, decided)
    for opened in opened_by_what_ifs(board, trace):
        what_ifs += 1
        measure(score, Count.MIN_WHAT_IF_SQUARES, float(opened.bit_count()), STEP_COST / 4, opened)
    if what_ifs:
        measure(score, Count.MAX_WHAT_IFS, float(what_ifs), STEP_COST, none)


def measure_wishes(score: Score, wishes: Wishes, trace: list[Traced]) -> None:
    none = score.fault.near & 0
    for technique in range(len(wishes.needed)):
        lacking = wishes.needed[technique]
        for step in trace:
            lacking -= step.technique == technique
        charge(score, Count.NEEDS, STEP_COST * lacking, none)
    for step in trace:
        if (1 << step.technique | step.inner) & wishes.avoided:
            charge(score, Count.AVOIDS, STEP_COST / 2, step.decided)
