"""The player as a static site, or as one file."""

import re
from collections.abc import Sequence
from contextlib import suppress
from importlib.resources import files
from pathlib import Path

from jinja2 import Environment, StrictUndefined

from chartwright.packs import Pack
from chartwright.validator.files import write_atomically

from .catalogue import catalogue_of, compact_json, digest

_STEPS_FILE = re.compile(r"[0-9a-f]{16}\.js")


def export_site(packs: Sequence[Pack], out: Path) -> None:
    """Write the player into the folder `out`. It opens from disk or from any static host, at `index.html`."""
    out = Path(out)
    catalogue = catalogue_of(packs)
    code, styles = _resource("static", "player.js"), _resource("static", "player.css")
    for name, solutions in catalogue.steps.items():
        write_atomically(out / "steps" / f"{name}.js", f"document.currentScript.solutions={compact_json(solutions)};\n")
    write_atomically(out / "player.js", code)
    write_atomically(out / "player.css", styles)
    write_atomically(out / "index.html", _page(catalogue=catalogue.packs, digest=digest(code + styles), inline=None))
    for path in (out / "steps").glob("*.js"):
        if _STEPS_FILE.fullmatch(path.name) and path.stem not in catalogue.steps:
            # An earlier export's file does no harm if it cannot be removed.
            with suppress(OSError):
                path.unlink()


def export_html(packs: Sequence[Pack], out: Path) -> None:
    """Write the player as the single file `out`, which works offline."""
    catalogue = catalogue_of(packs)
    inline = {
        "code": _resource("static", "player.js"),
        "styles": _resource("static", "player.css"),
        "steps": catalogue.steps,
    }
    write_atomically(out, _page(catalogue=catalogue.packs, inline=inline))


def _resource(folder: str, name: str) -> str:
    return (files("chartwright.player") / folder / name).read_text(encoding="utf-8")


def _page(**values: object) -> str:
    environment = Environment(autoescape=True, undefined=StrictUndefined, trim_blocks=True, keep_trailing_newline=True)
    environment.policies["json.dumps_kwargs"] = {"separators": (",", ":")}
    return environment.from_string(_resource("templates", "index.html")).render(values)
