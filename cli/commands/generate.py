"""`chartwright generate`."""

from typing import Annotated

import typer

from chartwright.packs.recipe import read_floor_options
from chartwright.validator import link
from chartwright.validator.chart import GENRES
from chartwright.validator.notations import chart_json, grading_json

from ..batch_options import Floor, Jobs, ThemeFor, jobs_or_cores, theme_options
from ..options import Json, complete_genre
from ..printing import show, show_json

EXAMPLES = (
    "chartwright generate island --size 8x8 --grade hard --count 10 --seed 7",
    "chartwright generate island --size 10x10 --grade hard --motif bar --needs sum:3 --best-of 8",
    "chartwright generate chained-block --size 7x7 --symmetry half-turn",
    "chartwright generate chained-block --numbers 3,4 --unknowns 1 --floor min_chain=5",
    "chartwright generate island --grade medium --needs stranded --avoids walled-in",
)


@theme_options()
def command(
    genre: Annotated[
        str, typer.Argument(metavar="GENRE", help=f"{' or '.join(GENRES)}.", autocompletion=complete_genre)
    ],
    size: Annotated[
        str | None, typer.Option(metavar="WxH", help="From 5x5 to 20x20; by default the layout's or picture's, or 8x8.")
    ] = None,
    grade: Annotated[str, typer.Option("--grade", metavar="GRADE", help="easy, medium, hard or expert.")] = "easy",
    count: Annotated[int, typer.Option(metavar="N", help="How many charts.")] = 1,
    seed: Annotated[int, typer.Option(metavar="N", help="Another seed gives other charts.")] = 1,
    jobs: Jobs = None,
    *,
    theme_for: ThemeFor,
    floor: Floor = None,
    json: Json = False,
) -> None:
    """Make charts of an exact grade, and print their links."""
    from chartwright.generator.batches import Progress
    from chartwright.generator.generating import fill_request

    theme, floors, progress = theme_for(genre), read_floor_options(floor or ()), Progress(shown=True)
    filling = fill_request(genre, size, grade, count, seed, theme, floors, jobs=jobs_or_cores(jobs), progress=progress)
    for entry in filling.entries.values():
        if json:
            show_json(chart_json(entry.chart) | grading_json(entry.grading))
        else:
            show(link(entry.chart))
    filling.require_full()
