"""A booklet, or a book and its cover."""

import os
from collections.abc import Callable, Sequence
from pathlib import Path
from typing import BinaryIO

from chartwright.storage import FileKind, Output, check_file, is_stream, seal, write_file, write_files
from chartwright.validator import InputError

from ..booklet.options import Booklet
from ..selection import Placed


def _is_booklet(content: bytes) -> bool:
    """A program that edits or annotates a PDF either writes its own header or adds a second ending."""
    return b"ReportLab" in content[:100] and b"/Creator (Chartwright)" in content and content.count(b"%%EOF") == 1


_PDF = FileKind("a PDF booklet from Chartwright", _is_booklet)


def write_pdfs(
    charts: Sequence[Placed], booklet: Booklet, out: Path | BinaryIO, answers: bool, notify: Callable[[str], None]
) -> list[Path]:
    """A book and its cover are written together, or neither is. Returns the earlier files that were kept."""
    from ..booklet.pdf import booklet_pdfs

    paths = [path for path in (out, booklet.cover) if isinstance(path, Path)]
    if len({os.path.realpath(path).casefold() for path in paths}) < len(paths):
        raise InputError(f"--cover and --out are both {out}, but a printer takes the cover as a file of its own.")
    for path in paths:
        check_file(path, _PDF)
    inside, *covers = map(_sealed, booklet_pdfs(charts, booklet, answers=answers, notify=notify))
    outputs = [Output(paths[-1], _PDF, cover) for cover in covers]
    if isinstance(out, Path) and not is_stream(out):
        return write_files([Output(out, _PDF, inside), *outputs])
    kept = write_files(outputs)
    write_file(out, _PDF, inside) if isinstance(out, Path) else out.write(inside)
    return kept


def _sealed(pdf: bytes) -> bytes:
    end = pdf.rindex(b"startxref")  # A comment here moves nothing that the file's index points to.
    return pdf[:end] + seal(pdf, "% {}") + pdf[end:]
