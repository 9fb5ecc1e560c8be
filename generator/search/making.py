"""Makes one chart to order."""

import math
from random import Random

from chartwright.packs.doors.files import Work
from chartwright.validator.doors.engine import Frame
from chartwright.validator.doors.values import GRADES

from ..drafts import Draft, Search
from ..genres import PARTS
from ..order import Order, Outcome
from ..solving import QuickSolve
from .annealing import anneal
from .appraisal import Appraiser
from .pictures import under_picture

WORK_PER_SQUARE = 1500
"""The budget of one order, in changes tried and calls of the kernel."""
MOST_SQUARES = 100
"""A larger board gets no larger a budget, since each piece of its work takes longer."""
GRADING_WORK = 50
LAYOUT_WORK = 200


def search_for(order: Order) -> Search:
    """Raises InputError if the order's theme plainly cannot be met."""
    frame = Frame(order.width, order.height)
    return under_picture(Search(order.genre, frame, order.floors, order.theme, Random(order.seed)))


def make_chart(order: Order) -> Outcome:
    search, level = search_for(order), GRADES.index(order.grade)
    appraiser, budget, judged = Appraiser(search, QuickSolve(level, level)), work_budget(search), None
    while not judged and spent(search) < budget:
        if draft := _anneal_layout(search, appraiser, budget):
            judged = appraiser.judged(search.deducer.numbered(*draft))
    chart, grading = judged or (None, None)
    return Outcome(chart, grading, Work(dict(search.tried), dict(search.dropped)))


def _anneal_layout(search: Search, appraiser: Appraiser, budget: int) -> Draft | None:
    """From one fresh layout to a draft that lacks nothing."""
    first = PARTS[search.genre].drafter().first_draft(search)
    if first is None:
        search.dropped["no layout"] += 1
        return None
    # Work without a new best cost, after which a fresh layout is the better bet. A large board has more to lose.
    patience = search.area * max(80, search.area)
    best, last_call = math.inf, budget
    for draft, cost in anneal(search, first, lambda draft: appraiser.penalties(search.deducer.numbered(*draft))):
        if cost == 0:
            return draft
        if cost < best:
            best, last_call = cost, min(spent(search) + patience, budget)
        if spent(search) >= last_call:
            break
    return None


def work_budget(search: Search) -> int:
    # Symmetry leaves a small board so few charts that it needs as much work as a large one.
    return WORK_PER_SQUARE * (MOST_SQUARES if search.theme.symmetry else min(search.area, MOST_SQUARES))


def spent(search: Search) -> int:
    tried = search.tried
    return tried["changes"] + tried["deductions"] + GRADING_WORK * tried["gradings"] + LAYOUT_WORK * tried["layouts"]
