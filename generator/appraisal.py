"""How far a draft is from the chart that is wanted, as one cost."""

import math
from collections.abc import Iterator, Sequence
from itertools import chain
from typing import NamedTuple

from chartwright.validator.chart import Chart, Clue
from chartwright.validator.deduction import grade
from chartwright.validator.kernel.claims import UNKNOWN
from chartwright.validator.kernel.masks import Mask
from chartwright.validator.reasoning.ladder import EASY, EXPERT, HARD
from chartwright.validator.reasoning.path import easiest
from chartwright.validator.reasoning.solver import Solver, State, is_contradiction
from chartwright.validator.reasoning.what_ifs import refutable
from chartwright.validator.results import GRADES, Grading, Step

from .drafting import Draft, Plan, drafter_of
from .measures import Sample, Stage
from .quality import demands

FLOOR_COST = 6.0
"""For each change that it would take to meet a floor, in temperatures."""
LATE_FLOOR_COST = 2.0
STEP_COST = 2.0
"""For each step missing at the wanted level."""
FAULT_COST = 10.0
STALL_COST = 1.0
UNIQUENESS_NODES = 0
HARD_GATE = 0.7
WHAT_IF_GATE = 0.5


class Lack(NamedTuple):
    reason: str | None
    """None for a cost that is no fault."""
    cost: float
    near: Mask = 0
    """Where a change is likeliest to help, if that is known."""


class Appraiser:
    """Wants a chart whose grade is at a level from `lowest` to `highest`."""

    def __init__(self, plan: Plan, lowest: int, highest: int) -> None:
        self.plan, self.lowest, self.highest = plan, lowest, highest
        self.drafter = drafter_of(plan.genre)
        self.demands = [demands(plan.genre, plan.floors, stage) for stage in Stage]
        self._gradings: dict[Chart, Grading] = {}

    def sample(self, draft: Draft, numbers: Sequence[int] | None = None) -> Sample:
        plan = self.plan
        return Sample(
            plan.genre,
            plan.frame,
            *draft,
            numbers or self.drafter.numbers(draft, plan.frame.stride),
            plan.count_deduction,
        )

    def grading(self, sample: Sample) -> Grading:
        chart = chart_of(sample)
        if chart not in self._gradings:
            self.plan.tried["gradings"] += 1
            self._gradings[chart] = grade(chart, time_limit=math.inf)
        return self._gradings[chart]

    def lacks(self, sample: Sample) -> Iterator[Lack]:
        """All that is wrong, cheapest to find first, so that the caller can stop once it has seen enough."""
        early = chain(
            self._floors(sample, Stage.PATTERN),
            self._faults(sample),
            self._floors(sample, Stage.OPENING),
            self._solve(sample),
        )
        for stage in early, self._floors(sample, Stage.ANSWERS), self._steps(sample):
            sound = True
            for lack in stage:
                sound = False
                yield lack
            if not sound:
                return

    def _floors(self, sample: Sample, stage: Stage) -> Iterator[Lack]:
        for measure, limit in self.demands[stage]:
            if gap := measure.shortfall(measure.of(sample), limit):
                changes = max(gap * measure.worth(sample), 0.5)
                yield Lack(measure.key, changes * (FLOOR_COST if stage < Stage.ANSWERS else LATE_FLOOR_COST))

    def _faults(self, sample: Sample) -> Iterator[Lack]:
        """Rules that the draft's own answer breaks."""
        for fault in sample.solver.findings(State(sample.filled, sample.frame.whole & ~sample.filled), 0):
            yield Lack("breaks a rule", FAULT_COST, fault.subject)

    def _solve(self, sample: Sample) -> Iterator[Lack]:
        solver, wanted = sample.solver, self.plan.floors.min_level_steps if self.lowest > EASY else 0
        state, earned = solver.settle(solver.start, min(max(self.lowest - 1, EASY), 1)), 0
        if state and self.lowest == EXPERT and solver.undecided(state) and _mostly_decided(solver, state, HARD_GATE):
            state = solver.settle(state, HARD)
        if state and self.lowest == HARD and not _mostly_decided(solver, state, HARD_GATE):
            pass
        else:
            if state and EASY < self.lowest < EXPERT:
                state, earned = self._with_level_steps(solver, state, wanted)
            if state and self.highest > EASY and self.lowest < EXPERT and solver.undecided(state):
                state = solver.settle(state, min(self.highest, HARD))
            if state and self.highest >= EXPERT and _mostly_decided(solver, state, WHAT_IF_GATE):
                state, what_ifs = self._with_what_ifs(solver, state, sample.filled)
                earned += what_ifs if self.lowest >= EXPERT else 0
        if state is None:
            yield Lack("breaks a rule", self.drafter.doubt(solver, solver.start) / self.drafter.TEMPERATURE)
            return
        if undecided := solver.undecided(state):
            yield Lack("stalls", STALL_COST + self.drafter.doubt(solver, state) / self.drafter.TEMPERATURE, undecided)
        if earned < wanted:
            yield Lack("min_level_steps" if earned else "too easy", STEP_COST * (wanted - earned))

    def _with_level_steps(self, solver: Solver, state: State, wanted: int) -> tuple[State | None, int]:
        """Follow the solve path for so many steps at the lowest level, passing quickly over the easier ones."""
        for earned in range(wanted):
            found = solver.findings(state, solver.ladder.at_level[self.lowest]) if solver.undecided(state) else []
            if not found:
                return state, earned
            step = easiest(found)
            settled = None if is_contradiction(step) else solver.settle(state.after(step), self.lowest - 1)
            if settled is None:
                return None, earned
            state = settled
        return state, wanted

    def _with_what_ifs(self, solver: Solver, state: State, answer: Mask) -> tuple[State, int]:
        """They are costly, and cannot finish a chart with a second answer, so that is looked for first."""
        used = 0
        if not UNIQUENESS_NODES or solver.answers(state, UNIQUENESS_NODES) == [answer]:
            while quickest := min(refutable(solver, state, [answer], solver.ladder.supposing[0]), default=None):
                state = state.after(quickest[1])
                state, used = solver.settle(state, HARD) or state, used + 1
        return state, used

    def _steps(self, sample: Sample) -> Iterator[Lack]:
        """The solve as it would be published."""
        sample.grading = grading = self.grading(sample)
        if grading.grade not in GRADES[self.lowest : self.highest + 1]:
            yield Lack("wrong grade", STALL_COST)
        yield from self._floors(sample, Stage.STEPS)
        yield from _theme_lacks(self.plan, grading)


def _mostly_decided(solver: Solver, state: State, gate: float) -> bool:
    return solver.undecided(state).bit_count() <= gate * solver.undecided(solver.start).bit_count()


def chart_of(sample: Sample) -> Chart:
    places = sample.frame.squares(sample.clues)
    clues = (
        Clue(square, None if number == UNKNOWN else number)
        for square, number in zip(places, sample.numbers, strict=True)
    )
    return Chart(sample.genre, sample.frame.width, sample.frame.height, tuple(clues))


def _theme_lacks(plan: Plan, grading: Grading) -> Iterator[Lack]:
    used = {step.technique for step in grading.steps}
    for technique in plan.theme.needs:
        if technique not in used:
            yield Lack(f"does not need {technique}", STALL_COST)
    for step in _with_inner(grading.steps):
        if step.technique in plan.theme.avoids:
            yield Lack(f"uses {step.technique}", STALL_COST, plan.frame.mask(step.filled + step.empty))


def _with_inner(steps: Sequence[Step]) -> Iterator[Step]:
    for step in steps:
        yield step
        yield from _with_inner(step.refutation)
