"""`chartwright curate`."""

from pathlib import Path
from typing import Annotated

import typer

from ..batch_options import Avoid, Jobs, jobs_or_cores
from ..printing import counted, show

EXAMPLES = ("chartwright curate island curation.json --out my-island.json",)


def command(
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
