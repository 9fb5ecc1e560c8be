"""Hints in two parts: the first only says where to look, and the second gives the step. Neither shows the board."""

from collections.abc import Callable, Iterator, Sequence
from functools import partial
from itertools import accumulate, takewhile
from math import dist
from string import ascii_lowercase

from chartwright.packs import Entry
from chartwright.validator import InputError, Step
from chartwright.validator.chart import GENRES, GRADES, spoken_list, square_name, square_names

from ..selection import Placed
from .flow import LEADING, BookPart, FlowItem, about, flowed, kept_with_next, large_title, paragraph
from .guide import STEP_SIZE, Course, step_items, telling
from .lettering import Span
from .paper import SMALL
from .pen import BLACK, SOFT, Pen

_MOST_LINES = 40
"""For a hard chart's hints. A medium one has half of the room, and an expert one half as much again."""
_INDENT, _BASELINE = 4.2, 0.72 * LEADING * STEP_SIZE
"""In ems. The indent holds a chart's number and a hint's letter."""
_REPEATED_GREY = 0.5
_FIRST = (
    "A first hint says only where to look, and which idea to try. The hints for a puzzle come in the order in "
    "which you need them. Squares are named by column and row: C4 is column C, row 4."
)
_SECOND = (
    "A second hint gives the step. It starts from a board on which every easier idea has been used up, so if its "
    "counts differ from yours, look for an easier step first. Where a hard step has no hint of its own, the next "
    "hint starts by giving its marks."
)


