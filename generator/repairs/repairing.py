"""Finds charts near a given one that have one answer and need no guessing."""

import warnings
from collections.abc import Callable, Collection, Mapping
from contextlib import suppress
from dataclasses import dataclass, replace
from itertools import islice
from random import Random
from typing import Annotated

from pydantic import InstanceOf

from chartwright.packs.recipe import (
    MAX_SEED,
    MAX_SIDE,
    MIN_SIDE,
    Floors,
    Theme,
    budget_advice,
    check_theme,
    default_floors,
    read_floor_settings,
    read_grade,
    read_theme,
    settle_floors,
)
from chartwright.packs.validation import argument, must_be, whole_argument
from chartwright.validator import BudgetError, Chart, Clue, Grading, InputError
from chartwright.validator.chart import GENRES, GRADES, Grade, Square, require_chart, short_repr
from chartwright.validator.kernel import EASY, EXPERT, Frame

from ..search.judging import Graded
from ..search.making import work_budget
from ..search.restarts import charts_of
from ..search.search import Search
from .mending import Mending
from .original import Original
from .pins import read_pins, with_pins

OUTLINE = ("min_filled", "max_filled", "min_clues", "max_clues", "dead_area", "touch_borders")
MAX_REPAIRS = 100
ARRANGEMENTS_TRIED = 200
_ATheme = Annotated[InstanceOf[Theme], must_be("a Theme")]
HALF_MADE = 0.7
"""A chart with less than this share of the fewest clues that the published floors allow is to be completed."""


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

    __repr__ = short_repr("chart", "changes")


def repair(
    chart: Chart,
    *,
    grade: Grade | None = None,
    pinned: Collection[Square] = (),
    theme: Theme = Theme(),  # noqa: B008  It is frozen.
    count: int = 1,
    seed: int = 0,
    warn: Callable[[str], None] = warnings.warn,
    floors: Mapping[str, object] | None = None,
    notify: Callable[[str], None] | None = None,
) -> list[Repair]:
    """Up to `count` sound charts of the same size, those with the fewest changed clues first.

    `pinned` squares keep their clue or their lack of one, and the theme's picture pins squares of the answer.
    Only the `floors` that are given apply, and a limit on the largest clue. `warn` hears if that gives way, and
    `notify` of a wait for the compiler.
    """
    require_chart(chart)
    theme = read_theme(chart.genre, **vars(argument(_ATheme, theme, "the theme")))
    count, seed = whole_argument(count, "the count", 1, MAX_REPAIRS), whole_argument(seed, "the seed", 0, MAX_SEED)
    grade = None if grade is None else read_grade(grade)
    genre, size = GENRES[chart.genre], (chart.width, chart.height)
    stated = read_floor_settings(chart.genre, {} if floors is None else floors)
    pinned_theme = checked_theme(chart, theme, pinned, grade, stated)
    published = default_floors(chart.genre, *size, grade or "easy")
    shown = [clue.number for clue in chart.clues if clue.number is not None]
    usual = Floors(max_number=None if theme.picture else max(published.max_number or 0, *shown, 1))

    settled = settle_floors(usual, stated, theme, genre, *size, grade)
    for note in settled.notes:
        warn(note)

    def search_under(floors: Floors, kept: Theme) -> Search:
        levels = (EASY, EXPERT) if grade is None else (GRADES.index(grade),) * 2
        return Search(chart.genre, Frame(*size), floors, kept, Random(seed), levels, notify)

    search = search_under(settled.floors, pinned_theme)
    if search.arranger:
        # Repairs change the numbers, on the copies that keep most of the chart's places.
        places = search.frame.mask(clue.square for clue in chart.clues)
        if not any(search.arranger.arrange(settled.floors, places) for _ in range(ARRANGEMENTS_TRIED)):
            raise BudgetError("no room was found for the motif's copies. You could pin less, or choose another motif.")
    if theme.unknowns is None:
        search.keep_hidden(clue.square for clue in chart.clues if clue.number is None)
    mending, budget = Mending(Original(search, chart), count), work_budget(search)
    mending.try_as_it_is()
    is_half_made = min(size) >= MIN_SIDE and len(chart.clues) < HALF_MADE * published.min_clues * search.area
    if is_half_made and not mending.found:
        # Clues that cannot all stay are mended like any others.
        with suppress(InputError):
            whole = with_pins(pinned_theme, chart, [clue.square for clue in chart.clues])
            check_theme(whole, genre, *size, grade, count=1)
            outline = replace(usual, **{key: getattr(published, key) for key in OUTLINE})
            outline = settle_floors(outline, stated, whole, genre, *size, grade).floors
            if found := _completed(chart, search_under(outline, whole), count):
                return found
    mending.try_single_edits(budget // 30)
    mending.try_annealing(budget)
    if not mending.found:
        advice = budget_advice(search.dropped, search.floors, theme, grade)
        if pinned:  # The search counts them as part of the layout, which may be no fault of the theme's.
            advice = f"You could pin less{', or allow another grade' if grade else ''}."
        raise BudgetError(f"no {grade + ' ' if grade else ''}repair was found within the work budget. {advice}")
    return [_repair(chart, found) for found in mending.found]


def checked_theme(
    chart: Chart, theme: Theme, pinned: Collection[Square], grade: Grade | None, floors: Mapping[str, object]
) -> Theme:
    """The theme with the pins as its layout. What no repair could meet is refused, with no wait for the compiler."""
    board = GENRES[chart.genre], chart.width, chart.height
    if max(chart.width, chart.height) > MAX_SIDE:
        raise InputError(
            f"a {chart.width}×{chart.height} chart is too large to repair: the limit is {MAX_SIDE}×{MAX_SIDE}."
        )
    check_theme(theme, *board, grade, count=1)
    theme = with_pins(theme, chart, read_pins(pinned, chart))
    settle_floors(Floors(), read_floor_settings(chart.genre, floors), theme, *board, grade)
    return theme


def _completed(chart: Chart, search: Search, count: int) -> list[Repair]:
    charts = charts_of(search, work_budget(search) // 4)
    found = islice(charts, count)
    return sorted({one.chart: _repair(chart, one) for one in found}.values(), key=lambda one: len(one.changes))


def _repair(original: Chart, found: Graded) -> Repair:
    before, after = ({clue.square: clue for clue in chart.clues} for chart in (original, found.chart))
    changes = (Change(square, before.get(square), after.get(square)) for square in sorted(before | after))
    return Repair(found.chart, found.grading, tuple(change for change in changes if change.before != change.after))
