"""The options of the commands that make charts."""

from pathlib import Path
from typing import Annotated

import typer

Jobs = Annotated[
    int | None,
    typer.Option(
        "--jobs", "-j", metavar="N", help="Worker processes; by default one a core. The charts are the same for any."
    ),
]
Avoid = Annotated[
    list[str] | None,
    typer.Option(
        "--avoid",
        metavar="PATH",
        help="Keep out the charts of this pack, folder of packs or earlier build. Repeatable.",
    ),
]
Symmetry = Annotated[str | None, typer.Option(metavar="half-turn|mirror", help="Place the clues with this symmetry.")]
Picture = Annotated[
    Path | None, typer.Option(metavar="FILE", help="A grid of # (filled), . (empty) and ? (free) for the answer.")
]


def jobs_or_cores(jobs: int | None) -> int:
    from chartwright.generator.batches.workers import usable_cores

    return usable_cores() if jobs is None else jobs
