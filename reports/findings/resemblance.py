"""Charts that repeat or resemble one another, however they are turned or mirrored."""

from collections.abc import Iterator, Sequence

import numpy as np
from numpy.typing import NDArray

from chartwright.packs.doors.policies import Seen
from chartwright.validator.doors.values import Answer, answer_images, answer_key, filled_squares

from ..grouping import grouped
from ..selection import Placed
from .finding import Finding, Kind

ALIKE_ANYWHERE = 0.75
"""The correlation of two answers, square by square. Unlike a share of equal squares, it is 0 for chance."""
ALIKE_NEARBY = 0.64
NEARBY = 3
"""Places apart on one shelf, where a player still remembers the last answer."""
SMALLEST_AREA = 25
"""Smaller boards have so few answers that they all look alike."""

_ROWS_AT_ONCE = 128


def repeats(charts: Sequence[Placed]) -> Iterator[Finding]:
    seen = Seen[Placed]()
    for placed in charts:
        if first := seen.add(placed.entry, placed):
            what = "clues" if seen.with_clues(placed.entry.chart) else "answer"
            yield _finding(Kind.REPEAT, placed, first, f"It has the same {what} as {first.entry.id}", weight=1.0)


def comparable(charts: Sequence[Placed]) -> list[Placed]:
    return [placed for placed in charts if placed.entry.chart.width * placed.entry.chart.height >= SMALLEST_AREA]


def lookalikes(charts: Sequence[Placed]) -> Iterator[Finding]:
    """For each chart, the earlier chart that it most resembles, if it does so too much."""
    groups = grouped(comparable(charts), lambda each: (each.entry.chart.genre, _sides(each.entry.answer)))
    for (_, (short, _)), same_size in groups.items():
        # Repeats have their own finding, and many copies of one answer would be slow to go through.
        group = [copies[0] for copies in grouped(same_size, lambda each: answer_key(each.entry.answer)).values()]
        views = np.stack([_views(placed.entry.answer, short) for placed in group], axis=1)
        for start in range(0, len(group), _ROWS_AT_ONCE):
            stop = start + _ROWS_AT_ONCE
            likeness = (views[0, start:stop] @ views[:, :stop].transpose(0, 2, 1)).max(axis=0)
            for index, row in enumerate(likeness, start):
                if finding := _closest(group, index, row[:index]):
                    yield finding


def _sides(answer: Answer) -> tuple[int, int]:
    return min(len(answer), len(answer[0])), max(len(answer), len(answer[0]))


def _views(answer: Answer, rows: int) -> NDArray[np.float32]:
    """Each view with this many rows as a unit vector about its mean, so that dot products are correlations."""
    images = ["".join(image) for image in answer_images(answer) if len(image) == rows]
    filled = np.frombuffer("".join(images).encode(), np.uint8).reshape(len(images), -1) == ord("#")
    centred = filled - filled[0].mean()
    return np.asarray(centred / (np.linalg.norm(centred[0]) or 1.0), np.float32)


def _closest(group: Sequence[Placed], index: int, likeness: NDArray[np.float32]) -> Finding | None:
    placed = group[index]
    for earlier in sorted(np.flatnonzero(likeness >= ALIKE_NEARBY).tolist(), key=lambda earlier: -likeness[earlier]):
        other = group[earlier]
        nearby = other.shelf is placed.shelf and placed.place - other.place <= NEARBY
        if nearby or likeness[earlier] >= ALIKE_ANYWHERE:
            differing = _best_view(placed, other)[0]
            area = placed.entry.chart.width * placed.entry.chart.height
            apart = placed.place - other.place
            where = "" if not nearby else ", just before it" if apart == 1 else f", {apart} places before it"
            text = f"Its answer agrees on {area - differing} of {area} squares with that of {other.entry.id}{where}"
            return _finding(
                Kind.ALIKE,
                placed,
                other,
                text,
                weight=float(likeness[earlier]) + (ALIKE_ANYWHERE - ALIKE_NEARBY) * nearby,
            )
    return None


def _best_view(placed: Placed, other: Placed) -> tuple[int, int]:
    """How many squares of the answers differ in the closest of the other's eight views, and which view that is."""
    own = placed.entry.answer
    filled = filled_squares(own)
    return min(
        (len(filled ^ filled_squares(image)), orientation)
        for orientation, image in enumerate(answer_images(other.entry.answer))
        if len(image) == len(own)
    )


def _finding(kind: Kind, placed: Placed, other: Placed, text: str, weight: float) -> Finding:
    orientation = _best_view(placed, other)[1]
    ending = " (shown turned or mirrored to match)." if orientation else "."
    return Finding(kind, placed, text + ending, weight, beside=other, orientation=orientation)
