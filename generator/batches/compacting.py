"""A batch holds every chart's steps until its packs are written, so they are made to share their parts."""

import sys
from collections.abc import Iterable
from dataclasses import replace

from chartwright.validator import Step
from chartwright.validator.chart import Square

# At most one entry for each square of the largest board.
_SQUARES: dict[Square, Square] = {}


def compacted(steps: Iterable[Step]) -> tuple[Step, ...]:
    """Equal steps in less memory: from a worker or a file, each mention of a square is a tuple of its own."""
    return tuple(
        replace(
            step,
            technique=sys.intern(step.technique),
            filled=_shared(step.filled),
            empty=_shared(step.empty),
            because=_shared(step.because),
            refutation=compacted(step.refutation),
            numbers=_shared(step.numbers),
            figure=replace(step.figure, counted=_shared(step.figure.counted), barred=_shared(step.figure.barred)),
        )
        for step in steps
    )


def _shared(squares: tuple[Square, ...]) -> tuple[Square, ...]:
    return tuple(map(_SQUARES.setdefault, squares, squares))
