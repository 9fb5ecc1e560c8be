"""When one chart repeats another: their clues or their answers are equal, perhaps turned or mirrored."""

from typing import Generic, TypeVar

from chartwright.validator import Chart
from chartwright.validator.chart import answer_key, chart_key

from ..format.pack import Entry

Likeness = str
Place = TypeVar("Place")


def likenesses(entry: Entry) -> frozenset[Likeness]:
    """Two entries repeat each other if these meet."""
    return frozenset((chart_key(entry.chart), answer_key(entry.answer)))


class Seen(Generic[Place]):
    """The charts so far, each with the place where it came first."""

    def __init__(self) -> None:
        self._places: dict[Likeness, Place] = {}

    def with_clues(self, chart: Chart) -> Place | None:
        return self._places.get(chart_key(chart))

    def add(self, entry: Entry, place: Place) -> Place | None:
        """Keep the entry, or else give the place of the one that it repeats."""
        clues, answer = chart_key(entry.chart), answer_key(entry.answer)
        if (first := self._places.get(clues, self._places.get(answer))) is None:
            self._places[clues] = self._places[answer] = place
        return first
