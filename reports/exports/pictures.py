"""A chart's picture, bare or under its title and author."""

import textwrap
import zlib
from collections.abc import Callable
from html import escape
from pathlib import Path

from chartwright.packs import Entry
from chartwright.packs.format import one_line
from chartwright.validator import link
from chartwright.validator.chart import GENRES
from chartwright.validator.notations import svg_size

_FONT = str(Path(__file__).parents[1] / "typeface" / "DejaVuSans-Bold.ttf")
_PNG_ZOOM = 2.5
"""100 pixels to a square, which is 8 mm at 300 dots to the inch."""
_PNG_HEADER = 33
_MARGIN = 16
_NARROWEST = 240
_NOT_IN_XML = dict.fromkeys((0xFFFE, 0xFFFF))


def captioned(entry: Entry, board: str, notify: Callable[[str], None]) -> str:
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


def as_png(entry: Entry, svg: str, *, has_words: bool) -> bytes:
    """With the chart's link in a text chunk. Words may need other fonts than ours, but those are slow to list."""
    import resvg_py

    png = bytes(resvg_py.svg_to_bytes(svg, zoom=_PNG_ZOOM, skip_system_fonts=not has_words, font_files=[_FONT]))
    chunk = f"tEXtComment\0{link(entry.chart)}\n".encode()
    return png[:_PNG_HEADER] + (len(chunk) - 4).to_bytes(4) + chunk + zlib.crc32(chunk).to_bytes(4) + png[_PNG_HEADER:]
