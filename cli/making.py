"""The commands that make charts and packs."""

from pathlib import Path
from typing import Annotated, Any

import typer

from chartwright.packs.format import PUBLISHED_NAMES
from chartwright.packs.recipe import published_recipe_text, read_floor_options
from chartwright.validator import link
from chartwright.validator.chart import GENRES
from chartwright.validator.notations import chart_json, grading_json

from .app import examples
from .batch_options import Avoid, Floor, Jobs, ThemeFor, jobs_or_cores, theme_options
from .options import Json, complete_genre
from .printing import counted, show, show_json


@examples(
    "chartwright generate island --size 8x8 --grade hard --count 10 --seed 7",
    "chartwright generate island --size 10x10 --grade hard --motif bar --needs sum:3 --best-of 8",
    "chartwright generate chained-block --size 7x7 --symmetry half-turn",
    "chartwright generate chained-block --numbers 3,4 --unknowns 1 --floor min_chain=5",
    "chartwright generate island --grade medium --needs stranded --avoids walled-in",
)
@theme_options()
def generate_command(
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


@examples(
    "chartwright build --sample",
    "chartwright build --out week1",
    "chartwright build mine.toml --out week2 --seed 2 --name week2 --avoid week1",
)
def build_command(
    recipes: Annotated[
        list[str] | None,
        typer.Argument(
            metavar="RECIPE", help="A TOML file, or a published pack's name. None means chained-block and island."
        ),
    ] = None,
    out: Annotated[
        Path | None,
        typer.Option(metavar="DIR", help="A new folder or an earlier build; by default chartwright-build."),
    ] = None,
    seed: Annotated[int | None, typer.Option(metavar="N", help="Use this seed in place of the recipes' own.")] = None,
    jobs: Jobs = None,
    sample: Annotated[
        bool, typer.Option("--sample", help="Make one chart a shelf and grade, by default in chartwright-sample.")
    ] = False,
    name: Annotated[
        str | None, typer.Option("--name", metavar="NAME", help="Name the pack, or prefix the names of several.")
    ] = None,
    avoid: Avoid = None,
    curation: Annotated[Path | None, typer.Option(metavar="FILE", help="Apply this curation file.")] = None,
    scheduler: Annotated[
        str | None, typer.Option(metavar="ADDRESS", help="Make the charts on this Dask cluster.")
    ] = None,
) -> None:
    """Make packs from recipes, with their report and player.

    Each chart is saved as it is made. If a build is stopped, the same command goes on from there.
    """
    options: dict[str, Any] = dict(locals(), recipes=recipes or (), jobs=jobs_or_cores(jobs), avoid=avoid or ())
    from chartwright.studio.building import build, default_folder

    out = out or default_folder(sample=sample)
    for pack in build(**options, progress=True):
        show(f"Pack:   {out / 'packs' / f'{pack.name}.json'} ({counted(len(list(pack.entries)), 'chart')})")
    show(f"Report: {out / 'report' / 'index.html'}")
    show(f"Player: {out / 'player' / 'index.html'}")


@examples("chartwright curate island curation.json --out my-island.json")
def curate_command(
    pack: Annotated[str, typer.Argument(metavar="PACK", help="A pack file, or a published pack's name.")],
    curation: Annotated[
        Path, typer.Argument(metavar="CURATION", help="A curation file, from the report or the studio.")
    ],
    out: Annotated[
        Path, typer.Option(metavar="FILE", help="The pack to write. A file already there is kept as FILE.N.bak.")
    ] = Path("curated.json"),
    jobs: Jobs = None,
    avoid: Avoid = None,
) -> None:
    """Apply a curation file to a pack.

    Rejected charts are replaced with fresh ones if the pack has a recipe, and removed if not.
    """
    from chartwright.studio import curate

    curated = curate(pack, curation, out=out, jobs=jobs_or_cores(jobs), avoid=avoid or (), progress=True)
    show(f"Pack: {out} ({counted(len(list(curated.entries)), 'chart')})")


@examples("chartwright recipe island > mine.toml")
def recipe_command(
    name: Annotated[
        str, typer.Argument(metavar="NAME", help=f"{', '.join(PUBLISHED_NAMES)}.", autocompletion=complete_genre)
    ],
) -> None:
    """Print a published recipe, to start your own from."""
    show(published_recipe_text(name).rstrip("\n"))
