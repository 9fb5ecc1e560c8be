"""Finds charts near a given one that have one answer and need no guessing."""

import math
import reprlib
import warnings
from collections.abc import Callable, Collection, Iterator
from dataclasses import dataclass, replace
from itertools import islice
from random import Random
from typing import NamedTuple

from chartwright.packs.doors.calls import of_type, whole_number
from chartwright.packs.doors.recipes import (
    MAX_SIDE,
    MIN_SIDE,
    Floors,
    Theme,
    check_theme,
    default_floors,
    read_grade,
    read_theme,
    wishes_of,
)
from chartwright.validator import BudgetError, Chart, Clue, Grading, InputError
from chartwright.validator.doors.engine import EASY, EXPERT, Frame
from chartwright.validator.doors.values import GENRES, GRADES, Grade, Square, spoken_list

from ..drafts import Draft, Search
from ..search.annealing import anneal
from ..search.appraisal import Appraiser, Penalty
from ..search.making import spent, work_budget
from ..search.pictures import under_picture
from ..solving import Candidate, QuickSolve
from .original import Original

POLISH_PER_SQUARE = 150
"""Work spent looking for fewer changes, for each repair wanted, once there is one."""
MOST_TRIED = 70
"""A repair has few charts to choose from, so it tries marks on boards far more open than a search does."""
PIN_COST = 20.0
FIRST_RUN = 60
"""Tries before starting again from the original."""
BOLDER = 1.15
"""Each run that finds nothing lets the next change so many times more clues, for longer."""
HALF_MADE = 0.7
"""A chart with less than this share of the fewest clues that the published floors allow is to be completed."""


class Costs(NamedTuple):
    """What it costs to add a clue and to alter or remove one, and how many changes the first run may make."""

    addition: float
    alteration: float
    first_reach: float
    misfit: float = 0.0
    """For each square by which an original clue is off."""


MENDING = Costs(3.0, 3.0, 3.0)
COMPLETING = Costs(0.2, 30.0, math.inf, misfit=30.0)


@dataclass(frozen=True)
class Change:
    square: Square
    before: Clue | None
    after: Clue | None


@dataclass(frozen=True)
class Repair:
    chart: Chart
    grading: Grading
    changes: tuple[Change, ...]


