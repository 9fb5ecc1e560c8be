"""What the generator tried for a shelf, and why it dropped most of it."""

from collections import Counter
from dataclasses import dataclass

from chartwright.packs import Shelf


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
    tried, dropped = Counter(shelf.work.tried), Counter(shelf.work.dropped)
    return Funnel(tried.most_common(), dropped.most_common(), len(shelf.entries))
