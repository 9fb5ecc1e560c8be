"""How far a draft is from the chart that is wanted, as one cost."""

import math
from collections.abc import Iterator, Sequence
from itertools import chain
from typing import NamedTuple

from chartwright.validator.chart import Chart, Clue
from chartwright.validator.deduction import grade
from chartwright.validator.kernel.claims import UNKNOWN
from chartwright.validator.kernel.masks import Mask
from chartwright.validator.reasoning.ladder import EASY, EXPERT, HARD, MEDIUM
from chartwright.validator.reasoning.path import easiest
from chartwright.validator.reasoning.solver import Solver, State
from chartwright.validator.results import GRADES, Grading, Step

from .drafting import Draft, Plan, drafter_of
from .measures import Sample, Stage
from .quality import demands

# Costs are in temperatures: a draft that is worse by 1 is still taken about one time in three.
FAULT_COST = 30.0
FLOOR_COST = 9.0
"""For each change that it would take to meet a floor."""
LATE_FLOOR_COST = 2.0
"""The same for floors that only a solved chart shows. Any more, and a chart that stalls would look better."""
STEP_COST = 2.0
"""For each step missing at the wanted level."""
STALL_COST = 1.0

MOST_OPEN = (1.0, 1.0, 0.7, 0.4)
"""A level is tried only if the easier ones leave at most this share of the blanks open. The costly techniques
seldom finish a wide open chart, and a solver is glad of a gentle opening."""
FEW_OPEN = 24
"""So few open squares are always worth trying."""


class Lack(NamedTuple):
    reason: str | None
    """None for a cost that is no fault."""
    cost: float
    near: Mask = 0
    """Where a change is likeliest to help, if that is known."""


