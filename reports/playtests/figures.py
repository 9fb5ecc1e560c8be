"""The playtests in figures: chart by chart, time against effort along a shelf, and the charts that seem misgraded."""

import bisect
import math
import statistics
from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from typing import Literal, NamedTuple

from chartwright.packs.curation import in_retired_packs
from chartwright.player.playtests import Attempt
from chartwright.validator.notations import fingerprint

from ..findings.finding import ChartFinding, FindingKind
from ..plots import Dot, ScatterPlot, amount_axis
from ..selection import Placed, grouped
from ..wording import clock, counted

FEWEST_TESTERS = 3
"""With fewer, a chart's figures are shown but nothing is concluded from them."""
SHORTEST_LOOK = 10_000
"""Milliseconds. A chart left unmarked sooner than this was only glanced at."""
_RATINGS = "too-easy", "right", "too-hard", "fun", "dull"
FEWEST_CHARTS = 8
"""With an unaided solve, before a shelf's correlation is worked out."""
FAR_FROM_EXPECTED = 2.0
CLEAR_MAJORITY = 2 / 3
_NEAREST_IN_EFFORT = 6


class ChartPlay:
    def __init__(self, chart: Placed, every_attempt: Sequence[Attempt]) -> None:
        self.chart = chart
        looked = (each for each in every_attempt if each.solved or each.moves or each.milliseconds >= SHORTEST_LOOK)
        self.attempts = attempts = [attempt for attempt in looked if not attempt.practice]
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


class Correlation(NamedTuple):
    rho: float
    low: float
    high: float
    """The ends of its 95% interval."""


def rank_correlation(first: Sequence[float], second: Sequence[float]) -> Correlation | None:
    """Spearman's. None for fewer than four pairs, or if either side never varies."""
    if len(first) < 4 or len(set(first)) == 1 or len(set(second)) == 1:
        return None
    rho = statistics.correlation(_ranks(first), _ranks(second))
    # Fisher's transformation, with the variance widened by 6% for ranks. It is infinite at ±1.
    centre, spread = math.atanh(max(-0.999, min(0.999, rho))), 1.96 * math.sqrt(1.06 / (len(first) - 3))
    return Correlation(rho, min(rho, math.tanh(centre - spread)), max(rho, math.tanh(centre + spread)))


def _ranks(values: Sequence[float]) -> list[float]:
    """Equal values share the mean of their ranks."""
    ordered = sorted(values)
    return [(bisect.bisect_left(ordered, value) + bisect.bisect_right(ordered, value) + 1) / 2 for value in values]


class ShelfPlay:
    """Takes the charts that anyone opened."""

    def __init__(self, charts: Sequence[ChartPlay]) -> None:
        self.charts = charts
        self.timed = [play for play in charts if play.times]
        self.solves = sum(len(play.times) for play in charts)
        self.testers = len({tester for play in charts for tester in play.times})
        dots = [Dot(play.chart, play.chart.entry.effort, play.median_time / 60) for play in self.timed]
        efforts, times = [dot.x for dot in dots], [dot.y for dot in dots]
        axes = (amount_axis("Effort", efforts), amount_axis("Median time, minutes", times)) if dots else None
        self.plot = ScatterPlot(*axes, dots) if axes else None
        self.correlation = rank_correlation(efforts, times) if len(dots) >= FEWEST_CHARTS else None

    def can_judge(self, play: ChartPlay) -> bool:
        """Whether there are enough solves to say that a chart's time is odd."""
        return len(play.times) >= FEWEST_TESTERS and len(self.timed) >= FEWEST_CHARTS and play.chart.entry.effort > 0

    @property
    def conclusion(self) -> Literal["too little", "unclear", "agrees", "disagrees"]:
        if self.correlation is None or self.testers < FEWEST_TESTERS:
            return "too little"
        return "agrees" if self.correlation.low > 0 else "disagrees" if self.correlation.high < 0.3 else "unclear"


class Playtests:
    def __init__(self, charts: Sequence[Placed], attempts: Mapping[str, Sequence[Attempt]]) -> None:
        keys = {placed: fingerprint(placed.entry.chart) for placed in charts}
        self.charts = {placed: ChartPlay(placed, attempts[key]) for placed, key in keys.items() if key in attempts}
        plays = self.charts.values()
        self.shelves = [ShelfPlay(shelf) for shelf in grouped(plays, lambda play: id(play.chart.shelf)).values()]
        self.attempts = [attempt for play in plays for attempt in play.attempts]
        self.set_aside = sum(play.set_aside for play in plays)
        elsewhere = [key for key in attempts.keys() - keys.values() for _ in attempts[key]]
        self.elsewhere = len(elsewhere)
        """Attempts at charts that are in none of the packs."""
        self.in_retired_packs = dict(in_retired_packs(elsewhere))
        """How many of those are at the charts of each retired pack."""


def misgraded(shelf: ShelfPlay) -> Iterator[ChartFinding]:
    for play in shelf.charts:
        if reasons := [*_odd_time(play, shelf), *_odd_reception(play)]:
            yield ChartFinding(FindingKind.MISGRADED, play.chart, " ".join(reasons), len(reasons) + play.testers / 1000)


def _odd_time(play: ChartPlay, shelf: ShelfPlay) -> Iterator[str]:
    """Against the charts nearest in effort, scaled to its own. Each tester is compared with their own times."""
    effort = play.chart.entry.effort
    if not shelf.can_judge(play):
        return
    others = [other for other in shelf.timed if other is not play and other.chart.entry.effort > 0]
    others.sort(key=lambda other: abs(math.log(other.chart.entry.effort / effort)))

    def expected(tester: str) -> float:
        own = [(other, other.times[tester]) for other in others if tester in other.times]
        anyone = [(other, other.median_time) for other in others]
        peers = (own if len(own) >= FEWEST_TESTERS else anyone)[:_NEAREST_IN_EFFORT]
        return statistics.median(seconds * effort / other.chart.entry.effort for other, seconds in peers)

    ratio = statistics.median(seconds / expected(tester) for tester, seconds in play.times.items()) if others else 1
    if not 1 / FAR_FROM_EXPECTED < ratio < FAR_FROM_EXPECTED:
        yield (
            f"Its {counted(len(play.times), 'unaided solve')} took a median of {clock(play.median_time)}, "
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
