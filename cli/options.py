"""The arguments and options that several commands share, as annotations."""

import math
from typing import Annotated

import typer

from chartwright.packs.format import PUBLISHED_NAMES
from chartwright.validator.chart import GENRES, genre_named

CHART_HELP = "A puzz.link link, a published id, a file (links, pzprv3 or a text grid), or - for standard input."


def _known_genre(name: str | None) -> str | None:
    return None if name is None else genre_named(name).name


def _positive_seconds(seconds: float) -> float:
    if not 0 < seconds < math.inf:
        raise typer.BadParameter("give a number of seconds above 0.")
    return seconds


def complete_genre(incomplete: str) -> list[str]:
    return [name for name in GENRES if name.startswith(incomplete)]


Charts = Annotated[list[str], typer.Argument(metavar="CHART", help=CHART_HELP, show_default=False)]
Packs = Annotated[
    list[str] | None,
    typer.Argument(
        metavar="PACK",
        help=f"A pack file, or a published pack: {', '.join(PUBLISHED_NAMES)}. None means the first two.",
        show_default=False,
    ),
]
GridGenre = Annotated[
    str | None,
    typer.Option(
        "--genre",
        metavar="GENRE",
        help=f"The genre of a text grid that does not name its own: {' or '.join(GENRES)}.",
        callback=_known_genre,
        autocompletion=complete_genre,
    ),
]
TimeLimit = Annotated[
    float,
    typer.Option("--time-limit", metavar="SECONDS", help="For each chart.", callback=_positive_seconds),
]
Without = Annotated[
    list[str] | None,
    typer.Option(
        "--without",
        metavar="RULE",
        help="Leave out a rule: connection in Island, shape or corner in Chained Block. Repeatable.",
    ),
]
Json = Annotated[bool, typer.Option("--json", help="Print one JSON object a chart, one to a line.")]
Playtests = Annotated[bool, typer.Option("--playtests", help="Record playtests, and ask for ratings, on a daily site.")]
