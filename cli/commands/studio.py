"""`chartwright studio`."""

from pathlib import Path
from typing import Annotated

import typer

from ..browser import open_in_browser
from ..printing import show, tell

EXAMPLES = ("chartwright studio", "chartwright studio chartwright-build/packs/island.json --out week2")


def command(
    pack: Annotated[
        str | None,
        typer.Argument(
            metavar="PACK", help="A pack file or a published pack to curate; by default the one last saved in --out."
        ),
    ] = None,
    out: Annotated[
        Path, typer.Option(metavar="DIR", help="The folder for drafts, decisions, saved packs and sites.")
    ] = Path("chartwright-studio"),
    port: Annotated[int, typer.Option(metavar="N", min=0, max=65535, help="0 takes any free port.")] = 8643,
    no_browser: Annotated[bool, typer.Option("--no-browser", help="Do not open the page.")] = False,
) -> None:
    """Set and repair charts, and curate packs, in a local page."""
    from chartwright.studio.serving import serve

    def announce(address: str) -> None:
        show(f"Studio: {address}")
        tell(f"Work is saved in {out}. Press Ctrl-C to stop.")
        if not no_browser:
            open_in_browser(address)

    serve(pack, out, port, announce)
