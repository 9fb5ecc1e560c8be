"""The commands that keep a daily site going."""

from pathlib import Path
from typing import Any

from chartwright.packs import read_packs
from chartwright.packs.calendar import MAX_DAYS, read_date, read_week, schedule
from chartwright.packs.messages import errors_at
from chartwright.storage import kept_note

from .app import examples
from .options import JOBS, PACKS, PLAYTESTS, argument, flag, option
from .printing import counted, show, tell


@examples(
    "chartwright schedule --from 2027-01-04 --days 28 --out calendar.csv",
    "chartwright schedule island --week easy,easy,easy,medium,medium,hard,hard",
)
def schedule_command(
    packs: list[str] | None = PACKS,
    start: str | None = option(
        "DATE",
        "The first day, as in 2027-01-04. By default, the day after the calendar's last, or else today.",
        name="--from",
    ),
    days: int = option("N", "How many days from then.", 7, min=0, max=MAX_DAYS),
    week: str = option(
        "GRADES", "Seven grades with commas between them, Monday's first.", "easy,easy,medium,medium,hard,hard,expert"
    ),
    out: Path = option("FILE", "The calendar. Days that it has already never change.", Path("calendar.csv")),
) -> None:
    """Write or extend a calendar, which gives each day one chart of each genre."""
    with errors_at("--from"):
        first = None if start is None else read_date(start)
    with errors_at("--week"):
        grades = read_week(week)
    done = schedule(read_packs(packs, steps=False), out, start=first, days=days, week=grades)
    if done.kept:
        tell(kept_note([done.kept]))
    span = f": {' to '.join(map(str, sorted({done.added[0], done.added[-1]})))}" if done.added else ""
    there = f" It had {counted(days - len(done.added), 'day')} of those asked for." if len(done.added) < days else ""
    tell(f"Added {counted(len(done.added), 'day')} to {out}{span}.{there}")
    show(f"Days left in the packs: {', '.join(f'{count} {grade}' for grade, count in done.left.items())}.")


@examples(
    "chartwright publish daily",
    "chartwright publish daily --replace 2027-01-09",
    'chartwright publish daily --put 2027-01-10 guest.txt --name "Low Tide"',
)
def publish_command(
    folder: Path = argument("FOLDER", "A new one is given a publication.toml to edit."),
    until: str | None = option("DATE", "The last day that the site holds. By default, tomorrow."),
    replace: str | None = option("DATE", "Give this day fresh charts."),
    put: tuple[str, str] | None = option("DATE CHART", "Make this that day's chart of its genre."),
    name: str | None = option("TEXT", "With --put: the chart's name."),
    author: str | None = option("TEXT", "With --put: its author."),
    note: str | None = option("TEXT", "With --put: a note on it."),
    force: bool = flag("--force", "Allow a change to today or an earlier day."),
    playtests: bool = PLAYTESTS,
    jobs: int = JOBS,
) -> None:
    """Keep a daily site going: make the days that are missing, and write the site and a preview of what is to come."""
    options: dict[str, Any] = dict(locals(), jobs=jobs, progress=True)
    from chartwright.studio import publish

    days = publish(**options)
    span = f", between {days[0]} and {days[-1]}" if len(days) > 2 else f": {' and '.join(map(str, days))}"
    tell(f"Made or changed {counted(len(days), 'day')}{span if days else ''}.")
    show(f"Site:    {folder / 'site' / 'index.html'}")
    show(f"Preview: {folder / 'preview' / 'index.html'}")
