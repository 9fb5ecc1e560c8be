"""Reads a folder of playtests, and says which files counted."""

from collections.abc import Callable
from pathlib import Path

from chartwright.player.playtests import Attempt, by_chart, survey

from ..wording import counted, first_of

_MOST_NAMED = 10


def read_and_account(folder: Path, notify: Callable[[str], None]) -> dict[str, tuple[Attempt, ...]]:
    attempts = by_chart(found := survey(folder))
    total = sum(map(len, attempts.values()))
    read = {path: len(held) for path, held in found.items() if isinstance(held, list)}
    for path, count in read.items():
        notify(f"Read {counted(count, 'attempt')} from {path}")
    for reason in dict.fromkeys(why for why in found.values() if isinstance(why, str)):
        paths = [str(path) for path, why in found.items() if why == reason]
        notify(f"Skipped {first_of(paths, _MOST_NAMED)}: {reason}.")
    if not total:
        notify(f"Warning: there are no playtests in {folder}.")
    elif repeats := sum(read.values()) - total:
        notify(f"That is {counted(total, 'attempt')}, leaving out {counted(repeats, 'repeat')}.")
    return attempts
