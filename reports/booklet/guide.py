"""What the book teaches: the rules, and how to solve, which comes from the course."""

from collections.abc import Iterator, Sequence
from functools import cached_property
from pathlib import Path

from chartwright.packs import Entry, Shelf, read_pack
from chartwright.packs.format import LESSONS
from chartwright.player.course import taught_by_shelf
from chartwright.validator import Step, techniques
from chartwright.validator.chart import GENRES, Case, Technique, square_names, with_inner

from ..selection import Placed
from .board import board_at, draw_coordinates, draw_example, draw_step
from .flow import FlowItem, Page, flowed, heading, height_of, kept_with_next, large_title, paragraph
from .lettering import Span
from .paper import MM, SMALL, Box
from .pen import SOFT, Pen
from .primer import PRIMERS
from .prose import markdown_items, plain_items, read_introduction

STEP_SIZE = 0.9
"""In ems."""
_MOST_INNER_STEPS = 8
"""A longer what-if is left to the reader, who is told where it starts and how it ends."""
_ON_PAPER = {"a pale note": "a dot", " A checkpoint, under More, does that for you.": "", "'": "\u2019"}
"""Where the course is written for the player's screen."""
_OPENINGS = Path(__file__).with_name("guides")
"""For each genre, how to read the pictures and what the hints' words mean."""


def rule_items(pen: Pen, genre: str, charts: Sequence[Placed]) -> list[FlowItem]:
    primer = PRIMERS[genre]
    has_unknown = any(clue.number is None for placed in charts for clue in placed.entry.chart.clues)
    items = paragraph(pen, [("bold", primer.goal)])
    for number, rule in enumerate(primer.rules + ("A ? is a number whose value is not given.",) * has_unknown, 1):
        items += paragraph(pen, rule, indent=2 * pen.paper.em, label=("bold", str(number)), after=0.4)
    return items


def rule_pages(pen: Pen, genre: str, charts: Sequence[Placed]) -> list[Page]:
    primer, em, body = PRIMERS[genre], pen.paper.em, pen.paper.body
    title = large_title(pen.paper, "How to play", GENRES[genre].title)
    items = rule_items(pen, genre, charts)
    items += paragraph(pen, f"Every puzzle has one answer, which reasoning alone will find. {primer.tip}", after=1.5)
    note = paragraph(pen, [("italic", primer.example_note)], STEP_SIZE)
    side = min(max(25 * MM, body.height - height_of([title, *items, *note]) - em), 6 / 13 * body.width, 75 * MM)
    example = FlowItem(side + 0.7 * em, lambda pen, x, y: draw_example(pen, genre, Box(x, y, body.width, side)))
    return flowed(pen.paper, title, [*items, *kept_with_next([example]), *note])


def telling(step: Step) -> list[tuple[str, Span]]:
    """Its sentence, and then with their labels the steps inside a what-if, the cases, its premises and arithmetic."""
    lines: list[tuple[str, Span]] = [("", ("regular", _without_outlines(step)))]
    if len(step.refutation) <= _MOST_INNER_STEPS:
        lines += [(f"{n}.", ("regular", _without_outlines(inner))) for n, inner in enumerate(step.refutation, 1)]
        lines += [("–", ("regular", _without_outlines(case))) for case in step.cases]
        # Premises about shared land or about twins only repeat the sentence and its tallies.
        working = [] if step.figure.shared or step.figure.blocks else [each.text for each in step.figure.premises]
        working += [f"{tally}." for tally in step.figure.tallies]
        lines += [("", ("italic", " ".join(working)))] * bool(working)
    return lines


def _without_outlines(told: Step | Case) -> str:
    """A long sentence may point to its picture, which a hint on paper does not have."""
    if not told.figure.blocks:
        return told.text
    return told.text.replace("the outlined blocks", f"the blocks at {square_names(map(min, told.figure.blocks))}")


def step_items(pen: Pen, lines: Sequence[tuple[str, Span]], indent: float) -> Iterator[FlowItem]:
    for label, span in lines:
        hang = indent + 1.5 * pen.paper.em * bool(label)
        yield from paragraph(pen, [span], STEP_SIZE, indent=hang, label=("regular", label), after=0)


