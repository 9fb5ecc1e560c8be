"""Sound charts near a draft: repairs of its clues or, while it has none, new charts under its theme."""

from collections.abc import Iterator
from functools import partial
from random import Random

from chartwright.generator import repair
from chartwright.generator.doors.charts import Order, compile_search, is_search_compiled, make_chart
from chartwright.packs.doors.recipes import (
    FORMER_TECHNIQUES,
    THEME_KEYS,
    Theme,
    check_theme,
    default_floors,
    read_size,
    read_theme,
    settle_floors,
    wishes_of,
)
from chartwright.validator import BudgetError, Chart, Clue, Grading, InputError, techniques
from chartwright.validator.doors.notations import Document, chart_json, grading_json
from chartwright.validator.doors.values import GENRES, GRADES, PUBLISHED_GRADES, Grade, spoken_list

from .board_size import Size
from .drafts import Draft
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
        raise BudgetError(f"{_cause(error)}. {_advice(draft, grade)}") from None
    except InputError as error:
        if "the picture" not in str(error):
            raise
        raise InputError(f"{_cause(error).replace('the picture', 'your paint')}. Change it, or {_UNTICK}.") from None


def _cause(error: Exception) -> str:
    """Without the library's advice, which does not know the page's controls."""
    return str(error).partition(". ")[0].removesuffix(".")


def _advice(draft: Draft, grade: Grade | None) -> str:
    """Only the controls that are holding the search back."""
    is_repair = draft.chart() or draft.picture() or draft.pinned
    controls = {
        _UNTICK: draft.picture(),
        "take off some pins": draft.pinned,
        "ask less under Theme": draft.symmetry or draft.needs or draft.avoids,
        "choose “at any grade”": grade and is_repair,
        "choose another grade": not is_repair,
    }
    advice = [control for control, is_in_use in controls.items() if is_in_use]
    return f"You could {spoken_list(advice, 'or')}." if advice else "Change a clue, or ask again for a new search."


def _offers(draft: Draft, grade: Grade | None, seed: int) -> Iterator[Document]:
    size = Size(draft.genre, draft.width, draft.height)
    theme = read_theme(draft.genre, **draft.model_dump(include=set(THEME_KEYS)), picture=draft.picture())
    chart = draft.chart() or (_first_clue(draft, seed) if theme.picture or draft.pinned else None)
    if chart is None:
        read_size(f"{draft.width}x{draft.height}")
        grade = grade or _grade_for(draft)
    if grade:
        check_theme(theme, GENRES[draft.genre], draft.width, draft.height, grade, count=1)
    if size.kernel and not is_search_compiled(*size.kernel):
        yield {"note": "Compiling the solver for this size: up to a minute, the first time only."}
        compile_search(*size)
        yield {"note": None}
    compile_search(*size)
    if notes := wishes_of(theme, draft.genre, grade).notes:
        yield {"note": " ".join(notes)}
    if chart:
        search = partial(
            repair, chart, grade=grade, pinned=draft.pinned_squares(), theme=theme, seed=seed, warn=lambda _: None
        )
        # One repair comes much sooner than several, and the setter can take it while the search goes on.
        (first,) = search(count=1)
        yield _offer(first.chart, first.grading)
        for other in [found for found in search(count=OFFERS) if found.chart != first.chart][: OFFERS - 1]:
            yield _offer(other.chart, other.grading)
    elif grade:
        yield from _new_charts(size, grade, theme, seed)


def _first_clue(draft: Draft, seed: int) -> Chart:
    """Makes paint or pins into a half-made chart, whose one clue the repair is free to change.

    A repair suits them better than an order does: it takes any grade, and only reports the floors that they rule out.
    """
    free = [square for square, mark in enumerate(draft.paint) if mark != "." and square not in draft.pinned]
    if not free:
        raise InputError("the paint and the pins leave no square for a clue.")
    square = Random(seed).choice([square for square in free if draft.paint[square] == "#"] or free)
    return Chart(draft.genre, draft.width, draft.height, (Clue(divmod(square, draft.width), FIRST_NUMBER),))


def _grade_for(draft: Draft) -> Grade:
    """High enough for every technique that the theme needs."""
    levels = [technique.level for technique in techniques(draft.genre) if technique.name in draft.needs]
    levels += [former.level for name, former in FORMER_TECHNIQUES[draft.genre].items() if name in draft.needs]
    return max([USUAL_GRADE, *(level for level in levels if level in PUBLISHED_GRADES)], key=GRADES.index)


def _new_charts(size: Size, grade: Grade, theme: Theme, seed: int) -> Iterator[Document]:
    floors, notes, soft = settle_floors(default_floors(*size, grade), {}, theme, GENRES[size.genre], *size[1:], grade)
    if notes:
        yield {"note": " ".join(notes)}
    for number in range(OFFERS):
        outcome = make_chart(Order(*size, grade, floors, seed * OFFERS + number, theme, soft))
        if outcome.chart and outcome.grading:
            yield _offer(outcome.chart, outcome.grading)
        elif number:
            return
        else:
            tried = ", ".join(f"{count:,} {kind}" for kind, count in outcome.work.tried.items())
            raise BudgetError(f"no {grade} chart was found within the budget ({tried}).")


def _offer(chart: Chart, grading: Grading) -> Document:
    return {"offer": chart_json(chart) | grading_json(grading) | {"missed": missed_texts(chart, grading)}}
