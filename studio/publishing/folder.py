"""The files of a publication."""

import secrets
from collections.abc import Iterable
from dataclasses import replace
from datetime import date
from importlib.resources import files
from pathlib import Path
from string import Template

from chartwright.packs import Entry, Pack, Shelf, read_packs
from chartwright.packs.calendar import Booking
from chartwright.packs.format import PACK_FILE, pack_text
from chartwright.packs.messages import errors_at
from chartwright.packs.validation import toml_table, validated
from chartwright.player.identity import SiteIdentity, read_identity
from chartwright.player.site import Site, SiteSource, daily_site
from chartwright.storage import read_text, write_atomically, write_file

from .settings import Settings

SETTINGS, CALENDAR = "publication.toml", "calendar.csv"


def is_publication(folder: Path) -> bool:
    return (folder / SETTINGS).exists()


def write_starter(folder: Path) -> None:
    starter = Template((files(__package__) / "starter.toml").read_text(encoding="utf-8"))
    write_atomically(folder / SETTINGS, starter.substitute(start=date.today(), seed=secrets.randbits(60)))


def read_settings(folder: Path) -> tuple[Settings, SiteIdentity]:
    text = read_text(path := folder / SETTINGS)
    with errors_at(str(path)):
        table = toml_table(text)
    settings = validated(Settings, table, str(path))
    about, icon = (name and folder / name for name in (settings.about, settings.icon))
    with errors_at(str(path)):
        return settings, read_identity(settings.title, settings.url, about, icon)


def read_archive(folder: Path) -> dict[Path, Pack]:
    """The editor's packs come first, so that their words win if one has a chart that a month's pack has too."""
    paths = sorted(folder.glob("packs/[!.]*.json"), key=lambda path: (path.name.startswith("daily-"), path))
    return dict(zip(paths, read_packs(paths) if paths else (), strict=True))


def store(bookings: Iterable[Booking], archive: dict[Path, Pack], folder: Path) -> list[Pack]:
    """Writes new charts into the packs of their months, and new words over old ones. Returns all the packs."""
    held = {entry.id: (path, entry) for path, pack in archive.items() for entry in pack.entries}
    changed: dict[Path, Pack] = {}
    reworded = set()
    for day, entry in ((booking.day, booking.entry) for booking in bookings if booking.entry):
        path, old = held.get(entry.id) or (folder / "packs" / f"daily-{day:%Y-%m}.json", None)
        if old != entry:
            pack = changed.get(path) or archive.get(path) or Pack(path.stem, f"{day:%B %Y}", ())
            changed[path] = _with_entry(pack, entry, str(day))
            reworded |= {path} if old else set()
    for path, pack in changed.items():
        write_file(path, replace(PACK_FILE, is_kept=path in reworded), pack_text(pack))
    return list((archive | changed).values())


def _with_entry(pack: Pack, entry: Entry, day: str) -> Pack:
    """In place of the one with its id, or else on the shelf of its day."""
    shelves = {shelf.name: shelf for shelf in pack.shelves}
    name = next((shelf.name for shelf in pack.shelves for each in shelf.entries if each.id == entry.id), day)
    shelf = shelves.get(name) or Shelf(day, day, ())
    shelves[name] = replace(shelf, entries=tuple({each.id: each for each in (*shelf.entries, entry)}.values()))
    return replace(pack, shelves=tuple(shelves.values()), identity=pack.identity if pack.shelves else "")


def write_preview(site: Site, today: date, folder: Path) -> list[Path]:
    """It is a fifth of a run's work, so one that is newer than its sources stays. Returns any files that it kept."""
    page, sources = folder / "preview" / "index.html", (folder / name for name in (SETTINGS, CALENDAR, "packs"))
    if page.exists() and all(source.stat().st_mtime < page.stat().st_mtime for source in sources):
        return []
    from chartwright.reports import write_report

    days = (day for day in site.days or () if day.name > today.isoformat())
    shelves = tuple(replace(day, title=f"{date.fromisoformat(day.name):%A} {day.name}") for day in days)
    advice = "To change a day, run chartwright publish with --replace or --put. Decisions made here change nothing."
    coming = Pack("coming", f"{site.identity.title}: the coming days", shelves, introduction=advice)
    return write_report([coming], page.parent)


def site_source(folder: Path) -> SiteSource:
    """The exported page is watched too, since `publish` rewrites it for a new About page or icon."""

    def read() -> Site:
        site = daily_site(list(read_archive(folder).values()), folder / CALENDAR)
        return replace(site, identity=read_settings(folder)[1])

    return SiteSource(read, [folder / name for name in (SETTINGS, CALENDAR, "packs", "site/index.html")])
