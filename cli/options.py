"""How a command declares its arguments and options, as its parameters' defaults, and those that several share."""

import math
from typing import Any

import typer

from chartwright.packs.format import PUBLISHED_NAMES
from chartwright.validator.chart import DEFAULT_TIME_LIMIT, GENRES, genre_named


def argument(metavar: str, meaning: str, default: object = ..., **settings: Any) -> Any:
    return typer.Argument(default, metavar=metavar, help=meaning, **settings)


def option(metavar: str, meaning: str, default: object = None, name: str = "", **settings: Any) -> Any:
    """The `name` is the parameter's by default. Give it if the metavar spells that too, or Typer takes its capitals."""
    return typer.Option(default, *name.split(), metavar=metavar, help=meaning, show_default=default != (), **settings)


def flag(name: str, meaning: str, default: bool | None = False) -> Any:
    return typer.Option(default, name, help=meaning)


def time_limit_option(default: float) -> Any:
    def checked(seconds: float) -> float:
        if not 0 < seconds < math.inf:
            raise typer.BadParameter("give a number of seconds above 0.")
        return seconds

    return option("SECONDS", "For each chart.", default, callback=checked)


def complete_genre(incomplete: str) -> list[str]:
    return [name for name in GENRES if name.startswith(incomplete)]


def _jobs_or_cores(jobs: int | None) -> int:
    from chartwright.generator.batches import usable_cores

    return usable_cores() if jobs is None else jobs


CHARTS = argument(
    "CHART", "A puzz.link link, a published id, a file (links, pzprv3 or a text grid), or - for standard input."
)
PACKS = argument(
    "PACK", f"A pack file, or a published pack: {', '.join(PUBLISHED_NAMES)}. None means the first two.", None
)
GRID_GENRE = option(
    "GENRE",
    f"The genre of a text grid that does not name its own: {' or '.join(GENRES)}.",
    name="--genre",
    callback=lambda name: None if name is None else genre_named(name).name,
    autocompletion=complete_genre,
)
TIME_LIMIT = time_limit_option(DEFAULT_TIME_LIMIT)
WITHOUT = option("RULE", "Leave out a rule: connection in Island, shape or corner in Chained Block. Repeatable.", ())
JSON = flag("--json", "Print one JSON object a chart, one to a line.")
PLAYTESTS = flag("--playtests", "Record playtests, and ask for ratings, on a daily site.")
JOBS = option(
    "N",
    "Worker processes; by default one a core. The charts are the same for any.",
    name="--jobs -j",
    callback=_jobs_or_cores,
)
AVOID = option("PATH", "Keep out the charts of this pack, folder of packs or earlier build. Repeatable.", ())
FLOOR = option("KEY=VALUE", "Set a floor, as a recipe would: max_number=9. Repeatable.", ())
