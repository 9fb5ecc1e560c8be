"""The search from a first draft to a chart. It knows nothing of the moves or of what makes the cost."""

import math
from collections.abc import Callable, Iterable, Iterator
from typing import NamedTuple

from chartwright.validator.doors.engine import Mask

from ..drafts import Draft, Search
from ..genres import PARTS
from .appraisal import Penalty

AIMED = 0.85
"""The share of changes made near the trouble, where that is known."""


class _Appraisal(NamedTuple):
    cost: float
    near: Mask
    whole: bool
    """If not, the appraisal was cut short, and the cost is only the least that it can be."""


def anneal(
    search: Search, draft: Draft, penalties: Callable[[Draft], Iterable[Penalty]]
) -> Iterator[tuple[Draft, float]]:
    """The draft in hand and its cost, at the start and after each try. It never ends by itself."""
    drafter, stream = PARTS[search.genre].drafter(), search.stream
    cost, near, _ = first = _appraise(search, penalties(draft), math.inf)
    # Changes aimed at a small trouble often come out the same, or undo each other.
    known = {draft: first}
    while True:
        yield draft, cost
        search.tried["changes"] += 1
        varied = drafter.vary(search, draft, near if near and stream.random() < AIMED else search.frame.whole)
        if varied and varied != draft and search.shows_picture(varied):
            # Drawing the threshold first lets a hopeless draft be dropped before it is solved.
            threshold = cost + stream.expovariate(1)
            appraisal = known.get(varied)
            if appraisal is None or (appraisal.cost <= threshold and not appraisal.whole):
                appraisal = known[varied] = _appraise(search, penalties(varied), threshold)
            if appraisal.cost <= threshold:
                draft, cost, near = varied, appraisal.cost, appraisal.near


def _appraise(search: Search, penalties: Iterable[Penalty], threshold: float) -> _Appraisal:
    search.tried["candidates"] += 1
    cost, near, counted = 0.0, 0, False
    for penalty in penalties:
        if penalty.reason and not counted:
            search.dropped[penalty.reason] += 1
            counted = True
        cost, near = cost + penalty.cost, near or penalty.near
        if cost > threshold:
            break
    return _Appraisal(cost, near, whole=cost <= threshold)
