"""A site's icons, and the previews of its days."""

import warnings
from collections.abc import Sequence
from importlib.resources import files
from io import BytesIO
from pathlib import Path

import resvg_py
from PIL import Image, ImageDraw, ImageFont, ImageOps

from chartwright.storage import read_text
from chartwright.validator import Chart, InputError
from chartwright.validator.notations import LOOKS, clue_text

MAX_ICON_BYTES = 20 * 2**20
MAX_ICON_PIXELS = 50_000_000

_PREVIEW_SIZE = (1200, 630)
_ICON_FORMATS = ("PNG", "JPEG", "WEBP", "GIF", "ICO", "AVIF", "BMP", "TIFF")
_WANTED = "a PNG, JPEG, SVG, WebP, GIF, ICO, AVIF, BMP or TIFF picture"
_LARGEST_ICON = 512
_PAPER = "#f5f1e6"
_GAP = 45


def read_icon(path: Path) -> bytes:
    """Any picture as a square PNG: upright, whole, and without the metadata of a photograph."""
    if not path.is_file():
        raise InputError(f"{path}: there is no such file. The icon is {_WANTED}.")
    too_large = InputError(f"{path}: an icon may have up to 20 MB and 50 megapixels. Make it smaller.")
    if path.stat().st_size > MAX_ICON_BYTES:
        raise too_large
    try:
        source = BytesIO(_from_svg(read_text(path))) if path.suffix.lower() == ".svg" else path
        with warnings.catch_warnings(action="ignore"), Image.open(source, formats=_ICON_FORMATS) as opened:
            if opened.width * opened.height > MAX_ICON_PIXELS:
                raise Image.DecompressionBombError
            opened.draft(None, (_LARGEST_ICON, _LARGEST_ICON))
            picture = ImageOps.exif_transpose(opened)
            if picture.mode.startswith("I;16"):
                picture = picture.point(lambda grey: grey / 256)
            square = ImageOps.pad(picture.convert("RGBA"), (_LARGEST_ICON, _LARGEST_ICON), Image.Resampling.LANCZOS)
    except Image.DecompressionBombError:
        raise too_large from None
    except (OSError, ValueError, SyntaxError):
        raise InputError(f"{path} cannot be read as a picture. The icon is {_WANTED}.") from None
    square.info.clear()
    return _png(square)


def draw_icon(icon: bytes | None, side: int, *, opaque: bool = False) -> bytes:
    icon = icon or _from_svg((files("chartwright.player") / "templates" / "icon.svg").read_text("utf-8"))
    picture = Image.open(BytesIO(icon)).convert("RGBA").resize((side, side), Image.Resampling.LANCZOS)
    return _png(Image.alpha_composite(Image.new("RGBA", picture.size, _PAPER), picture) if opaque else picture)


def draw_preview(charts: Sequence[Chart]) -> bytes:
    """The charts unsolved, side by side."""
    picture = Image.new("RGB", _PREVIEW_SIZE, _PAPER)
    pen = ImageDraw.Draw(picture)
    room = (picture.width - _GAP) // len(charts)
    for place, chart in enumerate(charts):
        look = LOOKS[chart.genre]
        side = min((room - _GAP) // chart.width, (picture.height - 2 * _GAP) // chart.height)
        left = (_GAP + room * (2 * place + 1) - side * chart.width) // 2
        top = (picture.height - side * chart.height) // 2
        clues = dict(chart.clues)
        for row in range(chart.height):
            for column in range(chart.width):
                x, y = left + column * side, top + row * side
                pen.rectangle((x, y, x + side, y + side), look.filled if (row, column) in clues else "white", look.grid)
        for (row, column), number in clues.items():
            text = clue_text(number)
            font = ImageFont.load_default(max(1, 1.3 * side / max(2, len(text))))
            middle = (left + (column + 0.5) * side, top + (row + 0.5) * side)
            pen.text(middle, text, look.number, font, "mm", stroke_width=side // 50)
        frame = (left - 3, top - 3, left + side * chart.width + 3, top + side * chart.height + 3)
        pen.rectangle(frame, outline=look.frame, width=4)
    return _png(picture)


def _from_svg(svg: str) -> bytes:
    # With no resolution, a size in millimetres would be none.
    fonts = "<text" in svg
    return bytes(
        resvg_py.svg_to_bytes(svg, width=_LARGEST_ICON, height=_LARGEST_ICON, dpi=96, skip_system_fonts=not fonts)
    )


def _png(picture: Image.Image) -> bytes:
    picture.save(content := BytesIO(), "PNG")
    return content.getvalue()
