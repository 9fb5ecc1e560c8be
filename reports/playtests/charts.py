"""The playtests of one chart."""

import statistics
from collections import Counter
from collections.abc import Sequence

from chartwright.player.playtests import Attempt

from ..selection import Placed

FEWEST_TESTERS = 3
"""With fewer, a chart's figures are shown but nothing is concluded from them."""
SHORTEST_LOOK = 10_000
"""Milliseconds. A chart left unmarked sooner than this was only glanced at."""
_RATINGS = "too-easy", "right", "too-hard", "fun", "dull"


class ChartPlay:
    def __init__(self, chart: Placed, every_attempt: Sequence[Attempt]) -> None:
        self.chart = chart
        self.attempts = attempts = list(filter(_shows_difficulty, every_attempt))
        self.set_aside = len(every_attempt) - len(attempts)
        self.comments = [attempt.rating.comment for attempt in every_attempt if attempt.rating.comment]
        self.testers = len({attempt.tester for attempt in attempts})
        self.solved = sum(attempt.solved for attempt in attempts)
        self.aided = sum(attempt.aided or attempt.hints > 0 for attempt in attempts)
        self.devices = Counter(attempt.device for attempt in attempts)
        unaided = (attempt for attempt in attempts if attempt.solved and not (attempt.aided or attempt.hints))
        self.times = {attempt.tester: max(attempt.milliseconds, 1) / 1000 for attempt in unaided}
        """Seconds on the board for an unaided solve, by tester."""
        self.median_time = statistics.median(self.times.values() or [0])
        # One voice for each tester.
        difficulties = {each.tester: each.rating.difficulty for each in attempts if each.rating.difficulty}
        fun = {each.tester: "fun" if each.rating.fun else "dull" for each in attempts if each.rating.fun is not None}
        self.difficulties = Counter[str](difficulties.values())
        voices = self.difficulties + Counter(fun.values())
        self.ratings = ", ".join(f"{voices[name]} {name.replace('-', ' ')}" for name in _RATINGS if voices[name])


def _shows_difficulty(attempt: Attempt) -> bool:
    """Neither practice nor a glance."""
    return not attempt.practice and bool(attempt.solved or attempt.moves or attempt.milliseconds >= SHORTEST_LOOK)
