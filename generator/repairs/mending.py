"""The search for the sound charts nearest to a given one."""

from chartwright.validator import Chart
from chartwright.validator.kernel import ENDLESS, State, trace_solve

from ..drafts.constraints import Draft
from ..drafts.pattern import measure_pattern
from ..quality import solver_of
from ..search.judging import Graded, graded, is_accepted
from .original import Original

CHANGE_COST = 3.0
FIRST_RUN = (3.0, 8000)
"""How many clues the first run may change, and its work before starting again from the original."""
ROOMY, FIRST_ROOMY_RUN = 100, (4.0, 5000)
"""A board of so many squares has clues to spare, and giving one more up shortens the longest waits."""
BOLDER = 1.3
"""Each run that finds nothing lets the next change so many times more clues, for longer."""
POLISH_PER_SQUARE = 400
"""Work spent looking for fewer changes, for each repair wanted, once there is one."""
MOST_TRIED = (30, 10)
"""A repair has few charts to choose from, so it tries marks on more open boards than a search does."""


def count_changes(before: Chart, after: Chart) -> int:
    return len({clue.square for clue in {*before.clues} ^ {*after.clues}})


class Mending:
    def __init__(self, original: Original, count: int) -> None:
        self.search, self.original, self.count = original.search, original, count
        self.search.weigher.most_open = MOST_TRIED
        self.found: list[Graded] = []

    @property
    def most_changes(self) -> int:
        """That a further repair may make, and still be worth having. None can beat a chart left as it is."""
        changes = [count_changes(self.original.chart, found.chart) for found in self.found]
        return 0 if changes[:1] == [0] else changes[-1] - 1 if len(changes) == self.count else ENDLESS

    def try_as_it_is(self) -> None:
        """Grading a chart that needs guessing can take long, so it is traced first."""
        if draft := self.original.only_answer(self.original.numbers):
            solver, weigher = solver_of(self.search.chart(draft)), self.search.weigher
            is_flawless = not measure_pattern(weigher.genre, weigher.constraints, draft).cost
            solver.reasoner.marked.known = State(draft.filled, self.search.frame.whole & ~draft.filled)
            if is_flawless and not solver.undecided(trace_solve(solver.reasoner, weigher.highest, [])):
                self._keep(draft)

    def try_single_edits(self, budget: int) -> None:
        for numbers in self.original.single_edits() if self.most_changes else ():
            if not self.most_changes or self.search.spent > budget:
                return
            if draft := self.original.only_answer(numbers):
                self._try(draft)

    def try_annealing(self, budget: int) -> None:
        search, boldness = self.search, 1.0
        reach, work = FIRST_ROOMY_RUN if search.area >= ROOMY else FIRST_RUN
        while search.spent < budget and self.most_changes:
            if self.found:
                budget = min(budget, search.spent + POLISH_PER_SQUARE * self.count * search.area)
            draft, moves = self.original.nearest_draft(), 0
            origin = self.original.origin(CHANGE_COST / boldness, reach * boldness)
            until = min(search.spent + int(work * boldness**2), budget)
            while draft and search.spent < until and self.most_changes:
                run = search.run_limits(until, moves, self.most_changes)
                stop = search.walk(run, draft, origin=origin)
                draft, moves = stop.draft, 1
                if not stop.cost:
                    self._keep(draft)
            boldness *= 1.0 if self.found else BOLDER

    def _try(self, draft: Draft) -> None:
        """The walk weighs it first, since grading a chart that needs guessing can take long."""
        if not self.search.walk(self.search.run_limits(until=0), draft).cost:
            self._keep(draft)

    def _keep(self, draft: Draft) -> None:
        before, chart = self.original.chart, self.search.chart(draft)
        if count_changes(before, chart) > self.most_changes or any(chart == found.chart for found in self.found):
            return
        candidate = graded(self.search, draft)
        if not candidate.fault.cost and is_accepted(self.search, candidate):
            self.found = sorted([*self.found, candidate], key=lambda found: count_changes(before, found.chart))[
                : self.count
            ]
