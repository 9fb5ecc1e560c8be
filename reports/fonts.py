"""The typefaces that ship in `typeface/` with their licences: DejaVu Sans, and Gentium for the text of a PDF."""

from pathlib import Path
from typing import Literal

Style = Literal["regular", "bold", "italic", "clue"]
_FOLDER = Path(__file__).with_name("typeface")


def font_file(*, bold: bool = False) -> Path:
    return _FOLDER / ("DejaVuSans-Bold.ttf" if bold else "DejaVuSans.ttf")


def book_font_file(style: Style) -> Path:
    return _FOLDER / f"GentiumBookPlus-{style.title()}.ttf"
