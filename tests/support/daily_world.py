"""A daily site in browsers whose date and zone the test sets."""

import os
import time
from datetime import datetime, timedelta

from playwright.sync_api import expect

from chartwright.reports import export
from support.daily import calendar_file, charts_of, daily_packs
from support.player import Tab


class World:
    """One moment, for the browsers and the server alike."""

    def __init__(self, folder, browser):
        self.folder, self.browser, self.file = folder, browser, folder / "now"
        self.calendar = calendar_file(folder)
        self.contexts, self.errors, self.exports = [], [], 0
        self.move_to("2027-03-01T00:00Z")

    def move_to(self, moment, seconds=0):
        self.now = datetime.fromisoformat(moment) + timedelta(seconds=seconds)
        (draft := self.folder / "next").write_text(str(self.now.timestamp()))
        draft.replace(self.file)
        for context in self.contexts:
            context.clock.set_fixed_time(self.now)

    def visit(self, address, zone="UTC", **options):
        context = self.browser.new_context(timezone_id=zone, reduced_motion="reduce", **options)
        context.on("weberror", lambda error: self.errors.append(str(error.error)))
        context.clock.set_fixed_time(self.now)
        self.contexts.append(context)
        return Tab(context, address).open()

    def export(self, until, days=None, name="site", **options):
        """`days` stands in for the calendar, as lists of entries by date."""
        calendar, index = self.calendar, self.folder / name / "index.html"
        if days is not None:
            rows = [f"{day},{entry.id}\n" for day, entries in days.items() for entry in entries]
            (calendar := self.folder / "changed.csv").write_text("".join(["date,chart\n", *rows]))
        export(daily_packs(), "site", index.parent, calendar=calendar, until=until, notify=lambda _: None, **options)
        # A host dates a file only to the second.
        self.exports += 1
        os.utime(index, (0, time.time() + 2 * self.exports))
        return index.as_uri()

    def leave(self):
        while self.contexts:
            self.contexts.pop().close()


def shows(tab, day):
    cards = tab.page.locator(".daily a.continue")
    expect(cards).to_contain_text([entry.name for entry in charts_of(day)], timeout=30_000)
    expect(cards).to_have_count(2)


def says(tab, text):
    expect(tab.page.locator("main")).to_contain_text(text, timeout=30_000)


def solve(tab, entry):
    tab.open(entry.id).solve("".join(entry.answer))