def repair(
    chart: Chart,
    *,
    grade: Grade | None = None,
    pinned: Collection[Square] = (),
    theme: Theme = Theme(),  # noqa: B008  It is frozen.
    count: int = 1,
    seed: int = 0,
    warn: Callable[[str], None] = warnings.warn,
) -> list[Repair]:
    """Up to `count` sound charts of the same size, those with the fewest changed clues first.

    `pinned` squares keep their clue or their lack of one, and the theme's picture pins squares of the answer.
    `warn` hears of any part of the theme that gives way.
    """
    of_type(chart, Chart, "the chart", "a Chart, such as read_chart gives")
    theme = read_theme(chart.genre, **vars(of_type(theme, Theme, "the theme", "a Theme")))
    count, seed = whole_number(count, "the count"), whole_number(seed, "the seed")
    if max(chart.width, chart.height) > MAX_SIDE:
        raise InputError(
            f"a {chart.width}×{chart.height} chart is too large to repair: the limit is {MAX_SIDE}×{MAX_SIDE}."
        )
    if count < 1:
        raise InputError(f"the count of repairs must be 1 or more, not {count}.")
    grade = None if grade is None else read_grade(grade)
    search = under_picture(Search(chart.genre, Frame(chart.width, chart.height), Floors(), theme, Random(seed)))
    check_theme(theme, GENRES[chart.genre], chart.width, chart.height, grade, count=1)
    for note in wishes_of(theme, chart.genre, grade).notes:
        warn(note)
    original = Original(search, chart, _squares(pinned))
    levels = (EASY, EXPERT) if grade is None else (GRADES.index(grade),) * 2
    solve = QuickSolve(*levels, most_tried=MOST_TRIED)
    published = default_floors(chart.genre, chart.width, chart.height, grade or "easy")
    largest = None if theme.picture else max(published.max_number or 0, *original.numbers.values())

    mending = _Repairer(replace(search, floors=Floors(max_number=largest)), original, solve, count, MENDING)
    mending.try_as_it_is()
    half_made = len(chart.clues) < HALF_MADE * published.min_clues * search.area
    if half_made and min(chart.width, chart.height) >= MIN_SIDE and not mending.found:
        outline = Floors(
            published.min_filled, published.max_filled, published.min_clues, published.max_clues, largest,
            dead_area=published.dead_area, touch_borders=published.touch_borders,
        )  # fmt: skip
        completing = _Repairer(under_picture(replace(search, floors=outline)), original, solve, count, COMPLETING)
        completing.try_annealing(work_budget(search) // 2)
        if completing.found:
            return completing.best()
    mending.try_single_edits()
    mending.try_annealing(work_budget(search))
    if not mending.found:
        reasons = spoken_list(
            [f"{reason} ({times:,})" for reason, times in search.dropped.most_common(3)] or ["no answer"]
        )
        raise BudgetError(
            f"no {grade + ' ' if grade else ''}repair was found in {search.tried['candidates']:,} candidates, "
            f"which were dropped for: {reasons}. Pin less, or allow another grade."
        )
    return mending.best()


def _squares(pinned: Collection[Square]) -> list[Square]:
    try:
        return [(whole_number(row, "a row"), whole_number(column, "a column")) for row, column in pinned]
    except (TypeError, ValueError):
        raise InputError(f"pinned must list (row, column) pairs, counted from 0, not {reprlib.repr(pinned)}.") from None


class _Repairer:
    def __init__(self, search: Search, original: Original, solve: QuickSolve, count: int, costs: Costs) -> None:
        self.search, self.original, self.count, self.costs = search, original, count, costs
        self.appraiser = Appraiser(search, solve)
        self.found: dict[Chart, Repair] = {}
        self.boldness = 1.0

    def best(self) -> list[Repair]:
        return sorted(self.found.values(), key=lambda found: len(found.changes))[: self.count]

    def _cannot_improve(self) -> bool:
        changes = [len(found.changes) for found in self.best()]
        return changes[:1] == [0] or changes == [1] * self.count

    def try_as_it_is(self) -> None:
        if draft := self.original.only_answer(self.original.numbers):
            list(self._penalties(draft, Appraiser(self.search, replace(self.appraiser.solve, thorough=True))))

    def try_single_edits(self) -> None:
        for numbers in self.original.single_edits(self.search.floors.max_number):
            if self._cannot_improve() or spent(self.search) > work_budget(self.search) // 10:
                return
            if draft := self.original.only_answer(numbers):
                list(self._penalties(draft))

    def try_annealing(self, budget: int) -> None:
        search = self.search
        while spent(search) < budget and not self._cannot_improve():
            start = self.original.nearest_draft()
            if start and self.costs.misfit and self.original.misfit(search.deducer.numbered(*start)):
                # Clues too few to have an answer of their own are not at fault, so they are worth building around.
                start = self.original.fresh_draft(search)
            if start is None:
                continue
            for _ in islice(anneal(search, start, self._penalties), int(FIRST_RUN * self.boldness**2)):
                if self.found:
                    budget = min(budget, spent(search) + POLISH_PER_SQUARE * self.count * search.area)
                if spent(search) >= budget:
                    return
            self.boldness *= 1.0 if self.found else BOLDER

    def _penalties(self, draft: Draft, appraiser: Appraiser | None = None) -> Iterator[Penalty]:
        """What is wrong with a draft, its distance from the original included. Keeps it if it is sound."""
        original, search, appraiser = self.original, self.search, appraiser or self.appraiser
        candidate = search.deducer.numbered(*draft)
        original.restore_unknowns(candidate)
        changed = original.changed(candidate)
        added = (changed & ~original.clues).bit_count()
        cost = (self.costs.addition * added + self.costs.alteration * (changed.bit_count() - added)) / self.boldness
        # A long stall outweighs any number of changes, so without a reach the search would stray far.
        cost += PIN_COST * max(changed.bit_count() - self.costs.first_reach * self.boldness, 0)
        faults = [
            Penalty(reason, PIN_COST * squares.bit_count(), squares)
            for reason, squares in (
                ("moves a pin", changed & original.pinned),
                ("not symmetric", draft.clues & ~search.images(draft.clues)),
            )
            if squares
        ]
        yield from faults
        if self.costs.misfit and (misfit := original.misfit(candidate)):
            near = search.around(changed & original.clues, 2)
            faults.append(Penalty("alters a clue", self.costs.misfit * misfit, near))
            yield faults[-1]
        yield Penalty(None, cost)
        for penalty in appraiser.penalties(candidate):
            faults.append(penalty)
            yield penalty
        if not faults:
            self._keep(candidate, appraiser)

    def _keep(self, candidate: Candidate, appraiser: Appraiser) -> None:
        chart = candidate.chart()
        before = {clue.square: clue for clue in self.original.chart.clues}
        after = {clue.square: clue for clue in chart.clues}
        squares = candidate.frame.squares(self.original.changed(candidate))
        changes = tuple(Change(square, before.get(square), after.get(square)) for square in squares)
        best = self.best()
        if chart in self.found or (len(best) == self.count and len(changes) >= len(best[-1].changes)):
            return
        if judged := appraiser.judged(candidate):
            self.found[chart] = Repair(*judged, changes)
