"""Reads a folder of playtests, and says which files counted."""

from collections.abc import Callable, Iterator
from pathlib import Path

from chartwright.player.playtests import Attempt, Survey, survey

from ..wording import counted

_MOST_NAMED = 10


def read_and_account(folder: Path, notify: Callable[[str], None] | None) -> dict[str, tuple[Attempt, ...]]:
    found = survey(folder)
    if notify:
        for line in _account(found, folder):
            notify(line)
    return found.by_chart()


def _account(found: Survey, folder: Path) -> Iterator[str]:
    for path, count in found.read.items():
        yield f"Read {counted(count, 'attempt')} from {path}"
    for reason in dict.fromkeys(found.skipped.values()):
        paths = [str(path) for path, why in found.skipped.items() if why == reason]
        rest = f" and {len(paths) - _MOST_NAMED} more" if len(paths) > _MOST_NAMED else ""
        yield f"Skipped {', '.join(paths[:_MOST_NAMED])}{rest}: {reason}."
    if not found.attempts:
        yield f"Warning: there are no playtests in {folder}."
    elif repeats := sum(found.read.values()) - len(found.attempts):
        yield f"That is {counted(len(found.attempts), 'attempt')}, leaving out {counted(repeats, 'repeat')}."
