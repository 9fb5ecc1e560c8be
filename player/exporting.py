"""The player as a static site, or as one file."""

import json
import re
from collections.abc import Sequence
from contextlib import suppress
from functools import cache
from importlib.resources import files
from pathlib import Path

from jinja2 import Environment, StrictUndefined, Template

from chartwright.packs import Pack
from chartwright.validator.files import write_atomically

from .catalogue import catalogue_of, digest

_STEPS_FILE = re.compile(r"[0-9a-f]{16}\.js")


def export_site(packs: Sequence[Pack], out: Path) -> None:
    """Write the player into the folder `out`. It opens from disk or from any static host, at `index.html`."""
    site = site_files(packs)
    for name, text in site.items():
        write_atomically(Path(out, name), text)
    for path in Path(out, "steps").glob("*.js"):
        if _STEPS_FILE.fullmatch(path.name) and f"steps/{path.name}" not in site:
            # An earlier export's file does no harm if it cannot be removed.
            with suppress(OSError):
                path.unlink()


def site_files(packs: Sequence[Pack]) -> dict[str, str]:
    """The site's texts by their paths. The page comes last, so that it is written after all that it loads."""
    catalogue = catalogue_of(packs)
    code, styles = _resource("static", "player.js"), _resource("static", "player.css")
    steps = {
        f"steps/{name}.js": f"document.currentScript.solutions={text};\n" for name, text in catalogue.steps.items()
    }
    page = _template().render(catalogue=catalogue.packs, digest=digest(code + styles), inline=None)
    return steps | {"player.js": code, "player.css": styles, "index.html": page}


def export_html(packs: Sequence[Pack], out: Path) -> None:
    """Write the player as the single file `out`, which works offline."""
    catalogue = catalogue_of(packs)
    inline = {
        "code": _resource("static", "player.js"),
        "styles": _resource("static", "player.css"),
        "steps": {name: json.loads(text) for name, text in catalogue.steps.items()},
    }
    write_atomically(out, _template().render(catalogue=catalogue.packs, inline=inline))


def _resource(folder: str, name: str) -> str:
    return (files("chartwright.player") / folder / name).read_text(encoding="utf-8")


@cache
def _template() -> Template:
    environment = Environment(autoescape=True, undefined=StrictUndefined, trim_blocks=True, keep_trailing_newline=True)
    environment.policies["json.dumps_kwargs"] = {"separators": (",", ":")}
    return environment.from_string(_resource("templates", "index.html"))