class Course:
    """The lessons, whose titles are the names of the ideas."""

    def __init__(self) -> None:
        self.page_numbers: dict[str, int] = {}
        """By the lesson's name. Filled as the guide is drawn, which is before anything that refers to it."""

    @cached_property
    def _lessons(self) -> dict[tuple[str, str], Shelf]:
        taught = taught_by_shelf(pack := read_pack(LESSONS))
        return {(shelf.entries[0].chart.genre, name): shelf for shelf in pack.shelves for name in taught[shelf.name]}

    def lesson(self, genre: str, technique: str) -> Shelf | None:
        """None for a technique of an earlier ladder. A deep what-if is only a longer one."""
        return self._lessons.get((genre, technique.removeprefix("deep-")))

    def entries(self, genre: str) -> list[Entry]:
        shelves = {shelf.name: shelf for (its, _), shelf in self._lessons.items() if its == genre}
        return [entry for shelf in shelves.values() for entry in shelf.entries]

    def guide_pages(self, pen: Pen, genre: str, charts: Sequence[Placed]) -> list[Page]:
        used = {step.technique.removeprefix("deep-") for each in charts for step in with_inner(each.entry.steps)}
        items, last = list(markdown_items(pen, read_introduction(_OPENINGS / f"{genre}.md").markdown)), None
        known = {technique.name: technique for technique in techniques(genre)}
        for (its, name), lesson in self._lessons.items():
            if its == genre and name in used:
                if lesson is not last:
                    items += self._opening(pen, last := lesson)
                items += self._example(pen, lesson, known[name])
        return flowed(pen.paper, large_title(pen.paper, "How to solve", GENRES[genre].title), items)

    def _opening(self, pen: Pen, lesson: Shelf) -> list[FlowItem]:
        def draw_level(pen: Pen, left: float, top: float) -> None:
            self.page_numbers[lesson.name] = pen.canvas.getPageNumber()
            right, em = left + pen.paper.body.width, pen.paper.em
            pen.text(lesson.entries[0].grade, right, top + 1.37 * em, SMALL * em, "italic", ink=SOFT, align="right")

        text = lesson.introduction
        for on_screen, on_paper in _ON_PAPER.items():
            text = text.replace(on_screen, on_paper)
        items = heading(pen, lesson.title)
        items[0].paint = draw_level
        return kept_with_next(items + plain_items(pen, text))

    def _example(self, pen: Pen, lesson: Shelf, technique: Technique) -> list[FlowItem]:
        """The technique's shortest step, from its own lesson if that has one, and beside its picture."""
        uses = [
            (entry, index, sum(len(text) for _, (_, text) in telling(step)))
            for entry in self.entries(lesson.entries[0].chart.genre)
            for index, step in enumerate(entry.steps)
            if step.technique == technique.name
        ]
        summary = technique.summary.replace("'", _ON_PAPER["'"])
        if not uses:
            return paragraph(pen, [("italic", summary)])
        entry, index, _ = min(uses, key=lambda use: (use[0] not in lesson.entries, use[2]))
        chart, step, em, body = entry.chart, entry.steps[index], pen.paper.em, pen.paper.body
        side = min(12 * em, 0.4 * body.width, 0.6 * body.height)
        indent, square = side + 3 * em, side / max(chart.width, chart.height)

        def draw_picture(pen: Pen, left: float, top: float) -> None:
            board = board_at(chart, left + 1.2 * em, top + 1.3 * em, square)
            draw_step(pen, chart, entry.steps[: index + 1], board)
            draw_coordinates(pen, chart, board)

        items = [
            FlowItem(em, draw_picture),
            *paragraph(pen, [("bold", summary)], STEP_SIZE, indent=indent, after=0.4),
            *step_items(pen, telling(step), indent),
        ]
        return [*kept_with_next(items), FlowItem(max(0.0, square * chart.height + 1.3 * em - height_of(items)) + em)]
