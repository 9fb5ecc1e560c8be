"""Reads a folder of playtests, and says which files counted."""

from collections.abc import Callable, Iterator
from pathlib import Path

from chartwright.player.playtests import Attempt, Survey, by_chart, survey

from ..wording import counted

_MOST_NAMED = 10


def read_and_account(folder: Path, notify: Callable[[str], None] | None) -> dict[str, tuple[Attempt, ...]]:
    attempts = by_chart(found := survey(folder))
    if notify:
        for line in _account(found, sum(map(len, attempts.values())), folder):
            notify(line)
    return attempts


def _account(found: Survey, attempts: int, folder: Path) -> Iterator[str]:
    read = {path: len(held) for path, held in found.items() if isinstance(held, list)}
    for path, count in read.items():
        yield f"Read {counted(count, 'attempt')} from {path}"
    for reason in dict.fromkeys(why for why in found.values() if isinstance(why, str)):
        paths = [str(path) for path, why in found.items() if why == reason]
        rest = f" and {len(paths) - _MOST_NAMED} more" if len(paths) > _MOST_NAMED else ""
        yield f"Skipped {', '.join(paths[:_MOST_NAMED])}{rest}: {reason}."
    if not attempts:
        yield f"Warning: there are no playtests in {folder}."
    elif repeats := sum(read.values()) - attempts:
        yield f"That is {counted(attempts, 'attempt')}, leaving out {counted(repeats, 'repeat')}."
