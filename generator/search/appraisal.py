"""How far a draft is from the chart that is wanted, as one cost."""

import math
from collections.abc import Iterator
from itertools import chain
from typing import NamedTuple

from chartwright.packs.doors.policies import objections
from chartwright.packs.doors.recipes import FLOORS, wishes_of
from chartwright.validator import Chart, Grading, Solution, grade
from chartwright.validator.doors.engine import Mask
from chartwright.validator.doors.judges import is_only_answer
from chartwright.validator.doors.values import GRADES, with_inner

from ..drafts import Search
from ..genres import PARTS
from ..genres.measures import Stage
from ..quality import demands
from ..solving import Candidate, QuickSolve

# Costs are in temperatures: a draft that is worse by 1 is still taken about one time in three.
FAULT_COST = 30.0
FLOOR_COST = 9.0
"""For each change that it would take to meet a floor."""
LATE_FLOOR_COST = 2.0
"""The same for floors that only a solved chart shows. Any more, and a chart that stalls would look better."""
STEP_COST = 2.0
"""For each step missing at the wanted level."""
STALL_COST = 1.0


class Penalty(NamedTuple):
    reason: str | None
    """None for a cost that is no fault."""
    cost: float
    near: Mask = 0
    """Where a change is likeliest to help, if that is known."""


class Appraiser:
    def __init__(self, search: Search, solve: QuickSolve) -> None:
        self.search, self.solve, self.doubt = search, solve, PARTS[search.genre].doubt
        self.demands = [demands(search.genre, search.floors, stage) for stage in Stage]
        self.wishes = wishes_of(
            search.theme, search.genre, GRADES[solve.highest] if solve.lowest == solve.highest else None
        )
        self._gradings: dict[Chart, Grading] = {}

    def grading(self, candidate: Candidate) -> Grading:
        chart = candidate.chart()
        if chart not in self._gradings:
            self.search.tried["gradings"] += 1
            self._gradings[chart] = grade(chart, time_limit=math.inf)
        return self._gradings[chart]

    def judged(self, candidate: Candidate) -> tuple[Chart, Grading] | None:
        """None unless all three judges accept it."""
        chart, grading, answer = candidate.chart(), self.grading(candidate), candidate.frame.answer(candidate.filled)
        proved = is_only_answer(chart, answer)
        if proved and not any(objections(chart, answer, grading, Solution(1, answer))):
            return chart, grading
        self.search.dropped["not proved" if proved is None else "judges disagree"] += 1
        return None

    def penalties(self, candidate: Candidate) -> Iterator[Penalty]:
        """All that is wrong, cheapest to find first, so that the caller can stop once it has seen enough."""
        if candidate.faults:
            yield from (Penalty("breaks a rule", FAULT_COST, place) for place in candidate.faulty_places())
        early = chain(
            self._floors(candidate, Stage.PATTERN), self._floors(candidate, Stage.OPENING), self._solve(candidate)
        )
        for stage in early, self._floors(candidate, Stage.ANSWERS), self._steps(candidate):
            sound = not candidate.faults
            for penalty in stage:
                sound = False
                yield penalty
            if not sound:
                return

    def _floors(self, candidate: Candidate, stage: Stage) -> Iterator[Penalty]:
        for measure, limit in self.demands[stage]:
            if gap := FLOORS[measure.key].shortfall(measure.of(candidate), limit):
                changes = max(gap * measure.worth(candidate), 0.5)
                each = FLOOR_COST if stage < Stage.ANSWERS else LATE_FLOOR_COST
                yield Penalty(measure.key, changes * each, measure.where(candidate))

    def _solve(self, candidate: Candidate) -> Iterator[Penalty]:
        solver, wanted = candidate.solver, self.search.floors.min_level_steps
        end, level_steps = self.solve.run(candidate)
        if undecided := solver.undecided(end):
            # The solve can go on only from where it stopped.
            edge = undecided & self.search.around(solver.undecided(solver.start) ^ undecided)
            yield Penalty("stalls", STALL_COST + self.doubt(solver, end), edge or undecided)
        if (earned := level_steps(wanted)) < wanted:
            yield Penalty("min_level_steps" if earned else "too easy", STEP_COST * (wanted - earned))

    def _steps(self, candidate: Candidate) -> Iterator[Penalty]:
        """The solve as it would be published."""
        candidate.grading = grading = self.grading(candidate)
        if grading.grade not in GRADES[self.solve.lowest : self.solve.highest + 1]:
            yield Penalty("wrong grade", STALL_COST)
        yield from self._floors(candidate, Stage.STEPS)
        used = {step.technique for step in grading.steps}
        for name, meeting in self.wishes.needs.items():
            if used.isdisjoint(meeting):
                yield Penalty(f"does not need {name}", STALL_COST)
        for step in with_inner(grading.steps):
            if name := self.wishes.banned.get(step.technique, ""):
                yield Penalty(f"uses {name}", STALL_COST, self.search.frame.mask(step.filled + step.empty))
