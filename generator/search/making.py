"""Makes one chart to order."""

import math
from dataclasses import replace
from random import Random

from chartwright.packs.judging import objections
from chartwright.packs.pack import Work
from chartwright.validator.chart import Chart
from chartwright.validator.proof import is_only_answer
from chartwright.validator.reasoning.frame import Frame
from chartwright.validator.results import GRADES, Grading, Solution
from chartwright.validator.squares import Answer

from ..drafts import Draft, Search
from ..genres import PARTS
from ..order import Order, Outcome
from ..solving import QuickSolve
from .annealing import anneal
from .appraisal import Appraiser
from .pictures import check_picture, floors_under_picture

WORK_PER_SQUARE = 1500
"""The budget of one order, in changes tried and calls of the kernel."""
MOST_SQUARES = 100
"""A larger board gets no larger a budget, since each piece of its work takes longer."""
GRADING_WORK = 50
LAYOUT_WORK = 200


def check_order(order: Order) -> None:
    """Raise InputError if the order's theme plainly cannot be met."""
    check_picture(_search_for(order))


def make_chart(order: Order) -> Outcome:
    search, level = _search_for(order), GRADES.index(order.grade)
    check_picture(search)
    appraiser, budget = Appraiser(search, QuickSolve(level, level)), work_budget(search)
    while spent(search) < budget:
        draft = _anneal_layout(search, appraiser, budget)
        if draft:
            candidate = search.deducer.numbered(*draft)
            chart, grading = candidate.chart(), appraiser.grading(candidate)
            objection = judges_object(chart, search.frame.answer(draft.filled), grading)
            if not objection:
                return Outcome(chart, grading, Work(dict(search.tried), dict(search.dropped)))
            search.dropped[objection] += 1
    return Outcome(None, None, Work(dict(search.tried), dict(search.dropped)))


def _anneal_layout(search: Search, appraiser: Appraiser, budget: int) -> Draft | None:
    """From one fresh layout to a draft that lacks nothing."""
    first = PARTS[search.genre].drafter().first_draft(search)
    if first is None:
        search.dropped["no layout"] += 1
        return None
    best, last_call = math.inf, budget
    for draft, cost in anneal(search, first, lambda draft: appraiser.penalties(search.deducer.numbered(*draft))):
        if cost == 0:
            return draft
        if cost < best:
            best, last_call = cost, min(spent(search) + _patience(search), budget)
        if spent(search) >= last_call:
            break
    return None


def _patience(search: Search) -> int:
    """Work without a new best cost, after which a fresh layout is the better bet. A large board has more to lose."""
    area = search.frame.width * search.frame.height
    return area * max(80, area)


def work_budget(search: Search) -> int:
    # Symmetry leaves a small board so few charts that it needs as much work as a large one.
    squares = MOST_SQUARES if search.theme.symmetry else min(search.frame.width * search.frame.height, MOST_SQUARES)
    return WORK_PER_SQUARE * squares


def spent(search: Search) -> int:
    tried = search.tried
    return tried["changes"] + tried["deductions"] + GRADING_WORK * tried["gradings"] + LAYOUT_WORK * tried["layouts"]


def judges_object(chart: Chart, answer: Answer, grading: Grading) -> str | None:
    """Why the three judges do not all accept `answer` as the only one, if they do not."""
    proved = is_only_answer(chart, answer)
    if proved is None:
        return "not proved"
    return None if proved and not any(objections(chart, answer, grading, Solution(1, answer))) else "judges disagree"


def _search_for(order: Order) -> Search:
    search = Search(order.genre, Frame(order.width, order.height), order.floors, order.theme, Random(order.seed))
    return replace(search, floors=floors_under_picture(search))
