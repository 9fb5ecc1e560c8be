"""`export`: every format behind one call."""

import re
import warnings
from codecs import BOM_UTF8
from collections.abc import Callable, Collection, Sequence
from dataclasses import fields, replace
from datetime import date
from pathlib import Path
from typing import Any, BinaryIO, cast

from chartwright.packs import Pack, Shelf
from chartwright.packs.calendar import read_date
from chartwright.packs.format import LONGEST_LINE, check_length, one_line, with_words
from chartwright.packs.importing import FIGURES
from chartwright.packs.messages import errors_at
from chartwright.packs.validation import text_argument
from chartwright.player.exporting import export_daily_site, export_html, export_site
from chartwright.player.identity import read_identity
from chartwright.storage import FileKind, as_path, check_unicode, kept_note, listed, write_file
from chartwright.validator import InputError, link
from chartwright.validator.chart import DEFAULT_TIME_LIMIT, spoken_list

from ..booklet.options import Booklet
from ..selection import Placed, by_pack, by_shelf, in_order_of, select, taken
from .chart_files import CHART_FILES, chart_file, one_charts_file, write_chart_files
from .figures import figures_csv
from .pdf_files import write_pdfs
from .penpa import SITE, penpa_link
from .sources import Source, packs_of

FORMATS = ("site", "html", "pdf", "svg", "png", "links", "penpa", "pzprv3", "csv")
# The options that not every format takes, but for a booklet's.
_FORMATS_OF_OPTION: dict[str, tuple[str, ...]] = {
    "answers": ("pdf", "csv", *CHART_FILES),
    **dict.fromkeys(("title", "author"), ("site", "html", "pdf", "svg", "png", "penpa", "csv")),
    **dict.fromkeys(("about", "icon", "playtests"), ("site", "html")),
    **dict.fromkeys(("calendar", "url"), ("site",)),
}

_LINKS = re.compile(rf"((https://puzz\.link/p\?|{re.escape(SITE)})\S+\r?\n)+".encode())
_FIGURES = ",".join(FIGURES).encode()
_ONE_FILE = {
    "csv": FileKind("a table of Chartwright's figures", lambda old: old.removeprefix(BOM_UTF8).startswith(_FIGURES)),
    **dict.fromkeys(("links", "penpa"), FileKind("a list of exported links", lambda old: bool(_LINKS.fullmatch(old)))),
}


def export(
    packs: Sequence[Source] | Source,
    format: str,
    out: Path | str | BinaryIO,
    *,
    shelves: Collection[str] = (),
    grades: Collection[str] = (),
    ids: Collection[str] = (),
    order: str = "pack",
    answers: bool | None = None,
    booklet: Booklet | None = None,
    calendar: Path | str | None = None,
    until: date | str | None = None,
    notify: Callable[[str], None] = warnings.warn,
    title: str | None = None,
    author: str | None = None,
    genre: str | None = None,
    time_limit: float = DEFAULT_TIME_LIMIT,
    url: str | None = None,
    about: Path | str | None = None,
    icon: Path | str | None = None,
    playtests: bool | None = None,
    take: int | None = None,
) -> int:
    """Write the charts that pass every filter given, or `take` that many of them, and return how many there were.

    Charts may stand for `packs`, in any form that `import_charts` takes with `genre` and `time_limit`. `title` and
    `author` are a PDF's, a site's or one chart's. `order` is "pack", or "given" for that of `ids`, which makes a PDF a
    book. `out` is a folder for site, and for svg, png and pzprv3 unless it is named as one chart's file. For the rest
    it is a file, and any file but html may be a stream. `answers` defaults to yes in a PDF and to no elsewhere.
    `notify` hears of anything that may print badly, and of earlier files that were kept. A `calendar` makes the site a
    daily one, of the days up to `until` or tomorrow, and without `playtests` by default. `url`, `about` and `icon` are
    as for `export_site`.
    """
    path = None if hasattr(out, "write") else as_path(out, "out")
    words, site = _given(title=title, author=author), _given(url=url, about=about, icon=icon, playtests=playtests)
    booklet = booklet or Booklet()
    _check_options(format, words | site | _given(answers=answers, calendar=calendar), booklet)
    if path is None and format in ("site", "html"):
        raise InputError(f"{format} cannot go to standard output or a stream. Give a path.")
    packs = packs_of(listed(packs), genre, time_limit, notify)
    if calendar is not None and path:
        if shelves or grades or ids or author or take is not None:
            raise InputError("a calendar chooses the charts, so give no shelves, grades, ids, take or author with it.")
        with errors_at("until"):
            last = None if until is None else read_date(str(until))
        identity = read_identity(title, url, about, icon)
        return export_daily_site(packs, path, as_path(calendar, "calendar"), last, notify, identity, playtests)
    if until is not None:
        raise InputError("until is the last day of a daily site, so it needs a calendar.")
    charts = select(packs, shelves=shelves, grades=grades, ids=ids)
    if not charts:
        cause = "no chart fits the shelves, grades and ids given together" if shelves or grades or ids else "no charts"
        raise InputError(f"nothing to export: {cause}.")
    if take is not None:
        charts = taken(charts, take)
    if order.casefold() != "pack":
        if order.casefold() != "given" or not ids:
            raise InputError(f"the order is pack or given, which needs charts named with --id. You gave {order!r}.")
        if format in ("site", "html"):
            raise InputError(f"the player keeps each chart on its shelf, so {format} cannot follow the order given.")
        charts, booklet = in_order_of(ids, charts), replace(booklet, gutter=booklet.gutter or "")

    if format == "site" or (format == "html" and len(charts) > 1):
        site["title"] = words.pop("title", None)
    one_file = _ONE_FILE.get(format) or one_charts_file(len(charts), format, path)
    if words and format != "pdf":
        charts = [_renamed(charts, words, is_bare=format in CHART_FILES and not one_file)]

    kept: Sequence[Path | None] = ()
    if format == "pdf":
        kept = write_pdfs(charts, replace(booklet, **words), path or cast(BinaryIO, out), answers is not False, notify)
    elif path is None:
        cast(BinaryIO, out).write(_content(charts, format, answers, notify))
    elif one_file:
        kept = [write_file(path, one_file, _content(charts, format, answers, notify))]
    elif format in CHART_FILES:
        kept = write_chart_files(charts, format, path, answers=bool(answers), notify=notify)
    else:
        narrowed = _narrowed_packs(charts)
        kept = export_site(narrowed, path, **site) if format == "site" else [export_html(narrowed, path, **site)]
    if any(kept):
        notify(kept_note(list(filter(None, kept))))
    return len(charts)


