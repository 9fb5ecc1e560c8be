"""The last word on a draft that lacks nothing: its steps in words, and the three judges."""

import math
from typing import NamedTuple

from chartwright.packs.judging import objections
from chartwright.validator import Chart, Grading, Solution, grade
from chartwright.validator.chart import GRADES
from chartwright.validator.judges import is_only_answer

from ..drafts.constraints import Draft
from ..measures.pace import measure_wishes
from ..measures.score import Count, Fault, charge, clear
from ..quality import measure_grading, trace_of
from .search import GRADING_WORK, Search, name_of


class Graded(NamedTuple):
    draft: Draft
    chart: Chart
    grading: Grading
    fault: Fault


def graded(search: Search, draft: Draft) -> Graded:
    """Only the words show the effort. They may also split or join the trace's steps, so those are measured too."""
    chart, score, weigher = search.chart(draft), search.score, search.weigher
    search.spend("gradings", GRADING_WORK)
    grading = grade(chart, time_limit=math.inf)
    clear(score)
    if grading.grade in GRADES[weigher.lowest : weigher.highest + 1]:
        measure_grading(score, chart, grading)
        measure_wishes(score, weigher.wishes, trace_of(chart, grading.steps))
    else:
        charge(score, Count.WRONG_GRADE, 2.0, 0)
    if score.fault.cost:
        search.dropped[name_of(Count(score.fault.reason))] += 1
    return Graded(draft, chart, grading, score.fault)


def is_accepted(search: Search, made: Graded) -> bool:
    """By all three judges."""
    answer = search.frame.answer(made.draft.filled)
    proved = is_only_answer(made.chart, answer)
    if proved and not any(objections(made.chart, answer, made.grading, Solution(1, answer))):
        return True
    search.dropped["not proved" if proved is None else "judges disagree"] += 1
    return False
