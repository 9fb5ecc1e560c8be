"""The player as a static site, or as one file."""

import hashlib
import json
import re
from collections.abc import Sequence
from contextlib import suppress
from functools import cache
from importlib.resources import files
from pathlib import Path

from jinja2 import Environment, StrictUndefined, Template

from chartwright.packs import Pack
from chartwright.validator.doors.files import Kind, Output, check_folder, is_sealed, write_file, write_files

from .catalogue import catalogue_of, digest

_STEPS_NAME = re.compile(r"[0-9a-f]{16}\.js")
_STEPS_START = "document.currentScript.solutions="
_PAGE_MARK = b'<meta name="generator" content="Chartwright player">'
# The first release's script and styles had no seal.
_UNSEALED = {
    "a33acce93b9c7e73f40b1e015ddfcfa96aae97cf14e8f7e59c0f567880538add",
    "92b01a84d20ce51e63d60f1e9f7da8362d8f395724c9295429f7fe5cb9aef601",
}


def _is_bundle(content: bytes) -> bool:
    return is_sealed(content) or hashlib.sha256(content).hexdigest() in _UNSEALED


_PAGE = Kind("a Chartwright player", lambda old: _PAGE_MARK in old[:1024], comment="<!-- {} -->")
_BUNDLE = Kind("a part of a Chartwright player", _is_bundle, comment="/* {} */")
_STEPS = Kind("a part of a Chartwright player", lambda old: old.startswith(_STEPS_START.encode()))
_SITE = {"index.html": _PAGE, "player.js": _BUNDLE, "player.css": _BUNDLE}


def check_site_folder(out: Path) -> None:
    check_folder(out, _SITE)


def export_site(packs: Sequence[Pack], out: Path) -> list[Path]:
    """Write the player into the folder `out`. It opens from disk or from any static host, at `index.html`.

    Returns where it kept any files of an earlier export that had been edited.
    """
    check_site_folder(Path(out))
    site = site_files(packs)
    kept = write_files([Output(Path(out, name), _SITE.get(name, _STEPS), text) for name, text in site.items()])
    for path in Path(out, "steps").glob("*.js"):
        if _STEPS_NAME.fullmatch(path.name) and f"steps/{path.name}" not in site and path.is_file():
            # An earlier export's file does no harm if it cannot be removed.
            with suppress(OSError):
                if _STEPS.may_replace(path.read_bytes()):
                    path.unlink()
    return kept


def site_files(packs: Sequence[Pack]) -> dict[str, str]:
    """The site's texts by their paths. The page comes last, so that it is written after all that it loads."""
    catalogue = catalogue_of(packs)
    code, styles = _resource("static", "player.js"), _resource("static", "player.css")
    steps = {f"steps/{name}.js": f"{_STEPS_START}{text};\n" for name, text in catalogue.steps.items()}
    page = _template().render(catalogue=catalogue, digest=digest(code + styles), inline=None)
    return steps | {"player.js": code, "player.css": styles, "index.html": page}


def export_html(packs: Sequence[Pack], out: Path) -> Path | None:
    """Write the player as the single file `out`, which works offline. Returns where it kept an edited one."""
    catalogue = catalogue_of(packs)
    inline = {
        "code": _resource("static", "player.js"),
        "styles": _resource("static", "player.css"),
        "steps": {name: json.loads(text) for name, text in catalogue.steps.items()},
    }
    return write_file(Path(out), _PAGE, _template().render(catalogue=catalogue, inline=inline))


def _resource(folder: str, name: str) -> str:
    return (files("chartwright.player") / folder / name).read_text(encoding="utf-8")


@cache
def _template() -> Template:
    environment = Environment(autoescape=True, undefined=StrictUndefined, trim_blocks=True, keep_trailing_newline=True)
    environment.policies["json.dumps_kwargs"] = {"separators": (",", ":")}
    return environment.from_string(_resource("templates", "index.html"))
