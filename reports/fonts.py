"""The typeface of the booklet and the PNG pictures: DejaVu Sans, which ships in `typeface/` with its licence."""

from pathlib import Path


def font_file(*, bold: bool = False) -> Path:
    return Path(__file__).with_name("typeface") / ("DejaVuSans-Bold.ttf" if bold else "DejaVuSans.ttf")
