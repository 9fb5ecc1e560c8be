"""The commands that make charts and packs."""

from pathlib import Path
from typing import Any

from chartwright.packs.format import PUBLISHED_NAMES
from chartwright.packs.recipe import published_recipe_text, read_floor_options
from chartwright.validator import link
from chartwright.validator.chart import GENRES
from chartwright.validator.notations import chart_json, grading_json

from .app import examples
from .options import AVOID, FLOOR, JOBS, JSON, argument, complete_genre, flag, option
from .printing import counted, show
from .theme_options import ThemeFor, theme_options


@examples(
    "chartwright generate island --size 8x8 --grade hard --count 10 --seed 7",
    "chartwright generate island --size 10x10 --grade hard --motif bar --needs sum:3 --best-of 8",
    "chartwright generate chained-block --size 7x7 --symmetry half-turn",
    "chartwright generate chained-block --numbers 3,4 --unknowns 1 --floor min_chain=5",
    "chartwright generate island --grade medium --needs stranded --avoids walled-in",
)
@theme_options()
def generate_command(
    genre: str = argument("GENRE", f"{' or '.join(GENRES)}.", autocompletion=complete_genre),
    size: str | None = option("WxH", "From 5x5 to 20x20; by default the layout's or picture's, or 8x8."),
    grade: str = option("GRADE", "easy, medium, hard or expert.", "easy", name="--grade"),
    count: int = option("N", "How many charts.", 1),
    seed: int = option("N", "Another seed gives other charts.", 1),
    jobs: int = JOBS,
    *,
    theme_for: ThemeFor,
    floor: list[str] = FLOOR,
    json: bool = JSON,
) -> None:
    """Make charts of an exact grade, and print their links."""
    from chartwright.generator.batches import Progress
    from chartwright.generator.generating import fill_request

    theme, floors, progress = theme_for(genre), read_floor_options(floor), Progress(shown=True)
    filling = fill_request(genre, size, grade, count, seed, theme, floors, jobs=jobs, progress=progress)
    for entry in filling.entries.values():
        show(chart_json(entry.chart) | grading_json(entry.grading) if json else link(entry.chart))
    filling.require_full()


@examples(
    "chartwright build --sample",
    "chartwright build --out week1",
    "chartwright build mine.toml --out week2 --seed 2 --name week2 --avoid week1",
)
def build_command(
    recipes: list[str] | None = argument(
        "RECIPE", "A TOML file, or a published pack's name. None means chained-block and island.", None
    ),
    out: Path | None = option("DIR", "A new folder or an earlier build; by default chartwright-build."),
    seed: int | None = option("N", "Use this seed in place of the recipes' own."),
    jobs: int = JOBS,
    sample: bool = flag("--sample", "Make one chart a shelf and grade, by default in chartwright-sample."),
    name: str | None = option("NAME", "Name the pack, or prefix the names of several.", name="--name"),
    avoid: list[str] = AVOID,
    curation: Path | None = option("FILE", "Apply this curation file."),
    scheduler: str | None = option("ADDRESS", "Make the charts on this Dask cluster."),
) -> None:
    """Make packs from recipes, with their report and player.

    Each chart is saved as it is made. If a build is stopped, the same command goes on from there.
    """
    options: dict[str, Any] = dict(locals(), recipes=recipes or (), jobs=jobs, avoid=avoid)
    from chartwright.studio.building import build, default_folder

    out = out or default_folder(sample=sample)
    for pack in build(**options, progress=True):
        show(f"Pack:   {out / 'packs' / f'{pack.name}.json'} ({counted(len(list(pack.entries)), 'chart')})")
    show(f"Report: {out / 'report' / 'index.html'}")
    show(f"Player: {out / 'player' / 'index.html'}")


@examples("chartwright curate island curation.json --out my-island.json")
def curate_command(
    pack: str = argument("PACK", "A pack file, or a published pack's name."),
    curation: Path = argument("CURATION", "A curation file, from the report or the studio."),
    out: Path = option("FILE", "The pack to write. A file already there is kept as FILE.N.bak.", Path("curated.json")),
    jobs: int = JOBS,
    avoid: list[str] = AVOID,
) -> None:
    """Apply a curation file to a pack.

    Rejected charts are replaced with fresh ones if the pack has a recipe, and removed if not.
    """
    from chartwright.studio import curate

    curated = curate(pack, curation, out=out, jobs=jobs, avoid=avoid, progress=True)
    show(f"Pack: {out} ({counted(len(list(curated.entries)), 'chart')})")


@examples("chartwright recipe island > mine.toml")
def recipe_command(
    name: str = argument("NAME", f"{', '.join(PUBLISHED_NAMES)}.", autocompletion=complete_genre),
) -> None:
    """Print a published recipe, to start your own from."""
    show(published_recipe_text(name).rstrip("\n"))
