"""Sound charts near a draft: repairs of its clues or, while it has none, new charts under its theme."""

import re
from collections.abc import Iterator
from functools import partial
from random import Random

from chartwright.generator import repair
from chartwright.generator.order import Order
from chartwright.generator.repairs import checked_theme
from chartwright.generator.search import compile_search, is_search_compiled, make_chart
from chartwright.packs.recipe import (
    MIN_SIDE,
    Floors,
    Theme,
    budget_advice,
    check_theme,
    default_floors,
    read_size,
    settle_floors,
)
from chartwright.validator import BudgetError, Chart, Clue, Grading, InputError, techniques
from chartwright.validator.chart import GENRES, GRADES, PUBLISHED_GRADES, Grade, spoken_list
from chartwright.validator.notations import Document, chart_json, grading_json

from ..jobs import BoardSize
from .drafts import Draft
from .orders import floors_of, in_the_pages_terms, theme_of
from .verdicts import missed_texts

OFFERS = 3
USUAL_GRADE: Grade = "medium"
FIRST_NUMBER = 3
_UNTICK = "untick “The answer must show my paint”"


def offers(draft: Draft, grade: Grade | None, seed: int) -> Iterator[Document]:
    """Each piece is an `offer`, or a `note` on what the search is waiting for or leaves out."""
    try:
        yield from _offers(draft, grade, seed)
    except BudgetError as error:
        raise BudgetError(f"{_cause(error)} {_advice(draft, grade)}") from None
    except InputError as error:
        untick = f" Or {_UNTICK}." if "the picture" in str(error) else ""
        raise InputError(in_the_pages_terms(str(error)) + untick) from None


def _cause(error: BudgetError) -> str:
    """With the demand that failed most, but without the library's advice, which does not know the page's controls."""
    first, *rest = re.split(r"(?<=\.) (?=[A-Z])", str(error))
    return in_the_pages_terms(" ".join([first, *(each for each in rest if each.startswith("The demand"))]))


def _advice(draft: Draft, grade: Grade | None) -> str:
    """Only the controls that are holding the search back."""
    is_repair = not _is_new(draft, grade)
    controls = {
        _UNTICK: draft.picture(),
        "take off some pins": draft.pinned,
        "erase some “Any clue” rings": draft.wanted,
        "ask less under Theme": any(
            (draft.symmetry, draft.needs, draft.avoids, draft.numbers, draft.unknowns, draft.floors)
        ),
        "choose “at any grade”": grade and is_repair,
        "choose another grade": not is_repair,
    }
    advice = [control for control, is_in_use in controls.items() if is_in_use]
    return f"You could {spoken_list(advice, 'or')}." if advice else "Change a clue, or ask again for a new search."


def _offers(draft: Draft, grade: Grade | None, seed: int) -> Iterator[Document]:
    size = BoardSize(draft.genre, draft.width, draft.height)
    is_new, floors = _is_new(draft, grade), floors_of(draft)
    # A repair takes its pins apart from the layout, since it can keep clues that could not be ordered.
    theme = theme_of(draft if is_new else draft.model_copy(update={"pinned": []}))
    chart = None if is_new else draft.chart() or _first_clue(draft, theme, seed)
    if chart is None:
        read_size(f"{draft.width}x{draft.height}")
        grade = grade or _grade_for(draft)
    board = GENRES[draft.genre], draft.width, draft.height
    check_theme(theme, *board, grade, count=1)
    if chart:
        checked_theme(chart, theme, draft.pinned_squares(), grade, floors)
    defaults = default_floors(*size, grade) if grade and is_new else Floors()
    settled = settle_floors(defaults, floors, theme, *board, grade)
    if size.kernel and not is_search_compiled(*size.kernel):
        yield {"note": "Compiling the solver for this size: up to a minute, the first time only."}
        compile_search(*size)
        yield {"note": None}
    compile_search(*size)
    if settled.notes:
        yield {"note": in_the_pages_terms(" ".join(settled.notes))}
    if chart:
        search = partial(
            repair,
            chart,
            grade=grade,
            pinned=draft.pinned_squares(),
            theme=theme,
            floors=floors,
            seed=seed,
            warn=lambda _: None,
        )
        # One repair comes much sooner than several, and the setter can take it while the search goes on.
        (first,) = search(count=1)
        yield _offer(first.chart, first.grading)
        for other in [found for found in search(count=OFFERS) if found.chart != first.chart][: OFFERS - 1]:
            yield _offer(other.chart, other.grading)
    elif grade:
        yield from _new_charts(size, grade, settled.floors, theme, seed)


def _is_new(draft: Draft, grade: Grade | None) -> bool:
    """Whether there is nothing to repair: a bare board, or a grade and a layout with too few clues to be a chart."""
    clues = {square for square, clue in enumerate(draft.clues) if clue is not None}
    if draft.picture() or not clues <= set(draft.pinned):
        return False
    if not draft.layout():
        return True
    if grade is None or min(draft.width, draft.height) < MIN_SIDE:
        return False
    return len(clues) < default_floors(draft.genre, draft.width, draft.height, grade).min_clues * len(draft.clues)


def _first_clue(draft: Draft, theme: Theme, seed: int) -> Chart:
    """Makes paint or a layout into a half-made chart, whose one clue the repair is free to change.

    A repair suits them better than an order does: it takes any grade, and only reports the floors that they rule out.
    """
    free = [square for square, mark in enumerate(draft.paint) if mark != "." and square not in draft.pinned]
    if not free:
        raise InputError("the paint and the pins leave no square for a clue.")
    square = Random(seed).choice(draft.wanted or [square for square in free if draft.paint[square] == "#"] or free)
    number = min(theme.numbers, key=lambda value: abs(value - FIRST_NUMBER), default=FIRST_NUMBER)
    return Chart(draft.genre, draft.width, draft.height, (Clue(divmod(square, draft.width), number),))


def _grade_for(draft: Draft) -> Grade:
    """High enough for every technique that the theme needs."""
    levels = [technique.level for technique in techniques(draft.genre) if technique.name in draft.needs]
    return max([USUAL_GRADE, *(level for level in levels if level in PUBLISHED_GRADES)], key=GRADES.index)


def _new_charts(size: BoardSize, grade: Grade, floors: Floors, theme: Theme, seed: int) -> Iterator[Document]:
    for number in range(OFFERS):
        outcome = make_chart(Order(*size, grade, floors, seed * OFFERS + number, theme))
        if outcome.chart and outcome.grading:
            yield _offer(outcome.chart, outcome.grading)
        elif number:
            return
        else:
            advice = budget_advice(outcome.work.dropped, floors, theme)
            raise BudgetError(f"no {grade} chart was found within the work budget. {advice}")


def _offer(chart: Chart, grading: Grading) -> Document:
    return {"offer": chart_json(chart) | grading_json(grading) | {"missed": missed_texts(chart, grading)}}
