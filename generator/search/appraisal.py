"""The last word on a draft that the loop has passed: its solve as it would be published, and the three judges."""

import math
from collections.abc import Iterator
from typing import NamedTuple

from chartwright.packs.judging import objections
from chartwright.packs.recipe import FLOORS, Floors
from chartwright.validator import Chart, Grading, Solution, grade
from chartwright.validator.chart import GRADES, with_inner
from chartwright.validator.judges import is_only_answer
from chartwright.validator.kernel import Mask

from ..drafts.constraints import Draft
from ..measures.candidates import Candidate
from ..measures.shared import Stage
from ..quality import demands
from .search import GRADING_WORK, Search


class Penalty(NamedTuple):
    reason: str
    cost: float
    """Roughly the changes that would put it right."""
    near: Mask = 0
    """Where a change is likeliest to help, if that is known."""


class Appraiser:
    def __init__(self, search: Search, floors: Floors) -> None:
        self.search, self.grades = search, GRADES[search.goal.lowest : search.goal.highest + 1]
        self.demands = [demand for stage in Stage for demand in demands(search.genre, floors, stage)]
        self._gradings: dict[Chart, Grading] = {}

    def graded(self, draft: Draft) -> Candidate:
        chart = self.search.chart(draft)
        if chart not in self._gradings:
            self.search.spend("gradings", GRADING_WORK)
            self._gradings[chart] = grade(chart, time_limit=math.inf)
        return Candidate(chart, draft.filled, self._gradings[chart])

    def penalties(self, candidate: Candidate) -> list[Penalty]:
        penalties = list(self._penalties(candidate))
        if penalties:
            self.search.dropped[penalties[0].reason] += 1
        return penalties

    def is_accepted(self, candidate: Candidate) -> bool:
        """By all three judges."""
        assert candidate.grading
        chart, answer = candidate.chart, candidate.frame.answer(candidate.filled)
        proved = is_only_answer(chart, answer)
        if proved and not any(objections(chart, answer, candidate.grading, Solution(1, answer))):
            return True
        self.search.dropped["not proved" if proved is None else "judges disagree"] += 1
        return False

    def _penalties(self, candidate: Candidate) -> Iterator[Penalty]:
        assert candidate.grading
        if candidate.grading.grade not in self.grades:
            yield Penalty("wrong grade", 2.0)
        for measure, limit in self.demands:
            if gap := FLOORS[measure.key].shortfall(measure.of(candidate), limit):
                yield Penalty(measure.key, max(gap * measure.worth(candidate), 0.5), measure.where(candidate))
        used = {step.technique for step in candidate.grading.steps}
        for name in self.search.theme.needs:
            if name not in used:
                yield Penalty(f"does not need {name}", 1.0)
        for step in with_inner(candidate.grading.steps):
            if step.technique in self.search.theme.avoids:
                yield Penalty(f"uses {step.technique}", 1.0, candidate.frame.mask(step.filled + step.empty))
