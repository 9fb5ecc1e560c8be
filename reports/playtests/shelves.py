"""Solve time against effort along a shelf, and the charts that seem misgraded."""

import math
import statistics
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from typing import Literal

from chartwright.packs.curation import in_first_edition
from chartwright.player.playtests import Attempt
from chartwright.validator.notations import fingerprint

from ..findings.finding import Finding, FindingKind
from ..grouping import grouped
from ..plots import Dot, Scatter, amount_axis, time_axis
from ..selection import Placed
from ..wording import clock, counted
from .charts import FEWEST_TESTERS, ChartPlay
from .correlation import Correlation, rank_correlation

FEWEST_CHARTS = 8
"""With an unaided solve, before a shelf's correlation is worked out."""
FAR_FROM_EXPECTED = 2.0
CLEAR_MAJORITY = 2 / 3
_NEAREST_IN_EFFORT = 6

Conclusion = Literal["too little", "unclear", "agrees", "disagrees"]


@dataclass(frozen=True)
class ShelfPlay:
    charts: Sequence[ChartPlay]
    """Those that anyone opened."""
    timed: Sequence[ChartPlay]
    """Those with an unaided solve."""
    plot: Scatter | None
    correlation: Correlation | None

    @property
    def solves(self) -> int:
        return sum(len(play.times) for play in self.timed)

    @property
    def testers(self) -> int:
        return len({tester for play in self.timed for tester in play.times})

    def can_judge(self, play: ChartPlay) -> bool:
        """Whether there are enough solves to say that a chart's time is odd."""
        return len(play.times) >= FEWEST_TESTERS and len(self.timed) >= FEWEST_CHARTS and play.chart.entry.effort > 0

    @property
    def conclusion(self) -> Conclusion:
        if self.correlation is None or self.testers < FEWEST_TESTERS:
            return "too little"
        return "agrees" if self.correlation.low > 0 else "disagrees" if self.correlation.high < 0.3 else "unclear"


@dataclass(frozen=True)
class Playtests:
    charts: Mapping[Placed, ChartPlay]
    shelves: Sequence[ShelfPlay]
    elsewhere: int
    """Attempts at charts that are in none of the packs."""
    in_first_edition: Mapping[str, int]
    """How many of those are at the charts of each of the first edition's packs."""

    @property
    def attempts(self) -> list[Attempt]:
        return [attempt for play in self.charts.values() for attempt in play.attempts]

    @property
    def set_aside(self) -> int:
        return sum(len(play.every_attempt) - len(play.attempts) for play in self.charts.values())


def study_playtests(charts: Sequence[Placed], attempts: Mapping[str, Sequence[Attempt]]) -> Playtests:
    prints = {placed: fingerprint(placed.entry.chart) for placed in charts}
    played = {placed: ChartPlay(placed, attempts[key]) for placed, key in prints.items() if key in attempts}
    shelves = grouped(played.values(), lambda play: id(play.chart.shelf))
    elsewhere = [key for key in attempts.keys() - prints.values() for _ in attempts[key]]
    return Playtests(
        played, [_shelf_play(shelf) for shelf in shelves.values()], len(elsewhere), dict(in_first_edition(elsewhere))
    )


def _shelf_play(charts: Sequence[ChartPlay]) -> ShelfPlay:
    dots = [Dot(play.chart, play.chart.entry.effort, play.median_time) for play in charts if play.median_time]
    efforts, times = [dot.x for dot in dots], [dot.y for dot in dots]
    return ShelfPlay(
        charts,
        [play for play in charts if play.times],
        Scatter(amount_axis("Effort", efforts), time_axis("Median time, minutes", times), dots) if dots else None,
        rank_correlation(efforts, times) if len(dots) >= FEWEST_CHARTS else None,
    )


def misgraded(shelf: ShelfPlay) -> Iterator[Finding]:
    for play in shelf.charts:
        if reasons := [*_odd_time(play, shelf), *_odd_reception(play)]:
            yield Finding(
                FindingKind.MISGRADED, play.chart, " ".join(reasons), weight=len(reasons) + play.testers / 1000
            )


def _odd_time(play: ChartPlay, shelf: ShelfPlay) -> Iterator[str]:
    """Against the charts nearest in effort, scaled to its own. Each tester is compared with their own times."""
    effort = play.chart.entry.effort
    if not shelf.can_judge(play):
        return
    others = [other for other in shelf.timed if other is not play and other.chart.entry.effort > 0]
    others.sort(key=lambda other: abs(math.log(other.chart.entry.effort / effort)))

    def expected(tester: str) -> float:
        own = [(other, other.times[tester]) for other in others if tester in other.times]
        anyone = [(other, other.median_time or 0.0) for other in others]
        peers = (own if len(own) >= FEWEST_TESTERS else anyone)[:_NEAREST_IN_EFFORT]
        return statistics.median(seconds * effort / other.chart.entry.effort for other, seconds in peers)

    ratio = statistics.median(seconds / expected(tester) for tester, seconds in play.times.items()) if others else 1
    if not 1 / FAR_FROM_EXPECTED < ratio < FAR_FROM_EXPECTED:
        yield (
            f"Its {counted(len(play.times), 'unaided solve')} took a median of {clock(play.median_time or 0)}, "
            f"{ratio:.1f} times what charts of like effort suggest."
        )


def _odd_reception(play: ChartPlay) -> Iterator[str]:
    voices = play.difficulties.total()
    for verdict in ("too-easy", "too-hard"):
        if (count := play.difficulties[verdict]) >= max(FEWEST_TESTERS, CLEAR_MAJORITY * voices):
            yield f"{count} of {voices} testers rated it {verdict.replace('-', ' ')}."
    defeated = play.testers - len(play.times)
    if play.chart.entry.grade in ("easy", "medium") and defeated >= max(FEWEST_TESTERS, CLEAR_MAJORITY * play.testers):
        yield f"It is {play.chart.entry.grade}, but {defeated} of {play.testers} testers gave up or needed aid."
