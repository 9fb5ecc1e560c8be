"""Spearman's rank correlation, with how sure it is."""

import bisect
import math
import statistics
from collections.abc import Sequence
from typing import NamedTuple


class Correlation(NamedTuple):
    rho: float
    low: float
    high: float
    """The ends of its 95% interval."""


def rank_correlation(first: Sequence[float], second: Sequence[float]) -> Correlation | None:
    """None for fewer than four pairs, or if either side never varies."""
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
