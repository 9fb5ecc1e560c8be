"""Charts that repeat or resemble one another, however they are turned or mirrored."""

from collections.abc import Iterator, Sequence
from itertools import islice

import numpy as np
from numpy.typing import NDArray

from chartwright.packs.first_pass import ALIKE_ANYWHERE, ALIKE_NEARBY, NEARBY, likeness_to, sides, views_of
from chartwright.packs.judging import Seen
from chartwright.validator.chart import answer_images, answer_key, filled_squares

from ..selection import Placed, grouped
from .finding import ChartFinding, FindingKind

SMALLEST_AREA = 25
"""Smaller boards have so few answers that they all look alike."""


def repeats(charts: Sequence[Placed]) -> Iterator[ChartFinding]:
    seen = Seen[Placed]()
    for placed in charts:
        if first := seen.add(placed.entry, placed):
            what = "clues" if seen.with_clues(placed.entry.chart) else "answer"
            _, view, ending = _best_view(placed, first)
            text = f"It has the same {what} as {first.entry.id}{ending}"
            yield ChartFinding(FindingKind.REPEAT, placed, text, beside=first, orientation=view)


def lookalikes(charts: Sequence[Placed]) -> Iterator[ChartFinding]:
    """For each chart, the earlier chart that it most resembles, if it does so too much."""
    comparable = (placed for placed in charts if placed.area >= SMALLEST_AREA)
    groups = grouped(comparable, lambda each: (each.entry.chart.genre, sides(each.entry.answer)))
    for same_size in groups.values():
        # Repeats have their own finding, and many copies of one answer would be slow to go through.
        group = [copies[0] for copies in grouped(same_size, lambda each: answer_key(each.entry.answer)).values()]
        views = [views_of(placed.entry.answer) for placed in group]
        upright = np.stack([each[0] for each in views])
        for index, own in enumerate(views):
            yield from islice(_too_alike(group[index], group, likeness_to(own, upright[:index])), 1)


def _too_alike(placed: Placed, group: Sequence[Placed], likeness: NDArray[np.float64]) -> Iterator[ChartFinding]:
    """The closest first."""
    for earlier in sorted(np.flatnonzero(likeness >= ALIKE_NEARBY).tolist(), key=lambda earlier: -likeness[earlier]):
        other = group[earlier]
        apart = placed.place - other.place
        nearby = other.shelf is placed.shelf and apart <= NEARBY
        if nearby or likeness[earlier] >= ALIKE_ANYWHERE:
            (differing, view, ending), area = _best_view(placed, other), placed.area
            where = "" if not nearby else ", just before it" if apart == 1 else f", {apart} places before it"
            text = f"Its answer agrees on {area - differing} of {area} squares with that of {other.entry.id}{where}"
            weight = float(likeness[earlier]) + (ALIKE_ANYWHERE - ALIKE_NEARBY) * nearby
            yield ChartFinding(FindingKind.ALIKE, placed, text + ending, weight, beside=other, orientation=view)


def _best_view(placed: Placed, other: Placed) -> tuple[int, int, str]:
    """How many squares differ in the closest of the other answer's eight views, that view, and a sentence's end."""
    filled = filled_squares(placed.entry.answer)
    differing, view = min(
        (len(filled ^ filled_squares(image)), view)
        for view, image in enumerate(answer_images(other.entry.answer))
        if len(image) == len(placed.entry.answer)
    )
    return differing, view, " (shown turned or mirrored to match)." if view else "."
