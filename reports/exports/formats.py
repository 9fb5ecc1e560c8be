"""`export`: every format behind one call."""

import os
import re
import warnings
from codecs import BOM_UTF8
from collections.abc import Callable, Collection, Sequence
from dataclasses import fields, replace
from datetime import date
from pathlib import Path
from typing import Any, BinaryIO, cast

from chartwright.packs import Pack
from chartwright.packs.calendar import read_date
from chartwright.packs.format import LONGEST_LINE, check_length, one_line, with_words
from chartwright.packs.importing import FIGURES
from chartwright.packs.messages import errors_at
from chartwright.packs.validation import text_argument
from chartwright.storage import (
    FileKind,
    Output,
    as_path,
    check_file,
    check_unicode,
    is_stream,
    kept_note,
    listed,
    seal,
    write_file,
    write_files,
)
from chartwright.validator import InputError, link
from chartwright.validator.chart import DEFAULT_TIME_LIMIT, spoken_list

from ..booklet.options import Booklet
from ..grouping import by_pack, by_shelf
from ..selection import Placed, in_order_of, select
from .chart_files import CHART_FILES, chart_file, write_chart_files
from .figures import figures_csv
from .penpa import SITE, penpa_link
from .sources import Source, packs_of
from .taking import taken

FORMATS = ("site", "html", "pdf", "svg", "png", "links", "penpa", "pzprv3", "csv")
_FORMATS_WITH_ANSWERS = ("pdf", "csv", *CHART_FILES)


def _is_booklet(content: bytes) -> bool:
    """A program that edits or annotates a PDF either writes its own header or adds a second ending."""
    return b"ReportLab" in content[:100] and b"/Creator (Chartwright)" in content and content.count(b"%%EOF") == 1


