"""One file for each chart: SVG, PNG or pzprv3."""

import re
import warnings
from collections.abc import Callable, Sequence
from pathlib import Path

from chartwright.packs.judging import with_progress
from chartwright.storage import FileKind, Output, check_folder, write_files
from chartwright.validator import InputError, chart_svg
from chartwright.validator.notations import chart_pzprv3

from ..selection import Placed
from ..wording import counted
from .pictures import as_png, captioned

_LONGEST_STEM = 100

CHART_FILES = {
    "svg": (".svg", FileKind("an SVG picture from Chartwright", lambda old: old.startswith(b"<svg "))),
    "png": (".png", FileKind("a PNG picture", lambda old: old.startswith(b"\x89PNG"))),
    "pzprv3": (".txt", FileKind("a pzprv3 file", lambda old: old.startswith(b"pzprv3"))),
}


def one_charts_file(count: int, format: str, path: Path | None) -> FileKind | None:
    """The kind of file, if the export is one picture or pzprv3 file and not a folder of them."""
    suffix, kind = CHART_FILES.get(format, (None, None))
    if kind is None or (path and (path.suffix.lower() != suffix or path.is_dir())):
        return None
    if count > 1:
        raise InputError(f"{path or 'a stream'} holds one chart, but there are {count}. Give --id, or a folder.")
    return kind


def chart_file(placed: Placed, format: str, *, answers: bool, alone: bool, notify: Callable[[str], None]) -> bytes:
    """A picture that goes out `alone` carries its words. Those in a folder are bare, for a layout of one's own."""
    entry, answer = placed.entry, placed.entry.answer if answers else None
    if format == "pzprv3":
        return chart_pzprv3(entry.chart, answer).encode()
    svg = chart_svg(entry.chart, answer, title=entry.name if alone else f"{placed.number}. {entry.name or entry.id}")
    svg = captioned(entry, svg, notify) if alone else svg
    return as_png(entry, svg, has_words=alone) if format == "png" else svg.encode()


def write_chart_files(
    charts: Sequence[Placed], format: str, folder: Path, *, answers: bool, notify: Callable[[str], None]
) -> list[Path]:
    suffix, kind = CHART_FILES[format]
    ending = ("-answer" if answers else "") + suffix
    digits = max(3, len(str(len(charts))))
    stems = [f"{placed.number:0{digits}}-{_file_safe(placed.entry.id)}" for placed in charts]
    check_folder(folder, {stem + ending: kind for stem in stems})
    # Only PNGs take long, and only a caller that asked for notes wants a bar.
    shown = format == "png" and notify is not warnings.warn
    outputs = [
        Output(folder / (stem + ending), kind, chart_file(placed, format, answers=answers, alone=False, notify=notify))
        for placed, stem in with_progress(list(zip(charts, stems, strict=True)), "Writing", shown=shown)
    ]
    kept = write_files(outputs, keep_in=folder / "previous")

    current = {stem + variant for stem in stems for variant in ("", "-answer")}
    if older := sorted(path.name for path in folder.glob(f"[0-9][0-9][0-9]*-*{suffix}") if path.stem not in current):
        notify(
            f"{folder} also holds {counted(len(older), 'numbered file')} from another selection, such as {older[0]}. "
            "They were left as they are, and their numbers may clash with these."
        )
    return kept


def _file_safe(chart_id: str) -> str:
    """With no separator or dot, it cannot leave the folder. The number in front keeps names apart."""
    return re.sub(r"[^A-Za-z0-9_-]+", "_", chart_id)[:_LONGEST_STEM]
