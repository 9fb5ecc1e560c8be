"""`chartwright publish`."""

from pathlib import Path
from typing import Annotated

import typer

from ..batch_options import Jobs, jobs_or_cores
from ..printing import counted, show, tell
from .play import Playtests

EXAMPLES = (
    "chartwright publish daily",
    "chartwright publish daily --replace 2027-01-09",
    'chartwright publish daily --put 2027-01-10 guest.txt --name "Low Tide"',
)


def command(
    folder: Annotated[Path, typer.Argument(metavar="FOLDER", help="A new one is given a publication.toml to edit.")],
    until: Annotated[
        str | None, typer.Option(metavar="DATE", help="The last day that the site holds. By default, tomorrow.")
    ] = None,
    replace: Annotated[str | None, typer.Option(metavar="DATE", help="Give this day fresh charts.")] = None,
    put: Annotated[
        tuple[str, str] | None, typer.Option(metavar="DATE CHART", help="Make this that day's chart of its genre.")
    ] = None,
    name: Annotated[str | None, typer.Option(metavar="TEXT", help="With --put: the chart's name.")] = None,
    author: Annotated[str | None, typer.Option(metavar="TEXT", help="With --put: its author.")] = None,
    note: Annotated[str | None, typer.Option(metavar="TEXT", help="With --put: a note on it.")] = None,
    force: Annotated[bool, typer.Option("--force", help="Allow a change to today or an earlier day.")] = False,
    playtests: Playtests = False,
    jobs: Jobs = None,
) -> None:
    """Keep a daily site going: make the days that are missing, and write the site and a preview of what is to come."""
    from chartwright.studio import publish

    days = publish(
        folder,
        until=until,
        replace=replace,
        put=put,
        name=name,
        author=author,
        note=note,
        force=force,
        playtests=playtests,
        jobs=jobs_or_cores(jobs),
        progress=True,
    )
    span = f": {' to '.join(map(str, sorted({days[0], days[-1]})))}" if days else ""
    tell(f"Made or changed {counted(len(days), 'day')}{span}.")
    show(f"Site:    {folder / 'site' / 'index.html'}")
    show(f"Preview: {folder / 'preview' / 'index.html'}")
