"""`chartwright schedule`."""

from pathlib import Path
from typing import Annotated

import typer

from chartwright.packs import read_packs
from chartwright.packs.calendar import MAX_DAYS, read_date, read_week, schedule
from chartwright.packs.messages import errors_at
from chartwright.storage import kept_note

from ..options import Packs
from ..printing import counted, show, tell

EXAMPLES = (
    "chartwright schedule --from 2027-01-04 --days 28 --out calendar.csv",
    "chartwright schedule island --week easy,easy,easy,medium,medium,hard,hard",
)


def command(
    packs: Packs = None,
    start: Annotated[
        str | None,
        typer.Option(
            "--from",
            metavar="DATE",
            help="The first day, as in 2027-01-04. By default, the day after the calendar's last, or else today.",
        ),
    ] = None,
    days: Annotated[int, typer.Option(metavar="N", min=0, max=MAX_DAYS, help="How many days from then.")] = 7,
    week: Annotated[
        str, typer.Option(metavar="GRADES", help="Seven grades with commas between them, Monday's first.")
    ] = "easy,easy,medium,medium,hard,hard,expert",
    out: Annotated[
        Path, typer.Option(metavar="FILE", help="The calendar. Days that it has already never change.")
    ] = Path("calendar.csv"),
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
