"""The files of a site, whether it is exported or served."""

import json
from base64 import b64encode
from collections.abc import Callable, Sequence
from datetime import date
from functools import cache, partial
from importlib.resources import files
from typing import Any

from jinja2 import Environment, FunctionLoader, StrictUndefined

from chartwright.packs import Entry, Pack, Shelf
from chartwright.validator.chart import GENRES
from chartwright.validator.notations import fingerprint

from .catalogue import catalogue_of, digest
from .identity import DEFAULT_IDENTITY, SiteIdentity, as_line
from .pictures import draw_icon, draw_preview

SiteFiles = dict[str, bytes | Callable[[], bytes]]
"""By path. A picture is named by a digest of what it shows, and is drawn only when it is called for."""

DATA_START = "document.currentScript.solutions="
"""Data comes as a script, since a page opened from disk cannot fetch."""
_DAYS_IN_FEED = 30
_CHARTS_IN_PREVIEW = 3
_TAB, _APPLE, _INSTALLED = 96, 180, (192, 512)


def site_files(
    packs: Sequence[Pack],
    days: Sequence[Shelf] | None = None,
    *,
    served: bool = False,
    identity: SiteIdentity = DEFAULT_IDENTITY,
    playtests: bool | None = None,
    today: date | None = None,
) -> SiteFiles:
    """Each comes after all that it refers to, but for the page of a day, which only leads to the site's own.

    By default, any site but a daily one records playtests. The feed and the pages of days stop at `today`.
    """
    catalogue = catalogue_of(packs, days)
    site: SiteFiles = {f"steps/{name}.js": f"{DATA_START}{text};\n".encode() for name, text in catalogue.files.items()}
    source = digest((identity.icon or b"").hex())
    icons = {side: f"pictures/{source}-{side}.png" for side in (_TAB, _APPLE, *_INSTALLED)}
    # An iPhone would show what is transparent as black.
    site |= {path: partial(draw_icon, identity.icon, side, opaque=side == _APPLE) for side, path in icons.items()}
    render = partial(_render, identity=identity, icon=icons[_TAB])
    # An exported site has no use for the code that talks to the server.
    code, styles = _resource("static", "served.js" if served else "player.js"), _resource("static", "player.css")
    site |= {"player.js": code.encode(), "player.css": styles.encode()}
    site["service-worker.js"] = _resource("static", "service-worker.js").encode()
    site["manifest.webmanifest"] = _manifest(identity.title, {side: icons[side] for side in _INSTALLED})

    last = (today or date.today()).isoformat()
    announced = [_announcement(day) for day in days or () if day.name <= last] if identity.url else []
    for day in announced:
        site[day["preview"]] = partial(draw_preview, day["charts"])
        site[f"day/{day['date']}/index.html"] = render("day.html", day=day).encode()
    has_feed = bool(identity.url) and days is not None
    if has_feed:
        site["feed.xml"] = render("feed.xml", days=announced[::-1][:_DAYS_IN_FEED]).encode()
    site["index.html"] = render(
        "index.html",
        catalogue=catalogue,
        playtests=days is None if playtests is None else playtests,
        last_day_page=announced[-1]["date"] if announced else "",
        hosted={"digest": digest(code + styles), "icons": icons, "has_feed": has_feed},
    ).encode()
    return site


def single_page(packs: Sequence[Pack], identity: SiteIdentity, playtests: bool) -> str:
    """The whole site as one file."""
    catalogue = catalogue_of(packs)
    return _render(
        "index.html",
        identity=identity,
        icon=f"data:image/png;base64,{b64encode(draw_icon(identity.icon, _TAB)).decode()}",
        catalogue=catalogue,
        playtests=playtests,
        last_day_page="",
        hosted=None,
        code=_resource("static", "player.js"),
        styles=_resource("static", "player.css"),
        data={name: json.loads(text) for name, text in catalogue.files.items()},
    )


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


def _resource(folder: str, name: str) -> str:
    return (files("chartwright.player") / folder / name).read_text(encoding="utf-8")


def _render(template: str, **values: Any) -> str:
    return _templates().get_template(template).render(values)


@cache
def _templates() -> Environment:
    loader = FunctionLoader(partial(_resource, "templates"))
    environment = Environment(
        loader=loader, autoescape=True, undefined=StrictUndefined, trim_blocks=True, keep_trailing_newline=True
    )
    environment.policies["json.dumps_kwargs"] = {"separators": (",", ":")}
    return environment
