"""Makes one chart to order."""

import math
from dataclasses import replace
from random import Random

from chartwright.packs.pack import Work
from chartwright.validator.chart import Chart
from chartwright.validator.proof import is_only_answer
from chartwright.validator.reasoning.frame import Frame
from chartwright.validator.results import GRADES, Grading
from chartwright.validator.rules import check
from chartwright.validator.squares import Answer

from .annealing import anneal
from .appraisal import Appraiser, chart_of
from .drafting import Draft, Plan, drafter_of
from .order import Order, Outcome
from .pictures import check_picture, floors_under_picture

WORK_PER_SQUARE = 1500
"""The budget of one order, in changes tried and calls of the kernel."""
MOST_SQUARES = 100
"""A larger board gets no larger a budget, since each piece of its work takes longer."""
GRADING_WORK = 50
LAYOUT_WORK = 200


def check_order(order: Order) -> None:
    """Raise InputError if the order's theme plainly cannot be met."""
    check_picture(_plan(order))


def make_chart(order: Order) -> Outcome:
    plan, level = _plan(order), GRADES.index(order.grade)
    check_picture(plan)
    appraiser, budget = Appraiser(plan, level, level), work_budget(plan)
    while spent(plan) < budget:
        draft = _search(plan, appraiser, budget)
        if draft:
            sample = appraiser.sample(draft)
            chart, grading = chart_of(sample), appraiser.grading(sample)
            objection = judges_object(chart, plan.frame.answer(draft.filled), grading)
            if not objection:
                return Outcome(chart, grading, Work(dict(plan.tried), dict(plan.dropped)))
            plan.dropped[objection] += 1
    return Outcome(None, None, Work(dict(plan.tried), dict(plan.dropped)))


def _search(plan: Plan, appraiser: Appraiser, budget: int) -> Draft | None:
    """From one fresh layout to a draft that lacks nothing."""
    first = drafter_of(plan.genre).first_draft(plan)
    if first is None:
        plan.dropped["no layout"] += 1
        return None
    best, last_call = math.inf, budget
    for draft, cost in anneal(plan, first, lambda draft: appraiser.lacks(appraiser.sample(draft))):
        if cost == 0:
            return draft
        if cost < best:
            best, last_call = cost, min(spent(plan) + _patience(plan), budget)
        if spent(plan) >= last_call:
            break
    return None


def _patience(plan: Plan) -> int:
    """Work without a new best cost, after which a fresh layout is the better bet. A large board has more to lose."""
    area = plan.frame.width * plan.frame.height
    return area * max(80, area)


def work_budget(plan: Plan) -> int:
    # Symmetry leaves a small board so few charts that it needs as much work as a large one.
    squares = MOST_SQUARES if plan.theme.symmetry else min(plan.frame.width * plan.frame.height, MOST_SQUARES)
    return WORK_PER_SQUARE * squares


def spent(plan: Plan) -> int:
    tried = plan.tried
    return tried["changes"] + tried["deductions"] + GRADING_WORK * tried["gradings"] + LAYOUT_WORK * tried["layouts"]


def judges_object(chart: Chart, answer: Answer, grading: Grading) -> str | None:
    """Why the three judges do not all accept `answer` as the only one, if they do not."""
    proved = is_only_answer(chart, answer)
    if proved is None:
        return "not proved"
    return None if proved and grading.answer == answer and not check(chart, answer) else "judges disagree"


def _plan(order: Order) -> Plan:
    plan = Plan(order.genre, Frame(order.width, order.height), order.floors, order.theme, Random(order.seed))
    return replace(plan, floors=floors_under_picture(plan))
