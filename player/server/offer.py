"""The charts and pages that the server offers now. No route knows of any other."""

import asyncio
import logging
from dataclasses import replace
from datetime import date

from fastapi.concurrency import run_in_threadpool

from chartwright.validator import InputError
from chartwright.validator.notations import fingerprint

from ..site import Site, SiteSource, latest_day
from ..site_files import site_files


class Offer:
    def __init__(self, whole: Site, playtests: bool | None) -> None:
        site = replace(whole, playtests=playtests).until(latest_day())
        self.site, self.files, entries = site, site_files(site, served=True), site.entries
        self.fingerprints = {entry.id: fingerprint(entry.chart) for entry in entries}
        """By id."""
        self.charts = {self.fingerprints[entry.id]: entry.chart for entry in entries}
        """By fingerprint."""


class Offers:
    """A new offer for each new day, and for each change of the source."""

    def __init__(self, source: SiteSource, playtests: bool | None) -> None:
        self._source, self._playtests, self._renewing = source, playtests, asyncio.Lock()
        self._stamp, self._site = self._stamp_now(), source.read()
        self._offer = Offer(self._site, self._playtests)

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
        return Offer(self._site, self._playtests)
