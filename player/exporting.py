"""The player as a static site, or as one file."""

import hashlib
import json
from collections.abc import Callable, Mapping, Sequence
from contextlib import suppress
from datetime import date, timedelta
from functools import cache
from importlib.resources import files
from pathlib import Path

from jinja2 import Environment, StrictUndefined, Template

from chartwright.packs import Pack, Shelf
from chartwright.packs.arguments import as_path
from chartwright.packs.format import as_packs
from chartwright.storage import (
    PLAYER_MARK,
    FileKind,
    Output,
    check_folder,
    is_protected,
    is_sealed,
    is_unchanged,
    kept_note,
    locked,
    write_file,
    write_files,
)
from chartwright.validator import InputError

from .catalogue import catalogue_of, digest
from .daily import read_daily
from .leftovers import refuse_leftovers

_STEPS_START = "document.currentScript.solutions="
# The first release's script and styles had no seal.
_UNSEALED = {
    "a33acce93b9c7e73f40b1e015ddfcfa96aae97cf14e8f7e59c0f567880538add",
    "92b01a84d20ce51e63d60f1e9f7da8362d8f395724c9295429f7fe5cb9aef601",
}


def _is_bundle(content: bytes) -> bool:
    return is_sealed(content) or hashlib.sha256(content).hexdigest() in _UNSEALED


_PAGE = FileKind("a Chartwright player", lambda old: PLAYER_MARK in old[:1024], comment="<!-- {} -->")
_BUNDLE = FileKind("a part of a Chartwright player", _is_bundle, comment="/* {} */")
_STEPS = FileKind("a part of a Chartwright player", lambda old: old.startswith(_STEPS_START.encode()))
_SITE = {"index.html": _PAGE, "player.js": _BUNDLE, "player.css": _BUNDLE}


def check_site_folder(out: Path) -> None:
    check_folder(out, _SITE)


def export_site(packs: Sequence[Pack], out: Path) -> list[Path]:
    """Write the player into the folder `out`. It opens from disk or from any static host, at `index.html`.

    Returns where it kept any files of an earlier export that had been edited.
    """
    packs, out = as_packs(packs), as_path(out, "out")
    check_site_folder(out)
    site = site_files(packs)
    with locked(out):
        return _write_site(site, out, daily=False)


def export_daily_site(
    packs: Sequence[Pack], out: Path, calendar: Path, until: date | None, notify: Callable[[str], None]
) -> int:
    """Write a site of the calendar's days up to `until`, or tomorrow. Returns how many charts it holds."""
    today = date.today()
    until = until or today + timedelta(1)
    daily = read_daily(packs, calendar).until(until)
    check_folder(out, _SITE, daily=True)
    site = site_files(daily.lessons, daily.days)
    shown = {entry.chart for entry in daily.entries}
    withheld = [entry for pack in packs for entry in pack.entries if entry.chart not in shown]
    with locked(out):
        refuse_leftovers(out, withheld, _disposable_files(out))
        kept = _write_site(site, out, daily=True)
    if kept:
        notify(kept_note(kept))
    if gap := daily.first_gap(today, until):
        notify(f"{calendar} has no chart for {gap}. `chartwright schedule` fills it.")
    return len(daily.entries)


def _write_site(site: Mapping[str, str], out: Path, *, daily: bool) -> list[Path]:
    """Removes what earlier exports wrote and this one does not need. Returns the edited files that were kept."""
    kept = write_files([Output(out / name, _SITE.get(name, _STEPS), text) for name, text in site.items()], daily=daily)
    for path in _disposable_files(out) - {out / name for name in site}:
        try:
            path.unlink()
        except OSError as error:
            if daily:
                raise InputError(
                    f"{path} is left from an earlier export, and may hold withheld charts, but cannot be removed "
                    f"({error.strerror}). Remove it before you publish the site."
                ) from None
    return kept


def _disposable_files(out: Path) -> set[Path]:
    """Those that are provably an export's and unchanged, and the drafts of one that was killed."""
    disposable = {path for folder in (out, out / "steps") for path in folder.glob(".chartwright*.tmp")}
    for path in [*(out / name for name in _SITE), *out.glob("steps/*.js")]:
        with suppress(OSError):
            if path.is_file() and not is_protected(path) and _is_as_written(path):
                disposable.add(path)
    return disposable


def _is_as_written(path: Path) -> bool:
    if path.name in _SITE:
        return is_unchanged(path.read_bytes())
    # A file of steps is named by their digest.
    return digest(path.read_text("utf-8", "replace").removeprefix(_STEPS_START).removesuffix(";\n")) == path.stem


def site_files(packs: Sequence[Pack], days: Sequence[Shelf] | None = None, *, served: bool = False) -> dict[str, str]:
    """The site's texts by their paths. The page comes last, so that it is written after all that it loads."""
    catalogue = catalogue_of(packs, days)
    # An exported site has no use for the code that talks to the server.
    code, styles = _resource("static", "served.js" if served else "player.js"), _resource("static", "player.css")
    steps = {f"steps/{name}.js": f"{_STEPS_START}{text};\n" for name, text in catalogue.steps.items()}
    page = _template().render(catalogue=catalogue, digest=digest(code + styles), inline=None)
    return steps | {"player.js": code, "player.css": styles, "index.html": page}


def export_html(packs: Sequence[Pack], out: Path) -> Path | None:
    """Write the player as the single file `out`, which works offline. Returns where it kept an edited one."""
    catalogue = catalogue_of(as_packs(packs))
    inline = {
        "code": _resource("static", "player.js"),
        "styles": _resource("static", "player.css"),
        "steps": {name: json.loads(text) for name, text in catalogue.steps.items()},
    }
    return write_file(as_path(out, "out"), _PAGE, _template().render(catalogue=catalogue, inline=inline))


def _resource(folder: str, name: str) -> str:
    return (files("chartwright.player") / folder / name).read_text(encoding="utf-8")


@cache
def _template() -> Template:
    environment = Environment(autoescape=True, undefined=StrictUndefined, trim_blocks=True, keep_trailing_newline=True)
    environment.policies["json.dumps_kwargs"] = {"separators": (",", ":")}
    return environment.from_string(_resource("templates", "index.html"))
