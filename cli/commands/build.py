"""`chartwright build`."""

from pathlib import Path
from typing import Annotated

import typer

from ..batch_options import Avoid, Jobs, jobs_or_cores
from ..printing import counted, show

EXAMPLES = (
    "chartwright build --sample",
    "chartwright build --out week1",
    "chartwright build mine.toml --out week2 --seed 2 --name week2 --avoid week1",
)


def command(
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
    from chartwright.studio import build
    from chartwright.studio.building import default_folder

    out = out or default_folder(sample=sample)
    packs = build(
        recipes or (),
        out=out,
        seed=seed,
        jobs=jobs_or_cores(jobs),
        sample=sample,
        name=name,
        avoid=avoid or (),
        curation=curation,
        scheduler=scheduler,
        progress=True,
    )
    for pack in packs:
        show(f"Pack:   {out / 'packs' / f'{pack.name}.json'} ({counted(len(list(pack.entries)), 'chart')})")
    show(f"Report: {out / 'report' / 'index.html'}")
    show(f"Player: {out / 'player' / 'index.html'}")
