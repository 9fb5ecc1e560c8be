"""The published packs. When a new edition takes a pack's name, the old one stays under that name and its number.

An edition's number is its recipe's seed. To retire one, give the names and ids in its pack and its recipe that number,
compress the pack, and list it here.
"""

from pathlib import Path

PUBLISHED_FOLDER = Path(__file__).parents[1] / "published"
CURRENT_EDITION = ("chained-block", "island")
"""What a command takes when it is given no pack."""
LESSONS = "lessons"
"""The course, which teaches each genre a technique at a time. It is never scheduled and never withheld."""
RETIRED = ("chained-block-2", "island-2", "chained-block-1", "island-1", "lessons-1")
"""Newest first."""
PUBLISHED_NAMES = (*CURRENT_EDITION, LESSONS, *RETIRED)


def published_file(name: str) -> Path:
    return PUBLISHED_FOLDER / f"{name}.json{'.gz' * (name in RETIRED)}"


def released_name(name: str) -> str:
    """The name that a retired pack was released with. Any other pack has its own."""
    return name.rpartition("-")[0] if name in RETIRED else name


def released_id(chart_id: str, pack_name: str) -> str:
    return chart_id.replace(pack_name, released_name(pack_name), 1)


def earlier_editions(name: str) -> list[str]:
    """The retired packs that once had this name, newest first."""
    return [each for each in RETIRED if released_name(each) == name]
