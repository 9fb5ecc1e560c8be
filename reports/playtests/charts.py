"""The playtests of one chart."""

import statistics
from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property

from chartwright.player.playtests import Attempt

from ..selection import Placed

FEWEST_TESTERS = 3
"""With fewer, a chart's figures are shown but nothing is concluded from them."""
SHORTEST_LOOK = 10_000
"""Milliseconds. A chart left unmarked sooner than this was only glanced at."""


@dataclass(frozen=True)
class ChartPlay:
    chart: Placed
    every_attempt: Sequence[Attempt]

    @cached_property
    def attempts(self) -> list[Attempt]:
        """Those that say something of difficulty: neither practice nor a glance."""
        return [
            attempt
            for attempt in self.every_attempt
            if not attempt.practice and (attempt.solved or attempt.moves or attempt.milliseconds >= SHORTEST_LOOK)
        ]

    @property
    def testers(self) -> int:
        return len({attempt.tester for attempt in self.attempts})

    @property
    def solved(self) -> int:
        return sum(attempt.solved for attempt in self.attempts)

    @property
    def aided(self) -> int:
        return sum(attempt.aided or attempt.hints > 0 for attempt in self.attempts)

    @cached_property
    def times(self) -> dict[str, float]:
        """Seconds on the board for an unaided solve, by tester."""
        return {
            attempt.tester: max(attempt.milliseconds, 1) / 1000
            for attempt in self.attempts
            if attempt.solved and not (attempt.aided or attempt.hints)
        }

    @property
    def median_time(self) -> float | None:
        return statistics.median(self.times.values()) if self.times else None

    @cached_property
    def difficulties(self) -> Counter[str]:
        """One voice for each tester."""
        rated = {each.tester: each.rating.difficulty for each in self.attempts if each.rating.difficulty}
        return Counter(rated.values())

    @cached_property
    def enjoyment(self) -> Counter[str]:
        rated = {each.tester: each.rating.fun for each in self.attempts if each.rating.fun is not None}
        return Counter("fun" if fun else "dull" for fun in rated.values())

    @property
    def ratings(self) -> str:
        voices = [(self.difficulties[name], name.replace("-", " ")) for name in ("too-easy", "right", "too-hard")]
        voices += [(self.enjoyment[name], name) for name in ("fun", "dull")]
        return ", ".join(f"{count} {name}" for count, name in voices if count)

    @property
    def comments(self) -> list[str]:
        return [attempt.rating.comment for attempt in self.every_attempt if attempt.rating.comment]
