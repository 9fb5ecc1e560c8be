"""Results go to standard output, and everything else to standard error."""

import errno
import json
import re
import sys
from collections.abc import Iterator, Mapping
from contextlib import contextmanager

from chartwright.validator import Chart
from chartwright.validator.chart import GENRES

_CONTROL = re.compile(r"[\x00-\x08\x0b-\x1f\x7f-\x9f]")


@contextmanager
def _piped() -> Iterator[None]:
    """Windows reports a closed pipe as EINVAL. What is raised has no errno, or Typer would make the exit code 1."""
    try:
        yield
    except OSError as error:
        if error.errno in (errno.EPIPE, errno.EINVAL):
            raise BrokenPipeError from None
        raise


@_piped()
def flush() -> None:
    sys.stdout.flush()


@_piped()
def show_bytes(content: bytes) -> None:
    sys.stdout.buffer.write(content)


@_piped()
def show(result: str | Mapping[str, object]) -> None:
    """Print a text, or a document as JSON. It is flushed, so that the next program in a pipe need not wait."""
    print(_harmless(result if isinstance(result, str) else json.dumps(result)), flush=True)


@_piped()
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
