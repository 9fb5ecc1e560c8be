"""The typeface of the booklet and the PNG pictures: DejaVu Sans, from matplotlib's data."""

from importlib.metadata import distribution
from pathlib import Path


def font_file(*, bold: bool = False) -> Path:
    # Found without importing matplotlib, which is slow to load and writes a cache.
    folder = Path(str(distribution("matplotlib").locate_file("matplotlib/mpl-data/fonts/ttf")))
    return folder / ("DejaVuSans-Bold.ttf" if bold else "DejaVuSans.ttf")
