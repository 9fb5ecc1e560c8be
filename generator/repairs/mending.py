"""The search for the sound charts nearest to a given one."""

from chartwright.validator import Chart
from chartwright.validator.kernel import ENDLESS

from ..drafts.constraints import Draft
from ..measures.candidates import Candidate
from ..search.appraisal import Appraiser
from .original import Original

CHANGE_COST = 3.0
FIRST_RUN = (3.0, 8000)
"""How many clues the first run may change, and its work before starting again from the original."""
ROOMY, FIRST_ROOMY_RUN = 100, (4.0, 5000)
"""A board of so many squares has clues to spare, and giving one more up shortens the longest waits."""
BOLDER = 1.3
"""Each run that finds nothing lets the next change so many times more clues, for longer."""
POLISH_PER_SQUARE = 800
"""Work spent looking for fewer changes, for each repair wanted, once there is one."""
MOST_TRIED = (0, 30, 10, 35)
"""A repair has few charts to choose from, so it tries marks on more open boards than a search does."""


def count_changes(before: Chart, after: Chart) -> int:
    return len({clue.square for clue in {*before.clues} ^ {*after.clues}})


class Mending:
    def __init__(self, original: Original, appraiser: Appraiser, count: int) -> None:
        self.search, self.original, self.appraiser, self.count = original.search, original, appraiser, count
        self.search.goal = self.search.goal._replace(most_tried=MOST_TRIED)
        self.found: list[Candidate] = []

    @property
    def most_changes(self) -> int:
        """That a further repair may make, and still be worth having. None can beat a chart left as it is."""
        changes = [count_changes(self.original.chart, found.chart) for found in self.found]
        return 0 if changes[:1] == [0] else changes[-1] - 1 if len(changes) == self.count else ENDLESS

    def try_as_it_is(self) -> None:
        search, tiers, goal = self.search, self.search.tiers, self.search.goal
        if draft := self.original.only_answer(self.original.numbers):
            search.tiers, search.goal = (
                tiers._replace(thorough=True),
                goal._replace(most_tried=(0, ENDLESS, ENDLESS, ENDLESS)),
            )
            self._try(draft)
            search.tiers, search.goal = tiers, goal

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
            draft, careful, moves = self.original.nearest_draft(), False, 0
            origin = self.original.origin(CHANGE_COST / boldness, reach * boldness)
            until = min(search.spent + int(work * boldness**2), budget)
            while draft and search.spent < until and self.most_changes:
                run = search.run_limits(until, 1.0, moves, self.most_changes)
                stop = search.walk(run, draft, careful, origin=origin)
                draft, careful, moves = stop.draft, stop.careful, 1
                if not stop.cost:
                    self._keep(draft)
            boldness *= 1.0 if self.found else BOLDER

    def _try(self, draft: Draft) -> None:
        """The loop weighs it first, since grading a chart that needs guessing can take long."""
        if not self.search.walk(self.search.run_limits(until=0, heat=0.0), draft, careful=True).cost:
            self._keep(draft)

    def _keep(self, draft: Draft) -> None:
        before, chart = self.original.chart, self.search.chart(draft)
        if count_changes(before, chart) > self.most_changes or any(chart == found.chart for found in self.found):
            return
        candidate = self.appraiser.graded(draft)
        if not self.appraiser.penalties(candidate) and self.appraiser.is_accepted(candidate):
            self.found = sorted([*self.found, candidate], key=lambda found: count_changes(before, found.chart))[
                : self.count
            ]
