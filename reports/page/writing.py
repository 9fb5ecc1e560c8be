"""`write_report`."""

import statistics
from collections.abc import Callable, Sequence
from importlib.resources import files
from pathlib import Path
from urllib.parse import quote, urlencode

import tomlkit
from jinja2 import Environment, PackageLoader, StrictUndefined
from markupsafe import Markup

from chartwright.packs import Pack
from chartwright.packs.format import as_packs, paragraphs
from chartwright.player import export_site
from chartwright.storage import FileKind, as_path, check_folder, write_file
from chartwright.validator import link
from chartwright.validator.chart import GENRES

from ..exports.penpa import penpa_link
from ..overview.advice import advise
from ..overview.summary import FEWEST_TO_ADVISE, PackSummary
from ..overview.verdict import verdict_on
from ..playtests.account import read_and_account
from ..playtests.figures import FEWEST_CHARTS, FEWEST_TESTERS
from ..playtests.trouble import TroubleSpots
from ..review import Review
from ..wording import clock, counted, percent
from .documents import index_document, solve_document
from .facts import floor_facts, heat, proof_facts

_SIGNATURE = b'<meta name="generator" content="Chartwright report">'
_PAGE = FileKind("a Chartwright report", lambda old: _SIGNATURE in old[:1024], comment="<!-- {} -->")
_BUNDLES = files("chartwright.reports") / "static"
_MOST_TITLES = 3


def write_report(
    packs: Sequence[Pack],
    out: Path,
    *,
    player: str | None = None,
    data: Path | None = None,
    notify: Callable[[str], None] | None = None,
) -> list[Path]:
    """Write the report on `packs` as the one file `index.html`, in the folder `out`.

    `player` is the address of a player for the "play" links, relative to the report; without it, one is written to
    `out/player`. `data` is a folder of playtests: a server's database, testers' files, or both, and `notify`
    hears which were read. Returns where it kept any files of an earlier report that had been edited.
    """
    packs, out = as_packs(packs), as_path(out, "out")
    check_report_folder(out)
    attempts = None if data is None else read_and_account(as_path(data, "data"), notify or (lambda _: None))
    html = _render(Review(packs, attempts), player or "player/index.html")
    kept = export_site(packs, Path(out, "player")) if player is None else []
    earlier = write_file(Path(out, "index.html"), _PAGE, html)
    return [*kept, earlier] if earlier else kept


def check_report_folder(out: Path) -> None:
    check_folder(out, {"index.html": _PAGE})


def _render(review: Review, player: str) -> str:
    loader = PackageLoader("chartwright.reports")
    jinja = Environment(loader=loader, autoescape=True, undefined=StrictUndefined, trim_blocks=True, lstrip_blocks=True)
    jinja.policies["json.dumps_kwargs"] = {"separators": (",", ":"), "check_circular": False}
    jinja.filters.update(clock=clock, counted=counted, paragraphs=paragraphs, percent=percent, toml=tomlkit.dumps)
    jinja.filters.update(heat=heat, link=link, median=statistics.median)
    functions = advise, floor_facts, penpa_link, proof_facts, solve_document, TroubleSpots, verdict_on
    jinja.globals.update({each.__name__: each for each in functions}, review=review, player=player, genres=GENRES)
    jinja.globals["fewest"] = {"charts": FEWEST_CHARTS, "testers": FEWEST_TESTERS, "to_advise": FEWEST_TO_ADVISE}
    jinja.globals["chart_address"] = lambda placed: f"#/chart/{quote(placed.entry.id, safe='')}"
    jinja.globals["sheet_address"] = lambda **filters: f"#/charts?{urlencode(filters)}"
    titles = [pack.title for pack in review.packs]
    return jinja.get_template("report.html").render(
        title=" · ".join(titles) if 0 < len(titles) <= _MOST_TITLES else counted(len(titles), "pack"),
        packs=[PackSummary(review, number) for number in range(1, len(titles) + 1)],
        finding_choices={"any": "Any finding"} | {kind.slug: kind.title for kind in review.by_kind},
        index=index_document(review, player),
        style=Markup((_BUNDLES / "report.css").read_text(encoding="utf-8")),
        script=Markup((_BUNDLES / "report.js").read_text(encoding="utf-8")),
    )
