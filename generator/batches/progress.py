"""Tells the user how a batch is going, on standard error."""

import sys
import time
import warnings
from collections import Counter
from collections.abc import Sequence
from typing import NoReturn, Self

from tqdm import tqdm

from .slots import Slot

_BAR = "{desc} {percentage:3.0f}%|{bar}| {n_fmt}/{total_fmt}"
_SECONDS_BETWEEN_LINES = 30


class Progress:
    """A bar for each shelf on a terminal; in a log, a line now and then. Unless `shown`, nothing."""

    def __init__(self, *, shown: bool) -> None:
        self._shown = shown
        self._bars: dict[str, tqdm[NoReturn]] = {}
        self._totals: dict[str, int] = {}
        self._made = Counter[str]()
        self._made_for = Counter[Slot]()
        self._said: set[str] = set()
        self._last_line = time.monotonic()

    def close(self) -> None:
        for bar in self._bars.values():
            bar.close()
        self._bars.clear()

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

    def label_of(self, slot: Slot) -> str:
        return slot.shelf_label + " (pilots)" * slot.is_pilot

    def expecting(self, runs: Sequence[Slot]) -> Self:
        self._totals = Counter[str]()
        for slot in runs:
            self._totals[self.label_of(slot)] += slot.charts
        self._made, self._made_for = Counter(), Counter()
        if self._shown and sys.stderr.isatty():
            for label, total in self._totals.items():
                self._bars[label] = tqdm(desc=label.ljust(max(map(len, self._totals))), total=total, bar_format=_BAR)
        return self

    def mark(self, slot: Slot, *, is_made: bool) -> None:
        """A slot that has all its charts and starts on another has had one turned down."""
        label, before = self.label_of(slot), self._made_for[slot]
        self._made_for[slot] = min(before, slot.best_of - 1) + is_made
        self._made[label] += self._made_for[slot] - before
        if self._bars:
            self._bars[label].n = self._made[label]
            self._bars[label].refresh()

    def finished(self, slot: Slot) -> None:
        self.report(label := self.label_of(slot), self._made[label], self._totals[label])

    def report(self, label: str, made: int, total: int) -> None:
        """Called each time that a worker has finished an order."""
        if not self._bars and (made == total or time.monotonic() - self._last_line > _SECONDS_BETWEEN_LINES):
            self._last_line = time.monotonic()
            self.say(f"{label}: {made}/{total}")
