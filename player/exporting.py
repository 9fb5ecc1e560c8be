"""Writing the player as a static site, or as one file."""

import hashlib
import os
from collections.abc import Callable, Mapping, Sequence
from contextlib import suppress
from dataclasses import replace
from datetime import date, timedelta
from pathlib import Path

from chartwright.packs import Entry, Pack
from chartwright.packs.format import as_packs
from chartwright.storage import (
    PLAYER_MARK,
    FileKind,
    as_path,
    check_folder,
    is_protected,
    is_sealed,
    is_unchanged,
    keep_copy,
    kept_note,
    locked,
    seal,
    write_atomically,
    write_file,
)
from chartwright.validator import InputError

from .catalogue import digest
from .identity import SiteIdentity, read_identity
from .leftovers import refuse_leftovers
from .site import Site, daily_site
from .site_files import BUNDLES, DATA_START, single_page, site_files

# The first release's script and styles had no seal.
_UNSEALED = {
    "a33acce93b9c7e73f40b1e015ddfcfa96aae97cf14e8f7e59c0f567880538add",
    "92b01a84d20ce51e63d60f1e9f7da8362d8f395724c9295429f7fe5cb9aef601",
}


def _is_part(content: bytes) -> bool:
    is_marked = is_sealed(content) or content.startswith(DATA_START.encode())
    return is_marked or hashlib.sha256(content).hexdigest() in _UNSEALED


_PAGE = FileKind("a Chartwright player", lambda old: PLAYER_MARK in old[:1024], comment="<!-- {} -->")
_PART = FileKind("a part of a Chartwright player", _is_part)
_EVERY_SITE = {"index.html": _PAGE} | dict.fromkeys((*BUNDLES, "manifest.webmanifest"), _PART)
_DRAFTS = ".chartwright*.tmp"
_PASSING_PARTS = ("feed.xml", "steps/*.js", "pictures/*.png", "day/*/index.html")
_LEFT_BEHIND = (*_PASSING_PARTS, *(f"{folder}{_DRAFTS}" for folder in ("", "steps/", "pictures/", "day/*/")))


def check_site_folder(out: Path, *, daily: bool = False) -> None:
    check_folder(out, _EVERY_SITE, daily=daily)


def export_site(
    packs: Sequence[Pack],
    out: Path,
    title: str | None = None,
    url: str | None = None,
    about: Path | str | None = None,
    icon: Path | str | None = None,
    playtests: bool | None = None,
) -> list[Path]:
    """Write the player into the folder `out`. It opens from disk or from any static host, at `index.html`.

    `url` is where it will be published, `about` a Markdown file and `icon` a picture. It records playtests unless
    `playtests` is False. Returns where it kept any files of an earlier export that had been edited.
    """
    site = Site(as_packs(packs), None, read_identity(title, url, about, icon), playtests)
    return write_site(site, as_path(out, "out"))


def export_daily_site(
    packs: Sequence[Pack],
    out: Path,
    calendar: Path,
    until: date | None,
    notify: Callable[[str], None],
    identity: SiteIdentity,
    playtests: bool | None,
) -> int:
    """Write a site of the calendar's days up to `until`, or tomorrow. Returns how many charts it holds."""
    today, whole = date.today(), replace(daily_site(packs, calendar), identity=identity, playtests=playtests)
    site = whole.until(until := until or today + timedelta(1))
    # The days may hold charts of earlier editions, which are in none of the packs.
    if kept := write_site(site, out, Site(packs, whole.days).entries):
        notify(kept_note(kept))
    span = {str(today + timedelta(later)) for later in range((until - today).days + 1)}
    if gap := min(span - {day.name for day in site.days or ()}, default=None):
        notify(f"{calendar} has no chart for {gap}. `chartwright schedule` fills it.")
    return len(site.entries)


