"""One file for each chart: SVG, PNG or pzprv3."""

import re
import textwrap
import warnings
import zlib
from collections.abc import Callable, Sequence
from html import escape
from pathlib import Path

from chartwright.packs import Entry
from chartwright.packs.format import one_line
from chartwright.packs.judging import with_progress
from chartwright.storage import FileKind, Output, check_folder, write_files
from chartwright.validator import InputError, chart_svg, link
from chartwright.validator.chart import GENRES
from chartwright.validator.notations import chart_pzprv3, svg_size

from ..selection import Placed
from ..wording import counted

_LONGEST_STEM = 100
_FONT = str(Path(__file__).parents[1] / "typeface" / "DejaVuSans-Bold.ttf")
_PNG_ZOOM = 2.5
"""100 pixels to a square, which is 8 mm at 300 dots to the inch."""
_PNG_HEADER = 33
_MARGIN = 16
_NARROWEST = 240
_NOT_IN_XML = dict.fromkeys((0xFFFE, 0xFFFF))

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
    svg = _captioned(entry, svg, notify) if alone else svg
    return _as_png(entry, svg, has_words=alone) if format == "png" else svg.encode()


def write_chart_files(
    charts: Sequence[Placed], format: str, folder: Path, *, answers: bool, notify: Callable[[str], None]
) -> list[Path]:
    suffix, kind = CHART_FILES[format]
    ending = ("-answer" if answers else "") + suffix
    digits = max(3, len(str(len(charts))))
    # With no separator or dot, a name cannot leave the folder. The number in front keeps names apart.
    stems = [f"{at.number:0{digits}}-{re.sub(r'[^A-Za-z0-9_-]+', '_', at.entry.id)[:_LONGEST_STEM]}" for at in charts]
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


def _captioned(entry: Entry, board: str, notify: Callable[[str], None]) -> str:
    """The SVG `board` under the chart's words. Its link is in the file too, so a daily export can recognise it."""
    from reportlab.pdfbase.ttfonts import TTFontFile

    genre, (board_width, board_height) = GENRES[entry.chart.genre].title, svg_size(entry.chart)
    title, byline = one_line(entry.name or genre), entry.author and f"by {one_line(entry.author)}"
    widths = TTFontFile(_FONT).charWidths
    if unknown := [letter for letter in title + byline if ord(letter) not in widths]:
        notify(f"the picture's font has no {unknown[0]!r}, so another font must supply it. Check that it shows.")
    room, y, texts = max(board_width, _NARROWEST), float(_MARGIN - 4), []
    kind = f"{genre}, {entry.grade}" if entry.name else entry.grade.capitalize()
    for text, largest, colour in ((title, 20.0, "#1b2733"), (byline, 13.0, "#1b2733"), (kind, 11.0, "#59636e")):
        lines = textwrap.wrap(text.translate(_NOT_IN_XML), round(room / largest / 0.65))
        widest = max((sum(widths.get(ord(letter), 1000) for letter in line) / 1000 for line in lines), default=0)
        size = round(room / max(widest, room / largest), 1)
        for line in lines:
            y += 1.35 * size
            texts.append(f'<text x="{room // 2}" y="{y:.0f}" font-size="{size}" fill="{colour}">{escape(line)}</text>')
    width, top = room + 2 * _MARGIN, round(y) + 12
    height = top + board_height + _MARGIN
    return (
        f'<svg xmlns="http://www.w3.org/2000/svg" viewBox="{-_MARGIN} 0 {width} {height}" width="{width}" '
        f'height="{height}"><desc>{link(entry.chart)}</desc>'
        f'<rect x="{-_MARGIN}" width="{width}" height="{height}" fill="#fff"/>'
        f'<g font-family="\'DejaVu Sans\',sans-serif" font-weight="700" text-anchor="middle">{"".join(texts)}</g>'
        f'<g transform="translate({(room - board_width) // 2} {top})">{board}</g></svg>'
    )


def _as_png(entry: Entry, svg: str, *, has_words: bool) -> bytes:
    """With the chart's link in a text chunk. Words may need other fonts than ours, but those are slow to list."""
    import resvg_py

    png = bytes(resvg_py.svg_to_bytes(svg, zoom=_PNG_ZOOM, skip_system_fonts=not has_words, font_files=[_FONT]))
    chunk = f"tEXtComment\0{link(entry.chart)}\n".encode()
    return png[:_PNG_HEADER] + (len(chunk) - 4).to_bytes(4) + chunk + zlib.crc32(chunk).to_bytes(4) + png[_PNG_HEADER:]