class Appraiser:
    """Wants a chart whose grade is at a level from `lowest` to `highest`.

    A `thorough` one tries every technique, however unlikely it is to be worth the time.
    """

    def __init__(self, plan: Plan, lowest: int, highest: int, *, thorough: bool = False) -> None:
        self.plan, self.lowest, self.highest, self.thorough = plan, lowest, highest, thorough
        self.drafter = drafter_of(plan.genre)
        self.demands = [demands(plan.genre, plan.floors, stage) for stage in Stage]
        self._gradings: dict[Chart, Grading] = {}

    def sample(self, draft: Draft) -> Sample:
        plan = self.plan
        solver = plan.solver(draft.clues, [0] * draft.clues.bit_count())
        return Sample(
            plan.genre, plan.frame, solver, draft.filled, faults=plan.kernel.number(solver.board, draft.filled)
        )

    def grading(self, sample: Sample) -> Grading:
        chart = chart_of(sample)
        if chart not in self._gradings:
            self.plan.tried["gradings"] += 1
            self._gradings[chart] = grade(chart, time_limit=math.inf)
        return self._gradings[chart]

    def lacks(self, sample: Sample) -> Iterator[Lack]:
        """All that is wrong, cheapest to find first, so that the caller can stop once it has seen enough."""
        if sample.faults:
            yield from self._faults(sample)
        early = chain(self._floors(sample, Stage.PATTERN), self._floors(sample, Stage.OPENING), self._solve(sample))
        for stage in early, self._floors(sample, Stage.ANSWERS), self._steps(sample):
            sound = not sample.faults
            for lack in stage:
                sound = False
                yield lack
            if not sound:
                return

    def _floors(self, sample: Sample, stage: Stage) -> Iterator[Lack]:
        for measure, limit in self.demands[stage]:
            if gap := measure.shortfall(measure.of(sample), limit):
                changes = max(gap * measure.worth(sample), 0.5)
                each = FLOOR_COST if stage < Stage.ANSWERS else LATE_FLOOR_COST
                yield Lack(measure.key, changes * each, measure.where(sample))

    def _faults(self, sample: Sample) -> Iterator[Lack]:
        """Rules that the draft's own answer breaks."""
        for fault in sample.solver.findings(State(sample.filled, sample.frame.whole & ~sample.filled), 0):
            yield Lack("breaks a rule", FAULT_COST, fault.subject)

    def _solve(self, sample: Sample) -> Iterator[Lack]:
        solver = sample.solver
        below, state = self._climb(solver)
        what_ifs = 0
        # What-ifs trust the draft's answer. A faulty one would make them succeed, and so hide the stall's cost.
        if self.highest >= EXPERT and not sample.faults and self._worth_trying(EXPERT, solver, state):
            state, what_ifs = self._with_what_ifs(solver, state, sample.filled)
        if undecided := solver.undecided(state):
            # The solve can go on only from where it stopped.
            edge = undecided & self.plan.around(solver.undecided(solver.start) ^ undecided)
            doubt = self.drafter.doubt(solver, state) / self.drafter.TEMPERATURE
            yield Lack("stalls", STALL_COST + doubt, edge or undecided)
        if self.lowest == EASY:
            return
        wanted, earned = self.plan.floors.min_level_steps, what_ifs
        if self.lowest < EXPERT:
            earned = 0 if below == state else self._level_steps(solver, below, wanted)
        if earned < wanted:
            yield Lack("min_level_steps" if earned else "too easy", STEP_COST * (wanted - earned))

    def _climb(self, solver: Solver) -> tuple[State, State]:
        """Where the levels under the lowest come to a stand, and where all that are allowed do, what-ifs aside."""
        below = state = solver.start
        for level in range(min(max(self.lowest - 1, EASY), MEDIUM), min(self.highest, HARD) + 1):
            if self._worth_trying(level, solver, state):
                state = solver.settle(state, level) or state
            if level < self.lowest:
                below = state
        return below, state

    def _worth_trying(self, level: int, solver: Solver, state: State) -> bool:
        share = 1.0 if self.thorough else MOST_OPEN[level]
        most = max(share * solver.undecided(solver.start).bit_count(), FEW_OPEN)
        return 0 < solver.undecided(state).bit_count() <= most

    def _level_steps(self, solver: Solver, state: State, wanted: int) -> int:
        """The steps at the lowest level along the solve path, up to so many, passing quickly over the easier ones."""
        for earned in range(wanted):
            found = solver.findings(state, solver.ladder.at_level[self.lowest]) if solver.undecided(state) else []
            if not found:
                return earned
            state = state.after(easiest(found))
            if earned + 1 < wanted:
                state = solver.settle(state, self.lowest - 1) or state
        return wanted

    def _with_what_ifs(self, solver: Solver, state: State, answer: Mask) -> tuple[State, int]:
        """Go round the board supposing each square wrong, until a whole round refutes nothing. Counts the successes."""
        used, techniques = 0, solver.ladder.supposing[-1 if self.thorough else 0]
        square, untried = 1, solver.undecided(state)
        while untried:
            ahead = untried & -square or untried
            square = ahead & -ahead
            wrong = State(state.filled | square & ~answer, state.empty | square & answer)
            if reached := solver.settle_with(wrong, techniques, rounds=solver.ladder.rounds):
                # What follows from a supposition that stands will seldom fall when it is supposed itself.
                untried &= ~(square if self.thorough else reached.filled & ~answer | reached.empty & answer)
            else:
                state = State(state.filled | square & answer, state.empty | square & ~answer)
                state = solver.settle(state, HARD) or state
                used, untried = used + 1, solver.undecided(state)
        return state, used

    def _steps(self, sample: Sample) -> Iterator[Lack]:
        """The solve as it would be published."""
        sample.grading = grading = self.grading(sample)
        if grading.grade not in GRADES[self.lowest : self.highest + 1]:
            yield Lack("wrong grade", STALL_COST)
        yield from self._floors(sample, Stage.STEPS)
        yield from _theme_lacks(self.plan, grading)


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
