"""`publish`. It writes the packs, then the calendar, then the site, so a run may be cut off at any point."""

import dataclasses
import shutil
from collections import defaultdict
from collections.abc import Sequence
from datetime import date, timedelta
from itertools import zip_longest
from pathlib import Path
from typing import Any

from chartwright.generator.batches import Progress, check_jobs
from chartwright.packs import Entry
from chartwright.packs.calendar import Booking, calendar_so_far, check_rows, datable_entries, read_date, write_calendar
from chartwright.packs.messages import errors_at
from chartwright.packs.recipe import ShelfRecipe
from chartwright.packs.validation import argument
from chartwright.player.exporting import check_site_folder, write_site
from chartwright.player.site import Site, daily_site
from chartwright.storage import BudgetError, InputError, as_path, check_folder, kept_note, locked
from chartwright.validator import Chart

from .folder import CALENDAR, SETTINGS, is_publication, read_archive, read_settings, store, write_preview, write_starter
from .guests import read_guest, with_entry, with_guest
from .making import make_days


def publish(
    folder: str | Path,
    *,
    until: date | str | None = None,
    replace: date | str | None = None,
    put: tuple[date | str, Chart | str | Path] | None = None,
    name: str | None = None,
    author: str | None = None,
    note: str | None = None,
    force: bool = False,
    playtests: bool = False,
    jobs: int = 1,
    progress: bool = False,
) -> list[date]:
    """Bring a daily site's folder up to date, and return the days that were made or changed.

    The options are those of `chartwright publish`, and `put` is a date and a chart. Raises InputError for a mistake,
    before anything changes. Raises BudgetError if a chart cannot be made, after publishing the days that can.
    """
    folder, today, shown = as_path(folder, "folder"), date.today(), Progress(shown=progress)
    calendar, checkpoint, site = folder / CALENDAR, folder / ".checkpoint", folder / "site"
    with errors_at("--until"):
        last = today + timedelta(1) if until is None else read_date(str(until))
    replaced = _day_to_change(replace, "--replace", folder, force)
    guest_date, source = argument(tuple[Any, Any], put or (None, None), "put")
    guest_day = _day_to_change(guest_date, "--put", folder, force)
    words = {key: text for key, text in {"name": name, "author": author, "note": note}.items() if text is not None}
    if words and not guest_day:
        raise InputError(f"--{min(words)} is for the chart that --put gives.")
    check_jobs(jobs)
    check_folder(folder, {})
    check_site_folder(site, daily=True)
    with locked(folder):
        if not is_publication(folder):
            write_starter(folder)
            shown.say(f"Wrote {folder / SETTINGS}. Give it your title and your week.")
        settings, identity = read_settings(folder)
        archive = read_archive(folder)
        earlier = calendar_so_far(calendar, list(archive.values()))
        bookings = [with_entry(booking, calendar, shown.say) for booking in earlier.bookings]
        days: dict[date, list[Booking]] = defaultdict(list)
        for booking in bookings:
            days[booking.day].append(booking)

        in_turn = settings.in_turn(days, today, last)
        wanted: dict[date, Sequence[ShelfRecipe | Entry]]
        wanted = {day: orders for day in in_turn if day not in days and (orders := settings.orders_on(day))}
        if replaced and not wanted.setdefault(replaced, settings.orders_on(replaced)):
            raise InputError(f"--replace: [week] has no chart for a {replaced:%A}. Add one, or use --put.")
        used = [*(entry for pack in archive.values() for entry in pack.entries), *_entries(bookings)]
        if guest_day:
            used.append(guest := read_guest(source, words, datable_entries(archive.values()), shown.warn))
            otherwise = wanted.get(guest_day) or _entries(days.get(guest_day, ())) or settings.orders_on(guest_day)
            wanted[guest_day] = with_guest(guest, guest_day, otherwise, bookings)
        check_rows(len(bookings) + sum(map(len, wanted.values())), calendar)
        made, failures = make_days(wanted, in_turn, settings, used, checkpoint, jobs, shown)
        # A day that lacks a chart is tried again by later runs, and goes out with the others only once it is due.
        ready = [
            day
            for day, entries in sorted(made.items())
            if len(entries) == len(wanted[day]) or day == guest_day or (entries and day <= last and day not in days)
        ]
        days |= {day: _rebooked(day, days[day], made[day]) for day in ready}

        if bookings := [booking for booked in days.values() for booking in booked]:
            packs = store(bookings, archive, folder)
            kept = [write_calendar(dataclasses.replace(earlier, bookings=tuple(bookings)), calendar, earlier)]
            whole = dataclasses.replace(daily_site(packs, calendar, bookings), identity=identity, playtests=playtests)
            kept += write_site(whole.until(last), site, Site(packs).entries)
            if any(kept := [*kept, *write_preview(whole, today, folder)]):
                shown.say(kept_note(list(filter(None, kept))))
        if failures:
            raise BudgetError("\n".join([*failures, "Any other days are published. Change [week], or use --put."]))
        if not bookings:
            raise InputError(f"{folder / SETTINGS}, week: it gives no day a chart, so there is nothing to publish.")
        shutil.rmtree(checkpoint, ignore_errors=True)
    return ready


def _day_to_change(typed: object, option: str, folder: Path, force: bool) -> date | None:
    if typed is None:
        return None
    with errors_at(option):
        if not is_publication(folder):
            raise InputError(f"{folder} has no {SETTINGS}. To begin a publication there, leave this option out.")
        if (day := read_date(str(typed))) <= date.today() and not force:
            raise InputError(f"people may have played {day} already. To change today or an earlier day, add --force.")
    return day


def _entries(bookings: Sequence[Booking]) -> list[Entry]:
    return [booking.entry for booking in bookings if booking.entry]


def _rebooked(day: date, rows: Sequence[Booking], entries: Sequence[Entry]) -> list[Booking]:
    """Each row keeps what the editor typed in it."""
    return [
        dataclasses.replace(row, chart=entry.chart, entry=entry) if row else Booking(day, entry.chart, entry)
        for row, entry in zip_longest(rows[: len(entries)], entries)
    ]
