"""Sound charts near a draft: repairs of its clues or, while it has none, new charts under its theme."""

import re
from contextlib import suppress
from random import Random

from chartwright import validator
from chartwright.generator import repair
from chartwright.generator.batches import Progress, usable_cores
from chartwright.generator.generating import fill_request
from chartwright.generator.search import compile_search, is_search_compiled
from chartwright.packs.recipe import MIN_SIDE, THEME_KEYS, Theme, default_floors, needed_steps
from chartwright.validator import BudgetError, Chart, Clue, Grading, InputError, techniques
from chartwright.validator.chart import GRADES, PUBLISHED_GRADES, Grade, spoken_list
from chartwright.validator.notations import Document, chart_json, grading_json

from ..pool import Send, kernel_for
from .drafts import StudioDraft
from .orders import floors_of, in_the_pages_terms, theme_of
from .verdicts import missed_texts

OFFERS = 3
USUAL_GRADE: Grade = "medium"
FIRST_NUMBER = 3
CHARTS_FOR_A_WORKER = 4
"""Fewer would not repay its start."""


class _PageProgress(Progress):
    def __init__(self, send: Send = lambda _: None) -> None:
        super().__init__(shown=False)
        self._send = send
        self.notes: list[str] = []

    def warn(self, message: str) -> None:
        self.notes.append(message)

    def finished(self) -> None:
        self._send({"waiting": f"Searching: {self.made:,} of {self.total:,} charts made."})


def offers(draft: StudioDraft, grade: Grade | None, seed: int, send: Send) -> None:
    """Each piece is an `offer` with a `note` on what the search left out, or else says what it is `waiting` for."""
    if (kernel := kernel_for(*draft.size)) and is_search_compiled(*kernel):
        compile_search(*draft.size)
    elif kernel:
        send({"waiting": "Searching. The first time at this size, it may take a minute to compile the solver."})
    progress = _PageProgress(send) if draft.best_of else _PageProgress()
    try:
        ((first, grading),) = _search(draft, grade, seed, 1, progress).items()
    except BudgetError as error:
        # The library's own advice does not know the page's controls.
        demand = map(in_the_pages_terms, re.findall(r"The demand .*?\.(?=\s|$)", str(error)))
        spent = f"no {grade + ' ' if grade else ''}chart was found within the work budget."
        raise BudgetError(" ".join([spent, *demand, _advice(draft, grade)])) from None
    except InputError as error:
        raise InputError(in_the_pages_terms(str(error))) from None
    # One comes much sooner than several, and the setter can take it while the search goes on.
    send(_offer(first, grading) | {"note": in_the_pages_terms(" ".join(progress.notes))})
    if (draft.best_of or 1) == 1 or not _is_new(draft, grade):
        with suppress(BudgetError, InputError):
            found = _search(draft, grade, seed, OFFERS, _PageProgress())
            others = [chart for chart in found if chart != first]
            for chart in others[: OFFERS - 1]:
                send(_offer(chart, found[chart]))


def _search(
    draft: StudioDraft, grade: Grade | None, seed: int, count: int, progress: Progress
) -> dict[Chart, Grading | None]:
    """The charts in order, each with its grading if the search gives one, as a repair does."""
    floors = floors_of(draft)
    if _is_new(draft, grade):
        size, theme, grade = (draft.width, draft.height), theme_of(draft), grade or _grade_for(draft)
        jobs = min(usable_cores(), (draft.best_of or 1) // CHARTS_FOR_A_WORKER) or 1
        filling = fill_request(draft.genre, size, grade, count, seed, theme, floors, jobs=jobs, progress=progress)
        filling.require_full()
        return dict.fromkeys(entry.chart for entry in filling.entries.values())
    if draft.best_of:
        progress.warn("“Best of” applies to new charts, not to repairs.")
    # A repair takes its pins apart from the layout, since it can keep clues that could not be ordered.
    theme = theme_of(draft.model_copy(update={"pinned": []}))
    pinned = {divmod(at, draft.width) for at in draft.pinned}
    chart = draft.chart() or _first_clue(draft, theme, seed)
    found = repair(
        chart, grade=grade, pinned=pinned, theme=theme, floors=floors, count=count, seed=seed, warn=progress.warn
    )
    return {each.chart: each.grading for each in found}


def _advice(draft: StudioDraft, grade: Grade | None) -> str:
    """Only the controls that are holding the search back."""
    is_repair = not _is_new(draft, grade)
    controls = {
        "untick “The answer must show my paint”": draft.picture(),
        "take off some pins": draft.pinned,
        "erase some “Any clue” rings": draft.wanted,
        "ask less under Theme": any(draft.model_dump(include={*THEME_KEYS, "floors"}).values()),
        "choose “at any grade”": grade and is_repair,
        "choose another grade": not is_repair,
    }
    advice = [control for control, is_in_use in controls.items() if is_in_use]
    return f"You could {spoken_list(advice, 'or')}." if advice else "Change a clue, or ask again for a new search."


def _is_new(draft: StudioDraft, grade: Grade | None) -> bool:
    """Whether there is nothing to repair: a bare board, or a layout to be filled in."""
    clues = {square for square, clue in enumerate(draft.clues) if clue is not None}
    if draft.picture() or not clues <= set(draft.pinned):
        return False
    if not draft.layout() or draft.motif or draft.best_of:
        return True
    if grade is None or min(draft.width, draft.height) < MIN_SIDE:
        return False
    return len(clues) < default_floors(draft.genre, draft.width, draft.height, grade).min_clues * len(draft.clues)


def _first_clue(draft: StudioDraft, theme: Theme, seed: int) -> Chart:
    """Makes paint or a layout into a half-made chart, whose one clue the repair is free to change.

    A repair suits them better than an order does: it takes any grade, and only reports the floors that they rule out.
    """
    free = [square for square, mark in enumerate(draft.paint) if mark != "." and square not in draft.pinned]
    if not free:
        raise InputError("the paint and the pins leave no square for a clue.")
    square = Random(seed).choice(draft.wanted or [square for square in free if draft.paint[square] == "#"] or free)
    number = min(theme.numbers, key=lambda value: abs(value - FIRST_NUMBER), default=FIRST_NUMBER)
    return Chart(draft.genre, draft.width, draft.height, (Clue(divmod(square, draft.width), number),))


def _grade_for(draft: StudioDraft) -> Grade:
    """High enough for every technique that the theme needs."""
    levels = [each.level for each in techniques(draft.genre) if each.name in needed_steps(theme_of(draft))]
    return max([USUAL_GRADE, *(level for level in levels if level in PUBLISHED_GRADES)], key=GRADES.index)


def _offer(chart: Chart, grading: Grading | None) -> Document:
    grading = grading or validator.grade(chart)
    return {"offer": chart_json(chart) | grading_json(grading) | {"missed": missed_texts(chart, grading)}}
