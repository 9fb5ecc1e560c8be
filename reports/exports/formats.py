"""`export`: every format behind one call."""

import re
import warnings
from codecs import BOM_UTF8
from collections.abc import Callable, Collection, Sequence
from dataclasses import replace
from datetime import date
from pathlib import Path
from typing import BinaryIO

from chartwright.packs import Pack
from chartwright.packs.arguments import as_path
from chartwright.packs.calendar import read_date
from chartwright.packs.format import as_packs
from chartwright.packs.importing import FIGURES
from chartwright.packs.messages import errors_at
from chartwright.storage import FileKind, check_file, kept_note, seal, write_file
from chartwright.validator import InputError, link
from chartwright.validator.chart import spoken_list

from ..booklet.options import Booklet
from ..grouping import by_pack, by_shelf
from ..selection import Placed, in_order_of, select
from .chart_files import WRITERS, write_chart_files
from .figures import figures_csv

FORMATS = ("site", "html", "pdf", "svg", "png", "links", "pzprv3", "csv")
_FORMATS_WITH_ANSWERS = ("pdf", "csv", *WRITERS)


def _is_booklet(content: bytes) -> bool:
    """A program that edits or annotates a PDF either writes its own header or adds a second ending."""
    return b"ReportLab" in content[:100] and b"/Creator (Chartwright)" in content and content.count(b"%%EOF") == 1


def _is_links(content: bytes) -> bool:
    return re.fullmatch(rb"(https://puzz\.link/p\?\S+\r?\n)+", content) is not None


def _is_figures(content: bytes) -> bool:
    return content.removeprefix(BOM_UTF8).startswith(",".join(FIGURES).encode())


_STREAM_FORMATS = {
    "pdf": FileKind("a PDF booklet from Chartwright", _is_booklet),
    "links": FileKind("a list of exported links", _is_links),
    "csv": FileKind("a table of Chartwright's figures", _is_figures),
}


def export(
    packs: Sequence[Pack],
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
) -> int:
    """Write the charts that pass every filter given, and return how many there were.

    `order` is "pack", or "given" for that of `ids`, which makes a PDF a book.
    `out` is a folder for site, svg, png and pzprv3, and a file for the rest; pdf, links and csv also take a stream.
    `answers` defaults to yes in a booklet and to no elsewhere. `notify` hears of anything that may print badly, and
    of earlier files that were kept. A `calendar` makes the site a daily one, of the days up to `until` or tomorrow.
    """
    _check_request(format, answers, booklet)
    packs = as_packs(packs)
    if not hasattr(out, "write"):
        out = as_path(out, "out")
    if calendar is not None:
        if format != "site" or not isinstance(out, str | Path):
            raise InputError("a calendar is for the format site, written into a folder.")
        if shelves or grades or ids:
            raise InputError("a calendar chooses the charts, so give no shelves, grades or ids with it.")
        from chartwright.player.exporting import export_daily_site

        with errors_at("until"):
            last = None if until is None else read_date(str(until))
        return export_daily_site(packs, Path(out), as_path(calendar, "calendar"), last, notify)
    if until is not None:
        raise InputError("until is the last day of a daily site, so it needs a calendar.")
    charts = select(packs, shelves=shelves, grades=grades, ids=ids)
    if not charts:
        cause = "no chart fits the shelves, grades and ids given together" if shelves or grades or ids else "no charts"
        raise InputError(f"nothing to export: {cause}.")
    if _follows_ids(order, ids, format):
        charts = in_order_of(ids, charts)
        booklet = (booklet or Booklet()).as_book()

    kept: Sequence[Path | None] = ()
    if not isinstance(out, str | Path):
        if format not in _STREAM_FORMATS:
            raise InputError(f"{format} cannot go to standard output or a stream. Give a path.")
        out.write(_content(charts, format, answers, booklet, notify))
    elif kind := _STREAM_FORMATS.get(format):
        check_file(Path(out), kind)
        kept = [write_file(Path(out), kind, _content(charts, format, answers, booklet, notify))]
    elif format in WRITERS:
        kept = write_chart_files(charts, format, Path(out), answers=bool(answers), notify=notify)
    else:
        from chartwright.player import export_html, export_site

        narrowed = _narrowed_packs(charts)
        kept = export_site(narrowed, Path(out)) if format == "site" else [export_html(narrowed, Path(out))]
    if any(kept):
        notify(kept_note(list(filter(None, kept))))
    return len(charts)


def _check_request(format: str, answers: bool | None, booklet: Booklet | None) -> None:
    if format not in FORMATS:
        raise InputError(f"unknown format {format!r}: use {spoken_list(FORMATS, 'or')}.")
    if answers is not None and format not in _FORMATS_WITH_ANSWERS:
        raise InputError(f"answers can be switched for {spoken_list(_FORMATS_WITH_ANSWERS)}, but not for {format}.")
    if booklet is not None and format != "pdf":
        raise InputError(f"the title, author, copyright, font, page and book settings are for pdf, not for {format}.")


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


def _content(
    charts: Sequence[Placed], format: str, answers: bool | None, booklet: Booklet | None, notify: Callable[[str], None]
) -> bytes:
    if format == "pdf":
        from ..booklet.pages import booklet_pdf

        pdf = booklet_pdf(charts, booklet or Booklet(), answers=answers is not False, notify=notify)
        # A comment here moves nothing that the file's index points to.
        end = pdf.rindex(b"startxref")
        return pdf[:end] + seal(pdf, "% {}") + pdf[end:]
    if format == "csv":
        return figures_csv(charts, answers=bool(answers)).encode()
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
