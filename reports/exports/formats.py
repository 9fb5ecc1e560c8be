"""`export`: every format behind one call."""

import warnings
from collections.abc import Callable, Collection, Sequence
from dataclasses import replace
from pathlib import Path
from typing import BinaryIO

from chartwright.packs import Pack
from chartwright.validator import InputError, link
from chartwright.validator.files import write_atomically
from chartwright.validator.squares import spoken_list

from ..booklet.options import Booklet
from ..grouping import by_pack, by_shelf
from ..selection import Placed, select
from .chart_files import WRITERS, write_chart_files
from .figures import figures_csv

FORMATS = ("site", "html", "pdf", "svg", "png", "links", "pzprv3", "csv")
_FOLDER_FORMATS = ("site", *WRITERS)
_STREAM_FORMATS = ("pdf", "links", "csv")
_FORMATS_WITH_ANSWERS = ("pdf", "csv", *WRITERS)


def export(
    packs: Sequence[Pack],
    format: str,
    out: Path | str | BinaryIO,
    *,
    shelves: Collection[str] = (),
    grades: Collection[str] = (),
    ids: Collection[str] = (),
    answers: bool | None = None,
    booklet: Booklet | None = None,
    notify: Callable[[str], None] = warnings.warn,
) -> int:
    """Write the charts that pass every filter given, and return how many there were.

    `out` is a folder for site, svg, png and pzprv3, and a file for the rest; pdf, links and csv also take a stream.
    `answers` defaults to yes in a booklet and to no elsewhere. `notify` hears of anything that may print badly.
    """
    _check_request(format, out, answers, booklet)
    charts = select(packs, shelves=shelves, grades=grades, ids=ids)
    if not charts:
        cause = "no chart fits the shelves, grades and ids given together" if shelves or grades or ids else "no charts"
        raise InputError(f"nothing to export: {cause}.")

    if format in _STREAM_FORMATS:
        content = _content(charts, format, answers, booklet, notify)
        if isinstance(out, str | Path):
            write_atomically(out, content)
        else:
            out.write(content)
    elif not isinstance(out, str | Path):
        raise InputError(f"{format} cannot go to standard output or a stream. Give a path.")
    elif format in WRITERS:
        write_chart_files(charts, format, Path(out), answers=bool(answers), notify=notify)
    else:
        from chartwright.player import export_html, export_site

        (export_site if format == "site" else export_html)(_narrowed_packs(charts), Path(out))
    return len(charts)


def _check_request(format: str, out: Path | str | BinaryIO, answers: bool | None, booklet: Booklet | None) -> None:
    if format not in FORMATS:
        raise InputError(f"unknown format {format!r}: use {spoken_list(FORMATS, 'or')}.")
    if answers is not None and format not in _FORMATS_WITH_ANSWERS:
        raise InputError(f"answers can be switched for {spoken_list(_FORMATS_WITH_ANSWERS)}, but not for {format}.")
    if booklet is not None and format != "pdf":
        raise InputError(f"the title, author, copyright, font and page settings are for pdf, not for {format}.")
    if isinstance(out, str | Path):
        if format in _FOLDER_FORMATS and Path(out).is_file():
            raise InputError(f"{out} is a file, but {format} is written as a folder. Give a folder.")
        if format not in _FOLDER_FORMATS and Path(out).is_dir():
            raise InputError(f"{out} is a folder, but {format} is written as one file. Give a file's name.")


def _content(
    charts: Sequence[Placed], format: str, answers: bool | None, booklet: Booklet | None, notify: Callable[[str], None]
) -> bytes:
    if format == "pdf":
        from ..booklet.pages import booklet_pdf

        return booklet_pdf(charts, booklet or Booklet(), answers=answers is not False, notify=notify)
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