def export_html(
    packs: Sequence[Pack],
    out: Path,
    title: str | None = None,
    about: Path | str | None = None,
    icon: Path | str | None = None,
    playtests: bool | None = None,
) -> Path | None:
    """Write the player as the single file `out`, which works offline. Returns where it kept an edited one."""
    page = single_page(Site(as_packs(packs), None, read_identity(title, None, about, icon), playtests))
    return write_file(as_path(out, "out"), _PAGE, page)


def write_site(site: Site, out: Path, known: Sequence[Entry] = ()) -> list[Path]:
    """A daily site withholds the charts `known` that it does not show. Returns where edited files were kept."""
    check_site_folder(out, daily=(is_daily := site.days is not None))
    files, shown = site_files(site), {entry.chart for entry in site.entries}
    with locked(out):
        changed = {name: content for name, content in files.items() if not _is_current(out, name, content)}
        check_folder(out, {name: _EVERY_SITE.get(name, _PART) for name in changed}, daily=is_daily)
        edited = [out / name for name in changed if _is_edited(out, name)]
        paths = {out / name for name in files}
        earlier = {path for pattern in _LEFT_BEHIND for path in out.glob(pattern)}
        unneeded = [path for path in sorted(earlier - paths) if _is_disposable(out, path)]
        if is_daily:
            withheld = [entry for entry in known if entry.chart not in shown]
            refuse_leftovers(out, withheld, paths.difference(edited).union(unneeded))
        kept = [keep_copy(path, path.read_bytes()) for path in edited]
        _replace_together({out / name: _sealed(name, content) for name, content in changed.items()})
        for path in unneeded:
            try:
                path.unlink(missing_ok=True)
            except OSError as error:
                if is_daily:
                    raise InputError(
                        f"{path} is left from an earlier export, and may hold withheld charts, but cannot be removed "
                        f"({error.strerror}). Remove it before you publish the site."
                    ) from None
            with suppress(OSError):
                path.parent.rmdir()
    return kept


def _replace_together(contents: Mapping[Path, bytes]) -> None:
    """No file is replaced until all are on the disk. Their order then keeps the site whole at every moment."""
    targets = [Path(os.path.realpath(path)) for path in contents]
    drafts = [target.with_name(f".chartwright-{number}.tmp") for number, target in enumerate(targets)]
    try:
        for draft, target, content in zip(drafts, targets, contents.values(), strict=True):
            try:
                write_atomically(draft, content, like=target)
            except InputError as error:
                raise InputError(f"{error} The site is left as it was.".replace(draft.name, target.name)) from None
        for draft, target in zip(drafts, targets, strict=True):
            draft.replace(target)
    finally:
        for draft in drafts:
            with suppress(OSError):
                draft.unlink()


def _sealed(name: str, content: bytes | Callable[[], bytes]) -> bytes:
    """With the digest that tells whether it has been edited. A file of steps has that as its name."""
    content = content() if callable(content) else content
    if name.startswith("steps/"):
        return content
    if name.endswith(".webmanifest"):
        return b"{" + seal(content, '"generator": "{}",') + content[1:]
    return content + seal(content, "<!-- {} -->" if name.endswith((".html", ".xml")) else "/* {} */")


def _is_current(out: Path, name: str, content: bytes | Callable[[], bytes]) -> bool:
    with suppress(OSError):
        return (out / name).is_file() and (callable(content) or (out / name).read_bytes() == _sealed(name, content))
    return False


def _is_edited(out: Path, name: str) -> bool:
    """Whether a file is there that holds anything but what an export wrote."""
    content = (out / name).read_bytes() if (out / name).is_file() else b""
    if name.startswith("steps/") and content:
        data = content.decode(errors="replace").removeprefix(DATA_START).rstrip().removesuffix(";")
        return name != f"steps/{digest(data)}.js"
    return bool(content) and not is_unchanged(content)


def _is_disposable(out: Path, path: Path) -> bool:
    """Whether it is provably an export's and unchanged, or the draft of one that was killed."""
    with suppress(OSError):
        name, is_ours = path.relative_to(out).as_posix(), path.stat().st_size > 0 and not is_protected(path)
        return path.match(_DRAFTS) or (is_ours and not _is_edited(out, name))
    return False
