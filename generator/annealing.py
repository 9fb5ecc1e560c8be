"""The search from a first draft to a chart. It knows nothing of the moves or of what makes the cost."""

import math
from collections.abc import Callable, Iterable, Iterator

from chartwright.validator.kernel.masks import Mask

from .appraisal import Lack
from .drafting import Draft, Plan, drafter_of

AIMED = 0.85
"""The share of changes made near the trouble, where that is known."""


def anneal(plan: Plan, draft: Draft, lacks: Callable[[Draft], Iterable[Lack]]) -> Iterator[tuple[Draft, float]]:
    """The draft in hand and its cost, at the start and after each try. It never ends by itself."""
    drafter, stream = drafter_of(plan.genre), plan.stream
    cost, near = _appraise(plan, lacks(draft), math.inf)
    while True:
        yield draft, cost
        plan.tried["changes"] += 1
        varied = drafter.vary(plan, draft, near if near and stream.random() < AIMED else plan.frame.whole)
        if varied and varied != draft and plan.shows_picture(varied):
            # Drawing the threshold first lets a hopeless draft be dropped before it is solved.
            threshold = cost + stream.expovariate(1)
            varied_cost, varied_near = _appraise(plan, lacks(varied), threshold)
            if varied_cost <= threshold:
                draft, cost, near = varied, varied_cost, varied_near


def _appraise(plan: Plan, lacks: Iterable[Lack], threshold: float) -> tuple[float, Mask]:
    plan.tried["candidates"] += 1
    cost, near, counted = 0.0, 0, False
    for lack in lacks:
        if lack.reason and not counted:
            plan.dropped[lack.reason] += 1
            counted = True
        cost, near = cost + lack.cost, near or lack.near
        if cost > threshold:
            break
    return cost, near