_LINKS = re.compile(rf"((https://puzz\.link/p\?|{re.escape(SITE)})\S+\r?\n)+".encode())
_FIGURES = ",".join(FIGURES).encode()
_PDF = FileKind("a PDF booklet from Chartwright", _is_booklet)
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
    `author` are those of a PDF, or else of one chart. `order` is "pack", or "given" for that of `ids`, which makes a
    PDF a book. `out` is a folder for site, and for svg, png and pzprv3 unless it is named as one chart's file. For
    the rest it is a file, and any file but html may be a stream.
    `answers` defaults to yes in a booklet and to no elsewhere. `notify` hears of anything that may print badly, and
    of earlier files that were kept. A `calendar` makes the site a daily one, of the days up to `until` or tomorrow.
    The player takes a `title` and the last four as `export_site` does, but a daily one has no playtests by default.
    """
    _check_request(format, answers, booklet)
    path = None if hasattr(out, "write") else as_path(out, "out")
    words: dict[str, Any] = {key: text for key, text in (("title", title), ("author", author)) if text is not None}
    site: dict[str, Any] = {"url": url, "about": about, "icon": icon, "playtests": playtests}
    site = {key: value for key, value in site.items() if value is not None}
    if unfit := next((key for key in site if format != "site" and (format != "html" or key == "url")), None):
        raise InputError(f"--{unfit} is for site, not for {format}.")
    packs = packs_of(listed(packs), genre, time_limit, notify)
    if calendar is not None:
        if format != "site" or path is None:
            raise InputError("a calendar is for the format site, written into a folder.")
        if shelves or grades or ids or author or take is not None:
            raise InputError("a calendar chooses the charts, so give no shelves, grades, ids, take or author with it.")
        from chartwright.player.exporting import export_daily_site
        from chartwright.player.identity import read_identity

        with errors_at("until"):
            last = None if until is None else read_date(str(until))
        identity = read_identity(title, url, about, icon)
        return export_daily_site(packs, path, as_path(calendar, "calendar"), last, notify, identity, bool(playtests))
    if until is not None:
        raise InputError("until is the last day of a daily site, so it needs a calendar.")
    charts = select(packs, shelves=shelves, grades=grades, ids=ids)
    if not charts:
        cause = "no chart fits the shelves, grades and ids given together" if shelves or grades or ids else "no charts"
        raise InputError(f"nothing to export: {cause}.")
    if take is not None:
        charts = taken(charts, take)
    if _follows_ids(order, ids, format):
        charts = in_order_of(ids, charts)
        booklet = (booklet or Booklet()).as_book()

    if format == "site" or (format == "html" and len(charts) > 1):
        site["title"] = words.pop("title", None)
    if format == "pdf":
        booklet = replace(booklet or Booklet(), **words)
    elif words:
        charts = [_renamed(charts, words, format, path)]

    kept: Sequence[Path | None] = ()
    if format == "pdf":
        kept = _write_pdfs(charts, booklet or Booklet(), path or cast(BinaryIO, out), answers is not False, notify)
    elif kind := _ONE_FILE.get(format) or _one_charts_file(len(charts), format, path):
        if path:
            check_file(path, kind)
            kept = [write_file(path, kind, _content(charts, format, answers, notify))]
        else:
            cast(BinaryIO, out).write(_content(charts, format, answers, notify))
    elif path is None:
        raise InputError(f"{format} cannot go to standard output or a stream. Give a path.")
    elif format in CHART_FILES:
        kept = write_chart_files(charts, format, path, answers=bool(answers), notify=notify)
    else:
        from chartwright.player import export_html, export_site

        narrowed = _narrowed_packs(charts)
        kept = export_site(narrowed, path, **site) if format == "site" else [export_html(narrowed, path, **site)]
    if any(kept):
        notify(kept_note(list(filter(None, kept))))
    return len(charts)


def _check_request(format: str, answers: bool | None, booklet: Booklet | None) -> None:
    if format not in FORMATS:
        raise InputError(f"unknown format {format!r}: use {spoken_list(FORMATS, 'or')}.")
    if answers is not None and format not in _FORMATS_WITH_ANSWERS:
        raise InputError(f"answers can be switched for {spoken_list(_FORMATS_WITH_ANSWERS)}, but not for {format}.")
    if booklet is not None and format != "pdf":
        name = next((each.name for each in fields(booklet) if getattr(booklet, each.name) != each.default), "booklet")
        raise InputError(f"--{name.replace('_', '-')} is for pdf, not for {format}.")


def _line(text: str, what: str) -> str:
    check_length(check_unicode(text_argument(text, what), f"the {what}"), LONGEST_LINE, f"the {what}")
    return one_line(text)


def _renamed(charts: Sequence[Placed], words: dict[str, str], format: str, path: Path | None) -> Placed:
    options = spoken_list((f"--{key}" for key in words), "or")
    if format in ("links", "pzprv3"):
        raise InputError(f"{format} has no place for {options}.")
    if len(charts) > 1:
        raise InputError(f"only a PDF or one chart takes {options}, and there are {len(charts)} charts.")
    if format in CHART_FILES and not _one_charts_file(1, format, path):
        raise InputError(f"the pictures in a folder have no words. For {options}, give --out NAME.{format}.")
    named = {"name" if key == "title" else key: _line(text, key) for key, text in words.items()}
    return replace(charts[0], entry=with_words(charts[0].entry, named))


def _one_charts_file(count: int, format: str, path: Path | None) -> FileKind | None:
    """The kind of file, if the export is one picture or pzprv3 file and not a folder of them."""
    suffix, kind = CHART_FILES.get(format, (None, None))
    if kind is None or (path and (path.suffix.lower() != suffix or path.is_dir())):
        return None
    if count > 1:
        raise InputError(
            f"{path or 'a stream'} holds one chart, but there are {count}. Give --id, or a folder as --out."
        )
    return kind


def _follows_ids(order: str, ids: Collection[str], format: str) -> bool:
    if order.casefold() not in ("pack", "given"):
        raise InputError(f"unknown order {order!r}: use pack or given.")
    if order.casefold() == "pack":
        return False
    if not ids:
        raise InputError("the order given is that of the ids, so name the charts with --id.")
    if format in ("site", "html"):
        raise InputError(f"the player keeps each chart on its shelf, so {format} cannot follow the order given.")
    return True


def _write_pdfs(
    charts: Sequence[Placed], booklet: Booklet, out: Path | BinaryIO, answers: bool, notify: Callable[[str], None]
) -> Sequence[Path | None]:
    """A book and its cover are written together, or neither is. Returns the earlier files that were kept."""
    from ..booklet.pdf import booklet_pdfs

    paths = [path for path in (out, booklet.cover) if isinstance(path, Path)]
    if len({os.path.realpath(path).casefold() for path in paths}) < len(paths):
        raise InputError(f"--cover and --out are both {out}, but a printer takes the cover as a file of its own.")
    for path in paths:
        check_file(path, _PDF)
    inside, *covers = map(_sealed, booklet_pdfs(charts, booklet, answers=answers, notify=notify))
    outputs = [Output(paths[-1], _PDF, cover) for cover in covers]
    if not isinstance(out, Path):
        kept = write_files(outputs)
        out.write(inside)
        return kept
    if is_stream(out):
        return [*write_files(outputs), write_file(out, _PDF, inside)]
    return write_files([Output(out, _PDF, inside), *outputs])


def _sealed(pdf: bytes) -> bytes:
    end = pdf.rindex(b"startxref")  # A comment here moves nothing that the file's index points to.
    return pdf[:end] + seal(pdf, "% {}") + pdf[end:]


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
    return [
        replace(
            pack[0].pack,
            shelves=tuple(
                replace(shelf[0].shelf, entries=tuple(placed.entry for placed in shelf)) for shelf in by_shelf(pack)
            ),
        )
        for pack in by_pack(charts)
    ]
