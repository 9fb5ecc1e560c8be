"""The charts that the server offers now. No page or route knows of any other."""

from collections.abc import Callable, Sequence
from datetime import date
from functools import lru_cache
from pathlib import Path

from chartwright.packs import Pack, Shelf
from chartwright.validator.notations import fingerprint

from ..daily import latest_day, read_daily


class Offer:
    def __init__(self, packs: Sequence[Pack], days: Sequence[Shelf] | None = None) -> None:
        self.packs = packs
        self.days = days
        holders: list[Pack | Shelf] = [*packs, *(days or ())]
        entries = [entry for holder in holders for entry in holder.entries]
        self.fingerprints = {entry.id: fingerprint(entry.chart) for entry in entries}
        """By id."""
        self.charts = {self.fingerprints[entry.id]: entry.chart for entry in entries}
        """By fingerprint."""


def offering(packs: Sequence[Pack], calendar: Path | None) -> Callable[[], Offer]:
    """Gives what is on offer now, which is the same object until a new day begins."""
    if calendar is None:
        everything = Offer(packs)
        return lambda: everything
    daily = read_daily(packs, calendar)

    @lru_cache(1)
    def offer_on(day: date) -> Offer:
        begun = daily.until(day)
        return Offer(begun.lessons, begun.days)

    return lambda: offer_on(latest_day())
