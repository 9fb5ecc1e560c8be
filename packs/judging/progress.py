"""A progress bar for work on a list of charts."""

import sys
from collections.abc import Iterable, Sequence
from typing import TypeVar

Item = TypeVar("Item")


def with_progress(items: Sequence[Item], label: str, *, shown: bool) -> Iterable[Item]:
    """The bar goes to standard error. In a log, where it cannot redraw itself, it is written only now and then."""
    if not shown:
        return items
    from tqdm import tqdm

    return tqdm(items, label, unit="chart", mininterval=0.1 if sys.stderr.isatty() else 10)
