"""The files of a site, whether it is exported or served."""

import json
from base64 import b64encode
from collections.abc import Callable
from datetime import date
from functools import partial
from importlib.resources import files
from typing import Any

from jinja2 import Environment, PackageLoader, StrictUndefined

from chartwright.packs import Entry, Shelf
from chartwright.validator.chart import GENRES
from chartwright.validator.notations import fingerprint

from .catalogue import catalogue_of, digest
from .identity import as_line
from .pictures import draw_icon, draw_preview
from .site import Site

SiteFiles = dict[str, bytes | Callable[[], bytes]]
"""By path. A picture is named by a digest of what it shows, and is drawn only when it is called for."""

DATA_START = "document.currentScript.solutions="
"""Data comes as a script, since a page opened from disk cannot fetch."""
BUNDLES = ("player.js", "player.css", "service-worker.js")
_DAYS_IN_FEED = 30
_CHARTS_IN_PREVIEW = 3
_TAB, _APPLE, _INSTALLED = 96, 180, (192, 512)

_TEMPLATES = Environment(
    loader=PackageLoader("chartwright.player"),
    autoescape=True,
    undefined=StrictUndefined,
    trim_blocks=True,
    keep_trailing_newline=True,
)
_TEMPLATES.policies["json.dumps_kwargs"] = {"separators": (",", ":")}


def site_files(site: Site, *, served: bool = False) -> SiteFiles:
    """Each comes after all that it refers to, but for the page of a day, which only leads to the site's own."""
    catalogue, identity = catalogue_of(site.packs, site.days), site.identity
    made: SiteFiles = {f"steps/{name}.js": f"{DATA_START}{text};\n".encode() for name, text in catalogue.files.items()}
    source = digest((identity.icon or b"").hex())
    icons = {side: f"pictures/{source}-{side}.png" for side in (_TAB, _APPLE, *_INSTALLED)}
    # An iPhone would show what is transparent as black.
    made |= {path: partial(draw_icon, identity.icon, side, opaque=side == _APPLE) for side, path in icons.items()}
    render = partial(_render, site, icons[_TAB])
    made |= {name: _bundle(name).encode() for name in BUNDLES}
    made["manifest.webmanifest"] = _manifest(identity.title, {side: icons[side] for side in _INSTALLED})

    announced = [_announcement(day) for day in site.days or () if identity.url and day.name <= str(date.today())]
    for day in announced:
        made[day["preview"]] = partial(draw_preview, day["charts"])
        made[f"day/{day['date']}/index.html"] = render("day.html", day=day)
    if has_feed := identity.url and site.days is not None:
        made["feed.xml"] = render("feed.xml", days=announced[::-1][:_DAYS_IN_FEED])
    hosted = {
        "digest": digest("".join(map(_bundle, BUNDLES))),
        "icons": icons,
        "has_feed": has_feed,
        "is_served": served,
    }
    return made | {"index.html": render("index.html", catalogue=catalogue, announced=announced, hosted=hosted)}


def single_page(site: Site) -> bytes:
    """The whole site as one file."""
    catalogue = catalogue_of(site.packs)
    icon = f"data:image/png;base64,{b64encode(draw_icon(site.identity.icon, _TAB)).decode()}"
    data = {name: json.loads(text) for name, text in catalogue.files.items()}
    inline = {"code": _bundle("player.js"), "styles": _bundle("player.css"), "data": data}
    return _render(site, icon, "index.html", catalogue=catalogue, announced=[], hosted=None, **inline)


def _manifest(title: str, icons: dict[int, str]) -> bytes:
    listed = [{"src": path, "sizes": f"{side}x{side}", "type": "image/png"} for side, path in icons.items()]
    look = {"display": "standalone", "background_color": "#f5f1e6", "theme_color": "#f5f1e6"}
    return json.dumps({"name": title, "short_name": title, "start_url": "./", "icons": listed, **look}).encode()


def _announcement(day: Shelf) -> dict[str, Any]:
    """What the feed and a link's preview say of a day."""
    when = date.fromisoformat(day.name)
    charts = [entry.chart for entry in day.entries[:_CHARTS_IN_PREVIEW]]
    return {
        "date": day.name,
        "title": f"{when:%A} {when.day} {when:%B %Y}",
        "summary": " ".join(map(_description, day.entries)),
        "charts": charts,
        "preview": f"pictures/{digest(' '.join(map(fingerprint, charts)))}.png",
    }


def _description(entry: Entry) -> str:
    chart = entry.chart
    facts = f"{GENRES[chart.genre].title}, {entry.grade}, {chart.width}×{chart.height}"
    return as_line(f"{f'{entry.name}: ' if entry.name else ''}{facts}{f', by {entry.author}' if entry.author else ''}.")


def _bundle(name: str) -> str:
    return (files("chartwright.player") / "static" / name).read_text(encoding="utf-8")


def _render(site: Site, icon: str, template: str, **values: Any) -> bytes:
    shared = {"identity": site.identity, "icon": icon, "playtests": site.records_playtests}
    return _TEMPLATES.get_template(template).render(shared | values).encode()
