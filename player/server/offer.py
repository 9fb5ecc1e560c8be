"""The charts and pages that the server offers now. No route knows of any other."""

import asyncio
import logging
from collections.abc import Callable, Sequence
from datetime import date
from pathlib import Path
from typing import NamedTuple

from fastapi.concurrency import run_in_threadpool

from chartwright.packs import Pack, Shelf
from chartwright.validator import InputError
from chartwright.validator.notations import fingerprint

from ..daily import Daily, latest_day
from ..identity import SiteIdentity
from ..site_files import site_files


class DailySource(NamedTuple):
    read: Callable[[], tuple[Daily, SiteIdentity]]
    watched: Sequence[Path]
    """It is read again when one of these changes."""


class Offer:
    def __init__(
        self, packs: Sequence[Pack], days: Sequence[Shelf] | None, identity: SiteIdentity, playtests: bool | None
    ) -> None:
        self.is_daily = days is not None
        self.playtests = not self.is_daily if playtests is None else playtests
        self.files = site_files(packs, days, served=True, identity=identity, playtests=self.playtests)
        holders: list[Pack | Shelf] = [*packs, *(days or ())]
        entries = [entry for holder in holders for entry in holder.entries]
        self.fingerprints = {entry.id: fingerprint(entry.chart) for entry in entries}
        """By id."""
        self.charts = {self.fingerprints[entry.id]: entry.chart for entry in entries}
        """By fingerprint."""

    async def current(self, *, wait: bool) -> "Offer":
        return self


class DailyOffers:
    """A new offer for each new day, and for each change of the source."""

    def __init__(self, source: DailySource, playtests: bool | None) -> None:
        self._source, self._playtests, self._renewing = source, playtests, asyncio.Lock()
        self._stamp, self._site = self._stamp_now(), source.read()
        self._offer = self._offer_now()

    async def current(self, *, wait: bool) -> Offer:
        """A long archive takes seconds to read. Meanwhile, whoever cannot `wait` is given the last offer."""
        if wait or not self._renewing.locked():
            async with self._renewing:
                if (stamp := self._stamp_now()) != self._stamp:
                    self._offer, self._stamp = await run_in_threadpool(self._renewed), stamp
        return self._offer

    def _stamp_now(self) -> object:
        return latest_day(), date.today(), [path.exists() and path.stat().st_mtime_ns for path in self._source.watched]

    def _renewed(self) -> Offer:
        try:
            self._site = self._source.read()
        except InputError as error:
            logging.getLogger(__name__).error("%s Until that is mended, the days are served as they were.", error)
        return self._offer_now()

    def _offer_now(self) -> Offer:
        begun = self._site[0].until(latest_day())
        return Offer(begun.lessons, begun.days, self._site[1], self._playtests)
