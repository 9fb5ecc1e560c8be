"""Where on a chart people stalled or went wrong, and the step that they needed."""

import statistics
from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from typing import NamedTuple

from chartwright.packs import Entry
from chartwright.player.playtests import Attempt, Move
from chartwright.validator.chart import Square, filled_squares

SHORTEST_STALL = 15.0
"""Seconds."""
TIMES_USUAL_PAUSE = 4
"""A stall is also this much longer than the tester's median pause, so that a slow hand is not always stalling."""


@dataclass
class Trouble:
    stalled: dict[Square, float] = field(default_factory=dict)
    """Seconds of stalls, shared between the squares of the move that ended each."""
    wrong: Counter[Square] = field(default_factory=Counter)
    """Attempts in which the square was ever marked against the answer."""
    stalls_before: dict[int, list[float]] = field(default_factory=dict)
    """The seconds of each stall, by the number of the first step that the board still lacked."""


class _Stall(NamedTuple):
    seconds: float
    step: int | None
    squares: tuple[Square, ...]


def trouble_in(entry: Entry, attempts: Sequence[Attempt]) -> Trouble:
    trouble, answer = Trouble(), filled_squares(entry.answer)
    for attempt in attempts:
        marked = [move for move in attempt.moves if move.kind == "mark"]
        trouble.wrong.update(
            {square for move in marked for square in move.filled if square not in answer}
            | {square for move in marked for square in move.empty if square in answer}
        )
        for stall in _stalls(entry, attempt):
            for square in stall.squares:
                trouble.stalled[square] = trouble.stalled.get(square, 0.0) + stall.seconds / len(stall.squares)
            if stall.step:
                trouble.stalls_before.setdefault(stall.step, []).append(stall.seconds)
    return trouble


def _stalls(entry: Entry, attempt: Attempt) -> Iterator[_Stall]:
    if not attempt.moves:
        return
    # Staring at the board before giving up is a stall too.
    moves = attempt.moves if attempt.solved else (*attempt.moves, Move(attempt.milliseconds, "check"))
    times = [0, *(move.milliseconds for move in moves)]
    pauses = [(move.milliseconds - before) / 1000 for before, move in zip(times, moves, strict=False)]
    usual = statistics.median_low(pauses) if len(pauses) > 2 else 0
    threshold = max(SHORTEST_STALL, TIMES_USUAL_PAUSE * usual)
    filled: set[Square] = set()
    empty: set[Square] = set()
    for move, pause in zip(moves, pauses, strict=True):
        if pause >= threshold or (move.kind == "hint" and pause):
            number = _needed_step(entry, filled, empty)
            needed = entry.steps[number - 1].filled + entry.steps[number - 1].empty if number else ()
            yield _Stall(pause, number, (move.filled + move.empty if move.kind == "mark" else ()) or needed)
        changed = {*move.filled, *move.empty, *move.cleared}
        filled, empty = (filled - changed).union(move.filled), (empty - changed).union(move.empty)


def _needed_step(entry: Entry, filled: set[Square], empty: set[Square]) -> int | None:
    """The first step that the board lacks.

    People leave empty squares unmarked. So a step that lacks only those is passed over if it is easy, or if the
    board already has the squares that the solve fills next.
    """
    passed_over = None
    for number, step in enumerate(entry.steps, 1):
        if not filled.issuperset(step.filled) or not filled.isdisjoint(step.empty):
            return number
        if not empty.issuperset(step.empty):
            filled_next = next((later.filled for later in entry.steps[number - 1 :] if later.filled), ())
            if step.level != "easy" and not filled.issuperset(filled_next):
                return number
            passed_over = passed_over or number
    return passed_over
