"""What a booklet and a book have in common: introduction, rules, shelves, notes, hints and answers."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from functools import partial
from itertools import groupby

from chartwright.packs.format import paragraphs
from chartwright.validator.chart import GENRES, spoken_list

from ..grouping import by_genre, by_grade, by_pack, by_shelf
from ..selection import Placed, size_name
from .flow import FlowItem, flowed, heading, large_title, prose
from .hints import hint_pages
from .page import BookPart, Page, number_range
from .pen import Pen
from .rules import draw_rules
from .sheets import Sheets

_PAGES_WORTH_AN_OPENING = 4


def all_parts(
    pen: Pen, sheets: Sheets, charts: Sequence[Placed], foreword: Sequence[str], *, hints: bool, answers: bool
) -> Iterator[BookPart]:
    shelves = by_shelf(charts)
    # An order that goes back and forth between shelves leaves none to open.
    shuffled = len(list(groupby(charts, lambda placed: id(placed.shelf)))) > len(shelves)
    several_packs = len({placed.pack.title for placed in charts}) > 1

    def shelf_title(shelf: Sequence[Placed]) -> str:
        return f"{shelf[0].pack.title}: {shelf[0].shelf.title}" if several_packs else shelf[0].shelf.title

    introductions = [(pack[0].pack.title, pack[0].pack.introduction) for pack in by_pack(charts)]
    if shuffled:
        introductions += [(shelf_title(shelf), shelf[0].shelf.introduction) for shelf in shelves]
    yield from _introduction(pen, foreword, introductions)
    yield BookPart("How to play", [_rules_page(genre, members) for genre, members in by_genre(charts).items()])
    if shuffled:
        yield BookPart("The puzzles", sheets.chart_pages(charts), right_hand=True)
    else:
        yield from _with_openings(pen, [BookPart(shelf_title(shelf), sheets.chart_pages(shelf)) for shelf in shelves])
    if sheets.long_notes:
        yield BookPart("Notes", _note_pages(pen, sheets.long_notes), back="Note")
    if hints:
        yield BookPart("Hints", hint_pages(pen, charts), back="Hint", right_hand=True)
    if answers:
        opening = _opening(pen, "Answers", "", "") if pen.paper.is_bound else []
        yield BookPart("Answers", opening + sheets.answer_pages(charts), back="Answer", right_hand=True)


def _introduction(pen: Pen, foreword: Sequence[str], introductions: Sequence[tuple[str, str]]) -> Iterator[BookPart]:
    """The publisher's, and then those of packs and shelves, under their titles if there are others."""
    items = list(prose(pen, foreword))
    for title, text in introductions:
        if text:
            if foreword or len(introductions) > 1:
                items += heading(pen, title)
            items += prose(pen, paragraphs(text))
    if items:
        yield BookPart(
            "Introduction", flowed(pen.paper, large_title(pen.paper, "Introduction"), items), right_hand=True
        )


def _rules_page(genre: str, charts: Sequence[Placed]) -> Page:
    unknown = any(clue.number is None for placed in charts for clue in placed.entry.chart.clues)
    return Page(partial(draw_rules, genre=genre, has_unknown_clues=unknown))


def _with_openings(pen: Pen, shelves: Sequence[BookPart]) -> Iterator[BookPart]:
    """In a book of long shelves each opens on a right-hand page. Otherwise only an introduction earns a page."""
    are_long = pen.paper.is_bound and sum(len(part.pages) for part in shelves) >= _PAGES_WORTH_AN_OPENING * len(shelves)
    for part in shelves:
        charts = [placed for page in part.pages for placed in page.charts]
        introduction = charts[0].shelf.introduction
        opening = _opening(pen, part.title, _summary(charts), introduction) if are_long or introduction else []
        yield replace(part, pages=[*opening, *part.pages], right_hand=are_long)


def _opening(pen: Pen, title: str, subtitle: str, introduction: str) -> list[Page]:
    top = large_title(pen.paper, title, subtitle, drop=0.16 if introduction else 0.3)
    return flowed(pen.paper, top, prose(pen, paragraphs(introduction)))


def _summary(charts: Sequence[Placed]) -> str:
    """Such as "Puzzles 1–24 · Island · 6×6 · easy to hard"."""
    grades, sizes = list(by_grade(charts)), {size_name(placed.entry.chart) for placed in charts}
    return " · ".join(
        (
            f"Puzzle{'s' if len(charts) > 1 else ''} {number_range(charts)}",
            spoken_list(GENRES[genre].title for genre in by_genre(charts)),
            *(sizes if len(sizes) == 1 else ()),
            " to ".join(dict.fromkeys((grades[0], grades[-1]))),
        )
    )


def _note_pages(pen: Pen, charts: Sequence[Placed]) -> list[Page]:
    items: list[FlowItem] = []
    for placed in charts:
        items += heading(pen, f"{placed.number} {placed.entry.name or ''}", placed)
        items += prose(pen, paragraphs(placed.entry.note))
    return flowed(pen.paper, large_title(pen.paper, "Notes"), items)
