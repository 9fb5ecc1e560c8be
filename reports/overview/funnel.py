"""What the generator tried for a shelf, and why it dropped most of it."""

from collections import Counter
from dataclasses import dataclass

from chartwright.packs import Shelf

_MOST_REASONS = 7


@dataclass(frozen=True)
class Funnel:
    tried: list[tuple[str, int]]
    dropped: list[tuple[str, int]]
    """The commonest reason first."""
    kept: int

    @property
    def judged(self) -> int:
        return self.kept + sum(count for _, count in self.dropped)


def funnel_of(shelf: Shelf) -> Funnel:
    dropped = (+Counter(shelf.work.dropped)).most_common()
    if len(rare := dropped[_MOST_REASONS:]) > 1:
        dropped[_MOST_REASONS:] = [(f"other: {', '.join(reason for reason, _ in rare)}", sum(dict(rare).values()))]
    return Funnel(Counter(shelf.work.tried).most_common(), dropped, len(shelf.entries))
