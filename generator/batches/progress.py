"""Tells the user how a batch is going, on standard error."""

import sys
import time
import warnings
from collections import Counter
from collections.abc import Iterator, Sequence
from contextlib import contextmanager, nullcontext
from typing import NoReturn

from tqdm import tqdm

from .slots import Slot

_BAR = "{desc} {percentage:3.0f}%|{bar}| {n_fmt}/{total_fmt}"
_SECONDS_BETWEEN_LINES = 30


class Progress:
    """A bar on a terminal; in a log, a line now and then. Unless `shown`, nothing."""

    def __init__(self, *, shown: bool) -> None:
        self._shown = shown
        self._bar: tqdm[NoReturn] | None = None
        self._said: set[str] = set()

    def say(self, message: str) -> None:
        """Each message is said once, however many workers send it."""
        if self._shown and message not in self._said:
            self._said.add(message)
            tqdm.write(message, file=sys.stderr)

    def warn(self, message: str) -> None:
        """For what a program that shows no progress should still hear of."""
        if self._shown:
            self.say(message)
        else:
            warnings.warn(message, stacklevel=2)

    @contextmanager
    def expecting(self, runs: Sequence[Slot]) -> Iterator[None]:
        self._label = "Pilots" if any(slot.is_pilot for slot in runs) else "Charts"
        self._made_for, self.made, self.total = Counter[Slot](), 0, sum(slot.charts for slot in runs)
        self._last_line = time.monotonic()
        has_bar = self._shown and sys.stderr.isatty()
        with tqdm(desc=self._label, total=self.total, bar_format=_BAR) if has_bar else nullcontext() as self._bar:
            yield

    def mark(self, slot: Slot, *, is_made: bool) -> None:
        """A slot that has all its charts and starts on another has had one turned down."""
        before = self._made_for[slot]
        self._made_for[slot] = min(before, slot.best_of - 1) + is_made
        self.made += self._made_for[slot] - before
        if self._bar is not None:
            self._bar.n = self.made
            self._bar.refresh()

    def finished(self) -> None:
        """Called each time that a worker has finished an order."""
        is_due = self.made == self.total or time.monotonic() - self._last_line > _SECONDS_BETWEEN_LINES
        if is_due and self._bar is None:
            self._last_line = time.monotonic()
            self.say(f"{self._label}: {self.made}/{self.total}")