def key_steps(entry: Entry, room: float, length: Callable[[Step], float]) -> list[Step]:
    """The first step of the chart's level, and as many of the rest as there is room for, costliest first.

    They are given in the order of the solve. An easy chart has no such sticking points, and gets one early
    step that is not about a 0.
    """
    if entry.grade == "easy":
        early = (step for step in entry.steps[: 2 * len(entry.steps) // 3 + 1] if step.technique != "zero")
        return sorted(early, key=lambda step: -step.effort)[:1]
    steps = [(index, step) for index, step in enumerate(entry.steps) if step.level == entry.grade]
    steps[1:] = sorted(steps[1:], key=lambda each: -each[1].effort)
    room *= GRADES.index(entry.grade) / 2
    fitting = sum(total <= room for total in accumulate(length(step) for _, step in steps))
    return [step for _, step in sorted(steps[: max(1, fitting)])]


def hint_parts(pen: Pen, course: Course, charts: Sequence[Placed], most_pages: int) -> list[BookPart]:
    """As many hints as fit in `most_pages`, and at the least one sentence for each chart."""
    if not any(placed.entry.steps for placed in charts):
        raise InputError("hints are made from the charts' steps, so read the packs with their steps.")
    body, size, indent = pen.paper.body, STEP_SIZE * pen.paper.em, _INDENT * pen.paper.em
    letters_a_line = len(_SECOND) * (body.width - indent) / pen.measure(_SECOND, size)
    most_pages = max(most_pages, 2)

    def lines(step: Step) -> float:
        """A guess for both parts, which saves setting hints that cannot fit."""
        return 1.8 + sum(len(text) // letters_a_line + 1 for _, (_, text) in telling(step))

    for room in range(_MOST_LINES, -2, -1):
        chosen = {placed: key_steps(placed.entry, room, lines) for placed in charts}
        guess = sum(lines(step) for steps in chosen.values() for step in steps) * LEADING * size / body.height
        if room > 0 and 1.05 * guess + 0.5 > most_pages:
            continue
        first, second = (paragraph(pen, [("italic", text)], STEP_SIZE, after=1.2) for text in (_FIRST, _SECOND))
        for placed, steps in chosen.items():
            first += _lettered(pen, placed, [_pointer(pen, course, placed.entry, step) for step in steps], 0.0)
            tellings = ([*_passed_over(placed.entry, steps, step), *telling(step)] for step in steps)
            told = [step_items(pen, each[: 1 if room < 0 else None], indent) for each in tellings]
            second += _lettered(pen, placed, told, 0.3 * size)
        parts = [
            BookPart(title, flowed(pen.paper, large_title(pen.paper, title), items), True, right_hand=items is first)
            for title, items in (("First hints", first), ("Second hints", second))
        ]
        if sum(len(part.pages) for part in parts) <= most_pages:
            break
    return parts


def _passed_over(entry: Entry, hinted: Sequence[Step], step: Step) -> Iterator[tuple[str, Span]]:
    """The marks of the chart's level since the last hint, without which this one's counts would not be the reader's."""
    earlier = (each for each in reversed(entry.steps[: entry.steps.index(step)]) if each.level == entry.grade != "easy")
    passed, genre = list(takewhile(lambda each: each not in hinted, earlier)), GENRES[entry.chart.genre]
    marks = {
        genre.filled_word: [square for each in passed for square in each.filled],
        genre.empty_word: [square for each in passed for square in each.empty],
    }
    if clauses := [f"{square_names(squares)} as {word}" for word, squares in marks.items() if squares]:
        yield "", ("italic", f"First mark {', and '.join(clauses)}.")


def _lettered(pen: Pen, placed: Placed, hints: Sequence[Iterator[FlowItem]], gap: float) -> list[FlowItem]:
    """A chart's hints, each beside its number and whole on one page. With no `gap` they all keep together."""
    em, items = pen.paper.em, list[FlowItem]()

    def draw(letter: str, pen: Pen, left: float, top: float) -> None:
        y, ink = top + _BASELINE * em, BLACK if letter < "b" else _REPEATED_GREY
        pen.text(str(placed.number), left + 2.3 * em, y, STEP_SIZE * em, "bold", ink=ink, align="right")
        pen.text(letter, left + 2.8 * em, y, STEP_SIZE * em, "italic")

    for letter, hint in zip(ascii_lowercase if len(hints) > 1 else [""], hints, strict=False):
        items += kept_with_next([FlowItem(0.0, partial(draw, letter)), *hint])
        items[-1].keepWithNext, items[-1].spaceAfter = not gap, gap
    for last in items[-1:]:
        last.keepWithNext, last.spaceAfter = False, gap + 0.45 * em
    return about(placed, items)


def _pointer(pen: Pen, course: Course, entry: Entry, step: Step) -> Iterator[FlowItem]:
    """The numbers that the step rests on, or if there are many or none, the one nearest to what it decides."""
    clues, decided = dict(entry.chart.clues), (*step.filled, *step.empty)
    near = sorted(step.numbers or clues, key=lambda clue: min((dist(clue, each) for each in decided), default=0))
    names = [f"the {'?' if clues[each] is None else clues[each]} at {square_name(each)}" for each in near]
    where = f"Look at {spoken_list(names)}." if 0 < len(step.numbers) <= 2 else f"Look near {''.join(names[:1])}."
    lesson, em, width = course.lesson(entry.chart.genre, step.technique), pen.paper.em, pen.paper.body.width
    idea = lesson.title if lesson else step.technique.replace("-", " ").capitalize()

    def draw_idea(pen: Pen, left: float, top: float) -> None:
        page, y = course.page_numbers.get(lesson.name if lesson else ""), top + (_BASELINE - LEADING * STEP_SIZE) * em
        pen.text(idea, left + width - 3.4 * em * bool(page), y, STEP_SIZE * em, "italic", align="right")
        pen.text(f"p. {page}" if page else "", left + width, y, SMALL * em, ink=SOFT, align="right")

    room = max(width - pen.measure(idea, STEP_SIZE * em, "italic") - 4.2 * em, (_INDENT + 3) * em)
    yield from paragraph(pen, where, STEP_SIZE, indent=_INDENT * em, width=room, after=0)
    yield FlowItem(0.0, draw_idea)
