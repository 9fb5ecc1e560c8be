"""The search from a first draft to a chart. It knows nothing of the moves or of what makes the cost."""

import math
from collections.abc import Callable, Iterable, Iterator
from typing import NamedTuple

from chartwright.validator.kernel.masks import Mask

from .appraisal import Lack
from .drafting import Draft, Plan, drafter_of

AIMED = 0.85
"""The share of changes made near the trouble, where that is known."""


class _Verdict(NamedTuple):
    cost: float
    near: Mask
    whole: bool
    """If not, the appraisal was cut short, and the cost is only the least that it can be."""


def anneal(plan: Plan, draft: Draft, lacks: Callable[[Draft], Iterable[Lack]]) -> Iterator[tuple[Draft, float]]:
    """The draft in hand and its cost, at the start and after each try. It never ends by itself."""
    drafter, stream = drafter_of(plan.genre), plan.stream
    cost, near, _ = first = _appraise(plan, lacks(draft), math.inf)
    # Changes aimed at a small trouble often come out the same, or undo each other.
    known = {draft: first}
    while True:
        yield draft, cost
        plan.tried["changes"] += 1
        varied = drafter.vary(plan, draft, near if near and stream.random() < AIMED else plan.frame.whole)
        if varied and varied != draft and plan.shows_picture(varied):
            # Drawing the threshold first lets a hopeless draft be dropped before it is solved.
            threshold = cost + stream.expovariate(1)
            verdict = known.get(varied)
            if verdict is None or (verdict.cost <= threshold and not verdict.whole):
                verdict = known[varied] = _appraise(plan, lacks(varied), threshold)
            if verdict.cost <= threshold:
                draft, cost, near = varied, verdict.cost, verdict.near


def _appraise(plan: Plan, lacks: Iterable[Lack], threshold: float) -> _Verdict:
    plan.tried["candidates"] += 1
    cost, near, counted = 0.0, 0, False
    for lack in lacks:
        if lack.reason and not counted:
            plan.dropped[lack.reason] += 1
            counted = True
        cost, near = cost + lack.cost, near or lack.near
        if cost > threshold:
            break
    return _Verdict(cost, near, whole=cost <= threshold)
