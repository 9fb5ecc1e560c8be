"""A calendar over two changes of summer time, of charts that each have words of their own."""

from dataclasses import replace
from datetime import date, timedelta
from functools import cache

from chartwright.packs import Pack, Shelf, read_pack
from chartwright.validator import link
from chartwright.validator.notations import fingerprint

# Los Angeles has 23 hours on the 14th of March, and Auckland 25 on the 4th of April.
DAYS = [str(first + timedelta(later)) for first in (date(2027, 3, 13), date(2027, 4, 3)) for later in range(4)]


@cache
def daily_packs():
    """Chained Block, Island, then the lessons. The last shelf of the first two has no date."""
    packs = []
    for genre in ("chained-block", "island"):
        *entries, lesson = [
            replace(entry, id=f"{genre}-{at}-id", **{key: f"{key}-{genre}-{at}!" for key in ("name", "author", "note")})
            for at, entry in enumerate(read_pack(f"{genre}-1").shelves[0].entries[: len(DAYS) + 2])
        ]
        spare = Shelf("spare", "Unseen title", (entries.pop(),), introduction="Unseen introduction")
        packs.append(Pack(genre, genre, (Shelf("dated", "Dated", tuple(entries)), spare)))
    return (*packs, Pack("lessons", "Lessons", (Shelf("first", "First steps", (lesson,)),)))


def charts_of(day):
    return [pack.shelves[0].entries[DAYS.index(day)] for pack in daily_packs()[:2]]


def calendar_file(folder):
    rows = [f"{day},{link(entry.chart)}\n" for day in DAYS for entry in charts_of(day)]
    (folder / "calendar.csv").write_text("".join(["date,chart\n", *rows]))
    return folder / "calendar.csv"


def traces(entry):
    clues = fingerprint(entry.chart).split("/")[3]
    return [clues, "".join(entry.answer), entry.id, entry.name, entry.author, entry.note]