def _given(**options: object) -> dict[str, Any]:
    return {name: value for name, value in options.items() if value is not None}


def _check_options(format: str, given: Collection[str], booklet: Booklet) -> None:
    if format not in FORMATS:
        raise InputError(f"unknown format {format!r}: use {spoken_list(FORMATS, 'or')}.")
    takers = {name: _FORMATS_OF_OPTION[name] for name in given}
    takers |= {each.name: ("pdf",) for each in fields(booklet) if getattr(booklet, each.name) != each.default}
    for name, formats in takers.items():
        if format not in formats:
            raise InputError(f"--{name.replace('_', '-')} is for {spoken_list(formats)}, not for {format}.")


def _renamed(charts: Sequence[Placed], words: dict[str, str], *, is_bare: bool) -> Placed:
    options = spoken_list((f"--{key}" for key in words), "or")
    if len(charts) > 1:
        raise InputError(f"only a PDF or one chart takes {options}, and there are {len(charts)} charts.")
    if is_bare:
        raise InputError(f"the pictures in a folder have no words. For {options}, end --out in .png or .svg.")
    for key, text in words.items():
        check_length(check_unicode(text_argument(text, key), f"the {key}"), LONGEST_LINE, f"the {key}")
    named = {"name" if key == "title" else key: one_line(text) for key, text in words.items()}
    return replace(charts[0], entry=with_words(charts[0].entry, named))


def _content(charts: Sequence[Placed], format: str, answers: bool | None, notify: Callable[[str], None]) -> bytes:
    if format == "csv":
        return figures_csv(charts, answers=bool(answers)).encode()
    if format in CHART_FILES:
        return chart_file(charts[0], format, answers=bool(answers), alone=True, notify=notify)
    if format == "penpa":
        entries = (placed.entry for placed in charts)
        return "".join(f"{penpa_link(each.chart, each.answer, each.name, each.author)}\n" for each in entries).encode()
    return "".join(f"{link(placed.entry.chart)}\n" for placed in charts).encode()


def _narrowed_packs(charts: Sequence[Placed]) -> list[Pack]:
    def shelves(some: list[Placed]) -> tuple[Shelf, ...]:
        return tuple(replace(each[0].shelf, entries=tuple(placed.entry for placed in each)) for each in by_shelf(some))

    return [replace(each[0].pack, shelves=shelves(each)) for each in by_pack(charts)]
