"""Results go to standard output, and everything else to standard error."""

import json
import re
import sys
from collections.abc import Mapping

from chartwright.validator.chart import Chart
from chartwright.validator.genres import GENRES

_CONTROL = re.compile(r"[\x00-\x08\x0b-\x1f\x7f-\x9f]")


def show(text: str = "") -> None:
    """Print a result. It is flushed, so that the next program in a pipe need not wait."""
    print(_harmless(text), flush=True)


def show_json(document: Mapping[str, object]) -> None:
    print(json.dumps(document), flush=True)


def tell(message: str) -> None:
    """Print progress or a note."""
    print(_harmless(message), file=sys.stderr, flush=True)


def warn(message: str) -> None:
    tell(f"Warning: {message}")


def complain(message: str) -> None:
    tell(f"Error: {message}")


def chart_heading(chart: Chart) -> str:
    return f"{GENRES[chart.genre].title} {chart.width}×{chart.height}"


def counted(count: int, noun: str) -> str:
    return f"{count} {noun}" + ("" if count == 1 else "s")


def _harmless(text: str) -> str:
    """Text from a file must not be able to steer the terminal."""
    return _CONTROL.sub("\N{REPLACEMENT CHARACTER}", text)
