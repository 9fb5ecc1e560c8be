"""Tells the user how a batch is going, on standard error."""

import sys
import time
import warnings
from typing import NoReturn

from tqdm import tqdm

_BAR = "{desc} {percentage:3.0f}%|{bar}| {n_fmt}/{total_fmt}"
_SECONDS_BETWEEN_LINES = 30


class Progress:
    """A bar for each shelf on a terminal; in a log, a line now and then. Unless `shown`, nothing."""

    def __init__(self, *, shown: bool) -> None:
        self._shown = shown
        self._bars: dict[str, tqdm[NoReturn]] = {}
        self._totals: dict[str, int] = {}
        self._left: dict[str, int] = {}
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

    def expect(self, totals: dict[str, int], left: dict[str, int]) -> None:
        """How many charts each shelf holds, and how many of those are still to make."""
        self._totals, self._left = totals, left
        if not (self._shown and sys.stderr.isatty()):
            return
        width = max(map(len, totals))
        for label, total in totals.items():
            if label not in self._bars:
                self._bars[label] = tqdm(
                    desc=label.ljust(width), total=total, position=len(self._bars), bar_format=_BAR, miniters=1
                )
            self._bars[label].n = total - left.get(label, 0)
            self._bars[label].refresh()

    def advance(self, label: str) -> None:
        self._left[label] -= 1
        if bar := self._bars.get(label):
            bar.update()
            if not self._left[label]:
                bar.refresh()
        elif not self._left[label] or time.monotonic() - self._last_line > _SECONDS_BETWEEN_LINES:
            self._last_line = time.monotonic()
            self.say(f"{label}: {self._totals[label] - self._left[label]}/{self._totals[label]}")
