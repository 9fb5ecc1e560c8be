"""Charts from text in any notation."""

from ..chart import Chart
from .links import read_link
from .pzprv3 import HEADER, read_pzprv3


def read_chart(text: str) -> Chart:
    """The chart in a link or a pzprv3 file's text."""
    return read_pzprv3(text) if HEADER.match(text) else read_link(text)
