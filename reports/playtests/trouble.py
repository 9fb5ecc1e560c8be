"""Where on a chart people stalled or went wrong, and the step that they needed."""

import statistics
from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence

from chartwright.packs import Entry
from chartwright.player.playtests import Attempt, Move
from chartwright.validator.chart import Square, filled_squares

SHORTEST_STALL = 15.0
"""Seconds."""
TIMES_USUAL_PAUSE = 4
"""A stall is also this much longer than the tester's median pause, so that a slow hand is not always stalling."""
MOST_NEEDED_STEPS = 2


class TroubleSpots:
    def __init__(self, entry: Entry, attempts: Sequence[Attempt]) -> None:
        self.stalled = defaultdict[Square, float](float)
        """Seconds of stalls, shared between the squares of the move that ended each."""
        self.wrong = Counter[Square]()
        """Attempts in which the square was ever marked against the answer."""
        self.stalls_before = defaultdict[int, list[float]](list)
        """The seconds of each stall, by the number of the first step that the board still lacked."""
        answer = filled_squares(entry.answer)
        for attempt in attempts:
            marked = [move for move in attempt.moves if move.kind == "mark"]
            filled = {square for move in marked for square in move.filled}
            self.wrong.update(filled - answer | {square for move in marked for square in move.empty} & answer)
            for seconds, step, squares in _stalls(entry, attempt):
                for square in squares:
                    self.stalled[square] += seconds / len(squares)
                if step:
                    self.stalls_before[step].append(seconds)
        self.most_needed = sorted(self.stalls_before.items(), key=lambda item: -sum(item[1]))[:MOST_NEEDED_STEPS]


def _stalls(entry: Entry, attempt: Attempt) -> Iterator[tuple[float, int | None, tuple[Square, ...]]]:
    """The seconds of each, the step that was needed, and the squares marked next."""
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
            yield pause, number, (move.filled + move.empty if move.kind == "mark" else ()) or needed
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
