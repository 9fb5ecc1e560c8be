"""One file for each chart: SVG, PNG or pzprv3."""

import re
import warnings
from collections.abc import Callable, Sequence
from pathlib import Path

from chartwright.packs.judging import with_progress
from chartwright.storage import FileKind, Output, check_folder, write_files
from chartwright.validator import chart_svg
from chartwright.validator.chart import Answer
from chartwright.validator.notations import chart_pzprv3

from ..fonts import font_file
from ..selection import Placed
from ..wording import counted

_PNG_ZOOM = 2.5
"""100 pixels to a square, which is 8 mm at 300 dots to the inch."""
_LONGEST_STEM = 100


def _svg(placed: Placed, answer: Answer | None) -> str:
    return chart_svg(placed.entry.chart, answer, title=f"{placed.number}. {placed.entry.name or placed.entry.id}")


def _png(placed: Placed, answer: Answer | None) -> bytes:
    import resvg_py

    fonts = [str(font_file(bold=True))]
    return bytes(resvg_py.svg_to_bytes(_svg(placed, answer), zoom=_PNG_ZOOM, skip_system_fonts=True, font_files=fonts))


def _pzprv3(placed: Placed, answer: Answer | None) -> str:
    return chart_pzprv3(placed.entry.chart, answer)


WRITERS: dict[str, tuple[str, FileKind, Callable[[Placed, Answer | None], str | bytes]]] = {
    "svg": (".svg", FileKind("an SVG picture from Chartwright", lambda old: old.startswith(b"<svg ")), _svg),
    "png": (".png", FileKind("a PNG picture", lambda old: old.startswith(b"\x89PNG")), _png),
    "pzprv3": (".txt", FileKind("a pzprv3 file", lambda old: old.startswith(b"pzprv3")), _pzprv3),
}


def write_chart_files(
    charts: Sequence[Placed], format: str, folder: Path, *, answers: bool, notify: Callable[[str], None]
) -> list[Path]:
    suffix, kind, content = WRITERS[format]
    ending = ("-answer" if answers else "") + suffix
    digits = max(3, len(str(len(charts))))
    stems = [f"{placed.number:0{digits}}-{_file_safe(placed.entry.id)}" for placed in charts]
    check_folder(folder, {stem + ending: kind for stem in stems})
    # Only PNGs take long, and only a caller that asked for notes wants a bar.
    shown = format == "png" and notify is not warnings.warn
    outputs = [
        Output(folder / (stem + ending), kind, content(placed, placed.entry.answer if answers else None))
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
