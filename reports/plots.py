"""What a plot shows, as values. The templates place them by percentages, so labels keep their size on a phone."""

import math
import statistics
from collections.abc import Callable, Iterable, Sequence
from typing import NamedTuple

from .selection import Placed

_MOST_INTERVALS = 4.5
_WIDEST_LINEAR_RATIO = 25
"""Past this, a linear axis would crush most values against its foot."""


class Axis(NamedTuple):
    label: str
    low: float
    high: float
    ticks: Sequence[tuple[float, str]]
    logarithmic: bool = False

    def at(self, value: float) -> float:
        """How far along the axis a value lies, from 0 to 100."""
        scale = math.log if self.logarithmic else float
        within = min(max(value, self.low), self.high)
        return round(100 * (scale(within) - scale(self.low)) / (scale(self.high) - scale(self.low)), 2)


def linear_axis(
    label: str, values: Iterable[float], *, whole: bool = False, text: Callable[[float], str] = "{:,g}".format
) -> Axis:
    """From one round figure to another."""
    low, *_, high = sorted([*values] * 2)
    if low == high:
        margin = 1 if whole else abs(low) / 10 or 1
        low, high = max(0, low - margin), high + margin
    power = 10.0 ** math.floor(math.log10((high - low) / _MOST_INTERVALS))
    step = next(power * factor for factor in (1, 2, 5, 10) if (high - low) / (power * factor) <= _MOST_INTERVALS)
    step = max(step, 1) if whole else step
    first, last = math.floor(low / step + 1e-9), math.ceil(high / step - 1e-9)
    ticks = [round(index * step, 12) for index in range(first, max(last, first + 1) + 1)]
    return Axis(label, ticks[0], ticks[-1], [(tick, text(tick)) for tick in ticks])


def amount_axis(label: str, values: Iterable[float]) -> Axis:
    """For efforts and times: from zero, or logarithmic if they differ by a great factor."""
    low, *_, high = sorted([*values] * 2)
    if low <= 0 or high / low <= _WIDEST_LINEAR_RATIO:
        return linear_axis(label, (0, high))
    marks = [10.0**power for power in range(math.floor(math.log10(low)), math.ceil(math.log10(high)) + 1)]
    return Axis(f"{label} (log scale)", marks[0], marks[-1], [(mark, f"{mark:,.12g}") for mark in marks], True)


class Dot(NamedTuple):
    chart: Placed
    x: float
    y: float


class ScatterPlot(NamedTuple):
    x: Axis
    y: Axis
    dots: Sequence[Dot]
    captions: Sequence[tuple[float, str]] = ()
    """Words along the top, each at a value of x."""


class Spread(NamedTuple):
    least: float
    lower_quartile: float
    median: float
    upper_quartile: float
    most: float


def spread_of(values: Sequence[float]) -> Spread:
    lower, median, upper = statistics.quantiles(values, method="inclusive") if len(values) > 1 else [values[0]] * 3
    return Spread(min(values), lower, median, upper, max(values))


class SpreadRow(NamedTuple):
    group: str
    """Shown on the first of its rows."""
    grade: str
    spread: Spread
    floor: float | None = None
    ceiling: float | None = None
    dots: Sequence[Dot] = ()
    """Each with a y from 0 to 1, across the row."""


class SpreadPlot(NamedTuple):
    """Spreads, one under another, along one axis."""

    title: str
    axis: Axis
    rows: list[SpreadRow]
    text: Callable[[float], str] = "{:.1f}".format
